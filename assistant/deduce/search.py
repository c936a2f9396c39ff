"""Finding one deal with python-constraint: each card is a variable whose value is its holder."""

from collections.abc import Sequence
from typing import Any

from constraint import Constraint, OptimizedBacktrackingSolver, Problem

from assistant.deduce.effort import Budget
from assistant.deduce.knowledge import Grid, Hand, members, shared
from assistant.deduce.narrowing import narrowed, narrowing_cost

SETUP_COST = 4  # building the problem, in narrowings


def find_deal(hands: Sequence[Hand], grid: Grid, budget: Budget) -> Grid | None:
    """A deal within the grid, or None if there is none. Raises OverBudget."""
    budget.spend(SETUP_COST * narrowing_cost(hands, grid))
    may = narrowed(hands, grid)
    if may is None:
        return None
    unplaced = shared(may)
    if not unplaced:
        return may  # python-constraint would call an empty problem impossible
    placed = tuple(cards & ~unplaced for cards in may)

    problem = Problem(InGivenOrder())
    for card, holders in _choices(hands, may, placed):
        problem.addVariable(card, holders)
    problem.addConstraint(HandsCanBeFilled(hands, placed, budget, narrowing_cost(hands, may)))
    solution = problem.getSolution()
    if solution is None:
        return None
    deal = list(placed)
    for card, at in solution.items():
        deal[at] |= 1 << card
    return tuple(deal)


def _choices(hands: Sequence[Hand], may: Grid, placed: Grid) -> list[tuple[int, list[int]]]:
    """The unplaced cards, most needed first, each with its holders, the neediest last.

    A hand needs a card the more for each of its groups that the card would meet, and most for a
    small one. python-constraint tries the last holder first.
    """
    need = {
        card: {at: 0.0 for at, cards in enumerate(may) if cards >> card & 1}
        for card in members(shared(may))
    }
    for at, hand in enumerate(hands):
        for group in sorted(group & may[at] for group in hand.one_of if not group & placed[at]):
            for card in members(group):
                need[card][at] += 0.5 ** group.bit_count()
    cards = sorted(need, key=lambda card: (-sum(need[card].values()), len(need[card])))
    return [(card, sorted(need[card], key=need[card].__getitem__)) for card in cards]


class InGivenOrder(OptimizedBacktrackingSolver):  # type: ignore[misc]
    """Backtracking that takes the variables in the order in which they were added."""

    def getSortedVariables(self, domains: dict[int, Any], _: object) -> list[int]:  # noqa: N802
        return list(domains)


class HandsCanBeFilled(Constraint):  # type: ignore[misc]
    """The only constraint: narrowing the choices made so far finds nothing impossible.

    It spans all the hands, so that each choice narrows every other card's holders.
    """

    def __init__(self, hands: Sequence[Hand], placed: Grid, budget: Budget, cost: int) -> None:
        self.hands, self.placed, self.budget, self.cost = hands, placed, budget, cost

    def __call__(
        self,
        variables: list[int],
        domains: dict[int, Any],
        assignments: dict[int, int],
        forwardcheck: object = False,
    ) -> bool:
        self.budget.spend(self.cost)
        grid = list(self.placed)
        for card in variables:
            for at in [assignments[card]] if card in assignments else domains[card]:
                grid[at] |= 1 << card
        may = narrowed(self.hands, grid)
        if may is None:
            return False
        if forwardcheck:
            for at, cards in enumerate(grid):
                for card in members(cards & ~may[at]):
                    domains[card].hideValue(at)
        return True
