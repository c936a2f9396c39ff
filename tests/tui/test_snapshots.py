"""The main screens in both themes. After a change that is meant, `--snapshot-update`."""

import pytest

from assistant.storage.preferences import Preferences
from screenshots.make import MID_GAME, SOLVED, WIN
from tests.tui.table import App, User

SCREENS = {
    "set-up": ("", "Ann, Bob, Cat, Dan\nuw"),
    "words": (MID_GAME, "I asked for Green and the Hall and Cat showed me the Hall"),
    "what-if": (MID_GAME, "what if Bob has Green\n"),
    "hidden": (MID_GAME, " gh3h"),
    "clash": (MID_GAME, "2su0\n"),
    "alert": (SOLVED, ""),
    "proof": (SOLVED, "="),
    "end": (SOLVED, WIN),
}


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("screen", SCREENS)
def test_screen(snap_compare, tmp_path, screen, theme):
    text, keys = SCREENS[screen]
    (path := tmp_path / "game.clue").write_text(text, "utf-8")
    Preferences().change("light", theme == "light")
    Preferences().change("advice", False)  # its guesses may differ a little between systems

    async def play(pilot):
        await User(pilot).type(keys)

    assert snap_compare(App(path), terminal_size=(80, 24), run_before=play)
