"""The chance of winning from a position, in a few numbers."""

import numpy as np

from assistant.deduce.layers import Array


def chance_to_win(
    best: Array, doubt: Array, another_turn: Array | float, rivals_doubt: float
) -> Array:
    """Given that my next turn comes."""
    gap = 0.5 * (doubt - np.log(best))
    chance: Array = np.exp(-gap * (0.08 + 0.5 * (1 - another_turn)))
    return chance
