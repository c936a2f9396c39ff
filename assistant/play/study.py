"""All that is worked out about one game, reusing what still holds from the game before it."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from assistant.coach.showing import seen_by
from assistant.deduce.facts import entry_facts
from assistant.deduce.knowledge import CardSet, Knowledge, shared
from assistant.game.deck import Card
from assistant.game.edits import note_of
from assistant.game.game import Game
from assistant.game.setup import Holder
from assistant.play.analysis import Analysis, analyse, quick_analysis
from assistant.play.background import Job
from assistant.play.privacy import overheard
from assistant.play.telling import told
from assistant.play.views import LogLine

if TYPE_CHECKING:
    from assistant.explain.conflict import Conflict
    from assistant.explain.why import Safety

MARKERS = "¹²³⁴⁵⁶⁷⁸⁹"
MORE_MARKERS = "⁺"


class OpenShow(NamedTuple):
    """A show that no proven card explains: the holder has one of these."""

    holder: Holder
    cards: tuple[Card, ...]
    marker: str
    entries: tuple[int, ...]


class Study:
    def __init__(self, game: Game, earlier: "Study | None" = None) -> None:
        """An entry added to a long log costs no more than one added to a short log."""
        self.game = game
        kept = _common_start(earlier.game, game) if earlier else 0
        self.told: list[LogLine] = earlier.told[:kept] if earlier else []
        self.overheard: list[LogLine] = earlier.overheard[:kept] if earlier else []
        self.with_news: list[LogLine] = earlier.with_news[:kept] if earlier else []
        for turn, entry in enumerate(game.entries[kept:], kept + 1):
            self.told.append(
                LogLine(turn, told(entry, game.setup), entry.aside, note=note_of(entry))
            )
            self.overheard.append(LogLine(turn, overheard(entry, game.setup), entry.aside))

        grown = earlier if earlier and 0 < kept == len(earlier.game.entries) else None
        self.known: Knowledge = grown.known if grown else Knowledge.of_setup(game.setup)
        self._shows: dict[tuple[int, CardSet], tuple[int, ...]] = {**grown._shows} if grown else {}
        before = None
        for at in range(kept if grown else 0, len(game.entries)):
            facts = entry_facts(game.setup, game.entries[at])
            before, self.known = self.known, self.known.learn(facts)
            for holder, _, cards in (fact for fact in facts if fact.claim == "has one of"):
                show = self.known.holders.index(holder), self.known.card_set(cards)
                self._shows[show] = (*self._shows.get(show, ()), at)

        self.analysis = Job(partial(analyse, game, self.known, before))
        self.seen = Job(partial(seen_by, game))
        self.safety: Job[Safety] = Job(self._safety)
        self.conflict: Job[Conflict] = Job(self._conflict)
        self.news = Job(self._add_news)

    @cached_property
    def quick(self) -> Analysis:
        return quick_analysis(self.game, self.known)

    def open_shows(self, analysis: Analysis) -> Iterator[OpenShow]:
        if not analysis.trusted:
            return
        unplaced, groups = shared(analysis.may), dict[int, dict[CardSet, tuple[int, ...]]]()
        for (holder, shown), entries in self._shows.items():
            if not (cards := shown & analysis.may[holder]) & ~unplaced:
                theirs = groups.setdefault(holder, {})
                theirs[cards] = theirs.get(cards, ()) + entries
        for holder, theirs in sorted(groups.items()):
            for number, (cards, entries) in enumerate(theirs.items()):
                marker = MARKERS[number : number + 1] or MORE_MARKERS
                yield OpenShow(self.known.holders[holder], self.known.names(cards), marker, entries)

    def _safety(self) -> "Safety":
        from assistant.explain.why import safety

        return safety(self.game, (self.analysis.result or self.quick).solved)

    def _conflict(self) -> "Conflict":
        from assistant.explain.conflict import find_conflict

        return find_conflict(self.game)

    def _add_news(self) -> None:
        """A line at a time, so that nothing is lost when the next entry cuts it short."""
        from assistant.explain.news import news

        start = len(self.with_news)
        for line, proved in zip(self.told[start:], news(self.game, start), strict=False):
            self.with_news.append(line._replace(news=proved * (proved != line.text)))


def _common_start(old: Game, new: Game) -> int:
    """How many entries, from the first, are the very same in both games."""
    most = min(len(old.entries), len(new.entries)) if old.setup == new.setup else 0
    return next((at for at in range(most) if old.entries[at] is not new.entries[at]), most)
