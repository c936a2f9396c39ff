"""The chance of winning, from how much I know and how many turns I am likely to get."""

import numpy as np

from assistant.deduce.layers import Array

# The only fitted numbers in the coach: one fit, to simulated games at all tables together.
# Doubt costs most when one turn is left to me, less with two or three, and little with more.
COST_OF_DOUBT = (0.26, 0.10, 0.06, 0.005)
STEEPNESS = 1.5
ROUNDS = len(COST_OF_DOUBT)


def chance_to_win(best: Array, doubt: Array, turns: Array) -> Array:
    """`best` is my best guess's chance, and turns[n] the chance of more than n further turns."""
    gap = (np.abs(doubt - np.log(best)) / 2) ** STEEPNESS  # both are ln(n) for n equal envelopes
    wins = [np.exp(-cost * gap) for cost in COST_OF_DOUBT]
    gains = np.diff(wins, axis=0, prepend=0)
    return np.asarray(sum(turn * gain for turn, gain in zip(turns, gains, strict=True)))
