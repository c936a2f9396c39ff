"""Reading the clean form, whose punctuation shows where each name stands."""

import re
from collections.abc import Iterator
from contextlib import suppress

from assistant.game import entries
from assistant.game.entries import UNHEARD, Did, Entry, Glimpse, Reply
from assistant.game.errors import Unreadable
from assistant.game.legality import check_entry
from assistant.game.setup import ENVELOPE, FACE_DOWN, Holder, Setup

NOT_SHOWING: tuple[Did, ...] = ("passes", "skipped", "says no by mistake")


def clean_entry(line: str, setup: Setup) -> Entry | None:
    """The entry that is written just so: the clean form means itself, whatever the names."""
    for entry in _candidates(line, setup):
        with suppress(Unreadable):
            check_entry(setup, entry)
            if entry.written() == line:
                return entry
    return None


def _candidates(line: str, setup: Setup) -> Iterator[Entry]:
    """What the line may be. A name can hold any word, so longer names are tried first."""
    head, _, answer = line.partition(": ")
    for who, verb, cards in _clauses(head, setup):
        match verb:
            case "asks":
                asked = tuple(None if card == UNHEARD else card for card in cards)
                replies = tuple(_replies(answer, setup))
                yield entries.Question(who, asked, replies, missed=answer.endswith(UNHEARD))
            case "accuses":
                yield entries.Accusations(tuple(_accusations(line, setup)))
            case "passes" | "leaves":
                yield entries.Pass(who) if verb == "passes" else entries.Leaves(who)
            case "has" | "lacks" | "reveals":
                yield Glimpse(who, verb, cards)
                for card, last in _cuts(cards, "or"):
                    yield Glimpse(who, "has one of", (*cards[:-1], card, last))
            case "shows":
                for card, witness in _cuts(cards, "to"):
                    yield Glimpse(who, "shows", (*cards[:-1], card), witness)


def _clauses(text: str, setup: Setup) -> Iterator[tuple[Holder, str, tuple[str, ...]]]:
    """Each way to take the text as a holder, a verb and a list, the longest holder first."""
    for who in sorted(filter(text.startswith, (*setup.players, ENVELOPE, FACE_DOWN)), reverse=True):
        if text[len(who) :].startswith(" "):
            verb, _, cards = text[len(who) + 1 :].partition(" ")
            yield who, verb, tuple(cards.split(", ")) if cards else ()


def _cuts(cards: tuple[str, ...], word: str) -> list[tuple[str, str]]:
    """Each way to part the list's last item at the word."""
    last = "".join(cards[-1:])
    places = [found.start() for found in re.finditer(f" (?={word} )", last)]
    return [(last[:at], last[at + len(word) + 2 :]) for at in reversed(places)]


def _replies(answer: str, setup: Setup) -> Iterator[Reply]:
    for part in answer.split(", "):
        for who, verb, cards in _clauses(part, setup):
            if verb == "shows" and all(card in setup.deck.kind_of for card in cards):
                yield Reply(who, "shows", *cards)
                break
            if did := next((did for did in NOT_SHOWING if part == f"{who} {did}"), None):
                yield Reply(who, did)
                break


def _accusations(line: str, setup: Setup) -> Iterator[entries.Accusation]:
    for head, _, verdict in (part.partition(": ") for part in line.split("; ")):
        for who, verb, cards in _clauses(head, setup):
            if verb == "accuses":
                yield entries.Accusation(who, cards, verdict == "right")
                break
