"""What each question may be answered with, and how much each answer would tell me."""

from itertools import combinations, product
from typing import NamedTuple, Self

import numpy as np

from assistant.deduce.effort import checkpoint
from assistant.deduce.layers import Array
from assistant.game.deck import KINDS
from assistant.game.setup import Setup

CARDS_A_KIND = 6  # weighed in a large deck: every card of Clue Suspect and of classic Clue
BATCH = 48  # questions at a time, which bounds the memory


class Answers(NamedTuple):
    """Each field is indexed [question, answer]."""

    chance: Array  # of getting that answer
    best: Array  # the chance of the likeliest envelope after it
    doubt: Array  # the entropy of the envelope after it, in nats

    def of(self, questions: Array) -> Self:
        return type(self)(*(field[questions] for field in self))

    def expected(self, values: Array) -> Array:
        """For each question, the mean of a value over its answers."""
        mean: Array = (self.chance * values).sum(axis=1)
        return mean


def answering_seats(setup: Setup, hands: Array) -> Array:
    """seats[card, deal]: how many rivals pass before my question reaches the card, if it does."""
    others = [setup.players.index(player) for player in setup.after(str(setup.me))]
    bits = np.array([[1 << card] for card in range(len(setup.deck.cards))], hands.dtype)
    seats = np.full((len(bits), hands.shape[1]), len(others), np.uint8)
    for passes, seat in enumerate(others):
        seats -= (hands[seat] & bits != 0) * np.uint8(len(others) - passes)
    return seats


def questions_to_weigh(setup: Setup, seats: Array, in_envelope: Array) -> Array:
    """questions[question, slot], as numbers of cards. `in_envelope` is each card's chance."""
    unanswered = (seats == len(setup.players) - 1).mean(axis=1)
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


def answers_given(setup: Setup, seats: Array, questions: Array, fresh: Array) -> Array:
    """answers[question, deal]: a number for who shows which card.

    A player with a choice shows the card for which fresh[card, deal] is least.
    """
    nobody, slots = len(setup.players) - 1, questions.shape[1]
    if setup.answers == "all":  # only which cards are shown: who shows them tells far less
        shown = seats < nobody
        return np.array(np.packbits(shown[questions.T], axis=0, bitorder="little")[0])
    order = seats.astype(np.uint16) << 10 | fresh.astype(np.uint16) << 2
    first = np.minimum.reduce([order[cards] | at for at, cards in enumerate(questions.T)])
    answers: Array = np.minimum((first >> 10) * slots + (first & 3), nobody * slots)
    return answers


def weigh_answers(answers: Array, envelopes: Array, weights: Array) -> Answers:
    """`envelopes` numbers each deal's envelope, from 0."""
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
