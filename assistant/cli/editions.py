"""The command that lists the editions."""

import click

from assistant.cli.common import echo_json, json_option, reporting_errors
from assistant.game.editions import all_editions


@click.command("editions")
@json_option
def editions_command(as_json: bool) -> None:
    """List the editions and published boxes. With --json, their cards too."""
    with reporting_errors(as_json):
        editions = all_editions().values()
    if as_json:
        echo_json(
            [
                {"name": edition.name, "title": edition.title}
                | {f"{kind}s": cards for kind, cards in edition.deck.kinds.items()}
                for edition in editions
            ]
        )
        return
    width = max(len(edition.name) for edition in editions)
    for edition in editions:
        click.echo(f"{edition.name:{width}}  {len(edition.deck.cards)} cards  {edition.title}")
