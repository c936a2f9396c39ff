"""Sets of cards in many deals at once: integers with one bit a card, as in the solver."""

from collections.abc import Iterable
from functools import reduce

import numpy as np

from assistant.deduce.knowledge import CardSet, members
from assistant.deduce.layers import Array
from assistant.game.deck import Card
from assistant.game.setup import Setup


def card_set(setup: Setup, cards: Iterable[Card]) -> CardSet:
    return sum(1 << setup.deck.cards.index(card) for card in cards)


def card_names(setup: Setup, cards: CardSet) -> tuple[Card, ...]:
    return tuple(setup.deck.cards[card] for card in members(int(cards)))


def kind_sets(setup: Setup) -> list[CardSet]:
    """The suspects, the weapons and the rooms. The deck lists them in that order."""
    suspects, weapons = len(setup.deck.suspects), len(setup.deck.weapons)
    first, second, third = 1 << suspects, 1 << suspects + weapons, 1 << len(setup.deck.cards)
    return [first - 1, second - first, third - second]


def as_array(setup: Setup, sets: Iterable[CardSet]) -> Array:
    """The sets in the smallest type that holds the deck."""
    return np.array(list(sets), np.min_scalar_type((1 << len(setup.deck.cards)) - 1))


def union(sets: Iterable[Array]) -> Array:
    """The cards that are in any row."""
    cards: Array = reduce(np.bitwise_or, sets)
    return cards


def several(sets: Array) -> Array:
    """Whether each set has more than one card."""
    more: Array = sets & (sets - 1) != 0
    return more


def or_else(sets: Array, fallback: Array) -> Array:
    """Each set, or its fallback where it is empty."""
    cards: Array = sets | fallback * (sets == 0)
    return cards


def pick(sets: Array, luck: Array) -> Array:
    """One card of each set, chosen by a number from 0 to 1. An empty set stays empty."""
    skips = (luck * np.bitwise_count(sets)).astype(np.uint8)
    for skip in range(skips.max(initial=0)):
        sets = sets & (sets - (skips > skip))
    lowest: Array = sets & -sets
    return lowest


def chance_of_picking(card: Array, sets: Array) -> Array:
    """How often `pick` takes that card from each set."""
    chance: Array = np.divide(
        sets & card != 0, np.maximum(np.bitwise_count(sets), 1), dtype=np.float32
    )
    return chance
