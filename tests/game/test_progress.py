import pytest

from assistant import Unreadable
from assistant.game.game import Game
from tests.games import CLASSIC, FOUR, THREE, TWO, game_of
from tests.simulate import simulate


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


def test_a_player_who_leaves_takes_no_turns_and_is_not_asked():
    game = game_of(FOUR, "Ann asks Rope, Hall: nobody", "Bob leaves", "Ann asks Rope, Hall: nobody")
    assert (game.progress.turn, game.progress.left) == ("Cat", {"Bob"})
    assert game.entries[0].passers(game.setup) == ("Bob", "Cat", "Dan")
    assert game.entries[2].passers(game.setup) == ("Cat", "Dan")
    assert game_of(THREE, "Ann is out", "Bob leaves", "Cat leaves").progress.ended


@pytest.mark.parametrize(
    "entry", ["Bob asks Rope, Hall: nobody", "Ann asks Rope, Hall: Bob shows", "Bob leaves"]
)
def test_a_player_who_has_left_can_only_turn_their_cards_up(entry):
    assert game_of(FOUR, "Bob leaves", "Bob reveals Rope").entries[1].cards == ("Rope",)
    with pytest.raises(Unreadable, match="Bob has left"):
        game_of(FOUR, "Bob leaves", entry)


def test_adding_entries_one_by_one_gives_the_same_game_and_progress():
    whole, _ = simulate(3, "classic", 6, 60, mess=0.9)
    afresh = Game(whole.setup, whole.entries)
    assert whole.progress.left
    assert whole.progress == afresh.progress
    assert all(old is new for old, new in zip(whole.entries, afresh.entries, strict=True))
