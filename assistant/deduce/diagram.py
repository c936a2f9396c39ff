"""One holder's possible hands, as a decision diagram over the cards in dealing order."""

from functools import cache
from typing import NamedTuple

from assistant.deduce.effort import Budget
from assistant.deduce.knowledge import CardSet, Hand

DEAD = -1
NODE_COST = 50  # of the count's budget: a node is built in Python, a state in NumPy


class Diagram(NamedTuple):
    """A node is what the hand still needs. Each card has a level, and nodes are numbered in it."""

    root: int
    levels: dict[int, list[tuple[int, int]]]  # card: each node's next, on leaving or taking it
    ends: list[Hand]  # what each last node still needs from the loose cards


def draw_diagram(
    hand: Hand, may: CardSet, order: tuple[int, ...], loose: CardSet, budget: Budget
) -> Diagram:
    cards = [card for card in order if may >> card & 1]
    ahead = [may & loose | sum(1 << card for card in cards[at:]) for at in range(len(cards) + 1)]
    levels: list[dict[tuple[int, int], int]] = [{} for _ in cards]
    ends: dict[Hand, int] = {}

    @cache
    def node(at: int, space: int, one_of: frozenset[CardSet], not_all: frozenset[CardSet]) -> int:
        budget.spend(NODE_COST + 5 * (len(one_of) + len(not_all)))
        if 0 in one_of or 0 in not_all or not bool(one_of) <= space <= ahead[at].bit_count():
            return DEAD
        if at == len(cards):
            # Only the envelope still has groups here: a separate one for each card it lacks.
            if one_of and len(one_of) != space:
                return DEAD
            return ends.setdefault(Hand(space, one_of), len(ends))
        card = 1 << cards[at]
        leave = node(at + 1, space, _shrunk(one_of, card), _unmet(not_all, card))
        take = node(at + 1, space - 1, _unmet(one_of, card), _shrunk(not_all, card))
        if leave == take == DEAD:
            return DEAD
        return levels[at].setdefault((leave, take), len(levels[at]))

    root = node(0, *hand)
    node.cache_clear()  # the closure refers to itself, so its memory would linger
    return Diagram(root, dict(zip(cards, map(list, levels), strict=True)), list(ends))


def _shrunk(groups: frozenset[CardSet], card: CardSet) -> frozenset[CardSet]:
    return groups and frozenset([group & ~card for group in groups])


def _unmet(groups: frozenset[CardSet], card: CardSet) -> frozenset[CardSet]:
    return groups and frozenset([group for group in groups if not group & card])
