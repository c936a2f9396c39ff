"""What one moment of a game proves, as plain data."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeAlias

from assistant.deduce.effort import ANSWER_BUDGET, Budget
from assistant.deduce.knowledge import Grid, Knowledge, shared
from assistant.deduce.narrowing import narrowed
from assistant.game.deck import KINDS, Card
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE, Holder

if TYPE_CHECKING:
    from assistant.deduce.sheet import Sheet

Odds: TypeAlias = dict[Card, dict[Holder, float | None]]


@dataclass(frozen=True)
class Analysis:
    may: Grid
    odds: Odds
    sheet: "Sheet | None" = None  # None while only the quick marks are in
    before: "Sheet | None" = None  # one entry earlier
    fits_until: int | None = None  # if entries clash: how many of them the sheet rests on

    @property
    def clashes(self) -> bool:
        return self.fits_until is not None

    @property
    def trusted(self) -> "Sheet | None":
        """The sheet, if it is whole and the log makes sense. The alert comes from nothing less."""
        return None if self.clashes else self.sheet

    @property
    def solved(self) -> tuple[Card, ...]:
        return self.trusted.held_by(ENVELOPE) if self.trusted else ()

    @property
    def solution(self) -> tuple[Card, ...] | None:
        return self.solved if len(self.solved) == len(KINDS) else None


def quick_analysis(game: Game, known: Knowledge) -> Analysis:
    """The marks that cost nothing, to show while the rest is worked out."""
    may = narrowed(known.hands, known.may) or Knowledge.of_setup(game.setup).may
    unplaced = shared(may)
    odds: Odds = {
        card: {
            holder: 0 if not row >> at & 1 else None if unplaced >> at & 1 else 1
            for holder, row in zip(known.holders, may, strict=True)
        }
        for at, card in enumerate(known.cards)
    }
    return Analysis(may, odds)


def analyse(game: Game, known: Knowledge, before: Knowledge | None) -> Analysis:
    # Imported here, since NumPy takes longer to load than the whole first screen.
    from assistant.deduce.marks import fits_within
    from assistant.deduce.sheet import sheet_for

    if sheet := sheet_for(known):
        _ = sheet.envelopes  # counted here, and not on the screen's thread
        return Analysis(sheet.marks.may, sheet.odds, sheet, sheet_for(before) if before else None)
    steps, budget = list(Knowledge.after_each(game)), Budget(ANSWER_BUDGET)
    # Too hard to tell counts as a clash, which only stops the sheet a little sooner.
    first = bisect_left(steps, True, 1, len(steps) - 1, key=lambda s: not fits_within(s, budget))
    sound = analyse(game.until(count := first - 1), steps[count], None)
    return replace(sound, fits_until=count if sound.fits_until is None else sound.fits_until)
