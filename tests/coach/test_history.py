from dataclasses import replace
from random import Random

import numpy as np
import pytest

from assistant import advise, solve
from assistant.coach import deals
from assistant.coach.advice import Advisor
from assistant.coach.briefing import brief
from assistant.coach.habits import down_to
from assistant.coach.simulated.person import Person
from assistant.coach.simulated.rivals import steady
from assistant.coach.simulated.table import new_deal, play
from assistant.game.editions import EDITIONS
from tests.coach.positions import DUEL, FOUR, example, game_of

UNANSWERED = game_of(DUEL, "Bob asks Knife, Hall: nobody")


def evening(habits, name="Bob", games=6):
    """Ann's logs. She is slow, and the rival sits elsewhere, at another edition."""
    for seed in range(games):
        deal = new_deal(EDITIONS["suspect"], (name, "Eve", "Ann"), None, seed)
        seats = {player: Person(steady("casual", 0, 0.5), Random(seed)) for player in deal.hands}
        yield play(deal, seats | {name: Person(habits, Random(seed))}).logs["Ann"]


def both_in_envelope(earlier):
    return Advisor(UNANSWERED, history=earlier).deals.chance_that("envelope", "Knife", "Hall")


def test_it_learns_who_bluffs():
    honest, bluffer = (evening(steady("sharp", bluffs), "BOB") for bluffs in (0, 1))
    assert both_in_envelope(honest) - 0.1 > both_in_envelope(()) > both_in_envelope(bluffer) + 0.2


@pytest.mark.parametrize(
    ("habits", "words"),
    [
        (steady("sharp", 1), "often asks for their own cards"),
        (steady("sharp", 0), "asks for cards that they suspect"),
        (steady("sharp", 0), "takes notes on other people's turns"),
        (steady("casual", 0), "ignores other people's turns"),
        (steady("casual", 0, 1), "asks without much of a plan"),
        (steady("sharp")._replace(accuses=down_to(4)), "gambles before being sure"),
    ],
)
def test_it_says_what_it_has_learned_of_a_rival_and_nothing_of_a_stranger(habits, words):
    bob, cat, _ = brief(game_of(FOUR), history=evening(habits, games=8)).rivals
    assert words in bob.habits.lower()
    assert cat.habits == ""


def test_it_reads_no_notes_into_questions_that_are_asked_at_random():
    for games in (2, 4, 8):
        bob, *_ = brief(game_of(FOUR), history=evening(steady("sharp", 0, 1), games=games)).rivals
        assert "other people's turns" not in bob.habits


def test_practice_strangers_and_clashes_teach_nothing():
    games = list(evening(steady("sharp", 1)))
    practice = [replace(game, setup=replace(game.setup, practice=1)) for game in games]
    others = [*evening(steady("sharp", 1), "Zed"), example("contradiction")]
    assert both_in_envelope(practice + others) == pytest.approx(both_in_envelope(()))


def test_only_the_latest_games_are_read_and_each_only_once():
    old, new = (list(evening(steady("sharp", bluffs), games=8)) for bluffs in (0, 1))
    deals._lessons.cache_clear()
    many = deals.profiles(UNANSWERED, old * 24 + new)
    assert np.array_equal(many["Bob"], deals.profiles(UNANSWERED, new)["Bob"])
    assert deals._lessons.cache_info().misses == deals.GAMES_A_RIVAL


def test_history_leaves_every_envelope_possible_and_proves_nothing():
    earlier = list(evening(steady("sharp", 0)))
    chances = Advisor(UNANSWERED, history=earlier).deals.chances
    assert np.count_nonzero(chances) == len(solve(UNANSWERED).envelopes)
    assert not advise(UNANSWERED, history=earlier).proven
