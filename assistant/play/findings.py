"""All that is worked out about one game.

The solver and the coach are imported only by the jobs that use them, since NumPy takes longer to
load than the whole first screen.
"""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from assistant.deduce.effort import ANSWER_BUDGET, Budget
from assistant.deduce.facts import entry_facts
from assistant.deduce.knowledge import CardSet, Grid, Knowledge, shared
from assistant.deduce.narrowing import narrowed
from assistant.game.deck import KINDS, Card
from assistant.game.entries import Entry
from assistant.game.game import Game
from assistant.game.history import common_start
from assistant.game.setup import ENVELOPE, Holder
from assistant.play.jobs import AT_ONCE, Job, Runner

if TYPE_CHECKING:
    from assistant.coach.briefing import Briefing
    from assistant.coach.review import Review
    from assistant.deduce.sheet import Sheet
    from assistant.explain.conflict import Conflict
    from assistant.explain.repairs import Repair
    from assistant.explain.why import Explanation, Safety

T = TypeVar("T")
EarlierGames: TypeAlias = Callable[[], tuple[Game, ...]]  # for the coach, oldest first

MARKERS, MORE_MARKERS = "¹²³⁴⁵⁶⁷⁸⁹", "⁺"


@dataclass(frozen=True)
class Analysis:
    may: Grid
    odds: dict[Card, dict[Holder, float | None]]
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


class OpenShow(NamedTuple):
    """A show that no proven card explains: the holder has one of these."""

    holder: Holder
    cards: tuple[Card, ...]
    marker: str
    entries: tuple[int, ...]


