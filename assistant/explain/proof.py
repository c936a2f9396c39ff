"""Proofs in words: named deductions as far as they go, and cases where they stop."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from assistant.deduce.effort import Budget, OverBudget
from assistant.deduce.facts import Fact
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.narrowing import narrowed
from assistant.explain.deductions import deduce_once
from assistant.explain.givens import note_givens
from assistant.explain.notes import Finding, Impossible, Notes, Step
from assistant.explain.voice import sentence
from assistant.game.game import Game

MAX_CASES = 120  # nobody would read more
INDENT = "  "


def prove(game: Game, entries: Sequence[int], claim: Fact) -> list[str]:
    """The steps from the set-up and those entries to a "has" or a "lacks" that they prove."""
    notes, budget = Notes(game.setup), Budget(MAX_CASES)
    note_givens(notes, game, entries)
    try:
        found = [_establish(notes, claim._replace(cards=(card,)), budget) for card in claim.cards]
    except OverBudget:
        return _too_many_cases(notes, f"in each one that fits, {notes.voice.facts([claim])}")
    return _written(notes.steps, found)


def refute(game: Game, entries: Sequence[int]) -> list[str]:
    """The steps from the set-up and those entries to a contradiction."""
    notes = Notes(game.setup)
    try:
        note_givens(notes, game, entries)
    except Impossible as end:
        notes.steps.append(end.step)
    else:
        try:
            _refute(notes, Budget(MAX_CASES))
        except OverBudget:
            return _too_many_cases(notes, "none of them fits")
    return _written(notes.steps, [], notes.steps[-1])


def _establish(notes: Notes, claim: Fact, budget: Budget) -> Finding:
    holder, verb, (card,) = claim
    while not (found := notes.finding(holder, verb, card)):
        if not deduce_once(notes):
            opposite = claim._replace(claim="lacks" if verb == "has" else "has")
            case = _suppose(notes, opposite, budget)
            so = Step(lambda used: f"that cannot be, so {notes.voice.facts(used)}", cases=[case])
            notes.note(so, [claim])
    return found


def _suppose(notes: Notes, fact: Fact, budget: Budget) -> list[Step]:
    """The steps from a supposition to a contradiction."""
    budget.spend()
    branch = notes.branch()
    branch.note(Step(lambda _: f"suppose that {notes.voice.facts([fact])}"), [fact])
    _refute(branch, budget)
    return branch.steps


def _refute(notes: Notes, budget: Budget) -> None:
    """Add steps until the last one is a contradiction."""
    try:
        while deduce_once(notes):
            budget.spend(0)
    except Impossible as end:
        notes.steps.append(end.step)
        return
    known = Knowledge.of_rules(notes.setup).learn(
        found.fact for found in (*notes.has.values(), *notes.lacks.values(), *notes.groups)
    )
    forks = sorted(_forks(notes), key=lambda fork: len(fork[0]))
    if not forks:
        raise OverBudget  # a deal fits: the claim came from a search that ran out of budget
    options, needs = min(forks[:12], key=lambda fork: _work_left(known, fork[0]))
    cases = [_suppose(notes, option, budget) for option in options]
    notes.steps.append(Step(lambda _: "those are the only cases, and each one fails", needs, cases))


def _forks(notes: Notes) -> Iterator[tuple[list[Fact], list[Finding]]]:
    """Sets of cases of which one must hold, each with the findings that say so."""
    deck = notes.setup.deck.cards
    for holder in notes.setup.holders:
        for _, cards, needs in notes.shows(holder):
            yield [Fact(holder, "has", (card,)) for card in deck if card in cards], needs
    for card in deck:
        if card not in notes.has:
            options = [Fact(at, "has", (card,)) for at in notes.open if card in notes.open[at]]
            yield options, [found for at in notes.open for found in notes.lacking(at, [card])]


def _work_left(known: Knowledge, options: list[Fact]) -> float:
    """A rough size for the proof under these cases: it grows fast with the cells left open."""
    grids = (narrowed(known.hands, known.learn([option]).may) for option in options)
    cells = (0 if grid is None else sum(map(int.bit_count, grid)) for grid in grids)
    return sum(1.1**count for count in cells)


def _written(steps: list[Step], goals: list[Finding], *ends: Step) -> list[str]:
    """Only the steps that the goals rest on, each worded for only the facts that were used."""
    used: dict[Step, list[Fact]] = defaultdict(list)
    rank: dict[Step, int] = {}  # each step stands just before the first one that needs it

    def visit(step: Step, fact: Fact | None = None) -> None:
        first_time = step not in used
        used[step] += [fact] if fact and fact not in used[step] else []
        if first_time:
            for need in step.needs:
                visit(need.step, need.fact)
            for case in step.cases:
                visit(case[0])
                visit(case[-1])
            rank[step] = len(rank)

    def lines(steps: Sequence[Step], indent: str) -> Iterator[str]:
        for step in sorted((step for step in steps if step in used), key=rank.__getitem__):
            for supposition, *rest in step.cases:
                yield from lines([supposition], indent)
                yield from lines(rest, indent + INDENT)
            if text := step.say(used[step]):
                yield indent + sentence(text)

    for fact, step in goals:
        visit(step, fact)
    for step in ends:
        visit(step)
    return list(lines(steps, ""))


def _too_many_cases(notes: Notes, outcome: str) -> list[str]:
    """All that is given, and how the rest goes."""
    findings = (*notes.has.values(), *notes.lacks.values(), *notes.groups)
    givens = _written(notes.steps, [f for f in findings if not f.step.needs and not f.step.cases])
    rest = f"from here, the ways to fill the hands make over {MAX_CASES} cases, too many to list"
    return [*givens, sentence(f"{rest}: {outcome}")]
