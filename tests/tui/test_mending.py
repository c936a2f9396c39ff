"""Mistakes, and asking why."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant import read_game
from assistant.storage.preferences import Preferences
from tests.games import FOUR, example_text
from tests.tui.table import open_game

LOG = ["Ann asks Green, Rope: Cat shows Rope", "Bob asks White, Hall: Cat shows", "Cat passes"]
GAME = FOUR + "\n".join(LOG)
SOLVED = example_text("solved-on-a-rivals-turn")


async def test_editing_inserting_deleting_and_setting_aside(tmp_path):
    async with open_game(tmp_path, GAME) as user:
        await user.press("s tab up")
        assert "after turn 2" in user.screen
        await user.press("e w h 4 enter")
        assert user.log[1] == "Bob asks White, Hall: Dan shows"
        await user.press("i + 3 s enter")
        assert user.log[1:3] == ["Cat has Scarlet", "Bob asks White, Hall: Dan shows"]
        await user.press("~")
        assert user.log[1] == "~ Cat has Scarlet"
        await user.press("up d")
        assert user.log[0] == "~ Cat has Scarlet"
        await user.press("escape")
        assert "Dan asks Scarlet, ▁" in user.screen
        await user.press("ctrl+z ctrl+z ctrl+z ctrl+z")
        assert user.log == LOG


async def test_editing_by_mouse_and_typed(tmp_path):
    async with open_game(tmp_path, GAME) as user:
        await user.click("Bob White, Hall")
        await user.type(": Hall\n")
        assert user.log[1] == "Bob asks White, Hall: Cat shows Hall"
        await user.click("d delete")
        assert user.log == [LOG[0], LOG[2]]


async def test_stepping_back_shows_the_sheet_as_it_stood(tmp_path):
    async with open_game(tmp_path, GAME) as user:
        assert user.row("Rope")[2] == "✓"
        await user.press("tab up up up")
        assert "before turn 1" in user.screen
        assert user.row("Rope")[2].isdigit()


async def test_an_impossible_entry_is_kept_as_typed_until_it_is_repaired(tmp_path):
    async with open_game(tmp_path, GAME) as user:
        await user.type(":Bob asks Rope, Pistol: nobody\n")
        assert "Cat showed Rope in turn 1, but Cat passed on Rope in turn 4." in user.screen
        await user.press("escape")
        assert user.log == LOG
        assert "Bob asks Rope, Pistol: nobody" in user.screen
        await user.press("enter")
        await user.click("Turn 4: Cat showed")
        assert user.log == [*LOG, "Bob asks Rope, Pistol: Cat shows"]
        assert "Cat asks ▁" in user.screen


async def test_playing_on_in_doubt_gives_no_alert(tmp_path):
    async with open_game(tmp_path, SOLVED) as user:
        await user.press("r d 4 enter")
        await user.press("k .")
        assert len(user.log) == 8
        assert "In doubt" in user.screen
        assert "Ready to accuse" not in user.screen
        await user.press("ctrl+r")
        await user.click("Set turn 7 aside")
        assert "In doubt" not in user.screen
        assert "Ready to accuse" in user.screen


async def test_a_file_with_a_contradiction_opens_in_doubt(tmp_path):
    async with open_game(tmp_path, example_text("contradiction")) as user:
        assert "as it stood after turn 4" in user.screen


async def test_correcting_the_set_up_lists_what_it_would_cost(tmp_path):
    async with open_game(tmp_path, GAME) as user:
        await user.press("ctrl+e")
        user.app.screen.players.value = "Ann, Bob, Dan"
        await user.press("m enter")
        assert "Turn 3: Cat passes" in user.screen
        await user.press("y")
        assert user.log == []
        assert "# Cat passes" in user.desk.game_file.path.read_text()
        await user.press("ctrl+z ctrl+e")
        user.app.screen.players.value = "Ann, Bob, Kit, Dan"
        await user.press("u m enter")
        assert user.log == [line.replace("Cat", "Kit") for line in LOG]
        assert user.desk.game.setup.hand == ("Knife", "Spa", "Mustard")


async def test_going_back_from_a_correction_returns_to_it_and_keeps_nothing(tmp_path):
    async with open_game(tmp_path, GAME) as user:
        await user.press("ctrl+e f3")
        user.app.screen.lists["suspects"].value = "Scarlet, Mustard, Green, Peacock, Plum"
        user.app.screen.lists["weapons"].value += ", Axe"
        await user.press("enter enter")
        assert "makes other entries unreadable" in user.screen
        await user.press("escape")
        assert "Axe" in user.screen
        assert (user.log, Preferences.load().decks) == (LOG, {})
        await user.press("enter y")
        assert "Axe" in Preferences.load().decks["suspect-advanced"]["weapons"]


@pytest.mark.parametrize(("opening", "closing"), [("ctrl+n", "enter"), ("ctrl+e", "enter enter")])
async def test_a_deck_that_cannot_be_remembered_is_owned_up_to(tmp_path, home, opening, closing):
    (home / "preferences.json").mkdir(parents=True)
    async with open_game(tmp_path, GAME) as user:
        await user.press(f"{opening} f3")
        field = user.app.screen.lists["weapons"]
        field.value = field.value.replace("Candlestick", "Axe")
        await user.press(closing)
        assert [each.message for each in user.app._notifications] == [
            "The deck could not be saved for later games."
        ]


async def test_a_corrected_hand_that_cannot_be_true_is_kept_in_the_form(tmp_path):
    async with open_game(tmp_path, GAME) as user:
        await user.press("ctrl+e k r enter")
        assert "That cannot be true" in user.screen
        await user.press("escape")
        assert "Rope ✓ hand" in user.screen


async def test_why_on_the_alert_a_cell_and_an_entry(tmp_path):
    async with open_game(tmp_path, SOLVED, (80, 40)) as user:
        await user.press("=")
        assert "Turn 6: Cat showed White or Spa." in user.screen
        assert "It hangs on turns 1, 3 and 6." in user.screen
        await user.press("escape down =")
        assert "The envelope lacks Scarlet." in user.screen
        await user.press("escape escape tab up up =")
        assert "Turn 4. Bob has Peacock" in user.screen


async def test_a_glimpse_from_a_cell(tmp_path):
    async with open_game(tmp_path, FOUR) as user:
        await user.press("down left + enter")
        assert user.log == ["Dan has Scarlet"]
        y = next(y for y, line in enumerate(user.lines) if "h Hall" in line)
        await user.pilot.click(offset=(user.lines[2].index("Bob"), y))
        await user.settle()
        await user.click("log: lacks it")
        assert user.log[-1] == "Bob lacks Hall"


async def test_a_full_disk_warns_until_the_game_is_saved_elsewhere(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    async with open_game(tmp_path, GAME) as user:
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full)
            await user.press(". . ctrl+q")
            assert "This game is not saved" in user.screen
            await user.press("escape")
        assert "NOT SAVED: No space left on device" in user.screen
        await user.press("ctrl+s")
        await user.type(f"{tmp_path / 'other.clue'}\n")
        assert "NOT SAVED" not in user.screen
        assert len(read_game((tmp_path / "other.clue").read_text()).entries) == 5


KEYS = [
    *"gruhakwedi1234" * 2,
    *"0?/,.!+-^>$*~=:;@y",
    *["enter"] * 10,
    *["escape"] * 4,
    *("backspace", "tab", "up", "left", "space", "delete", "f1", "f3", "f4", "f5"),
    *("ctrl+z", "ctrl+y", "ctrl+r", "ctrl+e"),
]


@settings(max_examples=6)
@given(st.randoms(use_true_random=True))
async def test_any_keys_leave_the_app_alive_and_the_file_equal_to_the_log(tmp_path, rng):
    async with open_game(tmp_path, GAME) as user:
        await user.press(" ".join(rng.choices(KEYS, k=50)))
        assert user.app.is_running
        assert read_game(user.desk.game_file.path.read_text("utf-8")) == user.desk.game
        assert user.desk.position.game == user.desk.shown_game
