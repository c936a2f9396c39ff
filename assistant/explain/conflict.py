"""Naming the cause of a contradiction."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from assistant.deduce.effort import ANSWER_BUDGET, Budget, OverBudget
from assistant.deduce.facts import Fact, entry_facts, setup_facts
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import fits_within
from assistant.explain.evidence import NOT_MINIMAL, evidence, smallest_clash
from assistant.explain.notes import in_turn
from assistant.explain.proof import contradiction, steps_behind
from assistant.explain.voice import Voice, sentence
from assistant.explain.what_if import Supposition, supposed
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE, TABLE, Setup
from assistant.game.words import counted, listed

LONGEST_HEADLINE = 60  # characters
MOST_QUOTED = 30  # entries that a cause spells out; only a log built to be hard needs more
SETUP = -1  # in place of an entry's number


class Conflict(NamedTuple):
    entries: list[int]  # from 0: with the set-up they leave no deal
    doubts_setup: bool  # whether another hand or other face-up cards might make them fit
    headline: str  # one short line that names the turns
    cause: str  # every fact and every hand size that the clash rests on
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
    logged_only = rules.learn(fact for _, fact in told)
    doubts_setup = fits_within(logged_only, budget) is not False
    seen = ""
    if doubts_setup and (facts := setup_facts(game.setup)):
        hand_only = logged_only.learn(fact for fact in facts if fact.holder != TABLE)
        by_hand = not game.setup.table or fits_within(hand_only, budget) is False
        seen = "your cards" if by_hand else "the cards you see"
    headline = _headline([at + 1 for at in entries], seen)
    if len(entries) > MOST_QUOTED:
        cause = headline if entries[-1] < logged else "What you supposed doesn't fit the log."
    else:
        single = [Told(at, part) for at, fact in told for part in _card_by_card(fact)]
        cause = sentence(_cause(game, single, logged, doubts_setup, budget))
    cause = cause if minimal else f"{cause} {NOT_MINIMAL}"
    return Conflict(entries, doubts_setup, headline, cause, minimal)


def why_not(game: Game, suppositions: Sequence[Supposition]) -> str:
    """Why they cannot all be true. For when no deal fits the supposed game."""
    return find_conflict(supposed(game, suppositions), logged=len(game.entries)).cause


def _headline(numbers: list[int], seen: str) -> str:
    """The plainest wording that fits. `seen` names the cards of the set-up, if they matter."""
    also = [seen] if seen else []
    named = f"{'Turns' if numbers[1:] else 'Turn'} {listed([*map(str, numbers), *also])}"
    every = {1: "", 2: "both "}.get(len(numbers) + len(also), "all ")
    others = listed([counted(len(numbers) - 1, "other"), *also])
    wordings = f"{named} can't {every}be right.", f"{named} clash."
    fitting = (wording for wording in wordings if len(wording) <= LONGEST_HEADLINE)
    return next(fitting, f"Turn {numbers[-1]} clashes with {others}.")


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
    rule, sizes = _rules_used(setup, clash, budget)
    parts = _in_words(game, clash, logged) + sizes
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


def _rules_used(setup: Setup, clash: list[Told], budget: Budget) -> tuple[str, list[str]]:
    """The rule of the game that the facts break, if it has a name, and the hand sizes it takes."""
    try:
        end = contradiction(setup, [fact for _, fact in clash], budget)
        rule, needed = end.rule, {holder for step in steps_behind(end) for holder in step.counts}
    except OverBudget:
        rule, needed = "", set(setup.holders)
    return rule, [
        f"{Voice(setup).does(holder, 'has')} exactly {counted(size, 'card')}"
        for holder, size in setup.sizes.items()
        if holder in needed - {ENVELOPE, TABLE}  # anyone can see how many those have
    ]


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
