"""The command that serves the game to a phone. The server's libraries load only when it runs."""

from pathlib import Path

import click

from assistant.cli.common import Failure
from assistant.cli.playing import in_play


@click.command("phone")
@click.argument(
    "file", required=False, type=click.Path(dir_okay=False, readable=False, path_type=Path)
)
@click.option("--host", help="Listen on this address, not on the likeliest home network's.")
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="PORT", help="0 takes any that is free."
)
@click.option("--new-link", is_flag=True, help="Pair a phone afresh, and shut out the old one.")
def phone_command(file: Path | None, host: str | None, port: int | None, new_link: bool) -> None:
    """Play on your phone, over the home network.

    It serves the game in FILE, which is set up if it is new, and prints the link that pairs a
    phone. The connection is not encrypted. Ctrl+C stops it.
    """
    if file == Path("-"):
        raise click.UsageError("The game needs a file to save to, not standard input.")
    from assistant.phone.addresses import CannotServe
    from assistant.phone.pairing import Pairing
    from assistant.phone.standalone import serve

    pairing = Pairing()
    # The page of a phone that is still paired expects the game that it had.
    with in_play(file, resume=pairing.paired and not new_link) as play:
        try:
            serve(play, pairing, host, port, new_link)
        except CannotServe as trouble:
            raise Failure(str(trouble)) from None
