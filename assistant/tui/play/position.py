"""One moment of a game, worked out for the screen."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple, Self

from assistant.deduce.facts import entry_facts
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import Marks, fits
from assistant.deduce.narrowing import narrowed
from assistant.deduce.sheet import Envelope, Sheet, sheet_for
from assistant.game.deck import Card
from assistant.game.game import Game
from assistant.game.setup import Holder

MARKERS = "¹²³⁴⁵⁶⁷⁸⁹"
MORE = "⁺"


class OpenShow(NamedTuple):
    """A show that no proven card explains: the holder has one of these."""

    holder: Holder
    cards: tuple[Card, ...]
    marker: str
    entries: list[int]


@dataclass(frozen=True)
class Position:
    game: Game
    sheet: Sheet
    odds: dict[Card, dict[Holder, float | None]]
    before: Sheet | None = None  # the sheet one entry earlier
    best_guess: Envelope | None = None
    open_shows: tuple[OpenShow, ...] = ()
    fits_until: int | None = None  # if the log is in doubt: the entries that the sheet rests on
    working: bool = False  # only the quick marks are in

    @classmethod
    def of(cls, game: Game) -> Self:
        """Every mark, and the odds."""
        sheet = sheet_for(Knowledge.of_game(game))
        if sheet is None:
            counts = range(len(game.entries))
            count = bisect_left(
                counts, True, key=lambda n: not fits(Knowledge.of_game(game.until(n)))
            )
            sound = cls.of(game.until(count - 1))
            return cls(game, sound.sheet, sound.odds, fits_until=count - 1)
        before = sheet_for(Knowledge.of_game(game.until(-1))) if game.entries else None
        best_guess = sheet.envelopes[0] if sheet.envelopes else None
        return cls(game, sheet, sheet.odds, before, best_guess, _open_shows(game, sheet))

    @classmethod
    def quick(cls, game: Game) -> Self:
        """What can be shown at once, while the rest is worked out."""
        known = Knowledge.of_game(game)
        may = narrowed(known.hands, known.may) or Knowledge.of_setup(game.setup).may
        sheet = Sheet(known, Marks(may, complete=False, countable=False))
        return cls(game, sheet, sheet.odds, working=True)

    @property
    def in_doubt(self) -> bool:
        return self.fits_until is not None

    @property
    def trusted(self) -> bool:
        return not (self.in_doubt or self.working)

    @property
    def solution(self) -> tuple[Card, ...] | None:
        return self.sheet.solution if self.trusted else None

    @property
    def alerting(self) -> bool:
        return self.solution is not None and not self.game.progress.ended

    def changed(self, holder: Holder, card: Card) -> bool:
        """Whether the last entry proved this cell."""
        if self.before is None or self.odds[card][holder] not in (0, 1):
            return False
        return self.before.may_hold(holder, card) and self.before.holder(card) is None


def _open_shows(game: Game, sheet: Sheet) -> tuple[OpenShow, ...]:
    shows: dict[tuple[Holder, tuple[Card, ...]], OpenShow] = {}
    for at, entry in enumerate(game.entries):
        for holder, claim, shown in entry_facts(game.setup, entry):
            if claim == "has one of" and (cards := sheet.unexplained(holder, shown)):
                if (holder, cards) not in shows:
                    number = sum(show.holder == holder for show in shows.values())
                    marker = MARKERS[number : number + 1] or MORE
                    shows[holder, cards] = OpenShow(holder, cards, marker, [])
                shows[holder, cards].entries.append(at)
    return tuple(shows.values())
