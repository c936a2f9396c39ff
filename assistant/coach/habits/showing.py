"""Ways of showing. Each names the cards that a player picks from, of those that match."""

from assistant.coach.cardsets import or_else
from assistant.deduce.layers import Array


def seen_before(matching: Array, seen: Array) -> Array:
    """A card that the asker has `seen`, if there is one."""
    return or_else(matching & seen, matching)


def any_card(matching: Array, seen: Array) -> Array:
    return matching
