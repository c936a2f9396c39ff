"""Looking back on a game: how fast the envelopes fell, and what the coach would have done."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from assistant.coach.advice import Advice, advise
from assistant.deduce.effort import checkpoint
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.sheet import sheet_for
from assistant.game.deck import Card
from assistant.game.entries import Accusations, Entry, Question
from assistant.game.errors import printable
from assistant.game.game import Game
from assistant.game.notation import write_entry
from assistant.game.words import counted, listed

BAR_WIDTH = 30


class Reviewed(NamedTuple):
    turn: int  # the entry's number, from 1
    asked: tuple[Card | None, ...]  # None: not logged
    advice: Advice  # just before it, and in a board game for the same room


@dataclass(frozen=True)
class Review:
    game: Game
    # Before the first entry and after each: 0 if no deal fits, None if they cannot be counted.
    envelopes: list[int | None]
    solved_at: int | None  # the entry after which the answer could first be known
    questions: list[Reviewed]

    @property
    def verdict(self) -> str:
        """Why the game was won or lost."""
        winner = self.game.progress.winner
        return f"{winner} won. {self.summary}" if winner else self.summary

    @property
    def summary(self) -> str:
        if 0 in self.envelopes:
            return f"The entries contradict each other from turn {self.envelopes.index(0)}."
        if self.solved_at is None:
            return "The log never proved the answer before an accusation did."
        if self.solved_at == 0:
            return "The answer could be known from the deal alone."
        return f"The answer could first be known after turn {self.solved_at}."

    def markdown(self) -> str:
        setup = self.game.setup
        lines = [
            f"# Review: {_text(self.game.title or setup.edition.title)}",
            "",
            f"Players: {_text(listed(setup.players))}. {counted(len(self.game.entries), 'entry')}.",
            self.summary,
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
    envelopes_in = lru_cache(maxsize=1)(_envelopes_in)  # many entries add nothing
    envelopes: list[int | None] = []
    questions = []
    for turn, known in enumerate(Knowledge.after_each(game)):
        checkpoint()
        envelopes.append(0 if envelopes[-1:] == [0] else envelopes_in(known))
        for entry in game.entries[turn : turn + 1]:
            if isinstance(entry, Question) and entry.asker == game.setup.me and not entry.aside:
                rooms = [card for card in entry.heard if card in game.setup.deck.locations]
                questions.append(Reviewed(turn + 1, entry.cards, advise(game.until(turn), rooms)))
    solved_at = envelopes.index(1) if 1 in envelopes else None
    if solved_at and _gives_answer(game.entries[solved_at - 1]):
        solved_at = None
    return Review(game, envelopes, solved_at, questions)


def _envelopes_in(known: Knowledge) -> int | None:
    if (sheet := sheet_for(known)) is None:
        return 0
    return None if sheet.envelopes is None else len(sheet.envelopes)


def _gives_answer(entry: Entry) -> bool:
    return isinstance(entry, Accusations) and any(each.right for each in entry.declared)


def _row(*cells: str) -> str:
    return f"| {' | '.join(map(_text, cells))} |"


def _text(words: str) -> str:
    """Users name the players and the cards, and a name must not turn into markup."""
    return re.sub(r"[\\`*_\[\]<>|~&#$@]", r"\\\g<0>", printable(words))
