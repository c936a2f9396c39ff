"""Looking back on a game: why it went as it did, and what the coach would have done."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from assistant.coach.advice import Advice, advise
from assistant.coach.verdict import Verdict, last_turn, outcome
from assistant.deduce.effort import checkpoint
from assistant.deduce.timeline import sheets_through
from assistant.game.deck import Card
from assistant.game.entries import Accusations, Entry, Glimpse, Question
from assistant.game.errors import printable
from assistant.game.game import Game
from assistant.game.notation import write_entry
from assistant.game.setup import ENVELOPE
from assistant.game.words import counted, listed

BAR_WIDTH = 30
MOST_QUESTIONS, LAST_TURN = 40, 300  # that the coach is asked about: no real game has more
NO_SOLVED_AT = "This log is too hard to tell when the answer could first be known."
NO_COUNT = "Where the envelopes would take too long to count, there is a ?."
NO_ADVICE = "Some of your questions are left out: the coach would take too long over them."


class Reviewed(NamedTuple):
    turn: int  # the entry's number, from 1
    asked: tuple[Card | None, ...]  # None: not logged
    advice: Advice  # just before it, and in a board game for the same room

    @property
    def text(self) -> str:
        asked = listed(card or "?" for card in self.asked)
        if {*self.advice.cards} == {*self.asked}:
            return f"You asked for {asked}, as the coach advised."
        return f"You asked for {asked}. The coach said: {self.advice.action} {listed(self.advice.cards)}."


@dataclass(frozen=True)
class Review:
    game: Game
    # Before the first entry and after each: 0 if no deal fits, None if they cannot be counted.
    envelopes: list[int | None]
    solved_at: int | None  # the entry after which the answer could first be known
    questions: list[Reviewed]
    verdict: str  # why the game was won or lost, in a sentence or two
    gaps: tuple[str, ...] = ()  # what could not be done within the budgets, as sentences

    @property
    def summary(self) -> str:
        """When the answer could first be known."""
        if 0 in self.envelopes:
            return f"The turns clash from turn {self.envelopes.index(0)} on."
        if NO_SOLVED_AT in self.gaps:
            return NO_SOLVED_AT
        if self.solved_at is None:
            return "The answer wasn't proven during play."
        if self.solved_at == 0:
            return "The answer could be known from the deal alone."
        return f"The answer could first be known after turn {self.solved_at}."

    def markdown(self) -> str:
        setup = self.game.setup
        lines = [
            f"# Review: {_text(self.game.title or setup.edition.title)}",
            *("", _text(self.verdict), ""),
            f"Players: {_text(listed(setup.players))}. {counted(len(self.game.entries), 'turn')}.",
            *dict.fromkeys([self.summary, *self.gaps]),
            *("", "## Possible envelopes", ""),
            *self._chart(),
        ]
        if self.questions:
            lines += ["", "## Your questions", "", *self._comparison()]
        return "\n".join(lines) + "\n"

    def _chart(self) -> Iterator[str]:
        yield from (_row("Turn", "Envelopes", "", "What happened"), "|--:|--:|:--|:--|")
        most = max(filter(None, self.envelopes), default=1)
        events = ["The deal", *map(write_entry, self.game.entries)]
        for turn, (left, event) in enumerate(zip(self.envelopes, events, strict=True)):
            bar = "█" * -(-(left or 0) * BAR_WIDTH // most)
            yield _row(str(turn), "?" if left is None else str(left), bar, event)

    def _comparison(self) -> Iterator[str]:
        yield from (_row("Turn", "You asked", "The coach", "Why"), "|--:|:--|:--|:--|")
        for turn, asked, advice in self.questions:
            if advice.action == "ask" and set(advice.cards) == set(asked):
                choice = "The same"
            else:
                choice = f"{advice.action.capitalize()} {', '.join(advice.cards)}".strip()
            yield _row(str(turn), ", ".join(card or "?" for card in asked), choice, advice.reason)


def review(game: Game, history: Sequence[Game] = ()) -> Review:
    """`history` holds earlier games, oldest first, for the coach to read the rivals by."""
    envelopes: list[int | None] = []
    solved_at, answer, sure = None, None, True
    for turn, sheet in enumerate(sheets_through(game)):
        envelopes.append(None if sheet.envelopes is None else len(sheet.envelopes))
        if answer is None and (answer := sheet.solution):
            solved_at = None if _told_not_proven(game, turn) else turn
        sure = sure and (answer is not None or sheet.marks.complete)
    envelopes += [0] * (len(game.entries) + 1 - len(envelopes))

    mine = [
        (turn, entry)
        for turn, entry in enumerate(game.entries, 1)
        if isinstance(entry, Question) and entry.asker == game.setup.me and not entry.aside
    ]
    # The coach counts the deals again, so it is asked only where that was within the budget.
    within = [(t, q) for t, q in mine if t <= LAST_TURN and envelopes[t - 1] is not None]
    questions = [_reviewed(game, *each, history) for each in within[:MOST_QUESTIONS]]

    if 0 in envelopes:
        verdict = f"{outcome(game)} The log has a clash, so it can't tell any more than that."
    elif not sure:
        solved_at, verdict = None, f"{outcome(game)} This log is too hard to tell any more."
    else:
        verdict = str(Verdict(game, solved_at, _coach_guessed(questions, answer)))
    missing = {
        NO_SOLVED_AT: not sure,
        NO_COUNT: None in envelopes,
        NO_ADVICE: len(questions) < len(mine),
    }
    gaps = tuple(gap for gap, so in missing.items() if so)
    return Review(game, envelopes, solved_at, questions, verdict, gaps)


def _reviewed(game: Game, turn: int, question: Question, history: Sequence[Game]) -> Reviewed:
    checkpoint()
    rooms = [card for card in question.heard if card in game.setup.deck.locations]
    return Reviewed(turn, question.cards, advise(game.until(turn - 1), rooms, history=history))


def _coach_guessed(questions: Sequence[Reviewed], answer: Sequence[Card] | None) -> int | None:
    guesses = ((turn, advice) for turn, _, advice in questions if advice.action == "accuse")
    return next((turn for turn, advice in guesses if {*advice.cards} == {*(answer or ())}), None)


def _told_not_proven(game: Game, turn: int) -> bool:
    """Whether the answer came with the end of the game, or was only noted afterwards."""
    if turn == 0:
        return False
    entry, end = game.entries[turn - 1], last_turn(game)
    looked = isinstance(entry, Glimpse) and entry.holder == ENVELOPE and entry.verb != "lacks"
    # A look in the envelope counts as part of the game only if I played on after it.
    played_on = any(_is_my_move(game, later) for later in game.entries[turn:])
    return (looked and not played_on) or (end is not None and turn >= end)


def _is_my_move(game: Game, entry: Entry) -> bool:
    if isinstance(entry, Accusations):
        return any(each.player == game.setup.me for each in entry.declared)
    return isinstance(entry, Question) and entry.asker == game.setup.me


def _row(*cells: str) -> str:
    return f"| {' | '.join(map(_text, cells))} |"


def _text(words: str) -> str:
    """Users name the players and the cards, and a name must not turn into markup."""
    return re.sub(r"[\\`*_\[\]<>|~&#$@]", r"\\\g<0>", printable(words))
