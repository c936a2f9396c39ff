"""Reading the table: a deal is likelier if the rivals' questions make sense in it."""

from math import comb, prod
from typing import NamedTuple

import numpy as np

from assistant.coach.forecast.deals import card_set, kind_sets
from assistant.coach.forecast.minds import Minds, Turn, minds_of
from assistant.deduce.effort import checkpoint
from assistant.deduce.knowledge import members
from assistant.deduce.layers import Array
from assistant.game.entries import Glimpse, Question
from assistant.game.game import Game
from assistant.game.setup import Setup

# A habit is how often a rival bluffs with a card of their own, and how often they ask just
# anything. Nobody is assumed to have one of them: each rival's questions decide between them.
SHARES, BLUFFS, STRAYS = np.array(
    [
        (0.15, 0.02, 0.005),
        (0.55, 0.20, 0.005),
        (0.15, 0.50, 0.005),
        (0.15, 0.20, 0.600),
    ]
).T[:, :, None]
ENTRIES_READ = 40  # the latest ones, which bounds the work in a long log
UNREAD = 0.002  # the share of the weight that is spread evenly, so that no deal goes without
FEWEST_DEALS = 60  # that a reading of sampled deals may rest on


class Reading(NamedTuple):
    minds: Minds  # as they stand after the last entry
    weights: Array  # of the deals: all positive, and 1 in sum


def read_table(game: Game, hands: Array, rng: np.random.Generator) -> Reading:
    """Replay the log in every deal, weighing each question by what its asker knew then."""
    setup, minds = game.setup, minds_of(game.setup, hands)
    habits: dict[int, Array] = {seat: SHARES.copy() for seat in minds.may}
    weights = np.ones(hands.shape[1])
    for age, entry in zip(range(len(game.entries), 0, -1), game.entries, strict=True):
        checkpoint()
        if isinstance(entry, Glimpse) and not entry.aside:
            _watch(minds, entry)
        elif isinstance(entry, Question) and not entry.aside:
            turn = _replay(minds, entry, rng)
            readable = age <= ENTRIES_READ and entry.heard == entry.cards
            if readable and entry.asker == setup.me:
                weights *= _chance_of_shows(minds, turn, entry)
            elif readable:
                habits[turn.asker] = habits[turn.asker] * _chance_of_asking(minds, entry)
            minds.hear(turn)
            if readable and entry.asker != setup.me and setup.rules.ask_then_accuse:
                habits[turn.asker] = habits[turn.asker] * _chance_of_not_accusing(minds, turn.asker)
    for fit in habits.values():
        weights *= fit.sum(axis=0)
    return Reading(minds, (1 - UNREAD) * weights / weights.sum() + UNREAD / len(weights))


def softened(weights: Array) -> Array:
    """Weights evened out until they no longer hang on a lucky few of the deals drawn."""
    while 1 / (weights @ weights) < min(FEWEST_DEALS, len(weights) / 2):
        weights = weights**0.8 / (weights**0.8).sum()
    return weights


def _chance_of_asking(minds: Minds, question: Question) -> Array:
    """For each habit and deal. The order of the cards is ignored, as a log need not keep it."""
    setup = minds.setup
    seat, asked = setup.players.index(question.asker), card_set(setup, question.heard)
    candidates = minds.candidates(seat)
    unsolved = minds.unsolved(candidates)
    cards = [1 << card for card in members(asked)]
    own = [(minds.hands[seat] & card != 0) / setup.hand_sizes[seat] for card in cards]
    if setup.rules.any_two_cards:
        choices = np.maximum(np.bitwise_count(unsolved), 2).astype(float)
        first, second = ((unsolved & card != 0) / choices for card in cards)
        honest = 2 * first * second * choices / (choices - 1)
        bluff = first * own[1] + second * own[0]
    else:
        chosen = [
            (candidates & card != 0) / np.bitwise_count(candidates & kind).astype(float)
            for card, kind in zip(cards, minds.kinds, strict=True)
        ]
        honest = prod(chosen)
        bluff = sum(mine * prod(chosen[:at] + chosen[at + 1 :]) for at, mine in enumerate(own))
    # A rival who was sure would have accused instead.
    purposeful = ((1 - BLUFFS) * honest + BLUFFS * bluff) * (unsolved != 0)
    chance: Array = (1 - STRAYS) * purposeful + STRAYS / _legal_questions(setup)
    return chance


def _chance_of_not_accusing(minds: Minds, seat: int) -> Array:
    return np.where(minds.unsolved(minds.candidates(seat)) != 0, 1, STRAYS)


def _chance_of_shows(minds: Minds, turn: Turn, question: Question) -> Array:
    """Whoever showed me a card is likelier to have had no choice."""
    chance = np.ones(minds.hands.shape[1])
    for player, _, card in question.shows:
        if card is not None:
            seat = minds.setup.players.index(player)
            matching = minds.hands[seat] & turn.shows[seat]
            again = matching & minds.seen[turn.asker]
            usual = np.where(again != 0, again, matching)
            chance *= np.where(usual & turn.shown[seat], 1.0, 0.1) / np.bitwise_count(usual)
    return chance


def _legal_questions(setup: Setup) -> int:
    if setup.rules.any_two_cards:
        return comb(len(setup.deck.cards), 2)
    return prod(kind.bit_count() for kind in kind_sets(setup))


def _replay(minds: Minds, question: Question, rng: np.random.Generator) -> Turn:
    """The logged turn, with a card drawn in each deal for every show that I did not see."""
    setup, hands = minds.setup, minds.hands
    asker, heard = setup.players.index(question.asker), card_set(setup, question.heard)
    lacks, shows = np.zeros((2, len(hands), 1), hands.dtype)
    shown = np.zeros_like(hands)
    lacks[[setup.players.index(player) for player in question.passers(setup)]] = heard
    for player, _, card in question.shows:
        seat = setup.players.index(player)
        if question.heard == question.cards:
            shows[seat] = heard
        if card is None:
            matching = hands[seat] & shows[seat]
            shown[seat] = minds.card_shown(asker, matching, rng.random(len(matching)))
        else:
            shown[seat] = card_set(setup, [card])
    return Turn(asker, lacks, shows, shown)


def _watch(minds: Minds, glimpse: Glimpse) -> None:
    setup = minds.setup
    if glimpse.holder not in setup.players:
        return
    cards = np.zeros((len(minds.hands), 1), minds.hands.dtype)
    cards[setup.players.index(glimpse.holder)] = card_set(setup, glimpse.cards)
    for seat, player in enumerate(setup.players):
        if glimpse.verb == "reveals" or player == glimpse.witness:
            minds.see(seat, cards)
