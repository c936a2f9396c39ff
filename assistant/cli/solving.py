"""`solve` and `why`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from assistant.cli.common import echo_json, json_option, load_game, reporting_errors
from assistant.game.game import Game

if TYPE_CHECKING:
    from assistant.solution import Solution


@click.command("solve")
@click.argument("file")
@json_option
@click.option("--each", is_flag=True, help="Print it as dealt, then after each entry.")
@click.option("--envelopes", is_flag=True, help="Also list the envelopes that are still possible.")
@click.option(
    "--if",
    "ifs",
    multiple=True,
    metavar="FACT",
    help='Show what would follow from a fact such as "Bob has Rope"; repeat for more.',
)
def solve_command(
    file: str, as_json: bool, each: bool, envelopes: bool, ifs: tuple[str, ...]
) -> None:
    """Print the sheet of the game in FILE (- for standard input)."""
    from assistant.cli.printing import print_solution, print_what_if
    from assistant.cli.supposing import read_suppositions, what_if

    fields = ["entries", "deals", "solution", "solved_at", "odds", *["envelopes"] * envelopes]
    with reporting_errors(as_json):
        game = load_game(file)
        suppositions = read_suppositions(game, ifs)
        for so_far, solution in _positions(game, each):
            if suppositions and not each:
                break
            if as_json:
                echo_json({field: getattr(solution, field) for field in fields})
            else:
                print_solution(so_far, solution, envelopes)
        if not suppositions:
            return
        supposed = what_if(game, suppositions)
    if as_json:
        # Suppositions are not entries, so the two fields that count entries stay the log's own.
        source = {"entries": solution, "solved_at": solution}
        data = {field: getattr(source.get(field, supposed.solution), field) for field in fields}
        echo_json(data | {"supposed": supposed.suppositions})
    else:
        print_what_if(game, solution, supposed, envelopes)


@click.command("why")
@click.argument("file")
@click.argument("card", nargs=-1, required=True, metavar="CARD")
@json_option
def why_command(file: str, card: tuple[str, ...], as_json: bool) -> None:
    """Explain what the game in FILE proves about CARD."""
    from assistant.explain.why import why_card
    from assistant.solution import consistent_sheet

    with reporting_errors(as_json):
        game = load_game(file)
        name = game.setup.deck.card(" ".join(card))
        sheet = consistent_sheet(game)
    why = why_card(game, sheet, name)
    lines = [game.entries[at].line for at in why.entries]
    if as_json:
        echo_json({"card": name, "holder": sheet.holder(name), "lines": lines, "steps": why.steps})
    else:
        click.echo("\n  ".join([why.claim, *why.steps]))
        if lines:
            click.echo(f"Lines of the file: {', '.join(map(str, lines))}")


def _positions(game: Game, each: bool) -> Iterator[tuple[Game, "Solution"]]:
    from assistant.deduce.knowledge import Knowledge
    from assistant.solution import Solution, consistent_sheet

    if not each:
        yield game, Solution(game, consistent_sheet(game))
        return
    solved_at = None
    for count, known in enumerate(Knowledge.after_each(game)):
        so_far = game.until(count)
        solution = Solution(so_far, consistent_sheet(so_far, known))
        if solution.solution and solved_at is None:
            solved_at = count
        solution.solved_at = solved_at  # seen in passing, which spares a search at every entry
        yield so_far, solution
