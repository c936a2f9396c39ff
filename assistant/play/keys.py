"""Letters are cards, digits are players, and signs are everything else."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache
from string import ascii_letters, ascii_lowercase

from assistant.game.deck import Card, Deck
from assistant.game.editions import EDITIONS, Edition
from assistant.game.entries import Question
from assistant.game.setup import ENVELOPE, FACE_DOWN, Holder, Player, Setup

SEATS = "123456789#"

NOBODY = "0"
UNHEARD = "?"
SKIPPED = "/"
PASSES = ","
MISSED_TURN = "."
ACCUSES = "!"
HAS = RIGHT = "+"
LACKS = WRONG = "-"
REVEALS = "^"
SHOWS_TO = ">"
HAS_ONE_OF = "|"
LEAVES = "<"
IN_ENVELOPE = "$"
IS_FACE_DOWN = "_"
I_ACCUSE = "*"  # what taking the coach's accusation puts in the line, before its three cards
SIGNS = "0123456789?/,.!+-^>|<$_*"

MORE = "&"  # before a letter, once a deck has used all 26: Caps Lock would upset capitals


@lru_cache(maxsize=8)
def card_keys(deck: Deck, edition: Edition) -> dict[Card, str]:
    """Players learn keys once: a card keeps its own in a larger edition, or beside renamed ones."""
    decks = (each.deck.cards for each in EDITIONS.values())
    printed = _memorable_keys(max((c for c in decks if {*edition.deck.cards} <= {*c}), key=len), {})
    keys = _memorable_keys(deck.cards, {c: printed[c] for c in deck.cards if c in printed})
    return {card: key if key.islower() else MORE + key.lower() for card, key in keys.items()}


def quick_keys(text: str, known: Collection[str]) -> list[str] | None:
    """The keys in the text, or None if it is words. `known` are the cards' and players' keys."""
    keys = []
    for typed in re.findall(f"{MORE}?.", text):
        key = typed.lower()
        if typed.isupper() and not text.isupper() and MORE + key in known:
            key = MORE + key  # a capital among small letters was made with Shift
        if key in known or key in SIGNS:
            keys.append(key)
        elif key != MORE:
            return None
    return keys


def question_keys(question: Question, setup: Setup) -> str:
    """Its cards and who showed what. Skipped players and the like are left out."""
    cards, seats = card_keys(setup.deck, setup.edition), seat_keys(setup)
    asked = "".join(cards[card] if card else UNHEARD for card in question.cards)
    shows = "".join(seats[who] + (cards[card] if card else "") for who, _, card in question.shows)
    return asked + (shows or (UNHEARD if question.missed else NOBODY))


def _memorable_keys(cards: tuple[Card, ...], given: dict[Card, str]) -> dict[Card, str]:
    """For each card without one, its initial if that is free, else the best letter left."""
    letters = {card: unicodedata.normalize("NFKD", card).lower() for card in cards}
    keys = dict(given)
    for wishes in (
        {card: name[:1] for card, name in letters.items()},
        {card: "".join(word[0] for word in name.split()) + name for card, name in letters.items()},
        dict.fromkeys(cards, ascii_lowercase),
        {card: name.upper() + ascii_letters for card, name in letters.items()},
    ):
        for card, wish in wishes.items():
            free = [key for key in wish if key in ascii_letters and key not in keys.values()]
            if free:
                keys.setdefault(card, free[0])
    return {card: keys[card] for card in cards}


def seat_keys(setup: Setup) -> dict[Player, str]:
    """The user is always 1, so the keys stay the same whoever starts."""
    first = setup.me or setup.players[0]
    return dict(zip((first, *setup.after(first)), SEATS, strict=False))


def holder_keys(setup: Setup) -> dict[Holder, str]:
    """The sheet's columns, in order."""
    face_down = {FACE_DOWN: IS_FACE_DOWN} if setup.face_down else {}
    return seat_keys(setup) | face_down | {ENVELOPE: IN_ENVELOPE}
