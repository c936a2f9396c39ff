from dataclasses import replace

import pytest

from assistant import read_game
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import fits
from assistant.explain.conflict import find_conflict
from assistant.explain.proof import refute
from assistant.explain.repairs import find_repairs
from assistant.game.notation import write_game
from tests.brute_force import fitting_deals
from tests.games import FOUR, example, game_of
from tests.simulate import simulate, with_a_slip


def repairs(game):
    return [repair.description for repair in find_repairs(game, find_conflict(game))]


def only(game, entries):
    return replace(game, entries=tuple(game.entries[at] for at in sorted(entries)))


def test_the_cause_is_minimal_and_every_repair_works():
    slipped = (with_a_slip(n, simulate(n, "suspect", 3 + n % 2, 9, mess=0.2)[0]) for n in range(30))
    games = [game for game in slipped if not fits(Knowledge.of_game(game))]
    assert len(games) > 15
    for game in games:
        conflict = find_conflict(game)
        assert not fitting_deals(only(game, conflict.entries))
        assert all(fitting_deals(only(game, {*conflict.entries} - {at})) for at in conflict.entries)
        assert refute(game, conflict.entries)[-1].startswith(("But ", "There is no other way"))
        found = find_repairs(game, conflict)
        assert found[-1].description.endswith("aside")
        assert all(fitting_deals(read_game(write_game(repair.game))) for repair in found)


def test_a_pass_and_a_show():
    game = game_of(
        FOUR,
        "Ann asks Green, Rope: Cat shows Rope",
        "Bob passes",
        "Ann asks Green, Hall: Bob shows Green",
    )
    conflict = find_conflict(game)
    assert conflict.cause == "Bob said no to Green in turn 1, but Bob showed Green in turn 3."
    assert not conflict.doubts_setup
    assert {"Turn 1: Bob said no by mistake", "Turn 3: Cat showed, not Bob"} <= {*repairs(game)}


def test_the_set_up_may_be_the_slip():
    game = game_of(FOUR, *["Bob asks Plum, Hall: nobody"] * 2)
    assert find_conflict(game).cause == ("You have Plum, but you said no to Plum in turn 1.")
    first, *_, last = repairs(game)
    assert first.startswith("Set-up: in your hand, it was")
    assert first.endswith("not Plum")
    assert last == "Set turns 1 and 2 aside"


def test_the_likeliest_repair_comes_first():
    game = example("contradiction")
    found = find_repairs(game, find_conflict(game))
    mended = [repair.likelihood for repair in found if "aside" not in repair.description]
    assert mended == sorted(mended, reverse=True)
    assert found[0].description == "Turn 3: Dan showed, not Bob"


@pytest.mark.parametrize("entry", ["envelope has Green, White", "Bob has Green, White, Rope, Hall"])
def test_one_entry_can_be_impossible_by_itself(entry):
    game = game_of(FOUR, "Ann passes", entry)
    assert find_conflict(game).entries == [1]
    assert "Set turn 2 aside" in repairs(game)


def test_facts_that_clash_only_through_the_rules_are_not_set_against_each_other():
    cause = find_conflict(game_of(FOUR, "Ann asks Green, White: nobody")).cause
    assert cause.startswith("These can't all be true, because the envelope has only one suspect: ")
