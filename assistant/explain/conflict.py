"""Naming the cause of a contradiction."""

from itertools import combinations
from typing import NamedTuple

from assistant.deduce.effort import ANSWER_BUDGET, Budget, OverBudget
from assistant.deduce.facts import Fact, entry_facts, setup_facts
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import fits_within
from assistant.explain.deductions import deduce_once
from assistant.explain.evidence import NOT_MINIMAL, evidence, smallest_clash
from assistant.explain.givens import observed
from assistant.explain.notes import Impossible, Notes, Step
from assistant.explain.voice import Voice, sentence, turns
from assistant.game.entries import Question
from assistant.game.game import Game
from assistant.game.setup import Setup
from assistant.game.words import listed

MOST_QUOTED = 8  # entries that a cause spells out; past that it only names them
SETUP = -1  # in place of an entry's number


class Conflict(NamedTuple):
    entries: list[int]  # from 0: with the set-up they leave no deal
    doubts_setup: bool  # whether another hand or other face-up cards might make them fit
    headline: str  # one short line that names the turns
    cause: str
    minimal: bool  # none of the entries can be dropped. If False, the cause says so.


class Told(NamedTuple):
    at: int  # the entry, or SETUP
    fact: Fact


def find_conflict(game: Game, logged: int | None = None) -> Conflict:
    """For a game that no deal fits. Entries after the first `logged` are only supposed."""
    logged = len(game.entries) if logged is None else logged
    budget, rules = Budget(ANSWER_BUDGET), Knowledge.of_rules(game.setup)
    entries, minimal = evidence(game, None, budget.part(budget.left * 3 // 4))
    told = [Told(at, f) for at in entries for f in entry_facts(game.setup, game.entries[at])]
    doubts_setup = fits_within(rules.learn(fact for _, fact in told), budget) is not False
    if len(entries) > MOST_QUOTED:
        real = [at + 1 for at in entries if at < logged]
        parts = [turns(real)] * bool(real) + ["what you supposed"] * (entries[-1] >= logged)
        cause = f"{listed(parts)} can't all be true"
    else:
        single = [Told(at, part) for at, fact in told for part in _card_by_card(fact)]
        cause = _cause(game, single, logged, doubts_setup, budget)
    cause = sentence(cause) if minimal else f"{sentence(cause)} {NOT_MINIMAL}"
    headline = sentence(f"{turns([at + 1 for at in entries])} can't all be right")
    return Conflict(entries, doubts_setup, headline, cause, minimal)


def _cause(game: Game, told: list[Told], logged: int, doubts_setup: bool, budget: Budget) -> str:
    setup, rules = game.setup, Knowledge.of_rules(game.setup)
    seen = [Told(SETUP, part) for fact in setup_facts(setup) for part in _card_by_card(fact)]
    unheld = [
        Told(SETUP, Fact(setup.me, "lacks", (card,)))
        for card in setup.deck.cards
        if setup.me and card not in setup.hand
    ]
    if not doubts_setup:
        seen, unheld = [], []
    if clash := _direct_clash(unheld + seen + told):
        if clash[0].at >= logged:
            one, other = (Voice(setup).facts([fact]) for _, fact in clash)
            return f"you supposed both that {one} and that {other}"
        return ", but ".join(_in_words(game, clash, logged))

    def smallest(facts: list[Told]) -> list[Told]:
        numbered = {number: [each.fact] for number, each in enumerate(facts)}
        return [facts[number] for number in smallest_clash(rules, numbered, budget).entries]

    # "You don't have Plum" may be shorter than naming your whole hand, or much longer.
    clash = min(smallest(unheld + seen + told), smallest(seen + told), key=len)
    parts, rule = _in_words(game, clash, logged), _broken_rule(setup, clash, budget)
    lead = "these can't all be true" if parts[1:] else "this can't be true"
    return f"{lead}{f', because {rule}' if rule else ''}: {'; '.join(parts)}"


def _card_by_card(fact: Fact) -> list[Fact]:
    whole = fact.claim.endswith("one of")
    return [fact] if whole else [fact._replace(cards=(card,)) for card in fact.cards]


def _direct_clash(told: list[Told]) -> list[Told]:
    """Two facts that deny each other outright, if there are any."""

    def deny(one: Fact, other: Fact) -> bool:
        claims = {"has", "lacks"} if one.holder == other.holder else {"has"}
        return one.cards == other.cards and {one.claim, other.claim} == claims

    clashes = ([a, b] for a, b in combinations(told, 2) if a.at != b.at and deny(a.fact, b.fact))
    return max(clashes, key=lambda pair: pair[0].fact.claim == "has", default=[])


def _broken_rule(setup: Setup, clash: list[Told], budget: Budget) -> str:
    """The rule of the game that the facts break, or "" if no named deduction gets there."""
    notes = Notes(setup)
    try:
        notes.note(Step(lambda _: ""), [fact for _, fact in clash])
        while deduce_once(notes, budget):
            pass
    except Impossible as end:
        return end.rule
    except OverBudget:
        pass
    return ""


def _in_words(game: Game, clash: list[Told], logged: int) -> list[str]:
    voice = Voice(game.setup)
    grouped: dict[tuple[int, str, str], list[Fact]] = {}
    for at, fact in clash:
        alone = fact.holder if fact.claim.endswith("one of") else ""
        grouped.setdefault((at, fact.claim, alone), []).append(fact)

    def clause(at: int, facts: list[Fact]) -> str:
        if at == SETUP:
            return voice.facts(facts)
        if at >= logged:
            return f"you supposed that {voice.facts(facts)}"
        return in_turn(game, at, facts)

    return [clause(at, facts) for (at, _, _), facts in grouped.items()]


def in_turn(game: Game, at: int, facts: list[Fact]) -> str:
    """`Bob showed Plum or Spa in turn 3`."""
    what, when = observed(Voice(game.setup), game.entries[at], facts), f"in turn {at + 1}"
    return f"{what} {when}" if isinstance(game.entries[at], Question) else f"{when} {what}"
