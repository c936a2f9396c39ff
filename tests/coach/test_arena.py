import json
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from click.testing import CliRunner

from assistant.cli.coaching import PLAYERS, advise_command, arena_command
from assistant.coach.arena.match import NAMES, Match, Outcome, play, play_match
from assistant.coach.arena.results import Result, calibration
from assistant.coach.simulated.deal import new_deal
from assistant.coach.simulated.rivals import Casual, Sharp
from assistant.game.editions import EDITIONS
from assistant.game.game import Game
from tests.coach.positions import EXAMPLES, FOUR, game_of


class Watched(Sharp):
    """Keeps every game that it is handed."""

    def __init__(self, rng):
        super().__init__(rng)
        self.given = []

    def move(self, game):
        self.given.append(game)
        return super().move(game)

    def show(self, game, asker, held):
        self.given.append(game)
        return super().show(game, asker, held)


def wins(match, games):
    return sum(play_match(match, seed).won for seed in range(games))


@pytest.mark.parametrize(("edition", "players"), [("suspect", 4), ("master-detective", 3)])
def test_no_player_can_see_a_hidden_card(edition, players):
    hidden_shows = 0
    for seed in range(5):
        deal = new_deal(EDITIONS[edition], NAMES[:players], "sharp", seed)
        seats = {name: Watched(Random(f"{seed} {name}")) for name in deal.hands}
        play(deal, seats)
        for name, seat in seats.items():
            for game in seat.given:
                assert game == Game(game.setup, game.entries)
                assert (game.setup.me, game.setup.hand) == (name, deal.hands[name])
                assert replace(game.setup, me=None, hand=()) == deal.setup
                assert game.setup.practice is None
                for asker, show in ((q.asker, show) for q in game.entries for show in q.shows):
                    assert (show.card is not None) == (name in (asker, show.player))
                    hidden_shows += show.card is None
    assert hidden_shows


def test_only_a_sharp_rival_learns_from_other_turns():
    game = game_of(FOUR, "Ann asks White, Rope: nobody", "Bob asks Spa, Plum: Cat shows")
    assert Casual(Random(0)).candidates(game)[1:] == [["Rope"], ["Spa", "Dining Room"]]
    assert Sharp(Random(0)).candidates(game)[1:] == [["Rope"], ["Dining Room"]]


@pytest.mark.parametrize(("rate", "fewest", "most"), [(0, 0, 0), (0.2, 70, 130), (1, 500, 500)])
def test_rivals_bluff_at_their_rate(rate, fewest, most):
    game, rival = game_of(FOUR), Casual(Random(0), rate)
    bluffs = sum(bool({*rival.move(game).cards} & {*game.setup.hand}) for _ in range(500))
    assert fewest <= bluffs <= most


def test_a_stray_question_may_be_any_legal_one():
    game, rival = game_of(FOUR), Casual(Random(0), bluff_rate=1, stray_rate=1)
    asked = {rival.move(game).cards for _ in range(1000)}
    assert asked == set(combinations(game.setup.deck.cards, 2))


@pytest.mark.parametrize(
    ("table", "notepad", "coach"),
    [(("suspect", 4, "sharp"), 21, 30), (("suspect-advanced", 2, "casual"), 39, 52)],
)
def test_the_coach_beats_a_perfect_notepad(table, notepad, coach):
    assert wins(Match(*table, "notepad"), 60) <= notepad
    assert wins(Match(*table, "coach"), 60) >= coach


@pytest.mark.parametrize("player", PLAYERS)
def test_every_player_wins_some_board_games(player):
    assert wins(Match("classic", 3, "casual", player, threshold=0.8), 3) > 0


def test_the_figures():
    outcomes = [Outcome(True, None)] * 79 + [Outcome(False, None)] * 18
    outcomes += [Outcome(True, 0.7), Outcome(False, 0.74), Outcome(False, 0.3)]
    result = Result(Match("suspect", 3, "sharp", "coach"), outcomes)
    assert (result.rate, result.missed) == (0.8, 2)
    assert result.interval == pytest.approx((0.7112, 0.8666), abs=1e-4)
    assert calibration(outcomes) == [(1, 0.3, 0), (2, pytest.approx(0.72), 0.5)]


def test_the_arena_gives_the_same_results_in_one_process_or_two():
    call = ["--table", "suspect:3", "--rivals", "sharp", "--games", "8", "--seed", "5"]
    one, two = (CliRunner().invoke(arena_command, [*call, "--json", "--jobs", n]) for n in "12")
    results = json.loads(one.stdout)["results"]
    assert [(row["player"], row["games"]) for row in results] == [("notepad", 8), ("coach", 8)]
    assert two.stdout == one.stdout
    text = CliRunner().invoke(arena_command, [*call, "--jobs", "1"]).stdout
    assert f"{results[1]['rate']:.1%}" in text
    assert "simulated" in text


@pytest.mark.parametrize(
    "call", ["--table suspect", "--table suspect:5", "--table chess:2", "--games 0", "--bluff nan"]
)
def test_the_arena_refuses_a_wrong_call(call):
    assert CliRunner().invoke(arena_command, call.split()).exit_code == 2


def test_the_advise_command():
    def run(name, *options):
        result = CliRunner().invoke(advise_command, [str(EXAMPLES / f"{name}.clue"), *options])
        return result.exit_code, result.stdout

    status, text = run("solved-on-a-rivals-turn")
    assert (status, text.splitlines()[0]) == (0, "Accuse Mustard, Rope, Dining Room.")
    status, text = run("master-detective", "--json", "--room", "gazebo")
    assert list(json.loads(text)) == ["action", "cards", "reason", "chance", "proven"]
    assert (status, json.loads(text)["cards"][-1]) == (0, "Gazebo")
    status, text = run("contradiction", "--json")
    assert (status, json.loads(text)["error"]) == (1, "contradiction")
    assert run("master-detective", "--room", "Attic")[0] == 2
