"""A proof in a sentence or two: its last step, and what that step rests on."""

from collections.abc import Sequence

from assistant.deduce.facts import Fact, entry_facts
from assistant.explain.conflict import in_turn
from assistant.explain.deductions import hand_full, last_of_a_group, nobody_else, one_of_each_kind
from assistant.explain.notes import Finding
from assistant.explain.voice import WHERE, Voice, sentence, turns
from assistant.game.deck import Card
from assistant.game.entries import Question
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE, TABLE, Holder
from assistant.game.words import listed

MOST_CARDS = 5  # that a summary accounts for one by one
LONGEST = 200  # characters, past which it only names the turns


class Summary:
    """The wording for one proof, which rests on those entries."""

    def __init__(self, game: Game, entries: Sequence[int]) -> None:
        self.game, self.entries, self.voice = game, entries, Voice(game.setup)

    def of(self, claim: Fact, found: Finding | None) -> str:
        """`found` establishes the claim. It is None if the proof stops short."""
        parts = self._of_finding(claim, found) if found else []
        text = " ".join(map(sentence, parts))
        return text if 0 < len(text) <= LONGEST else self._by_turns(claim)

    def _of_finding(self, claim: Fact, found: Finding) -> list[str]:
        fact, step = found
        so = self.voice.facts([claim])
        if fact.holder != claim.holder:  # somebody else has the card
            return [f"{self._source(found)}, so {so}"]
        if step.cases:
            return []
        if step.deduction is None:
            return [self._source(found)]
        if step.deduction is nobody_else:
            return self._nobody_else(fact, step.needs)
        if step.deduction is last_of_a_group:
            return self._last_of_a_group(fact, step.needs)
        return [step.say([fact])]

    def _by_turns(self, claim: Fact) -> str:
        so = self.voice.facts([claim])
        if not self.entries:
            return sentence(f"the cards that you can see prove that {so}")
        cited = turns([at + 1 for at in self.entries])
        return sentence(
            f"put together, {cited} prove that {so}"
            if self.entries[1:]
            else f"{cited} proves that {so}"
        )

    def _nobody_else(self, fact: Fact, needs: Sequence[Finding]) -> list[str]:
        [card], me = fact.cards, self.game.setup.me
        others = {found.fact.holder: found for found in needs if found.fact.holder != TABLE}
        opening = []
        if unanswered := self._unanswered(card):
            at, asker = unanswered
            nobody = "nobody" if asker == me else "nobody else"
            asked = f"{self.voice.name(asker)} asked for {card} in turn {at + 1}"
            opening = [f"{asked} and {nobody} had it"]
            for player in self.game.setup.after(asker):
                del others[player]
        reasons = self._ruled_out(list(others.values()), "it" if opening else card)
        where = "it is in the envelope" if fact.holder == ENVELOPE else self.voice.facts([fact])
        if opening:
            return [*opening, f"{_joined(reasons)}, so {where}"]
        return [_joined(reasons), f"so {where}"]

    def _last_of_a_group(self, fact: Fact, needs: Sequence[Finding]) -> list[str]:
        so = self.voice.facts([fact])
        groups = [found for found in needs if found.fact.claim == "has one of"]
        lost = [found for found in needs if found not in groups]
        placed = self.voice.clauses(found.fact for found in lost if found.fact.claim == "has")
        crossed = [found.fact for found in lost if found.fact.claim == "lacks"]
        if groups:
            reasons = placed + self._ruled_out([f for f in lost if f.fact in crossed])
            return [self._source(groups[0]), f"{_joined(reasons)}, so {so}"] if reasons else []
        kind = self.voice.kind(fact.cards[0])
        if not lost:
            return [f"there is no other {kind}, so {so}"]
        if len(lost) > MOST_CARDS:
            cited = f" by {turns([at + 1 for at in self.entries])}" * bool(self.entries)
            seen = " and the cards that you can see" * any(map(self._seen, lost)) * bool(cited)
            return [f"every other {kind} is ruled out{cited}{seen}", f"so {so}"]
        return [_joined(placed + self.voice.clauses(crossed)), f"no other {kind} is left, so {so}"]

    def _ruled_out(self, lacks: list[Finding], card: str = "") -> list[str]:
        """Why each holder doesn't have each card. With `card`, all are about the one it names."""
        said_no, when, full, rest, mine = [], set(), [], [], []
        for found in lacks:
            holder, at = found.fact.holder, self._entry(found)
            if self._seen(found):
                mine.append("it isn't yours" if card == "it" else self.voice.facts([found.fact]))
            elif at is not None and isinstance(self.game.entries[at], Question):
                said_no.append(found.fact)
                when.add(at + 1)
            elif found.step.deduction is hand_full and holder not in WHERE:
                full.append(found.fact)
            elif found.step.deduction is one_of_each_kind:
                [other] = found.step.needs[0].fact.cards
                rest.append(f"the envelope's {self.voice.kind(other)} is {other}")
            else:
                rest.append(self.voice.facts([found.fact]))
        noes = self.voice.clauses(said_no, "said no to")
        reasons = [f"{listed(noes)} in {turns(sorted(when))}"] * bool(noes)
        if full:
            hands = listed(dict.fromkeys(f"{fact.holder}'s" for fact in full))
            without = card or self.voice.cards((fact.cards[0] for fact in full), "or")
            are = "hands are" if len({fact.holder for fact in full}) > 1 else "hand is"
            reasons.append(f"{hands} {are} full without {without}")
        return reasons + list(dict.fromkeys(rest)) + mine

    def _source(self, found: Finding) -> str:
        """The finding, with the turn that says it outright if there is one."""
        at = self._entry(found)
        if at is not None:
            return in_turn(self.game, at, [found.fact])
        return self.voice.facts([found.fact])

    def _entry(self, found: Finding) -> int | None:
        holder, claim, cards = found.fact
        for at in self.entries:
            for told in entry_facts(self.game.setup, self.game.entries[at]):
                exact = told.cards == cards or not claim.endswith("one of")
                if told[:2] == (holder, claim) and set(cards) <= set(told.cards) and exact:
                    return at
        return None

    def _seen(self, found: Finding) -> bool:
        return found.fact.holder in (self.game.setup.me, TABLE)

    def _unanswered(self, card: Card) -> tuple[int, Holder] | None:
        """An entry in which everyone said no to the card, and who asked."""
        setup = self.game.setup
        for at in self.entries:
            entry = self.game.entries[at]
            if not isinstance(entry, Question) or card not in entry.heard:
                continue
            if entry.passers(setup) == setup.after(entry.asker):
                return at, entry.asker
        return None


def _joined(clauses: Sequence[str]) -> str:
    """With a comma before the last "and", since a clause may have an "and" of its own."""
    *rest, last = clauses
    return f"{', '.join(rest)}, and {last}" if rest else last
