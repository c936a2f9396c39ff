import pytest

from assistant import read_game
from assistant.game.editions import EDITIONS
from assistant.game.errors import BadSetup
from assistant.storage.preferences import Preferences
from assistant.tui.setup.form import Form
from tests.games import FOUR, TWO, example_text
from tests.tui.table import open_app


def form_for(edition, players, **rules):
    return Form(EDITIONS[edition], EDITIONS[edition].deck, list("ABCDEF"[:players]), **rules)


@pytest.mark.parametrize(
    ("form", "sizes", "face_up", "face_down"),
    [
        (form_for("suspect", 2), [4, 4], 1, 0),
        (form_for("suspect-advanced", 4), [3, 3, 3, 3], 0, 0),
        (form_for("classic", 2), [7, 7], 0, 4),
        (form_for("classic", 2, put_aside=0), [9, 9], 0, 0),
        (form_for("classic", 4, first_seat=3), [5, 4, 4, 5], 0, 0),
        (form_for("classic", 4, direction="right"), [5, 4, 4, 5], 0, 0),
        (form_for("classic", 4, leftovers="face up"), [4, 4, 4, 4], 2, 0),
        (form_for("classic", 5, leftovers="face down"), [3, 3, 3, 3, 3], 0, 3),
    ],
)
def test_the_form_knows_the_deal(form, sizes, face_up, face_down):
    assert (form.hand_sizes, form.face_up, form.face_down) == (sizes, face_up, face_down)


@pytest.mark.parametrize(
    "header",
    [
        FOUR,
        TWO,
        example_text("classic-uneven").replace("4, 4, 4, 3, 3", "4, 3, 4, 3, 4"),
        "edition: cluedo\nplayers: A, B, C\nface down: 2\ntable: Hall\ndirection: right",
    ],
)
def test_correcting_nothing_changes_nothing(header):
    setup = read_game(header).setup
    assert Form.of(setup).setup() == setup


def test_names_without_commas_are_told_so():
    with pytest.raises(BadSetup, match="commas"):
        Form(seats=["Ann Bob Cat"]).setup()


def test_hand_sizes_must_add_up():
    with pytest.raises(BadSetup, match="add up to 18"):
        form_for("classic", 4, sizes=[5, 5, 5, 5]).setup()


async def test_two_players_get_the_advanced_deck_and_a_named_file(tmp_path):
    async with open_app(tmp_path / "new.clue") as user:
        await user.type("Ann & Bob\n")
        await user.click(
            "s Scarlet", "m Mustard", "r Rope", "i Pistol", "h Hall", "a Spa", "Enter starts"
        )
        assert (
            read_game((tmp_path / "new.clue").read_text()).setup.edition.name == "suspect-advanced"
        )


async def test_the_deck_for_two_does_not_stay_when_more_sit_down():
    Preferences().remember_table(read_game("edition: suspect-advanced\nplayers: Ann, Bob").setup)
    async with open_app() as user:
        assert "(15 cards)" in user.screen
        user.app.screen.players.value = "Ann, Bob, Cat"
        await user.settle()
        assert "(12 cards)" in user.screen


async def test_a_spectator_who_starts_on_another_players_turn():
    async with open_app() as user:
        await user.type("Ann, Bob, Cat")
        await user.press("tab enter end enter tab enter down enter")
        await user.click("Enter starts")
        assert (user.desk.game.setup.me, user.desk.game.progress.turn) == (None, "Bob")


@pytest.mark.parametrize("name", ["", "Pirates [2]"])
async def test_a_changed_deck_is_remembered(name):
    async with open_app() as user:
        await user.press("f3 tab end")
        await user.type(", Cutlass, Plank, Hook")
        await user.press("tab tab")
        await user.type(f"{name}\n")
    async with open_app() as user:
        if name:
            await user.press("shift+tab enter end enter")
        assert f"{name or 'Clue Suspect'} (15 cards)" in user.screen
        assert "Cutlass" in user.screen


async def test_a_board_game_with_house_rules():
    async with open_app() as user:
        await user.type("Ann, Bob, Cat, Dan")
        await user.press("shift+tab enter down down enter")
        assert "5, 5, 4, 4" in user.screen
        await user.press("f4 enter down enter tab enter end enter tab enter end enter escape")
        await user.click("s Scarlet", "w White", "h Hall", "k Knife", "Enter starts")
        setup = user.desk.game.setup
        assert (setup.direction, setup.answers, setup.face_down) == ("right", "all", 2)
