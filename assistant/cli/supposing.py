"""`solve --if`: the sheet as it would be if some suppositions were true."""

from collections.abc import Iterable
from typing import NamedTuple

from assistant.explain.what_if import read_supposition, supposed, why_not
from assistant.game.entries import Entry
from assistant.game.errors import Contradiction, Unreadable, quoted
from assistant.game.game import Game
from assistant.game.notation import write_entry
from assistant.solution import Solution, solve


class SupposedSolution(NamedTuple):
    suppositions: list[str]  # as they were understood
    solution: Solution


def read_suppositions(game: Game, texts: Iterable[str]) -> list[Entry]:
    """Raises Unreadable."""
    entries: list[Entry] = []
    for text in texts:
        try:
            entries.append(read_supposition(text, supposed(game, entries)))
        except Unreadable as error:
            raise Unreadable(f"--if {quoted(text)}: {error.message}") from None
    return entries


def what_if(game: Game, suppositions: list[Entry]) -> SupposedSolution:
    """For a game that some deal fits. Raises Contradiction if the suppositions leave none."""
    try:
        solution = solve(supposed(game, suppositions))
    except Contradiction as error:
        lines = filter(None, error.lines)  # a supposition is on no line of the file
        raise Contradiction(why_not(game, suppositions), lines) from None
    return SupposedSolution([*map(write_entry, suppositions)], solution)
