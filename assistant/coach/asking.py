"""Choosing a question, by the chance of winning the game after each of its answers."""

from collections.abc import Collection, Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from assistant.coach.forecast.answers import Answers, answers_given, weigh_answers
from assistant.coach.forecast.deals import resample
from assistant.coach.forecast.prospects import chance_to_win
from assistant.coach.forecast.race import Race, doubt
from assistant.coach.position import Position
from assistant.deduce.layers import Array
from assistant.game.deck import Card
from assistant.game.setup import Player

SHORTLIST = 12  # questions that are played out, once all have been weighed by what they tell
DISGUISED = 5  # of them, the least number that name a card of my own
PLAYOUTS = 256  # for each of them
SHARED_PLAYOUTS = 1536  # for all of them, among rivals who do not listen
USUAL_PACE = 0.7  # the chance of one more turn, before any playout has said


class Choice(NamedTuple):
    cards: tuple[Card, ...]
    wins: float  # the chance of winning the game by asking it
    best_after: float  # the chance of my best guess after the answer, on average


class Planner:
    """My next question, with those rivals still in the game."""

    def __init__(self, position: Position, rivals: Sequence[Player]) -> None:
        self.position, self.setup = position, position.setup
        self.rivals = [self.setup.players.index(player) for player in rivals]
        self._given = answers_given(self.setup, position.seats, position.questions, position.fresh)
        self.answers = weigh_answers(self._given, position.envelopes, position.weights)

    def against(self, rivals: Sequence[Player]) -> Self:
        """The same position with other rivals left."""
        planner = copy(self)
        planner.rivals = [self.setup.players.index(player) for player in rivals]
        return planner

    @cached_property
    def promise(self) -> Array:
        """A first estimate for each question, which leaves out what the rivals overhear."""
        _, best, left = self.answers
        return self.answers.expected(chance_to_win(best, left, USUAL_PACE, 1.0))

    @property
    def exhausted(self) -> bool:
        """Whether no question can tell me more, as when the doubt lies among face-down cards."""
        left = self.answers.expected(self.answers.doubt).min()
        return bool(self.position.doubt > 0.1 and left > self.position.doubt - 1e-4)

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

    def waiting(self) -> float:
        """The chance of winning if my turn ends now."""
        position = self.position
        race = Race(position.minds, resample(position.weights, PLAYOUTS), 1, position.dice())
        first, second, rivals_doubt = self._two_rounds(race)
        best, left = np.array(position.guess.chance), np.array(position.doubt)
        pace = second.sum() / max(first.sum(), 1)
        return float(first.mean() * chance_to_win(best, left, pace, rivals_doubt))

    def _shortlist(self, ranked: Array) -> Array:
        mine = [self.setup.deck.cards.index(card) for card in self.setup.hand]
        disguised = np.isin(self.position.questions[ranked], mine).any(axis=1)
        favoured = disguised & (disguised.cumsum() <= DISGUISED)
        return ranked[np.sort(np.argsort(~favoured, kind="stable")[:SHORTLIST])]

    def _after_answers(self, shortlist: Array, answers: Answers) -> Array:
        """The chance of winning after each answer to each question."""
        position, minds = self.position, self.position.minds
        deals = resample(position.weights, PLAYOUTS if minds.overhear else SHARED_PLAYOUTS)
        race = Race(minds, deals, len(shortlist) if minds.overhear else 1, position.dice())
        if minds.overhear:
            asked = (1 << position.questions[shortlist]).sum(axis=1).astype(minds.hands.dtype)
            race.ask(self.setup.players.index(str(self.setup.me)), asked.repeat(len(deals)))
        first, second, rivals_doubt = self._two_rounds(race)

        given = (
            self._given[shortlist][:, None, deals] == np.arange(answers.chance.shape[1])[:, None]
        )
        next_turn = _share(given, first[:, None])
        pace = _share(given & first[:, None], second[:, None])
        wins = next_turn * chance_to_win(answers.best, answers.doubt, pace, rivals_doubt)
        self.debug = (shortlist, answers, next_turn, pace, rivals_doubt)
        return np.maximum(wins, answers.best) if self.setup.rules.ask_then_accuse else wins

    def _two_rounds(self, race: Race) -> tuple[Array, Array, float]:
        """Whether my next turn comes, and the one after; and the doubt left to the best rival."""
        first = race.play_round(self.rivals).sum(axis=0) == 0
        second = first & (race.play_round(self.rivals).sum(axis=0) == 0)
        doubts = [doubt(race.minds, race.minds.may[seat][-1]) for seat in self.rivals]
        return first, second, float(np.min(doubts, axis=0).mean()) if doubts else 10.0


def _share(among: Array, happened: Array) -> Array:
    """How often it happened after each answer; after a rare one, nearly as for the question."""
    times, trials = (among & happened).sum(axis=-1), among.sum(axis=-1)
    overall = times.sum(axis=1, keepdims=True) / np.maximum(trials.sum(axis=1, keepdims=True), 1)
    share: Array = (times + 2 * overall) / (trials + 2)
    return share
