"""The quick deductions, repeated until none applies. Sound, but not complete."""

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


def _narrow_hand(hand: Hand, held: CardSet, spare: CardSet) -> tuple[CardSet, CardSet] | None:
    """Of the spare cards, those that the hand must take, and those that it still may."""
    for group in hand.not_all:
        rest = group & ~held
        if not rest:
            return None
        if rest.bit_count() == 1:
            spare &= ~rest

    # Groups with no card in common each take a place of their own in the hand.
    room = hand.size - held.bit_count()
    needed = claimed = places = 0
    common = spare
    for group in sorted([g & spare for g in hand.one_of if not g & held], key=int.bit_count):
        if not group:
            return None
        common &= group
        if group.bit_count() == 1:
            needed |= group
        if not group & claimed:
            claimed |= group
            places += 1
    if places == room:
        spare &= common if room == 1 else claimed

    if places > room or spare.bit_count() < room:
        return None
    return (spare if spare.bit_count() == room else needed), spare
