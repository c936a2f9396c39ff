"""What each question of mine may be answered with, and how much each answer would tell me."""

from itertools import combinations, product
from typing import NamedTuple, Self

import numpy as np

from assistant.deduce.effort import checkpoint
from assistant.deduce.layers import Array
from assistant.game.deck import KINDS, Card
from assistant.game.entries import Question
from assistant.game.game import Game
from assistant.game.setup import Setup

CARDS_A_KIND = 6  # weighed in a large deck: every card of Clue Suspect and of classic Clue
BATCH = 48  # questions at a time, which bounds the memory


class Answers(NamedTuple):
    """Each field is indexed [question, answer]."""

    chance: Array  # of getting that answer
    best: Array  # the chance of the likeliest envelope after it
    entropy: Array  # of the envelope after it, in nats

    def of(self, questions: Array) -> Self:
        return type(self)(*(field[questions] for field in self))

    def expected(self, values: Array) -> Array:
        """For each question, the mean of a value over its answers."""
        mean: Array = (self.chance * values).sum(axis=1)
        return mean


class Questions:
    """The questions worth weighing, and the answer that each would get in each deal."""

    def __init__(self, game: Game, hands: Array, weights: Array, seen: Array | int = 0) -> None:
        """`seen` holds the cards that I have been shown, which a rival would rather show again."""
        self.setup = setup = game.setup
        bits = np.array([[1 << card] for card in range(len(setup.deck.cards))], hands.dtype)
        # passes[card, deal]: how many rivals say no before my question reaches the card
        others = [p for p in setup.after(str(setup.me)) if p not in game.progress.left]
        self._others = others
        self.passes = np.full((len(bits), hands.shape[1]), len(others), np.uint8)
        for at, player in enumerate(others):
            holds = hands[setup.players.index(player)] & bits != 0
            self.passes -= holds * np.uint8(len(others) - at)
        unanswered = (self.passes == len(others)).mean(axis=1)
        # cards[question, slot], as numbers of cards
        self.cards = _worth_weighing(setup, unanswered, (hands[-1] & bits != 0) @ weights)
        whim = np.random.default_rng(0).integers(128, size=self.passes.shape, dtype=np.uint8)
        # answers[question, deal]: a number for who shows which card
        self.answers = self._answers(len(others), whim + (seen & bits == 0) * np.uint8(128))

    def names(self, question: int) -> tuple[Card, ...]:
        return tuple(self.setup.deck.cards[card] for card in self.cards[question])

    def number_of(self, question: Question) -> int:
        """The number in `answers` for a logged answer, where only the first who can shows."""
        for player, _, card in question.shows:
            return self._others.index(player) * len(question.cards) + question.cards.index(card)
        return len(self._others) * len(question.cards)

    def _answers(self, nobody: int, reluctance: Array) -> Array:
        """A player with a choice shows the card for which reluctance[card, deal] is least."""
        if self.setup.answers == "all":  # only which cards are shown: who shows them tells far less
            shown = self.passes < nobody
            return np.array(np.packbits(shown[self.cards.T], axis=0, bitorder="little")[0])
        slots = self.cards.shape[1]
        order = self.passes.astype(np.uint16) << 10 | reluctance.astype(np.uint16) << 2
        first = np.minimum.reduce([order[cards] | at for at, cards in enumerate(self.cards.T)])
        answers: Array = np.minimum((first >> 10) * slots + (first & 3), nobody * slots)
        return answers


def weigh_answers(answers: Array, envelopes: Array, weights: Array) -> Answers:
    """`envelopes` numbers each deal's envelope, from 0.

    Of four deals with three envelopes, one answer singles out the first, and the other leaves two:

    >>> weighed = weigh_answers(np.array([[0, 0, 1, 1]]), np.array([0, 0, 1, 2]), np.full(4, 0.25))
    >>> print(weighed.chance, weighed.best)
    [[0.5 0.5]] [[1.  0.5]]
    """
    width, depth = int(answers.max()) + 1, int(envelopes.max()) + 1
    parts = []
    for start in range(0, len(answers), BATCH):
        checkpoint()
        batch = answers[start : start + BATCH]
        cells = (np.arange(len(batch))[:, None] * width + batch) + envelopes * (len(batch) * width)
        tally = np.bincount(cells.ravel(), np.tile(weights, len(batch)), len(batch) * width * depth)
        joint = tally.reshape(depth, len(batch), width).astype(np.float32) + np.float32(1e-30)
        chance = joint.sum(axis=0)
        after = joint / chance
        parts.append((chance, after.max(axis=0), -(after * np.log(after)).sum(axis=0)))
    return Answers(*(np.concatenate(field).astype(float) for field in zip(*parts, strict=True)))


def most_telling(game: Game, hands: Array, weights: Array) -> tuple[Card, ...]:
    """The question that leaves the least entropy, with no thought for who overhears it."""
    questions = Questions(game, hands, weights)
    _, envelopes = np.unique(hands[-1], return_inverse=True)
    answers = weigh_answers(questions.answers, envelopes, weights)
    return questions.names(int(answers.expected(answers.entropy).argmin()))


def _worth_weighing(setup: Setup, unanswered: Array, in_envelope: Array) -> Array:
    """Both arrays give a chance for each card."""
    kinds = []
    for kind, names in setup.deck.kinds.items():
        cards = [setup.deck.cards.index(name) for name in names]
        is_room = kind == KINDS[-1] and not setup.rules.any_two_cards
        if len(cards) > CARDS_A_KIND and not is_room:
            # The likeliest, and one that nobody will show, which leaves the answer to the rest.
            quiet = max(cards, key=lambda card: unanswered[card])
            cards.sort(key=lambda card: (card != quiet, -in_envelope[card]))
            cards = sorted(cards[:CARDS_A_KIND])
        kinds.append(cards)
    if setup.rules.any_two_cards:
        return np.array([*combinations([card for cards in kinds for card in cards], 2)])
    return np.array([*product(*kinds)])
