import pytest

from tests.games import CLASSIC, FOUR, THREE, TWO, game_of


@pytest.mark.parametrize(
    ("header", "entries", "turn"),
    [
        (FOUR, [], "Ann"),
        (FOUR, ["Dan passes"], "Ann"),
        (FOUR, ["Bob asks ?, ?: ?", "Dan has Rope"], "Cat"),
        (FOUR, ["~ Bob accuses: right"], "Cat"),
        (FOUR, ["Bob accuses: wrong", "Ann passes"], "Cat"),
        (FOUR, ["~ Bob accuses: wrong", "Ann passes"], "Bob"),
        (FOUR + "direction: right\n", ["Ann passes"], "Dan"),
        (THREE, ["Bob accuses: wrong", "Cat accuses: wrong", "Ann passes"], "Ann"),
    ],
)
def test_whose_turn_it_is(header, entries, turn):
    assert game_of(header, *entries).progress.turn == turn


@pytest.mark.parametrize(
    ("header", "entries", "winner"),
    [
        (FOUR, ["Bob accuses: right"], "Bob"),
        (FOUR, ["Bob accuses: wrong; Dan accuses: right; Ann accuses: right"], "Dan"),
        (FOUR, ["Bob accuses: wrong; Dan accuses: wrong"], None),
        (THREE, ["Bob accuses: wrong", "Cat accuses: wrong", "Ann accuses: wrong"], None),
        (TWO, ["Bob accuses: wrong", "Ann accuses: wrong"], None),
        (TWO, ["Bob accuses: wrong", "Ann accuses: right"], "Ann"),
    ],
)
def test_every_way_that_a_game_ends(header, entries, winner):
    game = game_of(header, *entries)
    assert not game.until(-1).progress.ended
    assert (game.progress.ended, game.progress.winner, game.progress.turn) == (True, winner, None)


def test_only_a_card_game_that_began_with_two_forces_an_accusation():
    assert game_of(TWO, "Bob accuses: wrong").progress.must_accuse == "Ann"
    assert game_of(THREE, "Bob accuses: wrong", "Cat accuses: wrong").progress.must_accuse is None
    board = "edition: classic\nplayers: Ann, Bob\nface down: 4\n"
    assert game_of(board, "Bob accuses: wrong").progress.must_accuse is None


@pytest.mark.parametrize(
    ("header", "entries", "wait"),
    [
        (FOUR, ["Ann asks Rope, Hall: nobody"], 3),
        (FOUR, ["Cat accuses: wrong", "Ann asks Rope, Hall: nobody"], 2),
        (FOUR, ["Dan passes"], 0),
        (FOUR, ["Ann accuses: wrong"], None),
        (CLASSIC, ["Ann asks Green, Rope, Study: nobody"], 0),
        (CLASSIC, ["Ann asks Green, Rope, Study: nobody", "Bob passes"], 4),
    ],
)
def test_how_long_i_must_wait_to_accuse(header, entries, wait):
    assert game_of(header, *entries).progress.turns_to_wait("Ann") == wait


@pytest.mark.parametrize(
    ("rule", "answer", "passers"),
    [
        ("", "Bob shows", ("Dan", "Ann")),
        ("direction: right\n", "Dan shows", ("Bob", "Ann")),
        ("answers: all\n", "Ann shows Plum", ("Dan", "Bob")),
        ("", "Dan skipped, nobody", ("Ann", "Bob")),
        ("", "Bob passes, Dan shows", ("Bob",)),
        ("", "Dan passes, ?", ("Dan",)),
    ],
)
def test_who_passed_when_the_question_wraps_round_the_table(rule, answer, passers):
    game = game_of(FOUR + rule, f"Cat asks Plum, Rope: {answer}")
    assert game.entries[0].passers(game.setup) == passers
