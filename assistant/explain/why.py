"""Answers to "why?": for a card, a cell of the sheet, and the alert."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assistant.deduce.effort import ANSWER_BUDGET, Budget
from assistant.deduce.facts import Fact, entry_facts, facts_by_entry
from assistant.deduce.knowledge import Knowledge, learning
from assistant.deduce.marks import fits, fits_within
from assistant.deduce.sheet import Sheet
from assistant.explain.clash import doubts_setup, either_way, one_is_wrong, seen_cards
from assistant.explain.deductions import hand_full, last_of_a_group, nobody_else, one_of_each_kind
from assistant.explain.evidence import NOT_MINIMAL, denial, evidence, weak_links, without
from assistant.explain.notes import Finding, Step, in_turn, observed
from assistant.explain.proof import INDENT, prove, steps_behind
from assistant.explain.voice import MOST_TURNS, WHERE, Voice, sentence, turns
from assistant.game.deck import Card
from assistant.game.entries import Question
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE, TABLE, Holder, Player
from assistant.game.words import listed, percent

MOST_PROOFS = 6  # of one mark in a clash, each for another turn in doubt
MOST_SHOWS = 8  # that the steps for an unproven card list
CUT_SHORT = "The proof is too long to write out in full."


class Explanation(NamedTuple):
    claim: str
    entries: list[int]  # those that the proof needs, from 0; none for an unproven card
    steps: list[str]
    summary: str  # the last step and what it rests on, in short sentences
    gaps: tuple[str, ...] = ()  # what could not be done within the budget, as sentences


class Safety(NamedTuple):
    weak_links: list[int]  # entries, from 0, that could each undo the answer by being a slip
    verdict: str
    entries: Sequence[int] = ()  # those that the verdict asks to be right, if it names them


def why_card(game: Game, sheet: Sheet, card: Card) -> Explanation:
    if holder := sheet.holder(card):
        return _in_every_case(game, sheet, Fact(holder, "has", (card,)))
    return _unproven(game, sheet, card)


def why_cell(game: Game, sheet: Sheet, holder: Holder, card: Card) -> Explanation:
    if sheet.may_hold(holder, card):
        return why_card(game, sheet, card)
    return _in_every_case(game, sheet, Fact(holder, "lacks", (card,)))


def safety(game: Game, sheet: Sheet) -> Safety:
    """How far the sheet's proven answer depends on the log being right."""
    if sheet.slips:
        look = f"First look at {seen_cards(game.setup)} for a slip. " * doubts_setup(game)
        holds = f"True {either_way(sheet)}, if no other turn is wrong."
        return Safety([], f"{look}{one_is_wrong(sheet)} {holds}")
    claim, budget = Fact(ENVELOPE, "has", sheet.held_by(ENVELOPE)), Budget(ANSWER_BUDGET)
    entries, _ = evidence(game, claim, budget.part(budget.left // 2))
    weak = weak_links(game, claim, entries, budget)
    if not weak:
        return Safety([], "Still true if any one turn was logged or answered wrong.")
    # The weak links alone may not be enough: two other turns can stand in for each other.
    if len(entries) <= MOST_TURNS:
        cited, were = turns([at + 1 for at in entries]), "were" if entries[1:] else "was"
        verdict = f"True if {cited} {were} logged and answered right."
    else:
        chief = f", above all {turns([at + 1 for at in weak])}" if len(weak) <= MOST_TURNS else ""
        verdict = f"True if the turns in its proof were logged and answered right{chief}."
    if trusted := _noes_needed(game, claim, budget):
        verdict += f" It rests on a “no” from {listed(trusted)}."
    return Safety(weak, verdict, entries)


def _noes_needed(game: Game, claim: Fact, budget: Budget) -> list[Player]:
    """The rivals without whose "no" the claim would not be proven."""
    setup = game.setup
    start = Knowledge.of_setup(setup).learn([denial(claim)])
    told = [(game.entries[at], f) for at, facts in facts_by_entry(game).items() for f in facts]

    def needed(player: Player) -> bool:
        rest = [f for e, f in told if not (isinstance(e, Question) and f[:2] == (player, "lacks"))]
        known = learning(start, [rest], budget)
        return bool(known and fits_within(known, budget))

    return [player for player in setup.seats if player != setup.me and needed(player)]


def _in_every_case(game: Game, sheet: Sheet, claim: Fact) -> Explanation:
    """In a clash, a proof serves for each turn in doubt that it does without."""
    undoubted = without(game, sheet.doubted)
    if not (sheet.slips and fits(Knowledge.of_game(undoubted).learn([denial(claim)]))):
        return _proven(undoubted, claim)
    left, proofs = [*sheet.doubted], dict[str, Explanation]()
    while left and len(proofs) < MOST_PROOFS:
        proof = _proven(without(game, left[:1]), claim)
        served = turns([at + 1 for at in left if at not in proof.entries], "or")
        proofs[f"If {served} is wrong:"], left = proof, [at for at in left if at in proof.entries]
    gaps = [gap for each in proofs.values() for gap in each.gaps] + [CUT_SHORT] * bool(left)
    return Explanation(
        proof.claim,
        sorted({at for each in proofs.values() for at in each.entries}),
        [s for case, each in proofs.items() for s in (case, *(INDENT + s for s in each.steps))],
        " ".join(f"{case} {each.summary}" for case, each in proofs.items()),
        tuple(dict.fromkeys(gaps)),
    )


def _proven(game: Game, claim: Fact) -> Explanation:
    entries, minimal = evidence(game, claim, Budget(ANSWER_BUDGET))
    steps, found = prove(game, entries, claim)
    said = sentence(Voice(game.setup).facts([claim]))
    summary = " ".join(Summary(game, entries).of(claim, found)) if found else CUT_SHORT
    gaps = tuple(gap for gap, done in ((NOT_MINIMAL, minimal), (CUT_SHORT, found)) if not done)
    return Explanation(said, entries, steps or [said], summary, gaps)


def why_answer(game: Game, sheet: Sheet) -> list[Explanation]:
    """For each card proven to be in the envelope. They cite only turns that `safety` does."""
    cards = sheet.held_by(ENVELOPE)
    if sheet.solution and not sheet.slips and (needed := safety(game, sheet).entries):
        game = without(game, {*range(len(game.entries))} - {*needed})
    return [why_card(game, sheet, card) for card in cards]


def _unproven(game: Game, sheet: Sheet, card: Card) -> Explanation:
    voice, holders = Voice(game.setup), sheet.holders(card)
    wheres = {holder: WHERE.get(holder) or f"with {voice.name(holder)}" for holder in holders}
    chances = [
        wheres[holder] + ("" if odds is None else f" ({percent(odds)}%)")
        for holder, odds in sheet.odds[card].items()
        if holder in holders
    ]
    others = [at for at in game.setup.holders if at not in holders and at != TABLE]
    steps = [
        f"it could be {listed(chances, 'or')}",
        *voice.clauses(Fact(holder, "lacks", (card,)) for holder in others),
        *_unexplained_shows(without(game, sheet.doubted), sheet, card)[:MOST_SHOWS],
        *_would_settle(game, sheet, card),
    ]
    players = [holder for holder in holders if holder not in WHERE]
    could_be = [f"with {voice.names(players, 'or')}"] if players else []
    could_be += [WHERE[holder] for holder in holders if holder in WHERE]
    summary = sentence(f"{card} could still be {', or '.join(could_be)}")
    claim = f"Nothing proves yet where {card} is."
    return Explanation(claim, [], list(map(sentence, steps)), summary, tuple(sheet.gaps))


def _unexplained_shows(game: Game, sheet: Sheet, card: Card) -> list[str]:
    voice, lines = Voice(game.setup), {}
    for turn, entry in enumerate(game.entries, 1):
        for fact in entry_facts(game.setup, entry):
            left = sheet.unexplained(fact.holder, fact.cards) if fact.claim == "has one of" else ()
            if card in left and (fact.holder, left) not in lines:
                others = voice.cards(set(left) - {card}, "or")
                lines[fact.holder, left] = (
                    f"turn {turn}: {observed(voice, entry, [fact])}. "
                    f"If it isn't {others}, it is {card}"
                )
    return list(lines.values())


def _would_settle(game: Game, sheet: Sheet, card: Card) -> list[str]:
    voice, holders = Voice(game.setup), sheet.holders(card)
    here = set(game.setup.players) - game.progress.left
    players = [holder for holder in holders if holder in here]
    if not players:
        return ["nobody can show it, so only the other cards or a look can settle it"]
    showing = f"you would know if {voice.names(players, 'or')} showed it to you"
    if len(holders) == 2 or len(players) == len(holders) - 1:
        who = voice.names(players, "or" if len(holders) == 2 else "and")
        return [showing, f"you would also know if {who} said no to it"]
    return [showing, "each player who says no to it narrows it down"]


class Summary:
    """A proof's last step and what it rests on. The proof needs those entries."""

    def __init__(self, game: Game, entries: Sequence[int]) -> None:
        self.game, self.entries, self.voice = game, entries, Voice(game.setup)

    def of(self, claim: Fact, found: Finding) -> list[str]:
        """The sentences, given the finding that establishes the claim."""
        return [sentence(part) for part in self._parts(claim, found)]

    def _parts(self, claim: Fact, found: Finding) -> list[str]:
        (fact, step), so = found, self.voice.facts([claim])
        if fact.holder != claim.holder:  # somebody else has the card
            return [*self._grounds([found]), f"so {so}"]
        if step.cases:
            [case] = step.cases
            inside = set(_within(case))
            needs = [n for each in steps_behind(step) if each in inside for n in each.needs]
            grounds = self._grounds([need for need in needs if need.step not in inside])
            end = "then no way to deal the other cards fits" if case[-1].cases else case[-1].say([])
            return [*grounds, case[0].say([]), end, f"so {so}"]
        if step.deduction is None:
            return self._grounds([found]) or [so]
        if step.deduction is one_of_each_kind:  # which names the card that it rests on
            return [step.say([fact])]
        if step.deduction is nobody_else:
            return [*self._nobody_else(fact.cards[0], step.needs), f"so {so}"]
        if step.deduction is last_of_a_group and fact.holder != ENVELOPE:
            return [*self._grounds(step.needs), f"so {so}"]
        return [*self._grounds(step.needs), step.say([fact])]

    def _nobody_else(self, card: Card, needs: Sequence[Finding]) -> list[str]:
        """It starts with the question that nobody answered, if there was one."""
        setup = self.game.setup
        for at in self.entries:
            entry = self.game.entries[at]
            if not isinstance(entry, Question) or card not in entry.heard:
                continue
            if (others := entry.passers(setup)) == setup.after(entry.asker):
                nobody = "nobody" if entry.asker == setup.me else "nobody else"
                asked = f"{self.voice.name(entry.asker)} asked for {card} in turn {at + 1}"
                rest = [found for found in needs if found.fact.holder not in others]
                return [f"{asked} and {nobody} had it", *self._grounds(rest)]
        return self._grounds(needs)

    def _grounds(self, findings: Sequence[Finding]) -> list[str]:
        """A clause for each turn's part in the findings, then for those that were worked out."""
        voice = self.voice
        told: dict[tuple[int, str, str], list[Fact]] = defaultdict(list)
        full: dict[Holder, list[Card]] = defaultdict(list)
        rest = []
        for fact, step in dict.fromkeys(findings):
            if (at := self._entry(fact)) is not None:
                told[at, fact.claim, "" if fact.claim == "lacks" else fact.holder].append(fact)
            elif step.deduction is hand_full and fact.holder not in (*WHERE, voice.setup.me):
                full[fact.holder] += fact.cards
            elif fact[:2] != (TABLE, "lacks"):  # which goes without saying
                rest.append(fact)
        return [
            *(in_turn(self.game, at, facts) for (at, _, _), facts in sorted(told.items())),
            *voice.clauses(rest),
            *(f"{p}'s hand is full without {voice.cards(c, 'or')}" for p, c in full.items()),
        ]

    def _entry(self, fact: Fact) -> int | None:
        """The entry that says the fact outright, if one does."""
        for at in self.entries:
            for told in entry_facts(self.game.setup, self.game.entries[at]):
                exact = told.cards == fact.cards or not fact.claim.endswith("one of")
                if told[:2] == fact[:2] and set(fact.cards) <= set(told.cards) and exact:
                    return at
        return None


def _within(case: Sequence[Step]) -> Iterator[Step]:
    """The steps of a case, and of the cases inside it."""
    for step in case:
        yield step
        for inner in step.cases:
            yield from _within(inner)
