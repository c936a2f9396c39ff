"""The real program, started and stopped from outside."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from assistant import read_game
from tests.games import FOUR
from tests.terminal import running

LEAVES_THE_SCREEN = "\x1b[?1049l"


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "game.clue").write_text(FOUR, "utf-8")
    return path


def test_with_no_terminal_it_says_so(path):
    command = [sys.executable, "-m", "assistant", str(path)]
    result = subprocess.run(command, input="", capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "needs a terminal" in result.stderr


@pytest.mark.posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_restores_the_terminal(path, name):
    import termios

    with running("-m", "assistant", path) as terminal:
        terminal.expect("SUSPECTS")
        terminal.process.send_signal(number := getattr(signal, name))
        terminal.expect(LEAVES_THE_SCREEN)
        assert terminal.process.wait(60) == 128 + number
        assert termios.tcgetattr(terminal.side)[3] & termios.ECHO


@pytest.mark.posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_rescues_a_game_that_is_not_saved(tmp_path, home, name):
    (folder := tmp_path / "stick").mkdir()
    (path := folder / "game.clue").write_text(FOUR, "utf-8")
    kept = home / "games" / "game.clue"
    with running("-m", "assistant", path) as terminal:
        terminal.expect("SUSPECTS")
        shutil.rmtree(folder)
        folder.touch()  # which stops even root from writing there
        terminal.expect("NOT SAVED", ".")
        terminal.process.send_signal(getattr(signal, name))
        terminal.expect(f"it is now in {kept}")
    assert len(read_game(kept.read_text("utf-8")).entries) == 1


@pytest.mark.posix
def test_quitting_says_where_the_turns_are_if_an_editor_saved_over_them(path):
    with running("-m", "assistant", path) as terminal:
        terminal.expect("urn 1")
        terminal.expect("urn 2", ".")
        path.write_text(FOUR, "utf-8")
        terminal.expect(f"now in {(kept := path.with_stem('game-2'))}", "\x11")
    assert len(read_game(kept.read_text("utf-8")).entries) == 1


@pytest.mark.posix
def test_a_killed_app_has_saved_every_entry_that_it_showed(path):
    with running("-m", "assistant", path) as terminal:
        for turn in range(1, 8):
            terminal.expect(f"urn {turn}", "." * (turn > 1))
    assert len(read_game(path.read_text("utf-8")).entries) == 6


@pytest.mark.posix
@pytest.mark.parametrize("pause", [0, 0.01, 0.02])
def test_it_ends_when_its_terminal_is_closed_in_the_middle_of_drawing(path, pause):
    owning_it = "import os; os.login_tty(os.dup(0)); from assistant.cli import main; main()"
    with running("-c", owning_it, path) as terminal, Path(os.devnull).open() as nothing:
        terminal.expect("take it")
        terminal.send("\x1bOP" * 3)  # F1
        time.sleep(pause)
        os.dup2(nothing.fileno(), terminal.side)  # which closes it
        assert terminal.process.wait(30) is not None
