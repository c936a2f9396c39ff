"""Every deal as a path: one layer for each card, one state for each way the hands can stand."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from assistant.deduce.diagram import DEAD, Diagram, draw_diagram
from assistant.deduce.effort import Budget, OverBudget
from assistant.deduce.knowledge import Hand
from assistant.deduce.plan import Plan

Array: TypeAlias = NDArray[Any]

# These bound the memory: what is kept for each state, and the work on the widest layer.
STATE_COST = 3
MAX_STATES = 100_000


class Layer(NamedTuple):
    card: int
    holders: list[int]  # who may take the card
    # steps[h, s]: the state after holders[h] takes it in state s. DEAD, being -1, points at the
    # zero that every array of ways carries at its end.
    steps: Array
    width: int  # how many states follow


class Paths(NamedTuple):
    layers: list[Layer]
    needs: list[list[Hand]]  # for each holder, what it may still need from the loose cards
    ends: Array  # ends[holder, state]: which of those it needs in that last state


def lay_paths(plan: Plan, budget: Budget) -> Paths | None:
    """None if no deal fits. Raises OverBudget."""
    diagrams = [
        draw_diagram(hand, may, plan.order, plan.loose, budget)
        for hand, may in zip(plan.hands, plan.may, strict=True)
    ]
    if any(diagram.root == DEAD for diagram in diagrams):
        return None
    shifts, masks = _bit_fields(diagrams)
    states = np.zeros(1, np.int64)  # each packs one node of every diagram; the roots are all 0
    layers = []
    for card in plan.order:
        holders = [at for at, diagram in enumerate(diagrams) if card in diagram.levels]
        budget.spend((len(holders) + STATE_COST) * len(states))
        nodes = states >> shifts[holders] & masks[holders]
        levels = [diagrams[at].levels[card] for at in holders]
        starts = np.array([0, *accumulate(map(len, levels[:-1]))])[:, None]
        pairs = np.array([pair for level in levels for pair in level], np.int64)
        leave, take = pairs.T[:, nodes + starts]
        # One holder takes the card, and all the others must be able to leave it.
        stuck = leave == DEAD
        alive = (take != DEAD) & (stuck.sum(axis=0) == stuck)
        all_leave = states + ((leave - nodes) << shifts[holders]).sum(axis=0)
        reached = (all_leave + ((take - leave) << shifts[holders]))[alive]
        if not len(reached):
            return None
        steps = np.full(alive.shape, DEAD, np.int32)
        states, steps[alive] = np.unique(reached, return_inverse=True)
        if len(states) > MAX_STATES:
            raise OverBudget
        layers.append(Layer(card, holders, steps, len(states)))
    budget.spend(len(diagrams) * len(states))
    return Paths(layers, [diagram.ends for diagram in diagrams], states >> shifts & masks)


def _bit_fields(diagrams: Sequence[Diagram]) -> tuple[Array, Array]:
    """The shift and the mask that take each holder's node out of a state."""
    widest = [max([len(each.ends), *map(len, each.levels.values())]) for each in diagrams]
    # The type is given because NumPy's default integer has 32 bits on some platforms.
    bits = np.array([(nodes - 1).bit_length() for nodes in widest], np.int64)[:, None]
    if bits.sum() > 62:
        raise OverBudget
    return bits.cumsum(axis=0) - bits, (1 << bits) - 1
