"""The deal as a python-constraint problem: a variable for each card, whose value is its holder."""

from collections.abc import Sequence
from typing import Any

from constraint import Constraint, Problem, SomeInSetConstraint, SomeNotInSetConstraint

from assistant.deduce.effort import Budget
from assistant.deduce.knowledge import Grid, Hand, members, shared
from assistant.deduce.narrowing import narrowed


def find_deal(hands: Sequence[Hand], grid: Grid, budget: Budget) -> Grid | None:
    """A deal within the grid, or None if there is none. Raises OverBudget."""
    may = narrowed(hands, grid)
    if may is None:
        return None
    unplaced = shared(may)
    if not unplaced:
        return may  # python-constraint would call an empty problem impossible
    placed = tuple(cards & ~unplaced for cards in may)

    problem = Problem()
    for card in members(unplaced):
        problem.addVariable(card, [at for at, cards in enumerate(may) if cards >> card & 1])
    problem.addConstraint(HandsFill(hands, placed, budget), list(members(unplaced)))
    for at, hand in enumerate(hands):
        for group in hand.one_of:
            if not group & placed[at]:
                problem.addConstraint(SomeInSetConstraint({at}), list(members(group & may[at])))
        for group in hand.not_all:
            if not group & ~may[at]:
                problem.addConstraint(SomeNotInSetConstraint({at}), list(members(group & unplaced)))

    solution = problem.getSolution()
    if solution is None:
        return None
    deal = list(placed)
    for card, at in solution.items():
        deal[at] |= 1 << card
    return tuple(deal)


class HandsFill(Constraint):  # type: ignore[misc]
    """Every hand ends up full, with room for each card that it is known to need.

    One constraint spans all the hands, so that each choice narrows every other card's holders.
    """

    def __init__(self, hands: Sequence[Hand], placed: Grid, budget: Budget) -> None:
        self.hands, self.placed, self.budget = hands, placed, budget

    def __call__(
        self,
        variables: list[int],
        domains: dict[int, Any],
        assignments: dict[int, int],
        forwardcheck: object = False,
    ) -> bool:
        self.budget.spend()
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
