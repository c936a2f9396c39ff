"""Many deals side by side, drawn from those that fit the log."""

import numpy as np

from assistant.coach.cardsets import union
from assistant.deduce.counting import Count, count_deals
from assistant.deduce.effort import OverBudget
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.layers import Array
from assistant.deduce.marks import Marks
from assistant.deduce.sampling import draw_deals
from assistant.deduce.sheet import Sheet, sheet_for

DRAWS = 3000
DRAWS_A_DEAL = 8  # enough to meet nearly every deal, where they are few
FEW_CARDS = 24  # a deck whose count is always quicker than the search for its marks


def counted_sheet(known: Knowledge) -> Sheet | None:
    """The sheet, for a caller who will need its count. None if no deal fits."""
    if len(known.cards) > FEW_CARDS:
        return sheet_for(known)
    try:
        count = count_deals(known)
    except OverBudget:
        return sheet_for(known)
    return None if count is None else Sheet(known, Marks(count.possible))


def sample_hands(count: Count, rng: np.random.Generator, draws: int = DRAWS) -> Array:
    """hands[holder, deal], for deals that fit and are all as likely as each other.

    Where there are few, each stands several times, as the cards shown in private may differ.
    """
    deals = draw_deals(count, min(draws, DRAWS_A_DEAL * count.deals), rng)
    _, distinct = np.unique(deals.view(f"V{deals.shape[1]}"), return_index=True)
    holders = np.ascontiguousarray(deals[distinct].T)
    dtype = np.min_scalar_type((1 << len(holders)) - 1)
    bits = np.array([[1 << card] for card in range(len(holders))], dtype)
    hands = np.array([union(bits * (holders == at)) for at in range(len(count.plan.hands))])
    return np.tile(hands, -(-draws // 2 // len(distinct)))


def resample(weights: Array, number: int) -> Array:
    """The numbers of that many deals, each about as often as its weight deserves."""
    return np.searchsorted(weights.cumsum(), np.linspace(0, 1, 2 * number + 1)[1::2])
