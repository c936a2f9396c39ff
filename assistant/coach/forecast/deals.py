"""Many deals side by side. A hand is a set of cards, one bit each, as in the solver."""

from collections.abc import Iterable
from functools import reduce

import numpy as np

from assistant.deduce.counting import Count
from assistant.deduce.knowledge import CardSet
from assistant.deduce.layers import Array
from assistant.deduce.sampling import draw_deals
from assistant.game.deck import Card
from assistant.game.setup import Setup

DRAWS = 3000
DRAWS_A_DEAL = 8  # enough to meet nearly every deal, where they are few
FEWEST_ROWS = 600


def sample_hands(count: Count, rng: np.random.Generator) -> Array:
    """hands[holder, deal], for deals that fit and are all as likely as each other.

    Where there are few, each stands several times, as the cards shown in private may differ.
    """
    deals = draw_deals(count, min(DRAWS, DRAWS_A_DEAL * count.deals), rng)
    _, distinct = np.unique(deals.view(f"V{deals.shape[1]}"), return_index=True)
    holders = np.ascontiguousarray(deals[distinct].T)
    dtype = np.min_scalar_type((1 << len(holders)) - 1)
    bits = np.array([[1 << card] for card in range(len(holders))], dtype)
    hands = np.array([union(bits * (holders == at)) for at in range(len(count.plan.hands))])
    return np.tile(hands, -(-FEWEST_ROWS // len(distinct)))


def card_set(setup: Setup, cards: Iterable[Card]) -> CardSet:
    return sum(1 << setup.deck.cards.index(card) for card in cards)


def kind_sets(setup: Setup) -> list[CardSet]:
    return [card_set(setup, cards) for cards in setup.deck.kinds.values()]


def union(sets: Array) -> Array:
    """The cards that are in any row."""
    cards: Array = reduce(np.bitwise_or, sets)
    return cards


def several(sets: Array) -> Array:
    """Whether each set has more than one card."""
    more: Array = sets & (sets - 1) != 0
    return more


def pick(sets: Array, luck: Array) -> Array:
    """One card of each set, chosen by a number from 0 to 1. An empty set stays empty."""
    skips = (luck * np.bitwise_count(sets)).astype(np.uint8)
    for skip in range(skips.max(initial=0)):
        sets = sets & (sets - (skips > skip))
    lowest: Array = sets & -sets
    return lowest


def resample(weights: Array, number: int) -> Array:
    """The numbers of that many deals, each about as often as its weight deserves."""
    return np.searchsorted(weights.cumsum(), np.linspace(0, 1, 2 * number + 1)[1::2])
