"""The ways in which an entry or the set-up may have been logged wrongly."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar, assert_never

from assistant.explain.voice import Voice
from assistant.game.deck import Card
from assistant.game.entries import Accusations, Entry, Glimpse, Leaves, Pass, Question, Reply
from assistant.game.errors import BadSetup
from assistant.game.setup import Player, Setup

T = TypeVar("T")

# How often each kind of slip is guessed to happen. They only rank the repairs.
WRONG_PLAYER, WRONG_CARD, WRONG_PASS, WRONG_ASKER, WRONG_SETUP = 1.0, 1.0, 0.3, 0.2, 0.1
WRONG_WORD = 0.2  # “and” for “or”
OWN_TURN = 0.2  # people seldom mistake what they asked themselves, or who answered them


class Slips(NamedTuple, Generic[T]):
    """One kind of slip, with everything that may really have happened."""

    weight: float
    truths: list[tuple[str, T]]


def entry_slips(setup: Setup, entry: Entry) -> Iterator[Slips[Entry]]:
    """Some of these may be unreadable."""
    voice = Voice(setup)
    match entry:
        case Question():
            care = OWN_TURN if entry.asker == setup.me else 1
            yield Slips(WRONG_PLAYER * care, list(_other_answers(voice, entry)))
            yield Slips(WRONG_CARD * care, list(_other_questions(setup, entry)))
            yield Slips(WRONG_CARD, list(_other_cards_shown(entry)))
            yield Slips(WRONG_PASS, list(_mistaken_passes(voice, entry)))
            askers: list[tuple[str, Entry]] = [
                (f"{voice.name(p)} asked, not {voice.name(entry.asker)}", replace(entry, asker=p))
                for p in _others_there(setup, entry)
            ]
            yield Slips(WRONG_ASKER * care, askers)
        case Glimpse():
            others = [player for player in setup.players if player != entry.holder]
            yield Slips(
                WRONG_PLAYER,
                [
                    (
                        f"it was {voice.name(p)}, not {voice.name(entry.holder)}",
                        replace(entry, holder=p),
                    )
                    for p in others
                ],
            )
            if entry.verb == "has" and len(entry.cards) > 1:
                said = f"it was {voice.cards(entry.cards, 'or')}, maybe not all of them"
                yield Slips(WRONG_WORD, [(said, replace(entry, verb="has one of"))])
            swaps = _swaps(setup, entry.cards)
            yield Slips(WRONG_CARD, [(said, replace(entry, cards=cards)) for said, cards in swaps])
        case Accusations():
            yield Slips(WRONG_CARD, list(_other_accusations(setup, entry)))
        case Pass() | Leaves():
            pass  # they prove nothing, so they cannot be what clashes
        case _:
            assert_never(entry)


def setup_slips(setup: Setup) -> Slips[Setup]:
    truths = []
    for said, cards in _swaps(setup, setup.hand):
        with suppress(BadSetup):
            truths.append((f"in your hand, {said}", replace(setup, hand=cards)))
    for said, cards in _swaps(setup, setup.table):
        with suppress(BadSetup):
            truths.append((f"on the table, {said}", replace(setup, table=cards)))
    return Slips(WRONG_SETUP, truths)


def _swaps(setup: Setup, cards: tuple[Card, ...]) -> Iterator[tuple[str, tuple[Card, ...]]]:
    for old in cards:
        for new in setup.deck.cards:
            if new not in cards:
                yield f"it was {new}, not {old}", tuple(new if c == old else c for c in cards)


def _others_there(setup: Setup, question: Question) -> list[Player]:
    return [player for player in setup.after(question.asker) if player not in question.absent]


def _other_answers(voice: Voice, question: Question) -> Iterator[tuple[str, Entry]]:
    showing = [show.player for show in question.shows]
    others = [player for player in _others_there(voice.setup, question) if player not in showing]
    for show in question.shows:
        for other in others:
            kept = (reply for reply in question.replies if reply.player != other)
            replies = tuple(r._replace(player=other) if r == show else r for r in kept)
            said = f"{voice.name(other)} showed, not {voice.name(show.player)}"
            yield said, replace(question, replies=replies)
        replies = tuple(reply for reply in question.replies if reply != show)
        said = "nobody showed a card" if len(showing) == 1 else f"{voice.name(show.player)} said no"
        yield said, replace(question, replies=replies)
    for other in others:
        replies = (*(r for r in question.replies if r.player != other), Reply(other, "shows"))
        yield (
            f"{voice.name(other)} showed a card{' too' * bool(showing)}",
            replace(question, replies=replies),
        )


def _other_questions(setup: Setup, question: Question) -> Iterator[tuple[str, Entry]]:
    for old in question.heard:
        for new in setup.deck.cards:
            if setup.rules.any_two_cards or setup.deck.kind_of[new] == setup.deck.kind_of[old]:
                cards = tuple(new if card == old else card for card in question.cards)
                replies = tuple(
                    r._replace(card=new) if r.card == old else r for r in question.replies
                )
                yield (
                    f"the question had {new}, not {old}",
                    replace(question, cards=cards, replies=replies),
                )


def _other_cards_shown(question: Question) -> Iterator[tuple[str, Entry]]:
    for show in (show for show in question.shows if show.card):
        for card in question.heard:
            replies = tuple(r._replace(card=card) if r == show else r for r in question.replies)
            yield f"the card shown was {card}, not {show.card}", replace(question, replies=replies)


def _mistaken_passes(voice: Voice, question: Question) -> Iterator[tuple[str, Entry]]:
    for player in question.passers(voice.setup):
        replies = (Reply(player, "skipped"), *(r for r in question.replies if r.player != player))
        yield f"{voice.name(player)} said no by mistake", replace(question, replies=replies)


def _other_accusations(setup: Setup, entry: Accusations) -> Iterator[tuple[str, Entry]]:
    for old in entry.declared:
        for said, cards in _swaps(setup, old.cards):
            declared = tuple(old._replace(cards=cards) if a == old else a for a in entry.declared)
            yield said, replace(entry, declared=declared)
