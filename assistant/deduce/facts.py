"""What each entry proves by itself."""

from typing import Literal, NamedTuple, assert_never

from assistant.game.deck import Card
from assistant.game.entries import Accusations, Entry, Glimpse, Leaves, Pass, Question
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE, TABLE, Holder, Setup


class Fact(NamedTuple):
    """Reads as a sentence: `Fact("Bob", "has one of", ("Plum", "Spa"))`."""

    holder: Holder
    claim: Literal["has", "lacks", "has one of", "lacks one of"]
    cards: tuple[Card, ...]


def setup_facts(setup: Setup) -> list[Fact]:
    seen = ((setup.me, setup.hand), (TABLE, setup.table))
    return [Fact(holder, "has", cards) for holder, cards in seen if holder and cards]


def entry_facts(setup: Setup, entry: Entry) -> list[Fact]:
    if entry.aside:
        return []
    match entry:
        case Question():
            return _question_facts(setup, entry)
        case Glimpse():
            return [_glimpse_fact(entry)]
        case Accusations():
            # Nothing follows about the accuser, who may hold a card that they named.
            return [
                Fact(ENVELOPE, "has" if right else "lacks one of", cards)
                for _, cards, right in entry.declared
                if cards
            ]
        case Pass() | Leaves():
            return []
        case _:
            assert_never(entry)


def facts_by_entry(game: Game) -> dict[int, list[Fact]]:
    """For each entry that says anything, counted from 0."""
    every = enumerate(entry_facts(game.setup, entry) for entry in game.entries)
    return {at: facts for at, facts in every if facts}


def _glimpse_fact(glimpse: Glimpse) -> Fact:
    match glimpse.verb:
        case "reveals" | "shows":
            return Fact(glimpse.holder, "has", glimpse.cards)
        case claim:
            return Fact(glimpse.holder, claim, glimpse.cards)


def _question_facts(setup: Setup, question: Question) -> list[Fact]:
    heard = question.heard
    facts = [Fact(player, "lacks", heard) for player in question.passers(setup) if heard]
    for player, verb, card in question.replies:
        if card is not None:
            facts.append(Fact(player, "has", (card,)))
        elif verb not in ("passes", "skipped") and heard == question.cards:
            facts.append(Fact(player, "has one of", heard))
    return facts
