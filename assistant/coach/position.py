"""A game as the coach sees it: the deals that fit, weighed by reading the table."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from assistant.coach.forecast.answers import answering_seats, questions_to_weigh
from assistant.coach.forecast.deals import DRAWS, resample, sample_hands
from assistant.coach.forecast.race import PLAYOUTS, Race
from assistant.coach.forecast.reading import read_table, softened
from assistant.deduce.counting import Count
from assistant.deduce.knowledge import members
from assistant.deduce.layers import Array
from assistant.game.deck import Card
from assistant.game.game import Game


class Guess(NamedTuple):
    cards: tuple[Card, ...]
    chance: float


def unproven(chance: float) -> float:
    """An estimate is never 0 or 1: a deal that was not drawn may be the true one."""
    return min(max(float(chance), 0.001), 0.999)


class Position:
    def __init__(self, game: Game, count: Count, *, reads: bool = True) -> None:
        """Without `reads`, every deal that fits is as likely as any other."""
        self.game, self.setup = game, game.setup
        rng = self.dice()
        self.hands = sample_hands(count, rng)
        self.minds, weights = read_table(game, self.hands, rng)
        if not reads:
            weights = np.full_like(weights, 1 / len(weights))
        self.weights = softened(weights) if count.deals > DRAWS else weights
        self._envelope_cards, self.envelopes = np.unique(self.hands[-1], return_inverse=True)

    @staticmethod
    def dice() -> np.random.Generator:
        """Always the same, so that the same game gets the same advice."""
        return np.random.default_rng(0)

    @property
    def chances(self) -> Array:
        """Of each envelope, by its number in `envelopes`."""
        return np.bincount(self.envelopes, self.weights)

    @property
    def guess(self) -> Guess:
        best = self.chances.argmax()
        cards = (self.setup.deck.cards[card] for card in members(int(self._envelope_cards[best])))
        return Guess(tuple(cards), unproven(self.chances[best]))

    @property
    def doubt(self) -> float:
        """The entropy of the envelope, in nats."""
        return float(-self.chances @ np.log(self.chances))

    @cached_property
    def seats(self) -> Array:
        return answering_seats(self.setup, self.hands)

    @cached_property
    def questions(self) -> Array:
        cards = range(len(self.setup.deck.cards))
        in_envelope = np.array([self._envelope_cards >> card & 1 for card in cards]) @ self.chances
        return questions_to_weigh(self.setup, self.seats, in_envelope)

    @cached_property
    def fresh(self) -> Array:
        """fresh[card, deal]: least for the card that a rival with a choice would show me."""
        seen = self.minds.seen[self.setup.players.index(str(self.setup.me))]
        unseen = np.array([seen >> card & 1 == 0 for card in range(len(self.seats))])
        whim = self.dice().integers(128, size=unseen.shape, dtype=np.uint8)
        fresh: Array = whim + unseen * np.uint8(128)
        return fresh

    def race(self) -> Race:
        """The game from here, in deals drawn by their weights."""
        return Race(self.minds, resample(self.weights, PLAYOUTS), 1, self.dice())

    def names(self, question: Array) -> tuple[Card, ...]:
        return tuple(self.setup.deck.cards[card] for card in question)
