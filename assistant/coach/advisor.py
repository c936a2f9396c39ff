"""The coach's decisions about one game. Each part is worked out when it is first needed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Literal

from assistant.coach import reasons
from assistant.coach.asking import Choice, Planner, chance_by_waiting
from assistant.coach.by_marks import likely_envelope, open_question
from assistant.coach.option import Option
from assistant.coach.position import Guess, Position, unproven
from assistant.deduce.counting import count_deals
from assistant.deduce.effort import OverBudget
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import Marks
from assistant.deduce.sheet import Sheet, sheet_for
from assistant.game.deck import Card
from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.game.setup import Player

QUESTIONS = 5  # the best one, and its runners-up
FEW_CARDS = 24  # a deck whose count is always quicker than the search for its marks


@dataclass(frozen=True)
class Advice:
    action: Literal["ask", "accuse", "join", "wait", "none"]
    cards: list[str]
    reason: str
    chance: float | None = None  # that the cards are the envelope, unless they are a question
    proven: bool = False  # whether the sheet proves it; otherwise the chance is a guess


def counted_sheet(known: Knowledge) -> Sheet | None:
    """The sheet, for a caller who will need its count. None if no deal fits."""
    if len(known.cards) > FEW_CARDS:
        return sheet_for(known)
    try:
        count = count_deals(known)
    except OverBudget:
        return sheet_for(known)
    return None if count is None else Sheet(known, Marks(count.possible))


class Advisor:
    def __init__(self, game: Game, rooms: Iterable[str] = (), *, reads: bool = True) -> None:
        """Raises Unreadable if a room is not one of the deck's."""
        self.game, self.setup, self._reads = game, game.setup, reads
        named = tuple(map(self._room, rooms))
        self.rooms = () if self.setup.rules.any_two_cards else named
        self.sheet = counted_sheet(Knowledge.of_game(game))
        self.solution = self.sheet.solution if self.sheet else None

    @cached_property
    def obstacle(self) -> str | None:
        """Why there is nothing to advise, if so."""
        if self.sheet is None:
            return "The entries contradict each other: mend the log first."
        if self.game.progress.ended:
            return "The game is over."
        if self.setup.me is None:
            return "You are watching, not playing."
        if self.setup.me in self.game.progress.out:
            return "You accused wrongly and are out: you can only answer."
        return None

    @cached_property
    def position(self) -> Position | None:
        """None if the deals cannot be counted."""
        count = self.sheet.count if self.sheet else None
        return Position(self.game, count, reads=self._reads) if count else None

    @cached_property
    def guess(self) -> Guess | None:
        if self.solution:
            return Guess(self.solution, 1.0)
        return self.position.guess if self.position else None

    @cached_property
    def planner(self) -> Planner | None:
        """None if there is nothing to ask, or no two envelopes to weigh it by."""
        if not (self._may_ask and self.position and len(self.position.chances) > 1):
            return None
        return Planner(self.position, self._rivals_but(()))

    @cached_property
    def choices(self) -> list[Choice]:
        return self.planner.choices(self.rooms) if self.planner else []

    @cached_property
    def questions(self) -> list[Option]:
        """The questions worth asking, best first."""
        if self.planner:
            position = self.planner.position
            return [
                Option(c.cards, reasons.for_question(position, c)) for c in self.choices[:QUESTIONS]
            ]
        if not (self._may_ask and self.sheet):
            return []
        reason = reasons.NEARLY_SURE if self.position else reasons.MARKS_ONLY
        return [Option(open_question(self.setup, self.sheet, self.rooms), reason)]

    @cached_property
    def play_on(self) -> float | None:
        """The chance of winning without accusing now."""
        if not self.planner:
            return None
        if self._just_asked:
            rivals = self.planner.rivals
            return unproven(chance_by_waiting(self.planner.position, rivals, rivals))
        return unproven(self.choices[0].wins)

    def on_my_turn(self) -> Advice:
        if self.obstacle:
            return Advice("none", [], self.obstacle)
        if self.solution:
            return Advice("accuse", list(self.solution), reasons.PROVEN, 1.0, proven=True)
        if self.game.progress.must_accuse:
            return self._naming("accuse", reasons.forced(self.guess))
        if self.planner and self.guess and self.play_on:
            if self.planner.exhausted:
                return self._naming("accuse", reasons.last_resort(self.guess))
            # Where a question and an accusation fit in one turn, the question comes first.
            question_is_free = self.setup.rules.ask_then_accuse and not self._just_asked
            if not question_is_free and self._rivals_but(()) and self.guess.chance > self.play_on:
                return self._naming("accuse", reasons.gamble(self.guess))
        cards, reason = self.questions[0]
        return Advice("ask", list(cards), reason)

    def on_declaration(self, accusers: Sequence[Player]) -> Advice:
        """Join or wait. It matters only if those who declared first are wrong, so assume that."""
        if self.obstacle:
            return Advice("none", [], self.obstacle)
        if not self.setup.rules.joint_accusations:
            return self._naming("wait", reasons.NO_JOINING)
        if self.solution:
            return self._naming("join", reasons.JOIN_PROVEN)
        if len(self.setup.players) == 2:
            return self._naming("join", reasons.forced(self.guess))
        if len(accusers) > 1:
            return self._naming("join", reasons.showdown(self.guess))
        if not (rivals := self._rivals_but(accusers)):
            return self._naming("wait", reasons.LAST_ONE_LEFT)
        if not (self.position and self.guess):
            return self._naming("wait", reasons.MARKS_ONLY)
        before_me = takewhile(lambda player: player != self.setup.me, self.setup.after(accusers[0]))
        still_in = [player for player in before_me if player in rivals]
        play_on = unproven(chance_by_waiting(self.position, still_in, rivals))
        if self.guess.chance > play_on:
            return self._naming("join", reasons.join(self.guess))
        return self._naming("wait", reasons.WAIT)

    @property
    def _may_ask(self) -> bool:
        return not (self.obstacle or self.solution or self.game.progress.must_accuse)

    @property
    def _just_asked(self) -> bool:
        progress = self.game.progress
        mine = progress.last_asked and progress.last == self.setup.me
        return self.setup.rules.ask_then_accuse and mine and bool(self._rivals_but(()))

    def _naming(self, action: Literal["accuse", "join", "wait"], reason: str) -> Advice:
        """Advice that carries my best guess."""
        if self.guess:
            cards, chance = self.guess
            return Advice(action, list(cards), reason, chance, proven=bool(self.solution))
        assert self.sheet is not None
        return Advice(action, list(likely_envelope(self.setup, self.sheet)), reason)

    def _rivals_but(self, accusers: Sequence[Player]) -> list[Player]:
        out = self.game.progress.out.union(accusers)
        return [player for player in self.setup.after(str(self.setup.me)) if player not in out]

    def _room(self, text: str) -> Card:
        card = self.setup.deck.card(text)
        if card not in self.setup.deck.locations:
            raise Unreadable(f"{card} is a {self.setup.deck.kind_of[card]}, not a room.")
        return card
