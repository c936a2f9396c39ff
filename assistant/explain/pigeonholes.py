"""Counting arguments: when some places need all of some cards, nobody else can have them.

Two players who share a pair are the smallest case. A matching of places to cards finds them all.
"""

from collections.abc import Sequence

from assistant.deduce.facts import Fact
from assistant.explain.notes import Impossible, Notes, Show
from assistant.game.deck import Card
from assistant.game.words import listed


def apart(shows: Sequence[Show]) -> list[Show]:
    """Many of the shows with no card in common, trying each one as the first."""
    best: list[Show] = []
    for first in shows:
        chosen = [first]
        for show in shows:
            if all(show is not other and not show.cards & other.cards for other in chosen):
                chosen.append(show)
        best = max(best, chosen, key=len)
    return best


def spoken_for(notes: Notes) -> None:
    places = _places(notes)
    filling: dict[Card, int] = {}
    for at in range(len(places)):
        if not _fill(at, places, filling, tried := set[Card]()):
            crowd = [places[each] for each in sorted({at, *(filling[card] for card in tried)})]
            reason = f"but then {_claims(notes, crowd)}: there are too few cards for them all"
            raise Impossible(reason, [found for place in crowd for found in place.needs])

    for members in sorted((_closure(at, places, filling) for at in range(len(places))), key=len):
        crowd = [places[at] for at in sorted(members)]
        taken = frozenset[Card]().union(*(place.cards for place in crowd))
        facts = []
        for holder, cards in notes.open.items():
            own = (place.cards for place in crowd if place.holder == holder)
            if lost := (cards & taken).difference(*own):
                facts.append(Fact(holder, "lacks", tuple(lost)))
        if facts:
            needs = [found for place in crowd for found in place.needs]
            notes.conclude(_reason(notes, crowd, taken), needs, facts)
            return


def _places(notes: Notes) -> list[Show]:
    """Every empty place in every hand, with the cards that could fill it."""
    places, deck = [], notes.setup.deck.cards
    for holder, cards in notes.open.items():
        shows = apart(notes.shows(holder))
        any_card = Show(holder, cards, notes.held(holder) + notes.lacking(holder, deck))
        places += shows + [any_card] * (notes.room(holder) - len(shows))
    return places


def _fill(at: int, places: list[Show], filling: dict[Card, int], tried: set[Card]) -> bool:
    """Find the place a card, moving others along if need be."""
    for card in sorted(places[at].cards):
        if card not in tried:
            tried.add(card)
            if card not in filling or _fill(filling[card], places, filling, tried):
                filling[card] = at
                return True
    return False


def _closure(at: int, places: list[Show], filling: dict[Card, int]) -> set[int]:
    """The fewest places, with this one, that use up every card that they could take."""
    members, fresh = set[int](), {at}
    while fresh:
        members |= fresh
        fresh = {filling[card] for each in fresh for card in places[each].cards} - members
    return members


def _reason(notes: Notes, crowd: list[Show], taken: frozenset[Card]) -> str:
    holders = {place.holder for place in crowd}
    if len(crowd) == len(holders) == 2:
        pair = notes.voice.cards(taken)
        return f"{notes.voice.names(holders)} share the pair {pair}, with one each"
    return f"{_claims(notes, crowd)}: that uses up all {len(taken)} of these cards"


def _claims(notes: Notes, crowd: list[Show]) -> str:
    claims = []
    for holder in dict.fromkeys(place.holder for place in crowd):
        own = [place.cards for place in crowd if place.holder == holder]
        cards = notes.voice.choice(frozenset[Card]().union(*own))
        claims.append(f"{notes.voice.does(holder, 'needs')} {len(own)} of {cards}")
    return listed(claims)
