"""The arena's slips."""

from collections import Counter

import pytest

from assistant.coach.arena.matches import Matchup, Result, as_text, play_match
from assistant.coach.simulated.slips import SLIPS, false_no
from assistant.game.entries import Question, Reply
from assistant.game.legality import check_entry
from tests.games import FOUR, game_of
from tests.simulate import simulate


@pytest.mark.parametrize("table", [("suspect", 4), ("classic", 4), ("master-detective", 5)])
def test_every_slip_is_another_turn_that_could_be_logged(table):
    game, truth = simulate(0, *table, 12)
    hands = {player: [c for c in truth if truth[c] == player] for player in game.setup.players}
    made = Counter()
    for question in game.entries:
        for slip in SLIPS:
            for wrong in slip(game.setup, hands, question):
                check_entry(game.setup, wrong)
                made[slip] += 1
                assert wrong != question
    assert {*made} == {*SLIPS}


def test_after_a_false_no_the_question_goes_on():
    hands = {"Ann": [], "Bob": ["Rope"], "Cat": [], "Dan": ["Hall"]}
    question = Question("Ann", ("Rope", "Hall"), (Reply("Bob", "shows", "Rope"),))
    [wrong] = false_no(game_of(FOUR).setup, hands, question)
    assert wrong.text == "Ann asks Rope, Hall: Dan shows Hall"


@pytest.mark.parametrize("player", ["coach", "first-fix", "checks", "gambles"])
def test_each_player_plays_on_through_slips(player):
    match = Matchup("suspect", 3, "casual", player, slip_rate=0.3)
    result = Result(match, [play_match(match, seed) for seed in range(4)])
    assert any(outcome.clashed for outcome in result.outcomes)
    assert f"won {result.slips.wins} of {result.slips.games} with a slip" in as_text([result])


def test_a_game_with_no_slip_is_the_same_at_any_rate():
    match = Matchup("suspect", 3, "sharp", "notepad")
    pairs = [
        (play_match(match, n), play_match(match._replace(slip_rate=0.1), n)) for n in range(12)
    ]
    assert {slipping.slipped for _, slipping in pairs} == {False, True}
    assert all(clean == slipping for clean, slipping in pairs if not slipping.slipped)
