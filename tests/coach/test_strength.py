"""A few seeded games against the familiar habits, to notice a coach that has got clearly worse."""

from functools import cache

import numpy as np

from assistant.coach import fitted
from assistant.coach.arena.fit import TRUSTS, fit_prospects, sampled_game, surprise
from assistant.coach.arena.matches import CARD_TABLES, EVENING, Matchup, play_match

SEEDS = range(0, 12 * EVENING, EVENING)  # different people each time


@cache
def played():
    games = [sampled_game(Matchup(*t, "familiar", "coach"), s) for t in CARD_TABLES for s in SEEDS]
    return [outcome for outcome, _ in games], [turn for _, turns in games for turn in turns]


def test_the_coach_wins_more_than_a_perfect_notepad():
    notepad = [
        play_match(Matchup(*t, "familiar", "notepad"), s) for t in CARD_TABLES for s in SEEDS
    ]
    wins, baseline = (sum(outcome.won for outcome in each) for each in (played()[0], notepad))
    assert wins >= max(45, baseline + 5)


def test_its_chances_of_winning_are_nearly_as_good_as_a_fit_to_these_very_games():
    turns = played()[1]
    loss = surprise(turns)
    assert loss(fitted.COST, fitted.RELIEF) < loss(*fit_prospects(turns)) + 0.03
    stated = np.mean([turn.prospects.wins() for turn in turns])
    assert abs(stated - np.mean([turn.won for turn in turns])) < 0.08


def test_it_trusts_its_reading_about_as_much_as_these_games_bear_out():
    turns = played()[1]
    trust = np.abs(TRUSTS - fitted.TRUST).argmin()
    assert TRUSTS[0] < fitted.TRUST < TRUSTS[-1]
    losses = -np.log([turn.truth + 1e-4 for turn in turns]).mean(axis=0)
    assert losses[trust] < losses.min() + 0.02
