"""Seeded keys, clicks and resizes."""

from random import Random

import pytest

from assistant import read_game
from assistant.game.notation import write_game
from assistant.play.actions import Do, Key, Type
from assistant.play.pages.clash import ClashPage
from assistant.play.pages.correcting import CorrectingPage
from assistant.play.pages.ending import EndingPage
from assistant.play.pages.menu import MenuPage
from tests.play.keyboard import random_actions
from tests.simulate import simulate
from tests.tui.table import open_game

SIZES = [(80, 24), (45, 30), (150, 40), (2, 24), (64, 3), (80, 30)]
TABLES = [("suspect", 4), ("suspect-advanced", 2), ("classic", 6), ("master-detective", 10)]
MENDING_KEYS = (Key("ctrl+z"), Key("ctrl+y"), Type("~"), Do.UNDO)
MENDING_PAGES = (ClashPage, CorrectingPage, MenuPage)


def watch(window, faults):
    """Note any action that changes what was logged, when the user is not mending."""
    do = window.do

    def watched(action):
        play, pages = window.play, window.pages
        if action == Type("/") and pages and pages[-1].title.startswith("Save"):
            return  # not outside its folder
        path, before = play.path, play.game.entries
        mending = (
            action in MENDING_KEYS
            or window.notepad.lookback.past
            or any(isinstance(page, MENDING_PAGES) or "sense" in page.title for page in pages)
            or (getattr(action, "option", "") == "undo" and isinstance(pages[-1], EndingPage))
        )
        do(action)
        if play.path == path and play.game.entries[: len(before)] != before and not mending:
            faults.append(action)
        if read_game(play.path.read_text("utf-8")) != play.game:
            faults.append(f"the file differs after {action}")

    window.do = watched


@pytest.fixture(autouse=True)
def _nowhere_else(tmp_path, monkeypatch):
    """The monkey may find its way to saving somewhere else."""
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))


@pytest.mark.parametrize("seed", range(6))
async def test_nothing_crashes_the_file_is_the_game_and_no_entry_changes_unasked(tmp_path, seed):
    rng, faults = Random(seed), []
    game, _ = simulate(seed, *TABLES[seed % len(TABLES)], 4)
    async with open_game(tmp_path, write_game(game), settle=False) as user:
        watch(user.app.window, faults)
        for action in random_actions(seed, game.setup, 100):
            if isinstance(action, Type):
                for char in action.text:
                    user.send({"\n": "enter", " ": "space"}.get(char, char))
            elif isinstance(action, Key):
                user.send(action.name)
            else:
                width, height = user.app.size
                spot = rng.randrange(width), rng.randrange(height)
                await user.pilot.click(offset=spot, times=rng.choice([1, 2]))
            if rng.random() < 0.04:
                await user.pilot.resize_terminal(*rng.choice(SIZES))
                user.send(rng.choice(["pageup", "pagedown"]))
            if rng.random() < 0.3:
                await user.catch_up()
        await user.catch_up()
        assert (user.app.is_running, faults) == (True, [])
        assert len(user.app.parts.view.game.log) == len(user.log)
