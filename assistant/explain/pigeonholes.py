"""Counting arguments: when some hands need all of some cards, nobody else can have them.

A slot is one unknown card of a hand, with the cards that could fill it. Two players who share a
pair are the smallest case. Matching slots to cards finds every case.
"""

from collections.abc import Sequence

from assistant.deduce.facts import Fact
from assistant.explain.notes import Impossible, Notes, OneOf
from assistant.explain.voice import in_words
from assistant.game.deck import Card

SHORT = "there aren't enough cards to go round"


def without_overlap(shows: Sequence[OneOf]) -> list[OneOf]:
    """As many as a greedy choice finds with no card in common, trying each one as the first."""
    best: list[OneOf] = []
    for first in shows:
        chosen = [first]
        for show in shows:
            if all(show is not other and not show.cards & other.cards for other in chosen):
                chosen.append(show)
        best = max(best, chosen, key=len)
    return best


def cards_used_up(notes: Notes) -> None:
    slots = _slots(notes)
    filling: dict[Card, int] = {}
    for at in range(len(slots)):
        if not _fill(at, slots, filling, tried := set[Card]()):
            crowd = [slots[each] for each in sorted({at, *(filling[card] for card in tried)})]
            reason = f"{_claims(notes, crowd)}, and there aren't enough cards for that"
            raise Impossible(reason, [found for slot in crowd for found in slot.needs], SHORT)

    for members in sorted((_closure(at, slots, filling) for at in range(len(slots))), key=len):
        crowd = [slots[at] for at in sorted(members)]
        taken = frozenset[Card]().union(*(slot.cards for slot in crowd))
        facts = []
        for holder, cards in notes.open.items():
            own = (slot.cards for slot in crowd if slot.holder == holder)
            if lost := (cards & taken).difference(*own):
                facts.append(Fact(holder, "lacks", tuple(lost)))
        if facts:
            needs = [found for slot in crowd for found in slot.needs]
            notes.conclude(_reason(notes, crowd, taken), needs, facts)
            return


def _slots(notes: Notes) -> list[OneOf]:
    """Every slot of every hand."""
    slots, deck = [], notes.setup.deck.cards
    for holder, cards in notes.open.items():
        shows = without_overlap(notes.one_ofs(holder))
        any_card = OneOf(holder, cards, notes.held(holder) + notes.lacking(holder, deck))
        slots += shows + [any_card] * (notes.space(holder) - len(shows))
    return slots


def _fill(at: int, slots: list[OneOf], filling: dict[Card, int], tried: set[Card]) -> bool:
    """Find the slot a card, moving others along if need be."""
    for card in sorted(slots[at].cards):
        if card not in tried:
            tried.add(card)
            if card not in filling or _fill(filling[card], slots, filling, tried):
                filling[card] = at
                return True
    return False


def _closure(at: int, slots: list[OneOf], filling: dict[Card, int]) -> set[int]:
    """The fewest slots, with this one, that use up every card that they could take."""
    members, fresh = set[int](), {at}
    while fresh:
        members |= fresh
        fresh = {filling[card] for each in fresh for card in slots[each].cards} - members
    return members


def _reason(notes: Notes, crowd: list[OneOf], taken: frozenset[Card]) -> str:
    holders = {slot.holder for slot in crowd}
    if len(crowd) == len(holders) == 2:
        pair = notes.voice.cards(taken)
        return f"{notes.voice.names(holders)} have {pair} between them, one each"
    return f"{_claims(notes, crowd)}. That uses up all of those cards"


def _claims(notes: Notes, crowd: list[OneOf]) -> str:
    claims = []
    for holder in dict.fromkeys(slot.holder for slot in crowd):
        own = [slot.cards for slot in crowd if slot.holder == holder]
        cards = notes.voice.cards(frozenset[Card]().union(*own))
        claims.append(f"{notes.voice.does(holder, 'needs')} {in_words(len(own))} of {cards}")
    return "; ".join(claims)
