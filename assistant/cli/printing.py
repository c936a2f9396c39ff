"""The sheet as plain text."""

import click
from rich.cells import cell_len

from assistant.game.game import Game
from assistant.game.notation import write_entry
from assistant.game.words import counted, percent
from assistant.solution import Solution


def print_solution(game: Game, solution: Solution, envelopes: bool) -> None:
    last = f", the last being “{write_entry(game.entries[-1])}”" if game.entries else ""
    click.echo(f"{game.setup.edition.title}, after {counted(solution.entries, 'entry')}{last}")
    rows = [["", *game.setup.holders]]
    rows += [[card, *map(_cell, odds.values())] for card, odds in solution.odds.items()]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        name, *cells = [
            (text, " " * (w - cell_len(text))) for text, w in zip(row, widths, strict=True)
        ]
        click.echo("  ".join(["".join(name), *(space + text for text, space in cells)]))

    if solution.deals is None:
        click.echo("Odds are not available: counting would take too long. The marks are proven.")
    else:
        click.echo(f"Deals that fit: {solution.deals:,}")
    if solution.solution:
        click.echo(f"Solved at entry {solution.solved_at}: {', '.join(solution.solution)}")
    if envelopes:
        for envelope in solution.envelopes or []:
            click.echo(f"{percent(envelope['odds']):4}%  {', '.join(envelope['cards'])}")
    click.echo()


def _cell(odds: float | None) -> str:
    if odds is None:
        return "?"
    return "-" if odds == 0 else "HAS" if odds == 1 else f"{percent(odds)}%"
