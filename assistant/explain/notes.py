"""A detective's notes, in which every mark remembers the step that made it."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple, Self, assert_never

from assistant.deduce.facts import Fact, entry_facts, setup_facts
from assistant.explain.voice import Voice
from assistant.game.deck import Card
from assistant.game.entries import Accusations, Entry, Glimpse, Leaves, Pass, Question
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE, TABLE, Holder, Setup
from assistant.game.words import listed


@dataclass(eq=False)
class Step:
    """One line of a proof. It is worded last, from only those of its facts that were used."""

    say: Callable[[list[Fact]], str]
    needs: Sequence["Finding"] = ()
    cases: list[list["Step"]] = field(default_factory=list)
    deduction: Callable[["ProofNotes"], None] | None = None  # the named one that made it, if any
    entry: int | None = None  # the one that says it outright, if any, from 0
    counts: Sequence[Holder] = ()  # whose number of cards it relies on
    rule: str = ""  # the rule of the game that a contradiction breaks, other than such a number


class Finding(NamedTuple):
    fact: Fact
    step: Step


class Impossible(Exception):
    """The notes have run into a contradiction."""

    def __init__(
        self, reason: str, needs: Sequence[Finding], rule: str = "", counts: Sequence[Holder] = ()
    ) -> None:
        self.step = Step(lambda _: f"but then {reason}", needs, counts=counts, rule=rule)


class OneOf(NamedTuple):
    """A "has one of", such as a show, that no placed card explains yet."""

    holder: Holder
    cards: frozenset[Card]  # those that it may still be
    needs: list[Finding]


class ProofNotes:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.voice = setup, Voice(setup)
        self.steps: list[Step] = []
        self.has: dict[Card, Finding] = {}
        self.lacks: dict[tuple[Holder, Card], Finding] = {}
        self.groups: list[Finding] = []
        self.open = {holder: frozenset(setup.deck.cards) for holder in setup.holders}

    def branch(self) -> Self:
        """A copy to suppose something in. Its steps start empty."""
        other = copy(self)
        other.steps, other.groups = [], self.groups[:]
        other.has, other.lacks, other.open = self.has.copy(), self.lacks.copy(), self.open.copy()
        return other

    def note(self, step: Step, facts: Iterable[Fact]) -> None:
        """Raises Impossible."""
        self.steps.append(step)
        for fact in facts:
            if fact.claim.endswith("one of"):
                self.groups.append(Finding(fact, step))
            else:
                for card in fact.cards:
                    self._mark(Finding(fact._replace(cards=(card,)), step))

    def conclude(
        self, why: str, needs: Sequence[Finding], facts: list[Fact], counts: Sequence[Holder] = ()
    ) -> None:
        step = Step(lambda used: f"{why}, so {self.voice.facts(used)}", needs, counts=counts)
        self.note(step, facts)

    def finding(self, holder: Holder, claim: str, card: Card) -> Finding | None:
        """What shows that the holder has the card, or lacks it."""
        placed = self.has.get(card)
        if claim == "has":
            return placed if placed and placed.fact.holder == holder else None
        return self.lacks.get((holder, card))

    def held(self, holder: Holder) -> list[Finding]:
        return [found for found in self.has.values() if found.fact.holder == holder]

    def space(self, holder: Holder) -> int:
        """How many of the holder's cards are still unknown."""
        return self.setup.sizes[holder] - len(self.held(holder))

    def lacking(self, holder: Holder, cards: Iterable[Card]) -> list[Finding]:
        """What rules the holder out, for those of the cards where something does."""
        return [self.lacks[holder, card] for card in cards if (holder, card) in self.lacks]

    def one_ofs(self, holder: Holder) -> list[OneOf]:
        """Narrowest first. The envelope also has one for each kind that is still unsolved."""
        held = {found.fact.cards[0] for found in self.held(holder)}
        groups = [
            (found.fact.cards, [found])
            for found in self.groups
            if found.fact[:2] == (holder, "has one of")
        ]
        if holder == ENVELOPE:
            groups += [(kind, []) for kind in self.setup.deck.kinds.values()]
        unexplained = [
            OneOf(holder, self.open[holder] & set(cards), needs + self.lacking(holder, cards))
            for cards, needs in groups
            if held.isdisjoint(cards)
        ]
        return sorted(unexplained, key=lambda one_of: len(one_of.cards))

    def _mark(self, found: Finding) -> None:
        holder, claim, (card,) = found.fact
        if other := self.finding(holder, "lacks" if claim == "has" else "has", card):
            placed = self.has.get(card)
            both = self.voice.clauses([other.fact]) + self.voice.clauses([found.fact])
            twice = placed is other and placed.fact.holder != holder
            rule = f"there is only one {card} card" if twice else ""
            raise Impossible(f"{listed(both)}, which can't both be true", [other, found], rule)
        if self.finding(holder, claim, card):
            return
        if claim == "has":
            self.has[card] = found
        for each in self.setup.holders if claim == "has" else [holder]:
            self.open[each] -= {card}
            if each != holder or claim == "lacks":
                self.lacks.setdefault((each, card), found)


def note_givens(notes: ProofNotes, game: Game, entries: Sequence[int]) -> None:
    """Start a proof with what the set-up and those entries say outright. Raises Impossible."""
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
        case Question(replies=replies) if (facts[0].holder, "says no by mistake", None) in replies:
            return voice.facts(facts, "really had")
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
    return Step(lambda used: f"turn {turn}: {observed(voice, entry, used)}", entry=turn - 1)


def in_turn(game: Game, at: int, facts: list[Fact]) -> str:
    """`Bob showed Plum or Spa in turn 3`."""
    what, when = observed(Voice(game.setup), game.entries[at], facts), f"in turn {at + 1}"
    return f"{what} {when}" if isinstance(game.entries[at], Question) else f"{when} {what}"
