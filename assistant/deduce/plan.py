"""Planning a count: which cards to deal one at a time, and in what order."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from assistant.deduce.effort import Budget
from assistant.deduce.knowledge import CardSet, Grid, Hand, members, shared


class Plan(NamedTuple):
    placed: Grid  # the cards whose holder is settled
    may: Grid  # the other cards that each holder can take
    hands: tuple[Hand, ...]  # what those other cards must satisfy
    order: tuple[int, ...]  # the cards to deal one at a time
    loose: CardSet  # the rest, which no fact tells apart: a formula deals them


def plan_count(hands: Sequence[Hand], grid: Grid, budget: Budget) -> Plan:
    """`grid` has been narrowed. Raises OverBudget."""
    unplaced = shared(grid)
    placed = tuple(cards & ~unplaced for cards in grid)
    may = tuple(cards & unplaced for cards in grid)
    rest = tuple(_rest_of_hand(*each, budget) for each in zip(hands, placed, may, strict=True))
    loose = _loose_cards(rest, may)
    named = sum(group.bit_count() for hand in rest for group in hand.one_of)
    budget.spend(named * (unplaced & ~loose).bit_count())
    return Plan(placed, may, rest, _order(rest, may, unplaced & ~loose, loose), loose)


def _rest_of_hand(hand: Hand, held: CardSet, may: CardSet, budget: Budget) -> Hand:
    """What the unplaced cards must satisfy, without the groups that a smaller one implies."""
    groups = {group & may for group in hand.one_of if not group & held}
    budget.spend(len(groups) ** 2)
    return Hand(
        hand.size - held.bit_count(),
        frozenset(
            g for g in groups if not any(other != g and other & g == other for other in groups)
        ),
        frozenset(group & may for group in hand.not_all if not group & ~(held | may)),
    )


def _loose_cards(hands: Sequence[Hand], may: Grid) -> CardSet:
    """The largest set of cards that are in no show and could be with the same players."""
    *players, envelope = hands
    named = 0
    for group in (*envelope.not_all, *(g for hand in players for g in hand.one_of | hand.not_all)):
        named |= group
    # The formula picks one envelope card from each of its groups, so those must not overlap.
    # The kinds never do, but "envelope has Plum or Rope" does.
    picked_from = 0
    for group in sorted(envelope.one_of, key=lambda group: (-group.bit_count(), group)):
        if group & picked_from:
            named |= group
        else:
            picked_from |= group
    alike: Counter[tuple[int, ...]] = Counter()
    for card in members(shared(may) & ~named):
        alike[tuple(cards >> card & 1 for cards in may[:-1])] += 1 << card
    _, cards = max(alike.items(), key=lambda p: sum(p[0]) * p[1].bit_count(), default=((), 0))
    return cards


def _order(hands: Sequence[Hand], may: Grid, cards: CardSet, loose: CardSet) -> tuple[int, ...]:
    """Greedily keep few groups and hands half dealt, since each one multiplies the states."""
    groups = [*may, *(group for hand in hands for group in sorted(hand.one_of | hand.not_all))]
    touching = {card: [group for group in groups if group >> card & 1] for card in members(cards)}
    order: list[int] = []
    left = cards | loose

    def cost(card: int) -> float:
        # Opening a group costs 1, and each of its cards pays back a share: the last one, all.
        return sum((not group & ~left) - 1 / (group & left).bit_count() for group in touching[card])

    while touching:
        order.append(card := min(touching, key=cost))
        del touching[card]
        left ^= 1 << card
    return tuple(order)
