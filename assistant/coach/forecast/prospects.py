"""The chance of winning, from how much I know and how many turns I am likely to get.

With two envelopes left, an even chance of each further turn is worth a little less than a guess:

>>> half = np.array(0.5)
>>> turns = half ** np.arange(1, ROUNDS + 1)
>>> print(Prospects(best=half, entropy=np.log(2), turns=turns, forced=0 * half).wins().round(1))
0.4
"""

from typing import NamedTuple, Self

import numpy as np

from assistant.coach.forecast import fitted
from assistant.deduce.layers import Array

ROUNDS = 4  # of mine that are told apart; more count as that many


class Prospects(NamedTuple):
    best: Array  # the chance of my best guess
    entropy: Array  # of the envelope, in nats
    turns: Array  # turns[n]: the chance of more than n further turns
    forced: (
        Array  # the chance that a rival's miss makes me guess before the first, in a game for two
    )

    def of(self, at: int) -> Self:
        """Those with that number on the first axis of `best`."""
        return type(self)(self.best[at], self.entropy[at], self.turns[:, at], self.forced[at])

    def wins(self) -> Array:
        return self.wins_with(fitted.COST, fitted.RELIEF)

    def wins_with(self, cost: float, relief: float) -> Array:
        by_turns = [np.exp(-cost * relief**more * self.entropy) for more in range(ROUNDS)]
        gains = np.diff(np.maximum(by_turns, self.best), axis=0, prepend=0)
        playing = sum(turn * gain for turn, gain in zip(self.turns, gains, strict=True))
        return np.asarray(playing + self.forced * self.best)
