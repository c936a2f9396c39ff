"""The quick deductions, repeated until none applies. They are never wrong, but can miss some."""

from collections.abc import Sequence

from assistant.deduce.knowledge import CardSet, Grid, Hand, shared


def narrowed(hands: Sequence[Hand], grid: Sequence[CardSet]) -> Grid | None:
    """The grid without the cells that plainly cannot be. None if plainly no deal fits."""
    may, before = list(grid), None
    deck = (1 << sum(hand.size for hand in hands)) - 1
    while may != before:
        before, unplaced, somewhere = may[:], shared(may), 0
        for at, hand in enumerate(hands):
            held = may[at] & ~unplaced
            if (verdict := _narrow_hand(hand, held, may[at] & unplaced)) is None:
                return None
            needed, spare = verdict
            if needed:
                may = [cards & ~needed for cards in may]
            may[at] = held | needed | spare
            somewhere |= may[at]
        if somewhere != deck:
            return None
    return tuple(may)


def narrowing_cost(hands: Sequence[Hand], grid: Sequence[CardSet]) -> int:
    """About how many steps of a budget `narrowed` takes."""
    groups = sum(len(hand.one_of) + len(hand.not_all) for hand in hands)
    return 80 * len(hands) + 3 * sum(map(int.bit_count, grid)) + 5 * groups


def _narrow_hand(hand: Hand, held: CardSet, spare: CardSet) -> tuple[CardSet, CardSet] | None:
    """Of the unplaced (`spare`) cards, those that the hand must take, and those that it may."""
    for group in hand.not_all:
        rest = group & ~held
        if not rest:
            return None
        if rest.bit_count() == 1:
            spare &= ~rest

    # Groups with no card in common each need a different card of the hand.
    space = hand.size - held.bit_count()
    needed = claimed = separate = 0
    common = spare
    for group in sorted([g & spare for g in hand.one_of if not g & held], key=int.bit_count):
        if not group:
            return None
        common &= group
        if group.bit_count() == 1:
            needed |= group
        if not group & claimed:
            claimed |= group
            separate += 1
    if separate == space:
        spare &= common if space == 1 else claimed

    if separate > space or spare.bit_count() < space:
        return None
    return (spare if spare.bit_count() == space else needed), spare
