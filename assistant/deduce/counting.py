"""Exact odds, by counting the deals that fit: forward through the layers, then back."""

from functools import cached_property, lru_cache
from math import factorial, prod

import numpy as np

from assistant.deduce.effort import Budget, checkpoint
from assistant.deduce.knowledge import Grid, Knowledge, members
from assistant.deduce.layers import Array, Paths, lay_paths
from assistant.deduce.narrowing import narrowed
from assistant.deduce.plan import Plan, plan_count

COUNT_BUDGET = 5_000_000  # steps from one state to the next


class Count:
    """How many deals fit, and how many of them put each card with each holder."""

    def __init__(self, plan: Plan, paths: Paths) -> None:
        self.plan, self.paths = plan, paths
        # Python's own integers take over where 64 bits might overflow.
        self._exact = np.int64 if _most_deals(plan) * 64 < 2**63 else object
        self._rooms = np.array(
            [
                np.array([need.size for need in needs])[ends]
                for needs, ends in zip(paths.needs[:-1], paths.ends[:-1], strict=True)
            ]
        )
        # onward[i][s]: the ways to finish the deal from state s, before layer i
        self.onward = [np.append(self._loose_ways(), 0)]
        for layer in reversed(paths.layers):
            checkpoint()
            self.onward.insert(0, np.append(self.onward[0][layer.steps].sum(axis=0), 0))
        self.deals = int(self.onward[0][0])

    @cached_property
    def cells(self) -> list[list[int]]:
        """cells[holder][card]: the deals in which that holder has that card."""
        deck = range(sum(hand.size for hand in self.plan.hands) + sum(self.plan.placed).bit_count())
        cells = [[self.deals * (held >> card & 1) for card in deck] for held in self.plan.placed]
        ways = np.ones(1, self._exact)
        for layer, onward in zip(self.paths.layers, self.onward[1:], strict=True):
            checkpoint()
            following = np.zeros(layer.width, self._exact)
            useful = onward != 0
            for holder, steps in zip(layer.holders, layer.steps, strict=True):
                live = useful[steps]
                taken, reached = ways[live], steps[live]
                cells[holder][layer.card] = int(taken @ onward[reached])
                np.add.at(following, reached, taken)
            ways = following
        self._share_loose_cards(cells, ways * self.onward[-1][:-1])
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
        # Many states differ only in who has which room, so each pattern is worked out once.
        rooms = np.sort(self._rooms, axis=0)
        pattern = np.ravel_multi_index(tuple(rooms), tuple(rooms.max(axis=1) + 1))
        _, first, index = np.unique(pattern, return_index=True, return_inverse=True)
        rooms = rooms[:, first]
        fills = factorials[rooms.sum(axis=0)] // factorials[rooms].prod(axis=0)
        ways: Array = fills.astype(self._exact)[index]
        return ways * np.array(picks, self._exact)[self.paths.ends[-1]]  # type: ignore[no-any-return]

    def _share_loose_cards(self, cells: list[list[int]], deals: Array) -> None:
        """Loose cards are alike, so each takes an equal share of the room that is left."""
        for end, envelope in enumerate(self.paths.needs[-1]):
            here = self.paths.ends[-1] == end
            total, rooms = int(deals[here].sum()), self._rooms[:, here] @ deals[here]
            left = self.plan.loose.bit_count() - envelope.size
            for card in members(self.plan.loose):
                rivals = sum(kind.bit_count() for kind in envelope.one_of if kind >> card & 1)
                if rivals:
                    cells[-1][card] += total // rivals
                spared, among = (rivals - 1, rivals) if rivals else (1, 1)
                for holder, room in enumerate(rooms):
                    if room:
                        cells[holder][card] += int(room) * spared // (among * left)


@lru_cache(maxsize=1)
def count_deals(known: Knowledge, budget: int = COUNT_BUDGET) -> Count | None:
    """None if no deal fits. Raises OverBudget."""
    if (grid := narrowed(known.hands, known.may)) is None:
        return None
    plan = plan_count(known.hands, grid)
    paths = lay_paths(plan, Budget(budget))
    return None if paths is None else Count(plan, paths)


def _most_deals(plan: Plan) -> int:
    """A bound on every number in the count."""
    sizes = [hand.size for hand in plan.hands]
    return factorial(sum(sizes)) // prod(map(factorial, sizes))
