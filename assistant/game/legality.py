"""Refusing entries that would be wrong in any deal."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from assistant.game.deck import KINDS, Card
from assistant.game.entries import Accusations, Entry, Glimpse, Leaves, Pass, Question
from assistant.game.errors import Unreadable
from assistant.game.setup import ENVELOPE, FACE_DOWN, Setup
from assistant.game.words import listed


def check_entry(setup: Setup, entry: Entry) -> None:
    """Raise Unreadable unless the entry could be made at this table."""
    match entry:
        case Question():
            _check_question(setup, entry)
            _check_answer(setup, entry)
        case Pass() | Leaves():
            check_names([entry.player], setup.players)
        case Glimpse():
            _check_glimpse(setup, entry)
        case Accusations():
            _check_accusations(setup, entry)
        case _:
            assert_never(entry)


def _check_question(setup: Setup, question: Question) -> None:
    size = setup.rules.question_size
    if len(question.cards) != size:
        raise Unreadable(
            f"A question names {size} cards, not {len(question.cards)}. "
            "Put ? for a card that you didn't catch."
        )
    check_names([question.asker], setup.players)
    check_names(question.heard, setup.deck.cards)
    if not setup.rules.any_two_cards:
        check_kinds(setup, question.heard, "A question")


def _check_answer(setup: Setup, question: Question) -> None:
    answering = [reply.player for reply in question.replies]
    if question.asker in answering:
        raise Unreadable(f"{question.asker} asked, and so cannot answer.")
    check_names(answering, setup.players)
    if setup.answers == "first" and len(question.shows) > 1:
        raise Unreadable("Only the first player who can shows a card. Say which one player showed.")
    if len(question.shows) > len(question.cards):
        raise Unreadable(f"More players show than the {len(question.cards)} cards asked.")
    shown = [reply.card for reply in question.shows if reply.card is not None]
    check_names(shown, setup.deck.cards)
    unheard = [card for card in shown if card not in question.heard]
    asked = [*question.heard, *unheard]
    if len(asked) > len(question.cards) or not (
        setup.rules.any_two_cards or _kinds_differ(setup, asked)
    ):
        raise Unreadable(f"{listed(unheard)} was shown, but not asked for.")


def _check_glimpse(setup: Setup, glimpse: Glimpse) -> None:
    if not glimpse.cards:
        raise Unreadable(f"Name the cards after “{glimpse.verb}”.")
    if glimpse.verb == "has one of" and len(glimpse.cards) == 1:
        raise Unreadable("Name another card after “or”.")
    check_names(glimpse.cards, setup.deck.cards)
    if glimpse.holder == FACE_DOWN and not setup.face_down:
        raise Unreadable("No cards lie face down in this game.")
    if glimpse.witness is not None:
        check_names([glimpse.holder, glimpse.witness], setup.players)
    else:
        check_names([glimpse.holder], (*setup.players, FACE_DOWN, ENVELOPE))


def _check_accusations(setup: Setup, entry: Accusations) -> None:
    check_names([accusation.player for accusation in entry.declared], setup.players)
    for _, cards, _ in entry.declared:
        check_names(cards, setup.deck.cards)
        if cards and not (len(cards) == len(KINDS) and _kinds_differ(setup, cards)):
            raise Unreadable(f"An accusation names {setup.deck.one_of_each}.")


def check_names(names: Sequence[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            raise Unreadable(f"{name} is not in this game.")
        if names.count(name) > 1:
            raise Unreadable(f"{name} is named twice.")


def check_kinds(setup: Setup, cards: Iterable[Card], what: str) -> None:
    if not _kinds_differ(setup, cards):
        raise Unreadable(f"{what} names {setup.deck.one_of_each}.")


def _kinds_differ(setup: Setup, cards: Iterable[Card]) -> bool:
    kinds = [setup.deck.kind_of[card] for card in cards]
    return len(set(kinds)) == len(kinds)
