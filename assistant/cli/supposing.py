"""`solve --if`: the sheet as it would be if some suppositions were true."""

from collections.abc import Iterable
from typing import NamedTuple

from assistant.explain.conflict import why_not
from assistant.explain.what_if import Doubt, Supposition, read_doubt, read_supposition, supposed
from assistant.game.errors import Contradiction, Unreadable, quoted
from assistant.game.game import Game
from assistant.solution import Solution, solve


class SupposedSolution(NamedTuple):
    suppositions: list[str]  # as they were understood
    solution: Solution


def read_suppositions(game: Game, texts: Iterable[str]) -> list[Supposition]:
    """Raises Unreadable."""
    read: list[Supposition] = []
    for text in texts:
        try:
            so_far = game.then(*(each for each in read if not isinstance(each, Doubt)))
            read.append(read_doubt(text, game) or read_supposition(text, so_far))
        except Unreadable as error:
            raise Unreadable(f"--if {quoted(text)}: {error.message}") from None
    return read


def what_if(game: Game, suppositions: list[Supposition]) -> SupposedSolution:
    """For a game that some deal fits. Raises Contradiction if the suppositions leave none."""
    try:
        solution = solve(supposed(game, suppositions))
    except Contradiction as error:
        lines = filter(None, error.lines)  # a supposition is on no line of the file
        raise Contradiction(why_not(game, suppositions), lines) from None
    return SupposedSolution([each.text for each in suppositions], solution)
