"""Choosing a question, by the chance of winning the game after each of its answers."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from assistant.coach.forecast.answers import Answers, answers_given, weigh_answers
from assistant.coach.forecast.deals import resample
from assistant.coach.forecast.prospects import ROUNDS, chance_to_win
from assistant.coach.forecast.race import PLAYOUTS, Race
from assistant.coach.position import Position
from assistant.deduce.layers import Array
from assistant.game.deck import Card
from assistant.game.setup import Player

SHORTLIST = 12  # questions that are played out, once all have been weighed by what they tell
DISGUISED = 5  # of them, the least number that name a card of my own
PLAYOUTS_EACH = 256  # of them; against rivals who do not listen, they share one larger race
USUAL_TURNS = 0.7 ** np.arange(ROUNDS)  # the chances of more turns, before any playout has said


class Choice(NamedTuple):
    cards: tuple[Card, ...]
    wins: float  # the chance of winning the game by asking it
    best_after: float  # the chance of my best guess after the answer, on average


class Planner:
    """My next question, with those rivals still in the game."""

    def __init__(self, position: Position, rivals: Sequence[Player]) -> None:
        self.position, self.setup = position, position.setup
        self.rivals = rivals
        self._given = answers_given(self.setup, position.seats, position.questions, position.fresh)
        self.answers = weigh_answers(self._given, position.envelopes, position.weights)

    @cached_property
    def promise(self) -> Array:
        """A first estimate for each question, which leaves out what the rivals overhear."""
        _, best, left = self.answers
        return self.answers.expected(chance_to_win(best, left, USUAL_TURNS))

    @property
    def exhausted(self) -> bool:
        """Whether no question can tell me more, as when the doubt lies among face-down cards."""
        position = self.position
        by_card = weigh_answers(position.seats, position.envelopes, position.weights)
        return bool(by_card.expected(by_card.doubt).min() > position.doubt * 0.9999)

    def in_rooms(self, rooms: Collection[Card]) -> Array:
        """The numbers of the questions that can be asked there, the most promising first."""
        ranked = np.argsort(-self.promise, kind="stable")
        if not rooms:
            return ranked
        numbers = [self.setup.deck.cards.index(room) for room in rooms]
        return ranked[np.isin(self.position.questions[ranked, -1], numbers)]

    def choices(self, rooms: Collection[Card] = ()) -> list[Choice]:
        """The best few questions, best first."""
        shortlist = self._shortlist(self.in_rooms(rooms))
        answers = self.answers.of(shortlist)
        wins = answers.expected(self._after_answers(shortlist, answers))
        best_after = answers.expected(answers.best)
        return [
            Choice(
                self.position.names(self.position.questions[shortlist[at]]),
                float(wins[at]),
                float(best_after[at]),
            )
            for at in np.argsort(-wins, kind="stable")
        ]

    def _shortlist(self, ranked: Array) -> Array:
        mine = [self.setup.deck.cards.index(card) for card in self.setup.hand]
        disguised = np.isin(self.position.questions[ranked], mine).any(axis=1)
        favoured = disguised & (disguised.cumsum() <= DISGUISED)
        return ranked[np.sort(np.argsort(~favoured, kind="stable")[:SHORTLIST])]

    def _after_answers(self, shortlist: Array, answers: Answers) -> Array:
        """The chance of winning after each answer to each question."""
        position, minds = self.position, self.position.minds
        deals = resample(position.weights, PLAYOUTS_EACH if minds.overhear else PLAYOUTS)
        race = Race(minds, deals, len(shortlist) if minds.overhear else 1, position.dice())
        if minds.overhear:
            asked = (1 << position.questions[shortlist]).sum(axis=1).astype(minds.hands.dtype)
            race.ask(str(self.setup.me), asked.repeat(len(deals)))
        numbers = np.arange(answers.chance.shape[1])[:, None]
        given = self._given[shortlist][:, None, deals] == numbers
        turns = _share(given, race.my_turns([self.rivals] * ROUNDS)[:, :, None])
        wins = chance_to_win(answers.best, answers.doubt, turns)
        return np.maximum(wins, answers.best) if self.setup.rules.ask_then_accuse else wins


def chance_by_waiting(
    position: Position, before_me: Sequence[Player], rivals: Sequence[Player]
) -> float:
    """The chance of winning if I do nothing until those rivals have had their turns."""
    turns = position.race().my_turns([before_me] + [rivals] * (ROUNDS - 1)).mean(axis=(1, 2))
    return float(chance_to_win(position.chances.max(), np.array(position.doubt), turns))


def _share(among: Array, happened: Array) -> Array:
    """How often it happened after each answer; after a rare one, nearly as for the question."""
    times, trials = (among & happened).sum(axis=-1), among.sum(axis=-1)
    share: Array = (times + 2 * happened.mean(axis=-1)) / (trials + 2)
    return share
