"""A game as the coach sees it: deals that fit the log, weighed by reading the table."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from assistant.coach.cardsets import card_names, card_set
from assistant.coach.forecast import fitted
from assistant.coach.forecast.deals import DRAWS, sample_hands
from assistant.coach.forecast.history import profiles
from assistant.coach.forecast.reading import Reading
from assistant.coach.habits.outlook import Outlook
from assistant.coach.habits.profiles import chances_of_accusing
from assistant.deduce.counting import Count
from assistant.deduce.envelopes import count_envelopes
from assistant.deduce.layers import Array
from assistant.game.deck import Card
from assistant.game.game import Game
from assistant.game.setup import Holder, Player

UNREAD = 0.002  # the share of the weight that ignores the reading, so that no deal goes without
FEWEST_DEALS = 60  # that a reading of sampled deals may rest on


class Guess(NamedTuple):
    cards: tuple[Card, ...]
    chance: float


def unproven(chance: float) -> float:
    """An estimate is never 0 or 1: a deal that was not drawn may be the true one."""
    return min(max(float(chance), 0.001), 0.999)


class WeightedDeals:
    """Nobody can answer Bob. By the plain count he may well hold the cards himself, but people
    ask more often for cards that they lack:

    >>> from assistant import read_game
    >>> from assistant.coach.advisor import Advisor
    >>> deals = Advisor(read_game('''
    ... edition: suspect-advanced
    ... players: Ann, Bob
    ... me: Ann
    ... hand: Mustard, White, Green, Rope, Spa, Living Room
    ... Bob asks Knife, Hall: nobody
    ... ''')).deals
    >>> round(deals.unread.chance_that("envelope", "Knife"), 2)
    0.33
    >>> deals.chance_that("envelope", "Knife") > 0.6
    True
    """

    def __init__(self, game: Game, count: Count, history: Sequence[Game] = ()) -> None:
        self.game, self.setup = game, game.setup
        # The dice are always the same, so that the same game gets the same advice.
        self.hands = sample_hands(count, np.random.default_rng(0))
        # envelopes[deal] is a number, and envelope_cards[number] the set of cards.
        self.envelope_cards, self.envelopes = np.unique(self.hands[-1], return_inverse=True)
        self.reading = Reading(game, self.hands, profiles(game, history))

        exact = count_envelopes(count)  # which takes the luck of the draw out of the envelopes
        ways = np.array([exact[int(cards)] for cards in self.envelope_cards])
        self._plain = _shares((ways / np.bincount(self.envelopes))[self.envelopes])
        self._sampled = count.deals > DRAWS
        self.weights = self.trusting(fitted.TRUST)

    def trusting(self, trust: float) -> Array:
        """The weights, with the reading's evidence raised to that power. They sum to 1."""
        evidence = _shares(self.reading.likelihood**trust)
        while self._sampled and 1 / (evidence @ evidence) < min(FEWEST_DEALS, len(evidence) / 2):
            evidence = _shares(evidence**0.8 + 1e-30)  # or it hangs on a lucky few of the draws
        return (1 - UNREAD) * _shares(evidence * self._plain) + UNREAD * self._plain

    @cached_property
    def outlooks(self) -> dict[Player, Outlook]:
        """What each rival has in mind now."""
        seats = self.setup.players
        return {p: self.reading.beliefs.outlook(seats.index(p)) for p in self.reading.rivals}

    def declares(self, rival: Player, wrong: bool | None = None) -> Array:
        """In each deal, the chance that the rival would accuse now: at all, wrongly or rightly."""
        theirs = self.outlooks[rival]
        right = np.minimum(1 / theirs.envelopes, 0.98)  # anyone's notes may slip
        chances = chances_of_accusing(theirs) * {None: 1, True: 1 - right, False: right}[wrong]
        return self.reading.rivals[rival].expected(chances.swapaxes(0, 1))

    def if_i_play_again(self, before_me: Sequence[Player]) -> Self:
        """The same deals, supposing that none of those rivals wins with what they know now."""
        chances = np.ones(len(self.weights))
        for rival in before_me:
            chances *= 1 - self.declares(rival, wrong=False)
        return self.given(chances)

    def given(self, chances: Array) -> Self:
        """The same deals, supposing something that has that chance in each."""
        return self._weighed(_shares(self.weights * chances))

    @cached_property
    def unread(self) -> Self:
        """The same deals, by the plain count."""
        return self._weighed(self._plain)

    @property
    def chances(self) -> Array:
        """Of each envelope, by its number."""
        return np.bincount(self.envelopes, self.weights)

    @property
    def guess(self) -> Guess:
        best = self.chances.argmax()
        return Guess(
            card_names(self.setup, self.envelope_cards[best]), unproven(self.chances[best])
        )

    @property
    def entropy(self) -> float:
        """Of the envelope, in nats."""
        return float(-self.chances @ np.log(self.chances))

    def chance_that(self, holder: Holder, *cards: Card) -> float:
        """That the holder has all those cards."""
        hand, wanted = self.hands[self.setup.holders.index(holder)], card_set(self.setup, cards)
        return float(self.weights @ (hand & wanted == wanted))

    def _weighed(self, weights: Array) -> Self:
        deals = copy(self)
        deals.weights = weights
        return deals


def _shares(weights: Array) -> Array:
    return np.asarray(weights / weights.sum())
