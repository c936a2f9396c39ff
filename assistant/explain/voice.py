"""Facts as sentences, with the user as "you"."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from assistant.deduce.facts import Fact
from assistant.game.deck import Card
from assistant.game.setup import ENVELOPE, FACE_DOWN, TABLE, Holder, Setup
from assistant.game.words import listed

PLACES = {ENVELOPE: "the envelope", TABLE: "the table", FACE_DOWN: "the face-down pile"}
PLURALS = {"has": "have", "lacks": "lack", "needs": "need", "holds": "hold", "is": "are"}


@dataclass(frozen=True)
class Voice:
    setup: Setup

    def name(self, holder: Holder) -> str:
        return "you" if holder == self.setup.me else PLACES.get(holder, holder)

    def names(self, holders: Iterable[Holder], last: str = "and") -> str:
        return listed(map(self.name, sorted(holders, key=self.setup.holders.index)), last)

    def cards(self, cards: Iterable[Card], last: str = "and") -> str:
        return listed(sorted(cards, key=self.setup.deck.cards.index), last)

    def choice(self, cards: Iterable[Card]) -> str:
        """`Plum/Spa`, for use inside a longer list."""
        return "/".join(sorted(cards, key=self.setup.deck.cards.index))

    def does(self, holders: Holder | Sequence[Holder], verb: str) -> str:
        """`Bob has`, `you have`, `Bob and Cat have`."""
        who = [holders] if isinstance(holders, str) else holders
        plural = len(who) > 1 or who[0] == self.setup.me
        return f"{self.names(who)} {PLURALS.get(verb, verb) if plural else verb}"

    def facts(self, facts: Iterable[Fact], verb: str = "") -> str:
        """`Bob and Cat lack Plum; Dan has Rope`. A `verb` takes the place of each claim."""
        cards: dict[tuple[str, Holder], set[Card]] = defaultdict(set)
        for fact in facts:
            cards[fact.claim, fact.holder].update(fact.cards)
        holders: dict[tuple[str, frozenset[Card]], list[Holder]] = defaultdict(list)
        for (claim, holder), named in cards.items():
            holders[claim, frozenset(named)].append(holder)
        return "; ".join(self._clause(who, *what, verb) for what, who in holders.items())

    def _clause(self, who: list[Holder], claim: str, cards: frozenset[Card], verb: str) -> str:
        named = self.cards(cards, "or" if claim.endswith("one of") else "and")
        if claim == "has" and not verb and who[0] in (ENVELOPE, TABLE):
            where = "in the envelope" if who[0] == ENVELOPE else "face up"
            return f"{named} {'is' if len(cards) == 1 else 'are'} {where}"
        return f"{self.does(who, verb or claim.split()[0])} {named}"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def turns(numbers: Sequence[int]) -> str:
    """`turn 3`, `turns 3, 5 and 7`."""
    return f"turn{'s' * (len(numbers) > 1)} {listed(map(str, numbers))}"
