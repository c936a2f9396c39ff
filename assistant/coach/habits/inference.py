"""The deductions that a careful player makes at a glance, made in every deal at once.

They are those of `deduce.narrowing`: never wrong, though now and then a rival sees further.
"""

import numpy as np

from assistant.coach.cardsets import several, union
from assistant.deduce.effort import checkpoint
from assistant.deduce.layers import Array

STEPS = 3  # the longest chain of deductions followed in one turn


def inferred(may: Array, sizes: Array, shows: Array) -> Array:
    """Narrow may[holder, deal], given that each holder has a card of each shows[:, holder]."""
    shows = shows[shows.any(axis=(1, 2))]
    for _ in range(STEPS):
        checkpoint()
        before, may = may, _step(may, sizes, shows)
        if (before == may).all():
            break
    return may


def _step(may: Array, sizes: Array, shows: Array) -> Array:
    once, unplaced = may[0] | may[1], may[0] & may[1]
    for cards in may[2:]:
        once, unplaced = once | cards, unplaced | once & cards
    held, spare = may & ~unplaced, may & unplaced
    room = sizes - np.bitwise_count(held)

    # Unexplained shows with no card in common each take a place of their own in the hand.
    needed, claimed = np.zeros((2, *may.shape), may.dtype)
    common, places = spare.copy(), np.zeros(room.shape, np.uint8)
    for show in shows:
        unexplained = (show & spare) * (show & held == 0)
        needed |= unexplained * ~several(unexplained)
        common &= unexplained - (unexplained == 0)  # 0 wraps round to every card
        apart = unexplained * (unexplained & claimed == 0)
        claimed |= apart
        places += apart != 0
    spare &= ~(~claimed * (places == room) | ~common * (room == 1))
    needed |= spare * (np.bitwise_count(spare) == room)
    narrower: Array = held | needed | spare & ~union(needed)
    return narrower
