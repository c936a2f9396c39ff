"""Changes that make a contradictory log consistent again, likeliest first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from assistant.deduce.counting import count_within
from assistant.deduce.effort import Budget, OverBudget
from assistant.deduce.facts import Fact, entry_facts, setup_facts
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import fits_within
from assistant.deduce.narrowing import narrowed, narrowing_cost
from assistant.explain.conflict import Conflict
from assistant.explain.evidence import all_but, facts_by_entry, learning, smallest_clash
from assistant.explain.slips import entry_slips, setup_slips
from assistant.explain.voice import MOST_TURNS, turns
from assistant.game.edits import misfits, replaced, set_aside
from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.game.legality import check_entry

T = TypeVar("T")

MAX_REPAIRS = 9  # one digit each
MAX_ASIDE_REPAIRS = 3
OF_A_KIND = 2  # so that one kind of slip cannot crowd out the others
REPAIR_BUDGET = 10_000_000  # for all of one game's repairs
EDIT_COST = 100  # for each entry, to edit a log and check that it still reads
RANKING_BUDGET = 300_000  # for each count: a ranking is not worth a long wait


class Repair(NamedTuple):
    description: str
    game: Game
    likelihood: float  # a guess, for ranking: the slip's weight times the deals that then fit


def find_repairs(game: Game, conflict: Conflict) -> list[Repair]:
    """Each is proven to make the whole log fit. Those that set an entry aside come last.

    In a log built to be hard, the budget may run out before any is found.
    """
    search, rests = _Search(game), {}
    dropped: list[Repair] = []
    mended: list[Repair] = []
    with suppress(OverBudget):
        for at in reversed(conflict.entries):
            rest = search.learn(Knowledge.of_setup(game.setup), all_but(search.told, at))
            if deals := search.deals(rest):
                rests[at] = rest
                dropped += search.offer(
                    f"Set turn {at + 1} aside", deals, partial(set_aside, game, at)
                )
    with suppress(OverBudget):
        dropped = dropped or search.several_aside(conflict)
        for at, rest in rests.items():
            mended += search.mended_entries(at, rest)
        if conflict.doubts_setup and game.setup.practice is None:
            mended += search.mended_setups()
    dropped = _likeliest(dropped)[:MAX_ASIDE_REPAIRS]
    return _likeliest(mended)[: MAX_REPAIRS - len(dropped)] + dropped


class _Search:
    """The search for one game's repairs, on one budget. Every method may raise OverBudget."""

    def __init__(self, game: Game) -> None:
        self.game, self.told = game, facts_by_entry(game)
        self.budget = Budget(REPAIR_BUDGET)

    def mended_entries(self, at: int, rest: Knowledge) -> Iterator[Repair]:
        """`rest` is what the other entries say."""
        setup = self.game.setup
        for weight, truths in entry_slips(setup, self.game.entries[at]):
            fitting = []
            for said, entry in truths:
                with suppress(Unreadable):
                    check_entry(setup, entry)
                    if deals := self.deals(self.learn(rest, [entry_facts(setup, entry)])):
                        fitting.append((deals * weight / len(truths), said, entry))
            yield from self._best(fitting, f"Turn {at + 1}", lambda e: replaced(self.game, at, e))

    def mended_setups(self) -> Iterator[Repair]:
        logged = self.learn(Knowledge.of_rules(self.game.setup), self.told.values())
        weight, truths = setup_slips(self.game.setup)
        fitting = [
            (deals * weight / len(truths), said, setup)
            for said, setup in truths
            if (deals := self.deals(self.learn(logged, [setup_facts(setup)])))
        ]
        return self._best(fitting, "Set-up", lambda setup: replace(self.game, setup=setup))

    def several_aside(self, conflict: Conflict) -> list[Repair]:
        """With more than one slip in the log: set aside the latest entry of each conflict."""
        game, told, entries = self.game, dict(self.told), conflict.entries
        start = Knowledge.of_setup(game.setup)
        dropped: list[int] = []
        while entries and len(dropped) < MOST_TURNS:
            dropped.append(entries[-1] + 1)
            game = set_aside(game, entries[-1])
            del told[entries[-1]]
            verdict = fits_within(self.learn(start, told.values()), self.budget)
            if verdict is None or (verdict and misfits(game)):
                break
            if verdict:
                return [Repair(f"Set {turns(sorted(dropped))} aside", game, 0)]
            entries, _ = smallest_clash(start, told, self.budget)
        return []

    def offer(self, description: str, likelihood: float, edit: Callable[[], Game]) -> list[Repair]:
        """The repair, unless it would leave some entry unreadable."""
        self.budget.spend(EDIT_COST * len(self.game.entries))
        game = edit()
        return [] if misfits(game) else [Repair(description, game, likelihood)]

    def learn(self, known: Knowledge, parts: Iterable[Sequence[Fact]]) -> Knowledge:
        if (more := learning(known, parts, self.budget)) is None:
            raise OverBudget
        return more

    def deals(self, known: Knowledge) -> int:
        """How many fit. 1 if some do but they are slow to count, and 0 if none is known to."""
        self.budget.spend(narrowing_cost(known.hands, known.may))
        if narrowed(known.hands, known.may) is None:
            return 0
        share = min(RANKING_BUDGET, self.budget.left // 50)  # there may be hundreds to rank
        try:
            count = count_within(known, self.budget.part(share))
        except OverBudget:
            return int(fits_within(known, self.budget) is True)
        return 0 if count is None else count.deals

    def _best(
        self, fitting: list[tuple[float, str, T]], label: str, edit: Callable[[T], Game]
    ) -> Iterator[Repair]:
        ranked = sorted(fitting, key=lambda each: -each[0])
        offers = (
            self.offer(f"{label}: {said}", likelihood, partial(edit, truth))
            for likelihood, said, truth in ranked
        )
        return islice(chain.from_iterable(offers), OF_A_KIND)


def _likeliest(repairs: list[Repair]) -> list[Repair]:
    return sorted(repairs, key=lambda repair: -repair.likelihood)
