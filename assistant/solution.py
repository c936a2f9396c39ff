"""`solve`: the sheet as plain data, for programs."""

from bisect import bisect_left
from functools import cached_property
from typing import TypedDict

from assistant.deduce.facts import Fact
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import fits
from assistant.deduce.sheet import Sheet, sheet_for
from assistant.explain.conflict import find_conflict
from assistant.game.errors import Contradiction
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE


class EnvelopeOdds(TypedDict):
    cards: list[str]
    odds: float


class Solution:
    """What a game's log proves. Where the deals are too many to count, odds are None."""

    def __init__(self, game: Game, sheet: Sheet) -> None:
        self._game, self._sheet = game, sheet
        self.entries: int = len(game.entries)
        self.deals: int | None = sheet.deals
        self.solution: list[str] | None = list(sheet.solution) if sheet.solution else None
        self.odds: dict[str, dict[str, float | None]] = sheet.odds

    @cached_property
    def solved_at(self) -> int | None:
        """The entry, from 1, that left one envelope."""
        if self._sheet.solution is None:
            return None
        denial = [Fact(ENVELOPE, "lacks one of", self._sheet.solution)]
        return bisect_left(
            range(self.entries),
            True,
            key=lambda count: not fits(Knowledge.of_game(self._game.until(count)).learn(denial)),
        )

    @cached_property
    def envelopes(self) -> list[EnvelopeOdds] | None:
        """Those still possible, likeliest first."""
        ranked = self._sheet.envelopes
        return None if ranked is None else [{"cards": list(c), "odds": odds} for c, odds in ranked]

    def __repr__(self) -> str:
        return f"<Solution entries={self.entries} deals={self.deals} solution={self.solution}>"


def solve(game: Game) -> Solution:
    """Raises Contradiction if no deal fits the game."""
    return Solution(game, consistent_sheet(game))


def consistent_sheet(game: Game, known: Knowledge | None = None) -> Sheet:
    """The game's sheet. Pass its knowledge if that is at hand. Raises Contradiction."""
    sheet = sheet_for(known or Knowledge.of_game(game))
    if sheet is None:
        conflict = find_conflict(game)
        raise Contradiction(conflict.cause, [game.entries[at].line for at in conflict.entries])
    return sheet
