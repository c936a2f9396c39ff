from dataclasses import replace

from assistant import read_game
from assistant.game.edits import (
    commented_out,
    deleted,
    inserted,
    misfits,
    note_of,
    noted,
    set_aside,
    with_setup,
)
from assistant.game.entries import Leaves
from assistant.game.notation import write_game
from assistant.game.pencil import Pencil
from tests.games import FOUR, THREE, game_of

LOG = (
    "Bob asks Hall, Rope: Dan shows",
    "Dan shows Rope to Bob",
    "Bob accuses Green, Rope, Hall: wrong",
)


def test_renamed_players_and_cards_are_followed():
    header = FOUR.replace("Bob", "Rob") + "weapons: Candlestick, Knife, Cord, Pistol\n"
    renamed = game_of(header, *(line.replace("Bob", "Rob").replace("Rope", "Cord") for line in LOG))
    assert (
        with_setup(game_of(FOUR, *LOG), renamed.setup, {"Bob": "Rob"}, {"Rope": "Cord"}) == renamed
    )


def test_my_own_marks_follow_a_rename_and_go_with_their_card():
    marks = Pencil("Bob", "has", "Rope"), Pencil("envelope", "maybe", "Hall")
    header = FOUR.replace("Bob", "Rob") + "weapons: Candlestick, Knife, Cord, Pistol\n"
    setup = read_game(header + "rooms: Kitchen, Spa, Dining Room, Living Room, Attic").setup
    game = replace(game_of(FOUR), pencil=marks)
    game = with_setup(game, setup, {"Bob": "Rob"}, {"Rope": "Cord", "Hall": ""})
    assert game.pencil == (Pencil("Rob", "has", "Cord"),)


def test_the_turns_of_someone_who_has_gone_never_pass_to_whoever_gets_that_name():
    setup = read_game(THREE).setup
    game = with_setup(
        game_of(FOUR, "Cat passes", "Dan passes"), setup, {"Cat": "", "Dan": "Cat"}, {}
    )
    assert [misfit.turn for misfit in misfits(game)] == [1]


def test_changing_seats_renames_nobody():
    game, reseated = game_of(FOUR, *LOG), read_game(FOUR.replace("Bob, Cat", "Cat, Bob"))
    assert with_setup(game, reseated.setup, {}, {}).entries == game.entries


def test_entries_that_no_longer_fit_stay_as_comments():
    game = with_setup(
        game_of(FOUR, "Cat passes", *LOG[:2], "Ann passes"), read_game(THREE).setup, {}, {}
    )
    assert [misfit.turn for misfit in misfits(game)] == [2, 3]
    text = write_game(commented_out(game, misfits(game)))
    assert text.endswith(f"Cat passes\n# {LOG[0]}\n# {LOG[1]}\nAnn passes\n")
    assert len(read_game(text).entries) == 2


def test_deleting_an_entry_keeps_its_comments():
    game = game_of(FOUR, "# tea", "Ann passes  # slow", "# the end")
    assert write_game(deleted(game, 0)).endswith("\n\n# tea\n# slow\n# the end\n")


def test_who_was_asked_follows_any_edit_to_who_left():
    def passers(game):
        return game.entries[-1].passers(game.setup)

    game = game_of(FOUR, "Bob leaves", "Ann asks Rope, Hall: nobody")
    assert passers(deleted(game, 0)) == passers(set_aside(game, 0)) == ("Bob", "Cat", "Dan")
    assert passers(inserted(game, 0, Leaves("Dan"))) == ("Cat",)
    assert passers(
        with_setup(game, read_game(FOUR.replace("Bob", "Rob")).setup, {"Bob": "Rob"}, {})
    ) == ("Cat", "Dan")


def test_a_note_is_the_comment_beside_its_entry():
    game = noted(game_of(FOUR, "# tea", "Bob passes"), 0, " he\nhesitated ")
    assert write_game(game).endswith("# tea\nBob passes  # he hesitated\n")
    assert note_of(read_game(write_game(game)).entries[0]) == "he hesitated"
    assert write_game(noted(game, 0, "")).endswith("# tea\nBob passes\n")
