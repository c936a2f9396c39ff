"""The chance of winning, from how much I know and how many turns I am likely to get.

With two envelopes left, an even chance of each further turn is worth about as much as a guess:

>>> half = np.array(0.5)
>>> turns = half ** np.arange(1, ROUNDS + 1)
>>> print(Prospects(best=half, entropy=np.log(2), turns=turns, forced=0 * half).wins().round(1))
0.5
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from assistant.coach.forecast import fitted
from assistant.deduce.layers import Array

ROUNDS = len(fitted.COST_OF_ENTROPY)


class Prospects(NamedTuple):
    best: Array  # the chance of my best guess
    entropy: Array  # of the envelope, in nats
    turns: Array  # turns[n]: the chance of more than n further turns
    forced: Array  # the chance that a rival's miss makes me guess, in a game for two

    def wins(self) -> Array:
        return self.wins_with(fitted.COST_OF_ENTROPY, fitted.STEEPNESS)

    def wins_with(self, costs: Sequence[float], steepness: float) -> Array:
        # Both terms are ln(n) for n equal envelopes.
        gap = (np.abs(self.entropy - np.log(self.best)) / 2) ** steepness
        gains = np.diff([np.exp(-cost * gap) for cost in costs], axis=0, prepend=0)
        by_turns = sum(turn * gain for turn, gain in zip(self.turns, gains, strict=True))
        return np.asarray(by_turns + self.forced * self.best)
