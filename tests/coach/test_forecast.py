from itertools import product
from random import Random

import numpy as np
import pytest

from assistant import solve
from assistant.coach import habits
from assistant.coach.advice import Advisor
from assistant.coach.cardsets import card_set
from assistant.coach.habits import NOTES
from assistant.coach.race import Prospects
from assistant.coach.reading import TableReading
from assistant.coach.simulated.person import Person
from assistant.coach.simulated.rivals import steady
from assistant.coach.simulated.table import as_seen_by, new_deal
from assistant.game.editions import EDITIONS
from assistant.game.game import Game
from tests.brute_force import all_deals
from tests.coach.positions import DUEL, FOUR, game_of


def test_a_few_deals_are_all_drawn_equally():
    game = game_of(FOUR, "envelope has Mustard, Rope", "Bob has Green, Knife")
    deals, copies = np.unique(Advisor(game).deals.hands, axis=1, return_counts=True)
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
    read, unread = Advisor(game).deals, Advisor(game, reads=False).deals
    exact = solve(game).odds["Knife"]["envelope"]
    assert unread.chance_that("envelope", "Knife") == pytest.approx(exact)
    assert read.chance_that("envelope", "Knife") > exact + 0.25


def test_no_reading_leaves_a_possible_envelope_without_weight():
    game = game_of(DUEL, *["Bob asks Knife, Hall: nobody"] * 200)
    chances = Advisor(game).deals.chances
    assert len(chances) == len(solve(game).envelopes)
    assert chances.min() > 1e-6


def test_cards_that_one_may_hold_are_not_taken_as_seen():
    beliefs = Advisor(game_of(FOUR, "Bob has Knife or Green")).deals.reading.beliefs
    assert not beliefs.seen.any()


def test_a_player_who_has_left_answers_nothing():
    lines = ("envelope has Mustard, Rope", "Bob has Spa or Dining Room", "Bob leaves")
    advisor = Advisor(game_of(FOUR, *lines))
    assert advisor.planner.rivals == ["Cat", "Dan"]
    assert advisor.on_my_turn().action == "accuse"
    assert "No question can help" in advisor.on_my_turn().reason


def rivals_views(edition, players, rivals, kind, turns):
    """For each seed and rival: their candidates as the coach has them, and as they have them."""
    for seed in range(25):
        rng, names = Random(seed), ("Ann", "Bob", "Cat", "Dan")[:players]
        deal = new_deal(EDITIONS[edition], names, rivals, seed)
        rival, log = Person(steady(rivals), rng), []

        def view(player, deal=deal, log=log):
            return Game(deal.seat(player), tuple(as_seen_by(player, turn) for turn in log))

        for asker in (names * turns)[:turns]:
            if not (move := rival.move(view(asker))).accuses:
                log.append(deal.answer(asker, move.cards, lambda _, held: held[0]))
        setup = deal.seat("Ann")
        truth = deal.hands | {"table": setup.table, "envelope": deal.envelope}
        hands = np.array([[card_set(setup, truth[h])] for h in setup.holders], np.uint32)
        beliefs = TableReading(Game(setup, tuple(log)), hands, {}).beliefs
        for seat in range(1, players):
            modelled = beliefs.suspicions(seat).candidates[list(NOTES).index(kind)]
            yield modelled.item(), rival.view(view(names[seat])).candidates.item()


@pytest.mark.parametrize("table", [("suspect", 4), ("suspect-advanced", 3), ("classic", 3)])
def test_in_the_true_deal_the_coach_knows_what_each_rival_knows(table):
    casual = rivals_views(*table, "casual", habits.OwnTurns, 8)
    assert all(modelled == own for modelled, own in casual)
    sharp = list(rivals_views(*table, "sharp", habits.Everything, 8))
    assert all(modelled & own == own for modelled, own in sharp)
    assert sum(modelled == own for modelled, own in sharp) > 0.85 * len(sharp)


def test_prospects_rise_with_knowledge_and_with_time():
    turns = [np.array([1.0] * left + [0.0] * (4 - left)) for left in range(5)]
    chances = np.array(
        [Prospects(1 / n, np.log(n), left, 0).wins() for n, left in product((20, 5, 2), turns)]
    ).reshape(3, 5)
    assert (chances[:, 0] == 0).all()
    assert (np.diff(chances, axis=1) >= 0).all()
    assert (np.diff(chances[:, 1:], axis=0) > 0).all()