class Findings:
    """A method that gives None has asked for the work, and a later view will have the result."""

    def __init__(self, game: Game, runner: Runner, earlier: "Findings | None" = None) -> None:
        """With `earlier`, an entry added to a long log costs no more than in a short one."""
        self.game, self._runner, self._jobs = game, runner, dict[Hashable, Job[Any]]()
        kept = common_start(earlier.game, game) if earlier else 0
        self._news: list[str] = earlier._news[:kept] if earlier else []
        grown = earlier if earlier and 0 < kept == len(earlier.game.entries) else None
        self.known: Knowledge = grown.known if grown else Knowledge.of_setup(game.setup)
        self._shows: dict[tuple[int, CardSet], tuple[int, ...]] = {**grown._shows} if grown else {}
        self._before: Knowledge | None = None
        for at in range(kept if grown else 0, len(game.entries)):
            facts = entry_facts(game.setup, game.entries[at])
            self._before, self.known = self.known, self.known.learn(facts)
            for holder, _, cards in (fact for fact in facts if fact.claim == "has one of"):
                show = self.known.holders.index(holder), self.known.card_set(cards)
                self._shows[show] = (*self._shows.get(show, ()), at)

    def of(self, game: Game) -> "Findings":
        return Findings(game, self._runner, self)

    def analysis(self) -> Analysis:
        """Until the whole one is in, the marks that cost nothing."""
        job = self._job("analysis", partial(_analyse, self.game, self.known, self._before))
        return job.get(AT_ONCE) or self._quick

    def prepare(self, entry: Entry) -> None:
        """Solve the game as it will be once the entry is logged. The solver remembers it."""
        known = self.known.learn(entry_facts(self.game.setup, entry))
        self._job(entry, partial(_sheet_with_odds, known)).get()

    def open_shows(self, analysis: Analysis) -> Iterator[OpenShow]:
        unplaced, groups = shared(analysis.may), dict[int, dict[CardSet, tuple[int, ...]]]()
        for (holder, shown), entries in self._shows.items() if analysis.trusted else ():
            if not (cards := shown & analysis.may[holder]) & ~unplaced:
                theirs = groups.setdefault(holder, {})
                theirs[cards] = theirs.get(cards, ()) + entries
        for holder, theirs in sorted(groups.items()):
            for number, (cards, entries) in enumerate(theirs.items()):
                marker = MARKERS[number : number + 1] or MORE_MARKERS
                yield OpenShow(self.known.holders[holder], self.known.names(cards), marker, entries)

    def news(self) -> list[str]:
        """What each entry newly proved, as far as that has been worked out."""

        def work() -> None:
            from assistant.explain.news import news

            for proved in news(self.game, len(self._news)):  # so none is lost if it is cut short
                self._news.append(proved)

        self._job("news", work).get(AT_ONCE if len(self.game.entries) < len(self._news) + 2 else 0)
        return self._news[:]

    def proofs(
        self, sheet: "Sheet", cards: tuple[Card, ...], holder: Holder
    ) -> "list[Explanation] | None":
        def work() -> "list[Explanation]":
            from assistant.explain.why import why_card, why_cell

            if holder:
                return [why_cell(self.game, sheet, holder, card) for card in cards]
            return [why_card(self.game, sheet, card) for card in cards]

        return self._job(("proofs", cards, holder), work).get()

    def safety(self, solution: tuple[Card, ...]) -> "Safety | None":
        def work() -> "Safety":
            from assistant.explain.why import safety

            return safety(self.game, solution)

        return self._job("safety", work).get()

    def conflict(self, logged: int | None = None) -> "Conflict | None":
        """Why no deal fits. Entries after the first `logged` are only supposed."""

        def work() -> "Conflict":
            from assistant.explain.conflict import find_conflict

            return find_conflict(self.game, logged)

        return self._job("conflict", work).get(AT_ONCE)

    def fixes(self, conflict: "Conflict") -> "list[Repair] | None":
        def work() -> "list[Repair]":
            from assistant.explain.repairs import find_repairs

            return find_repairs(self.game, conflict)

        return self._job("fixes", work).get()

    def refutation(self, conflict: "Conflict") -> list[str] | None:
        def work() -> list[str]:
            from assistant.explain.proof import refute

            return refute(self.game, conflict.entries)

        return self._job("refutation", work).get()

    def briefing(
        self, rooms: tuple[Card, ...], earlier: EarlierGames, patience: float = 0
    ) -> "Briefing | None":
        def work() -> "Briefing":
            from assistant.coach.briefing import brief

            # Once the game is over: what the coach made of the rivals just before the end.
            game = self.game.until(-1) if self.game.progress.ended else self.game
            return brief(game, rooms or None, earlier())

        return self._job(("briefing", rooms, earlier), work).get(patience)

    def review(self, earlier: EarlierGames) -> "Review | None":
        def work() -> "Review":
            from assistant.coach.review import review

            return review(self.game, earlier())

        return self._job(("review", earlier), work).get()

    @cached_property
    def _quick(self) -> Analysis:
        known = self.known
        may = narrowed(known.hands, known.may) or Knowledge.of_setup(self.game.setup).may
        unplaced = shared(may)
        odds: dict[Card, dict[Holder, float | None]] = {
            card: {
                holder: 0 if not row >> at & 1 else None if unplaced >> at & 1 else 1
                for holder, row in zip(known.holders, may, strict=True)
            }
            for at, card in enumerate(known.cards)
        }
        return Analysis(may, odds)

    def _job(self, name: Hashable, work: Callable[[], T]) -> Job[T]:
        return self._jobs.setdefault(name, Job(work, self._runner))


def _sheet_with_odds(known: Knowledge) -> "Sheet | None":
    from assistant.deduce.sheet import sheet_for

    sheet = sheet_for(known)
    return sheet if sheet and sheet.odds else None


def _analyse(game: Game, known: Knowledge, before: Knowledge | None) -> Analysis:
    from assistant.deduce.marks import fits_within
    from assistant.deduce.sheet import sheet_for

    if sheet := _sheet_with_odds(known):
        return Analysis(sheet.marks.may, sheet.odds, sheet, sheet_for(before) if before else None)
    steps, budget = list(Knowledge.after_each(game)), Budget(ANSWER_BUDGET)
    # Too hard to tell counts as a clash, which only stops the sheet a little sooner.
    first = bisect_left(steps, True, 1, len(steps) - 1, key=lambda s: not fits_within(s, budget))
    sound = _analyse(game.until(count := first - 1), steps[count], None)
    return replace(sound, fits_until=count if sound.fits_until is None else sound.fits_until)
