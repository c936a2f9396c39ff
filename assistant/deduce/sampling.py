"""Deals drawn from a count, each as likely as any other. For advice, never for marks or odds."""

import numpy as np

from assistant.deduce.counting import Count
from assistant.deduce.knowledge import members
from assistant.deduce.layers import Array


def draw_deals(count: Count, number: int, rng: np.random.Generator) -> Array:
    """deals[deal, card]: the number of the holder who has it."""
    plan, paths, everyone = count.plan, count.paths, np.arange(number)
    deals = np.full((number, len(count.cells[0])), -1, np.int8)
    for holder, held in enumerate(plan.placed):
        deals[:, list(members(held))] = holder

    states = np.zeros(number, np.intp)
    for layer, onward in zip(paths.layers, count.ways_on[1:], strict=True):
        steps = layer.steps[:, states]
        ways = onward[steps].astype(float).cumsum(axis=0)
        choice = (ways <= rng.random(number) * ways[-1]).sum(axis=0)
        deals[:, layer.card] = np.array(layer.holders)[choice]
        states = steps[choice, everyone]

    envelope, ends = len(plan.hands) - 1, paths.ends[:, states]
    for end, need in enumerate(paths.needs[envelope]):
        rows = np.flatnonzero(ends[envelope] == end)
        for kind in sorted(need.one_of):
            deals[rows, rng.choice(list(members(kind)), len(rows))] = envelope

    # The loose cards that are left go, shuffled, to the space that is left.
    space = np.array(
        [np.array([need.size for need in paths.needs[at]])[ends[at]] for at in range(envelope)]
    )
    takers = np.repeat(np.tile(np.arange(envelope), number), space.T.ravel())
    rows, cards = np.nonzero(deals < 0)
    deals[rows, cards[np.lexsort((rng.random(len(rows)), rows))]] = takers
    return deals
