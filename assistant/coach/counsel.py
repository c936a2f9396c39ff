"""The coach's decisions about one game. Each part is worked out when it is first needed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from assistant.coach import reasons
from assistant.coach.asking import Choice, Planner
from assistant.coach.position import Guess, Position
from assistant.deduce.counting import count_deals
from assistant.deduce.effort import OverBudget
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import Marks
from assistant.deduce.sheet import Sheet, sheet_for
from assistant.game.deck import Card
from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE, Player

FEW_CARDS = 24  # a deck whose count is always quicker than the search for its marks


@dataclass(frozen=True)
class Advice:
    action: Literal["ask", "accuse", "join", "wait", "none"]
    cards: list[str]
    reason: str
    chance: float | None = None  # that the cards are the envelope, unless they are a question
    proven: bool = False  # whether the sheet proves it; otherwise the chance is a guess


class Option(NamedTuple):
    cards: tuple[Card, ...]
    reason: str


def counted_sheet(known: Knowledge) -> Sheet | None:
    """The sheet, for a caller who will need its count. None if no deal fits."""
    if len(known.cards) > FEW_CARDS:
        return sheet_for(known)
    try:
        count = count_deals(known)
    except OverBudget:
        return sheet_for(known)
    return None if count is None else Sheet(known, Marks(count.possible))


class Counsel:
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
        """None if there is nothing to ask, or no deals to weigh it by."""
        if self.obstacle or self.solution or self.game.progress.must_accuse or not self.position:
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
            return [Option(c.cards, reasons.for_question(position, c)) for c in self.choices[:5]]
        if self.obstacle or self.solution or self.position:
            return []
        return [
            Option(
                self._open_cards(self.rooms)[: self.setup.rules.question_size], reasons.MARKS_ONLY
            )
        ]

    @cached_property
    def play_on(self) -> float | None:
        """The chance of winning without accusing now."""
        if not self.planner:
            return None
        wins = self.planner.waiting() if self._just_asked else self.choices[0].wins
        return min(max(wins, 0.001), 0.999)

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
                return self._naming("accuse", reasons.gamble(self.guess, self.play_on))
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
        if not (self.planner and self.guess):
            return self._naming("wait", reasons.MARKS_ONLY)
        if not (rivals := self._rivals_but(accusers)):
            return self._naming("wait", reasons.LAST_ONE_LEFT)
        play_on = min(max(self.planner.against(rivals).waiting(), 0.001), 0.999)
        if self.guess.chance > play_on:
            return self._naming("join", reasons.join(self.guess))
        return self._naming("wait", reasons.wait(self.guess, play_on))

    @property
    def _just_asked(self) -> bool:
        progress = self.game.progress
        mine = progress.last_asked and progress.last == self.setup.me
        return self.setup.rules.ask_then_accuse and mine and bool(self._rivals_but(()))

    def _naming(self, action: Literal["accuse", "join", "wait"], reason: str) -> Advice:
        """Advice that carries my best guess."""
        if self.guess is None:
            return Advice(action, list(self._open_cards(())), reason)
        return Advice(
            action, list(self.guess.cards), reason, self.guess.chance, bool(self.solution)
        )

    def _open_cards(self, rooms: Sequence[Card]) -> tuple[Card, ...]:
        """By the marks alone: of each kind, the candidate that the fewest others may hold."""
        sheet, deck = self.sheet, self.setup.deck
        assert sheet is not None
        return tuple(
            min(
                cards,
                key=lambda card: (not sheet.may_hold(ENVELOPE, card), len(sheet.holders(card))),
            )
            for cards in (deck.suspects, deck.weapons, rooms or deck.locations)
        )

    def _rivals_but(self, accusers: Sequence[Player]) -> list[Player]:
        out = self.game.progress.out.union(accusers)
        return [player for player in self.setup.after(str(self.setup.me)) if player not in out]

    def _room(self, text: str) -> Card:
        card = self.setup.deck.card(text)
        if card not in self.setup.deck.locations:
            raise Unreadable(f"{card} is a {self.setup.deck.kind_of[card]}, not a room.")
        return card
