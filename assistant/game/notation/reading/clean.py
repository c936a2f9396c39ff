"""A line in the clean form, as nearly every line of a saved game is, needs no search.

Its punctuation shows where each name stands, so a name can be cut short even to an ordinary word:
`An has Ha`. Whatever this cannot read goes on to the scanner.
"""

from assistant.game.deck import Card
from assistant.game.entries import (
    UNHEARD,
    Accusation,
    Accusations,
    Entry,
    Glimpse,
    Pass,
    Question,
    Reply,
)
from assistant.game.errors import Unreadable
from assistant.game.legality import check_entry
from assistant.game.names import AND, folded
from assistant.game.notation.reading.scanner import name_in_place
from assistant.game.notation.reading.vocabulary import Role
from assistant.game.setup import ENVELOPE, FACE_DOWN, NOBODY, Player, Setup

VERBS = {
    form: forms.split()[0]
    for forms in (
        *("asks ask asked", "shows show showed", "passes pass passed", "skipped skip skips"),
        *("has have had", "lacks lack lacked", "reveals reveal revealed", "accuses accuse accused"),
    )
    for form in forms.split()
}


def clean_entry(line: str, setup: Setup) -> Entry | None:
    """The entry, if the line is a legal one in the clean form."""
    try:
        entry = _entry(line, setup)
        check_entry(setup, entry)
    except Unreadable:
        return None
    return entry


def _entry(line: str, setup: Setup) -> Entry:
    head, colon, answer = line.partition(":")
    who, verb, rest = _split_at_verb(head)
    match verb:
        case "accuses":
            return Accusations(tuple(_accusation(each, setup) for each in line.split(";")))
        case "asks" if colon:
            return _question(_player(who, setup), rest, answer, setup)
        case "passes" if not (colon or rest):
            return Pass(_player(who, setup))
        case "shows" if not colon:
            cards, _, to = rest.rpartition(" to ")
            return Glimpse(_player(who, setup), verb, _cards(cards, setup), _player(to, setup))
        case "has" | "lacks" | "reveals" if not colon:
            place = folded(who).removeprefix("the ")
            is_place = place in (ENVELOPE, FACE_DOWN) and who not in setup.players
            return Glimpse(place if is_place else _player(who, setup), verb, _cards(rest, setup))
    raise Unreadable(line)


def _question(asker: Player, asked: str, answer: str, setup: Setup) -> Question:
    # The cards are counted, so even `or` can only be Orchid.
    names = (item if item in setup.deck.cards else item.title() for item in _items(asked, setup))
    cards = tuple(None if name == UNHEARD else _card(name, setup) for name in names)
    *parts, last = (part.strip() for part in answer.split(","))
    is_nobody = folded(last).rstrip(".") in NOBODY
    if not (is_nobody or last == UNHEARD):
        parts.append(last)
    question = Question(asker, cards, tuple(_reply(part, setup) for part in parts), last == UNHEARD)
    if not question.missed and is_nobody == bool(question.shows):
        raise Unreadable(answer)
    return question


def _reply(text: str, setup: Setup) -> Reply:
    who, verb, card = _split_at_verb(text)
    match verb:
        case "shows" if text != "a show" and folded(card) not in map(folded, setup.players):
            return Reply(_player(who, setup), verb, _card(card, setup) if card else None)
        case "passes" | "skipped" if not card:
            return Reply(_player(who, setup), verb)
    raise Unreadable(text)


def _accusation(text: str, setup: Setup) -> Accusation:
    head, _, verdict = text.partition(":")
    who, verb, cards = _split_at_verb(head)
    verdict = folded(verdict).rstrip(".")
    if verb != "accuses" or verdict not in ("right", "wrong"):
        raise Unreadable(text)
    return Accusation(_player(who, setup), _cards(cards, setup), verdict == "right")


def _split_at_verb(text: str) -> tuple[str, str, str]:
    words, keys = text.split(), text.casefold().removesuffix(".").split()
    places = [at for at, key in enumerate(keys) if key in VERBS]
    if len(places) != 1:  # one of them is in a name
        raise Unreadable(text)
    at = places[0]
    return " ".join(words[:at]), VERBS[keys[at]], " ".join(words[at + 1 :])


def _items(text: str, setup: Setup) -> list[str]:
    if AND.search(text) and not any(map(AND.search, setup.deck.cards)):
        text = AND.sub(",", text)
    return [item.strip() for item in text.split(",")] if text else []


def _cards(text: str, setup: Setup) -> tuple[Card, ...]:
    return tuple(_card(item, setup) for item in _items(text, setup))


def _card(text: str, setup: Setup) -> Card:
    return name_in_place(text, Role.CARD, setup)


def _player(text: str, setup: Setup) -> Player:
    return name_in_place(text, Role.PLAYER, setup)
