"""Exact odds, by counting the deals that fit without listing them.

Ann holds Plum, Knife and Spa. Bob and Cat have three cards each, and Bob has shown Green or Rope.

>>> from assistant.game.notation import read_game
>>> known = Knowledge.of_game(read_game('''
... edition: suspect
... players: Ann, Bob, Cat
... me: Ann
... hand: Plum, Knife, Spa
... Ann asks Green, Rope: Bob shows
... '''))
>>> count = count_deals(known)

The plan (plan.py) deals Rope and Green one at a time, since a fact names them. No fact tells the
other seven unplaced cards apart. They are *loose*, and a formula deals them all at the end.

>>> [known.cards[card] for card in count.plan.order], count.plan.loose.bit_count()
(['Rope', 'Green'], 7)

Each card dealt is a *layer* (layers.py). It leads from one set of *states* to the next, where a
state is what every holder still needs (diagram.py). Rope can go to Bob, Cat or the envelope,
which makes three states. Then Green can go anywhere if Bob took Rope, and otherwise only to Bob.
Two of those five ways leave the same needs, with Bob and Cat holding one each, and so they merge.

>>> [layer.width for layer in count.paths.layers]
[3, 4]

Working back from the formula gives the ways to finish from each state. With Rope in the envelope
and Green with Bob, the envelope gets one of 4 suspects and one of 2 rooms, and Bob 2 of the 5 cards
left: 4 * 2 * 10 = 80 ways. The ways from the three states after Rope add up to all the deals.

>>> sorted(count.ways_on[1][:-1].tolist()), count.deals
([48, 80, 100], 228)

Working forward gives the ways to reach each state. The deals through a cell are the ways to reach
it times the ways on from it.

>>> count.cells[known.holders.index("envelope")][known.cards.index("Rope")]
80
"""

from functools import cached_property, lru_cache
from math import factorial, prod

import numpy as np

from assistant.deduce.effort import COUNT_BUDGET, Budget, checkpoint
from assistant.deduce.knowledge import Grid, Knowledge, members
from assistant.deduce.layers import Array, Paths, lay_paths
from assistant.deduce.narrowing import narrowed, narrowing_cost
from assistant.deduce.plan import Plan, plan_count

PLAN_COST = 20  # narrowing the grid and planning the count, in narrowings


class Count:
    """How many deals fit, and how many of them put each card with each holder."""

    def __init__(self, plan: Plan, paths: Paths) -> None:
        self.plan, self.paths = plan, paths
        # Python's own integers take over where 64 bits might overflow.
        self._exact = np.int64 if _most_deals(plan) * 64 < 2**63 else object
        # _space[player, state]: how many loose cards the player takes, in that last state
        self._space = np.array(
            [
                np.array([need.size for need in needs], np.int64)[ends]
                for needs, ends in zip(paths.needs[:-1], paths.ends[:-1], strict=True)
            ]
        )
        # ways_on[i][s]: the ways to finish the deal from state s, before layer i
        self.ways_on = [np.append(self._loose_ways(), 0)]
        for layer in reversed(paths.layers):
            checkpoint()
            self.ways_on.insert(0, np.append(self.ways_on[0][layer.steps].sum(axis=0), 0))
        self.deals = int(self.ways_on[0][0])

    @cached_property
    def cells(self) -> list[list[int]]:
        """cells[holder][card]: the deals in which that holder has that card."""
        deck = range(sum(hand.size for hand in self.plan.hands) + sum(self.plan.placed).bit_count())
        cells = [[self.deals * (held >> card & 1) for card in deck] for held in self.plan.placed]
        ways = np.ones(1, self._exact)
        for layer, onward in zip(self.paths.layers, self.ways_on[1:], strict=True):
            checkpoint()
            following = np.zeros(layer.width, self._exact)
            useful = onward != 0
            for holder, steps in zip(layer.holders, layer.steps, strict=True):
                live = useful[steps]
                taken, reached = ways[live], steps[live]
                cells[holder][layer.card] = int(taken @ onward[reached])
                np.add.at(following, reached, taken)
            ways = following
        self._share_loose_cards(cells, ways * self.ways_on[-1][:-1])
        return cells

    @property
    def possible(self) -> Grid:
        return tuple(sum(1 << card for card, n in enumerate(row) if n) for row in self.cells)

    def _loose_ways(self) -> Array:
        """For each last state: the envelope picks the kinds that it lacks, the hands the rest."""
        picks = [prod(map(int.bit_count, need.one_of)) for need in self.paths.needs[-1]]
        factorials = np.array(
            [factorial(n) for n in range(self.plan.loose.bit_count() + 1)], object
        )
        # Many states differ only in who has how much space, so each pattern is worked out once.
        spaces = np.sort(self._space, axis=0)
        radix = spaces.max(axis=1) + 1
        pattern = (radix.cumprod() // radix) @ spaces
        _, first, index = np.unique(pattern, return_index=True, return_inverse=True)
        spaces = spaces[:, first]
        fills = factorials[spaces.sum(axis=0)] // factorials[spaces].prod(axis=0)
        ways: Array = fills.astype(self._exact)[index]
        return ways * np.array(picks, self._exact)[self.paths.ends[-1]]  # type: ignore[no-any-return]

    def _share_loose_cards(self, cells: list[list[int]], deals: Array) -> None:
        """Loose cards are alike, so each takes an equal share of the space that is left."""
        for end, envelope in enumerate(self.paths.needs[-1]):
            here = self.paths.ends[-1] == end
            total, spaces = int(deals[here].sum()), self._space[:, here] @ deals[here]
            left = self.plan.loose.bit_count() - envelope.size
            for card in members(self.plan.loose):
                choices = sum(kind.bit_count() for kind in envelope.one_of if kind >> card & 1)
                if choices:
                    cells[-1][card] += total // choices
                spared, among = (choices - 1, choices) if choices else (1, 1)
                for holder, space in enumerate(spaces):
                    if space:
                        cells[holder][card] += int(space) * spared // (among * left)


@lru_cache(maxsize=1)
def count_deals(known: Knowledge, budget: int = COUNT_BUDGET) -> Count | None:
    """None if no deal fits. Raises OverBudget."""
    return _count(known, Budget(budget))


def count_within(known: Knowledge, whole: Budget | None) -> Count | None:
    """`count_deals`, charged to a budget that it shares with other work, if there is one."""
    return _count(known, whole.part(COUNT_BUDGET)) if whole else count_deals(known)


def _count(known: Knowledge, budget: Budget) -> Count | None:
    budget.spend(PLAN_COST * narrowing_cost(known.hands, known.may))
    if (grid := narrowed(known.hands, known.may)) is None:
        return None
    plan = plan_count(known.hands, grid, budget)
    paths = lay_paths(plan, budget)
    return None if paths is None else Count(plan, paths)


def _most_deals(plan: Plan) -> int:
    """A bound on every number in the count."""
    sizes = [hand.size for hand in plan.hands]
    return factorial(sum(sizes)) // prod(map(factorial, sizes))
