"""A detective's notes, in which every mark remembers the step that made it."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from assistant.deduce.facts import Fact
from assistant.explain.voice import Voice
from assistant.game.deck import Card
from assistant.game.setup import ENVELOPE, Holder, Setup
from assistant.game.words import listed


@dataclass(eq=False)
class Step:
    """One line of a proof. It is worded last, from only those of its facts that were used."""

    say: Callable[[list[Fact]], str]
    needs: Sequence["Finding"] = ()
    cases: list[list["Step"]] = field(default_factory=list)
    deduction: Callable[["Notes"], None] | None = None  # the named one that made it, if any


class Finding(NamedTuple):
    fact: Fact
    step: Step


class Impossible(Exception):
    """The notes have run into a contradiction. `rule` is the rule of the game that it breaks."""

    def __init__(self, reason: str, needs: Sequence[Finding], rule: str = "") -> None:
        self.step, self.rule = Step(lambda _: f"but then {reason}", needs), rule


class OneOf(NamedTuple):
    """A "has one of", such as a show, that no placed card explains yet."""

    holder: Holder
    cards: frozenset[Card]  # those that it may still be
    needs: list[Finding]


class Notes:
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

    def conclude(self, reason: str, needs: Sequence[Finding], facts: Iterable[Fact]) -> None:
        self.note(Step(lambda used: f"{reason}, so {self.voice.facts(used)}", needs), facts)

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
