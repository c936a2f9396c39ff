from itertools import product
from random import Random

import numpy as np
import pytest

from assistant import solve
from assistant.coach.advisor import Advisor
from assistant.coach.forecast.deals import card_set, pick
from assistant.coach.forecast.prospects import chance_to_win
from assistant.coach.forecast.reading import read_table
from assistant.coach.simulated.deal import as_seen_by, new_deal
from assistant.coach.simulated.rivals import RIVALS
from assistant.game.editions import EDITIONS
from assistant.game.game import Game
from tests.brute_force import all_deals
from tests.coach.positions import DUEL, FOUR, game_of


def in_envelope(position, card):
    return position.weights @ (position.hands[-1] & card_set(position.setup, [card]) != 0)


def test_pick_gives_each_card_of_a_set_an_equal_share():
    sets = np.array([0b101001] * 6 + [0], np.uint16)
    luck = np.array([0, 0.3, 0.4, 0.6, 0.7, 0.999, 0.5])
    assert pick(sets, luck).tolist() == [1, 1, 8, 8, 32, 32, 0]


def test_a_few_deals_are_all_drawn_equally():
    game = game_of(FOUR, "envelope has Mustard, Rope", "Bob has Green, Knife")
    deals, copies = np.unique(Advisor(game).position.hands, axis=1, return_counts=True)
    fitting = [
        deal
        for deal in all_deals(game.setup)
        if (deal["Mustard"], deal["Rope"]) == ("envelope", "envelope")
        and (deal["Green"], deal["Knife"]) == ("Bob", "Bob")
    ]
    assert deals.shape[1] == len(fitting)
    assert len(set(copies)) == 1


def test_a_card_that_a_rival_asks_about_is_seldom_theirs():
    game = game_of(DUEL, "Bob asks Knife, Hall: nobody")
    read, unread = Advisor(game).position, Advisor(game, reads=False).position
    exact = solve(game).odds["Knife"]["envelope"]
    assert in_envelope(unread, "Knife") == pytest.approx(exact)
    assert in_envelope(read, "Knife") > exact + 0.3


def test_no_reading_leaves_a_possible_envelope_without_weight():
    game = game_of(DUEL, *["Bob asks Knife, Hall: nobody"] * 200)
    chances = Advisor(game).position.chances
    assert len(chances) == len(solve(game).envelopes)
    assert chances.min() > 1e-6


def rivals_views(edition, players, rivals, turns):
    """For each seed and rival: their candidates as the coach has them, and as they have them."""
    for seed in range(25):
        rng, names = Random(seed), ("Ann", "Bob", "Cat", "Dan")[:players]
        deal = new_deal(EDITIONS[edition], names, rivals, seed)
        rival, log = RIVALS[rivals](rng), []

        def view(player, deal=deal, log=log):
            return Game(deal.seat(player), tuple(as_seen_by(player, turn) for turn in log))

        for asker in (names * turns)[:turns]:
            if not (move := rival.move(view(asker))).accuses:
                log.append(deal.answer(asker, move.cards, lambda _, held: held[0]))
        setup = deal.seat("Ann")
        truth = deal.hands | {"table": setup.table, "envelope": deal.envelope}
        hands = np.array([[card_set(setup, truth[h])] for h in setup.holders], np.uint32)
        minds = read_table(Game(setup, tuple(log)), hands, np.random.default_rng(0)).minds
        for seat in range(1, players):
            own = [card for kind in rival.candidates(view(names[seat])) for card in kind]
            yield int(minds.candidates(seat)[0]), card_set(setup, own)


@pytest.mark.parametrize("table", [("suspect", 4), ("suspect-advanced", 3), ("classic", 3)])
def test_in_the_true_deal_the_coach_knows_what_each_rival_knows(table):
    assert all(modelled == own for modelled, own in rivals_views(*table, "casual", 8))
    sharp = list(rivals_views(*table, "sharp", 8))
    assert all(modelled & own == own for modelled, own in sharp)
    assert sum(modelled == own for modelled, own in sharp) > 0.85 * len(sharp)


def test_prospects_rise_with_knowledge_and_with_time():
    turns = [np.array([1.0] * left + [0.0] * (4 - left)) for left in range(5)]
    chances = np.array(
        [chance_to_win(np.array(1 / n), np.log(n), left) for n, left in product((20, 5, 2), turns)]
    ).reshape(3, 5)
    assert (chances[:, 0] == 0).all()
    assert (np.diff(chances, axis=1) > 0).all()
    assert (np.diff(chances[:, 1:], axis=0) > 0).all()
