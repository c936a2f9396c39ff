"""The start of every proof: what the set-up and the cited entries say outright."""

from collections.abc import Sequence
from typing import assert_never

from assistant.deduce.facts import Fact, entry_facts, setup_facts
from assistant.explain.notes import Notes, Step
from assistant.explain.voice import Voice
from assistant.game.entries import Accusations, Entry, Glimpse, Leaves, Pass, Question
from assistant.game.game import Game
from assistant.game.setup import TABLE


def note_givens(notes: Notes, game: Game, entries: Sequence[int]) -> None:
    """Raises Impossible."""
    voice = notes.voice

    def from_setup(used: Sequence[Fact]) -> str:
        return voice.facts(used)

    for seen in setup_facts(game.setup):
        notes.note(Step(from_setup), [seen])
    for holder, _, cards in setup_facts(game.setup):
        rest = tuple(card for card in game.setup.deck.cards if card not in cards)
        # That a card is not face up goes without saying.
        notes.note(
            Step((lambda _: "") if holder == TABLE else from_setup), [Fact(holder, "lacks", rest)]
        )
    for at in entries:
        facts = entry_facts(game.setup, game.entries[at])
        passes = [fact for fact in facts if fact.claim == "lacks"]
        for told in (passes, *([fact] for fact in facts if fact not in passes)):
            notes.note(_citing(voice, at + 1, game.entries[at]), told)


def observed(voice: Voice, entry: Entry, facts: Sequence[Fact]) -> str:
    """Facts of one kind from one entry, as they were seen at the table."""
    claim = facts[0].claim
    match entry:
        case Question():
            return voice.facts(facts, "said no to" if claim == "lacks" else "showed")
        case Accusations() if claim == "has":
            return f"a right accusation named {voice.cards(c for f in facts for c in f.cards)}"
        case Accusations():
            return f"the accusation of {voice.cards(facts[0].cards)} was wrong"
        case Glimpse() | Pass() | Leaves():
            return f"you noted that {voice.facts(facts)}"
        case _:
            assert_never(entry)


def _citing(voice: Voice, turn: int, entry: Entry) -> Step:
    return Step(lambda used: f"turn {turn}: {observed(voice, entry, used)}")
