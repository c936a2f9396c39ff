"""For someone who works it out: the next step that their sheet lacks, and a check of their marks.

The notes start from the cells that the user has right, so a proof's first step is a hint.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from assistant.deduce.effort import ANSWER_BUDGET, Budget, OverBudget
from assistant.deduce.facts import Fact, entry_facts, facts_by_entry
from assistant.deduce.sheet import Sheet
from assistant.explain import deductions
from assistant.explain.clash import either_way, one_is_wrong
from assistant.explain.evidence import without
from assistant.explain.notes import Finding, ProofNotes, Step, in_turn, note_givens
from assistant.explain.proof import establish, steps_behind
from assistant.explain.voice import Voice, sentence, turns
from assistant.explain.why import Summary, why_cell
from assistant.game.deck import Card
from assistant.game.entries import Question
from assistant.game.game import Game
from assistant.game.pencil import Pencil, books
from assistant.game.setup import ENVELOPE, TABLE, Holder
from assistant.game.words import counted

Cells: TypeAlias = dict[tuple[Holder, Card], bool]  # whether the holder has the card

NOTHING_LEFT = "There is nothing left to find for now."
TOO_HARD = "This log is too hard to find another step in."


class Hint(NamedTuple):
    grades: tuple[str, ...]  # where to look, what to ask myself, the reason; or why there is none
    marks: tuple[Pencil, ...] = ()  # that the reason offers


class Check(NamedTuple):
    grades: tuple[str, ...]  # how many; and which, if there are any
    wrong: tuple[Pencil, ...] = ()
    unproven: tuple[Pencil, ...] = ()


def check(game: Game, sheet: Sheet, pencil: Iterable[Pencil]) -> Check:
    """A "maybe" claims nothing, and a mark is wrong only if the log proves that."""
    proven, voice, claims = _proven(sheet), Voice(game.setup), _claims(game, pencil)
    wrong = _marks({cell: has for cell, has in claims.items() if proven.get(cell, has) != has})
    unproven = _marks({cell: has for cell, has in claims.items() if cell not in proven})
    if not (wrong or unproven):
        said = "All your marks are proven." if claims else "You have made no marks to check yet."
        return Check((said + _assuming(sheet),))
    parts = {"wrong": wrong, "not proven yet": unproven}
    counts = (
        f"{counted(len(marks), 'mark')} {'is' if len(marks) == 1 else 'are'} {how}."
        for how, marks in parts.items()
    )
    which = (f"{how}: {voice.facts(map(_fact, marks))}" for how, marks in parts.items() if marks)
    return Check(
        (" ".join(counts) + _assuming(sheet), " ".join(map(sentence, which))), wrong, unproven
    )


def hint(game: Game, sheet: Sheet, pencil: Iterable[Pencil]) -> Hint:
    """A wrong mark comes first, then steps toward the envelope, and the hardest last."""
    proven, claims, kept = _proven(sheet), _claims(game, pencil), books(game.setup, game.entries)
    missing = {c: has for c, has in proven.items() if c not in kept and claims.get(c) != has}
    if wrong := [cell for cell in missing if cell in claims]:
        found = _correction(game, sheet, *wrong[0])
    elif missing:
        found = _Tutor(
            game, sheet, {c: proven[c] for c in proven if c not in missing}, missing
        ).hint()
    else:
        return Hint((NOTHING_LEFT if sheet.marks.complete else TOO_HARD,))
    look, ask, reason = found.grades
    if sheet.solution and not any(has for (at, _), has in missing.items() if at == ENVELOPE):
        look = f"Your envelope is right, so you know the answer. For the rest: {look}"
    return found._replace(grades=(look, ask, reason + _assuming(sheet)))


def _correction(game: Game, sheet: Sheet, holder: Holder, card: Card) -> Hint:
    voice, has = Voice(game.setup), sheet.may_hold(holder, card)
    why, marked = (
        why_cell(game, sheet, holder, card),
        Fact(holder, "lacks" if has else "has", (card,)),
    )
    grounds = _cited(why.entries) or "the cards that you can see"
    ask = f"You marked that {voice.facts([marked])}. Does that fit {grounds}?"
    look = f"One of your marks for {card} is wrong. Look along its row."
    return Hint((look, ask, why.summary), _marks({(holder, card): has}))


class _Tutor:
    def __init__(self, game: Game, sheet: Sheet, right: Cells, missing: Cells) -> None:
        self.game, self.sheet, self.missing = game, sheet, missing
        self.notes, self.voice = ProofNotes(game.setup), Voice(game.setup)
        self.marked = Step(lambda used: f"your sheet shows that {self.voice.facts(used)}")
        self.notes.note(self.marked, map(_fact, _marks(right)))
        told = facts_by_entry(without(game, sheet.doubted))
        self.entries = sorted({tuple(facts): at for at, facts in reversed(told.items())}.values())
        note_givens(self.notes, game, self.entries)
        budget = Budget(ANSWER_BUDGET)
        with suppress(OverBudget):
            while deductions.deduce_once(self.notes, budget):
                pass

    def hint(self) -> Hint:
        found = {cell: f for cell in self.missing if (f := self._finding(*cell))}
        if not found:
            return self._by_cases()
        # What is missing from a step that is on the sheet is the rest of a placed card's row.
        order = {step: at for at, step in enumerate(self.notes.steps)}
        unmarked = {finding.step for finding in found.values()} - {self.marked}
        paths = {
            cell: [step for step in steps_behind(finding.step) if step in unmarked]
            for cell, finding in found.items()
        }
        goal = min(found, key=lambda c: (c[0] != ENVELOPE, len(paths[c]), order[found[c].step]))
        step = min(paths[goal], key=order.__getitem__, default=self.marked)
        cells = [cell for cell in found if found[cell].step is step]
        if step is self.marked:
            cells = [cell for cell in cells if cell[1] == goal[1]]
        facts = [*dict.fromkeys(found[cell].fact for cell in cells)]
        return Hint(self._words(step, facts), _marks({cell: self.missing[cell] for cell in cells}))

    def _finding(self, holder: Holder, card: Card) -> Finding | None:
        return self.notes.finding(holder, "has" if self.missing[holder, card] else "lacks", card)

    def _words(self, step: Step, facts: list[Fact]) -> tuple[str, str, str]:
        voice, (holder, _, (card,)) = self.voice, facts[0]
        row = f"Look along the row for {card}."
        if step is self.marked:
            said = voice.facts(facts)
            return (
                row,
                f"Where is {card}? Can it be anywhere else?",
                sentence(f"{said}, so it can't be anywhere else"),
            )
        if (at := step.entry) is not None:
            look, entry = f"Look at turn {at + 1}.", self.game.entries[at]
            if not (isinstance(entry, Question) and facts[0].claim == "lacks"):
                reason = sentence(in_turn(self.game, at, facts))
                return look, f"What does it say about {card}?", reason
            noes = [fact for fact in entry_facts(self.game.setup, entry) if fact.claim == "lacks"]
            reason = f"{in_turn(self.game, at, noes)}, so you can cross those boxes off"
            return look, "Who said no, and to which cards?", sentence(reason)

        shows = [need for need in step.needs if need.fact.claim.endswith("one of")]
        cited = _cited(need.step.entry for need in shows if need.step.entry is not None)
        kind, who = voice.kind(card), voice.names({*step.counts} or {holder})
        column = f"Look at the column for {who}{f', and at {cited}' if cited else ''}."
        unknown = f"How many cards does {who} have"
        match step.deduction:
            case deductions.last_of_a_group if shows:
                group = shows[0].fact
                others = voice.cards({*group.cards} - {card}, "or")
                look, ask = (
                    f"Look at {cited}.",
                    f"{sentence(voice.facts([group]))} Can it be {others}?",
                )
            case deductions.last_of_a_group:
                look, ask = column, f"Which {kind} can still be in the envelope?"
            case deductions.nobody_else:
                look, ask = row, f"Where can {card} still be?"
            case deductions.one_of_each_kind:
                look, ask = column, f"Can the envelope hold more than one {kind}?"
            case deductions.wrong_accusation:
                look, ask = (
                    f"Look at {cited}.",
                    "That accusation was wrong. Which card made it wrong?",
                )
            case deductions.hand_full:
                look, ask = column, f"{unknown}? Is there space for any other?"
            case deductions.last_card:
                look, ask = column, f"{unknown} that you don't know? What can that be?"
            case deductions.hand_must_fill:
                look, ask = column, f"{unknown}, and how many are not crossed off?"
            case _:
                look, ask = (
                    column,
                    "Which cards must be there? Can anyone else have them?",
                )
        return look, ask, sentence(step.say(facts))

    def _by_cases(self) -> Hint:
        """No named deduction is left, so try a card where it cannot be."""
        holder, card = cell = min(self.missing, key=lambda c: (self.missing[c], c[0] != ENVELOPE))
        claim, reason = Fact(holder, "has" if self.missing[cell] else "lacks", (card,)), ""
        with suppress(OverBudget):
            if not self.sheet.slips:  # in a clash, the cases are the turns in doubt
                found = establish(self.notes, claim)
                reason = " ".join(Summary(self.game, self.entries).of(claim, found))
        supposed = self.voice.facts(
            [claim._replace(claim="lacks" if self.missing[cell] else "has")]
        )
        grades = (
            f"This is a hard one. Look along the row for {card}.",
            f"Suppose that {supposed}. What goes wrong?",
            reason or why_cell(self.game, self.sheet, holder, card).summary,
        )
        return Hint(grades, _marks({cell: self.missing[cell]}))


def _proven(sheet: Sheet) -> Cells:
    return {
        (holder, card): sheet.may_hold(holder, card)
        for card in sheet.known.cards
        for holder in sheet.known.holders
        if holder != TABLE and (sheet.holder(card) or not sheet.may_hold(holder, card))
    }


def _claims(game: Game, pencil: Iterable[Pencil]) -> Cells:
    """The app's books cover any mark in their cells."""
    kept = books(game.setup, game.entries)
    marks = (mark for mark in pencil if mark.verb in ("has", "lacks"))
    return {(at, card): verb == "has" for at, verb, card in marks if (at, card) not in kept}


def _marks(cells: Cells) -> tuple[Pencil, ...]:
    return tuple(Pencil(at, "has" if has else "lacks", card) for (at, card), has in cells.items())


def _fact(mark: Pencil) -> Fact:
    return Fact(mark.holder, "has" if mark.verb == "has" else "lacks", (mark.card,))


def _cited(entries: Iterable[int]) -> str:
    numbers = sorted({at + 1 for at in entries})
    return turns(numbers) if numbers else ""


def _assuming(sheet: Sheet) -> str:
    return f" {one_is_wrong(sheet)} This holds {either_way(sheet)}." if sheet.slips else ""
