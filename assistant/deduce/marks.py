"""Which holder can have which card. The search decides; where it stalls, the count does."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from assistant.deduce.counting import count_deals
from assistant.deduce.effort import Budget, OverBudget
from assistant.deduce.knowledge import CardSet, Grid, Hand, Knowledge, members
from assistant.deduce.model import find_deal
from assistant.deduce.narrowing import narrowed

QUICK_SEARCH = 300  # steps before the count is asked instead
LONG_SEARCH = 20_000  # steps when the count is over its budget too


class Marks(NamedTuple):
    may: Grid  # a cell that is missing is proven impossible
    complete: bool = True  # and every cell that is there is proven possible
    countable: bool = True  # False once the count has been tried, and has passed its budget


@lru_cache(maxsize=1024)
def find_marks(known: Knowledge) -> Marks | None:
    """None if no deal fits."""
    marks = search_marks(known, Budget(QUICK_SEARCH))
    if marks is None or marks.complete:
        return marks
    try:
        count = count_deals(known)
    except OverBudget:
        marks = search_marks(known, Budget(LONG_SEARCH))
        return marks and marks._replace(countable=False)
    return None if count is None else Marks(count.possible)


def fits(known: Knowledge) -> bool:
    """Whether some deal fits. False is always a proof; past every budget, the answer is True."""
    if (verdict := search_fits(known, Budget(QUICK_SEARCH))) is not None:
        return verdict
    try:
        return count_deals(known) is not None
    except OverBudget:
        return search_fits(known, Budget(LONG_SEARCH)) is not False


def search_fits(known: Knowledge, budget: Budget) -> bool | None:
    """Whether some deal fits, or None if the budget was too small to tell."""
    try:
        return find_deal(known.hands, known.may, budget) is not None
    except OverBudget:
        return None


def search_marks(known: Knowledge, budget: Budget) -> Marks | None:
    """Look for a deal through every cell that no deal has yet passed through."""
    if (narrow := narrowed(known.hands, known.may)) is None:
        return None
    may, seen = list(narrow), [0] * len(narrow)
    try:
        if (deal := find_deal(known.hands, narrow, budget)) is None:
            return None
        _witness(known.hands, deal, may, seen)
        for at in reversed(range(len(may))):  # the envelope first, in case the budget runs out
            while unseen := may[at] & ~seen[at]:
                card = unseen & -unseen
                trial = tuple(row if other == at else row & ~card for other, row in enumerate(may))
                if (deal := find_deal(known.hands, trial, budget)) is None:
                    may[at] &= ~card
                else:
                    _witness(known.hands, deal, may, seen)
    except OverBudget:
        rest = narrowed(known.hands, may)
        return None if rest is None else Marks(rest, complete=False)
    return Marks(tuple(may))


def _witness(hands: Sequence[Hand], deal: Grid, may: list[CardSet], seen: list[CardSet]) -> None:
    """Note the deal's cells as seen, and those of the deals one swap away: fewer searches."""
    for at, cards in enumerate(deal):
        seen[at] |= cards
    for taker, giver in ((a, b) for a in range(len(deal)) for b in range(len(deal))):
        for card in members(deal[giver] & may[taker] & ~seen[taker]):
            for other in members(deal[taker] & may[giver]):
                swap = 1 << card | 1 << other
                if hands[taker].allows(deal[taker] ^ swap) and hands[giver].allows(
                    deal[giver] ^ swap
                ):
                    seen[taker] |= 1 << card
                    seen[giver] |= 1 << other
                    break
