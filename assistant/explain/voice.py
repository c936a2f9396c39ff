"""Facts as sentences, with the user as "you"."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from assistant.deduce.facts import Fact
from assistant.game.deck import Card
from assistant.game.setup import ENVELOPE, FACE_DOWN, TABLE, Holder, Setup
from assistant.game.words import listed

PLACES = {ENVELOPE: "the envelope", TABLE: "the table", FACE_DOWN: "the face-down pile"}
WHERE = {ENVELOPE: "in the envelope", TABLE: "face up", FACE_DOWN: "face down"}
PLURALS = {"has": "have", "needs": "need"}
# Each claim as it is said of one player, of the user, and of several players.
OF_PLAYERS = {
    "has": ("{who} has {all}", "you have {all}", "{who} each have {all}"),
    "has one of": ("{who} has {any}", "you have {any}", "{who} each have {any}"),
    "lacks": ("{who} doesn't have {any}", "you don't have {any}", "{who} don't have {any}"),
}
# And of a place, for one card and for several.
OF_PLACES = {
    "has": ("{all} is {where}", "{all} are {where}"),
    "has one of": ("{any} is {where}", "{any} is {where}"),
    "lacks": ("{all} isn't {where}", "{all} aren't {where}"),
    "lacks one of": ("{all} isn't {where}", "{all} aren't all {where}"),
}
MOST_TURNS = 12  # that a sentence lists by number


@dataclass(frozen=True)
class Voice:
    setup: Setup

    def name(self, holder: Holder) -> str:
        return "you" if holder == self.setup.me else PLACES.get(holder, holder)

    def names(self, holders: Iterable[Holder], last: str = "and") -> str:
        seats = (self.setup.me, *self.setup.holders)
        return listed(map(self.name, sorted(holders, key=seats.index)), last)

    def cards(self, cards: Iterable[Card], last: str = "and") -> str:
        return listed(sorted(cards, key=self.setup.deck.cards.index), last)

    def kind(self, card: Card) -> str:
        """`suspect`, `weapon` or `room`, or the box's own word."""
        return self.setup.deck.kind_name(self.setup.deck.kind_of[card])

    def does(self, holders: Holder | Sequence[Holder], verb: str) -> str:
        """`Bob has`, `you have`, `Bob and Cat have`."""
        who = [holders] if isinstance(holders, str) else holders
        plural = len(who) > 1 or who[0] == self.setup.me
        return f"{self.names(who)} {PLURALS.get(verb, verb) if plural else verb}"

    def facts(self, facts: Iterable[Fact], verb: str = "") -> str:
        """`Bob and Cat don't have Plum; Dan has Rope`. A past `verb` replaces each claim."""
        return "; ".join(self.clauses(facts, verb))

    def clauses(self, facts: Iterable[Fact], verb: str = "") -> list[str]:
        """The facts, with one holder's cards put together, and then the players who match."""
        cards: dict[tuple[str, Holder, tuple[Card, ...]], set[Card]] = defaultdict(set)
        for fact in facts:
            alone = fact.cards if fact.claim.endswith("one of") else ()
            cards[fact.claim, fact.holder, alone].update(fact.cards)
        holders: dict[tuple[str, frozenset[Card], str], list[Holder]] = defaultdict(list)
        for (claim, holder, _), together in cards.items():
            holders[claim, frozenset(together), WHERE.get(holder, "")].append(holder)
        return [self._clause(who, *what, verb) for what, who in holders.items()]

    def _clause(
        self, who: list[Holder], claim: str, cards: frozenset[Card], where: str, verb: str
    ) -> str:
        named = {"all": self.cards(cards), "any": self.cards(cards, "or")}
        if verb:
            return f"{self.names(who)} {verb} {named['any' if claim == 'has one of' else 'all']}"
        if where:
            return OF_PLACES[claim][len(cards) > 1].format(where=where, **named)
        theirs, mine, several = OF_PLAYERS[claim]
        said = several if who[1:] else mine if who[0] == self.setup.me else theirs
        return said.format(who=self.names(who), **named)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return f"{capitalised(text)}."


def turns(numbers: Sequence[int], last: str = "and") -> str:
    """`turn 3`, `turns 3, 5 and 7`, or how many there are if the list would be long."""
    if len(numbers) > MOST_TURNS:
        return f"{'' if last == 'and' else 'one of '}{len(numbers):,} of the turns"
    noun = "turns" if numbers[1:] and last == "and" else "turn"
    return f"{noun} {listed(map(str, numbers), last)}"


def in_words(number: int) -> str:
    """`two`, for a small number."""
    return ("no", "one", "two", "three", "four", "five")[number] if number < 6 else str(number)
