import errno
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from assistant import Unreadable, read_game
from assistant.game.editions import EDITIONS
from assistant.game.entries import Pass, Question, Reply
from assistant.storage.game_file import GameFile
from assistant.storage.preferences import Preferences
from tests.games import FOUR, THREE

PLAY_FOR_EVER = """
import asyncio, sys
from pathlib import Path
from assistant.storage.game_file import GameFile
from assistant.tui.app import ClueApp

async def play():
    app = ClueApp(GameFile.open(Path(sys.argv[1])))
    async with app.run_test() as pilot:
        while True:
            await pilot.press(".")
            print(len(app.playing.desk.position.game.entries), file=sys.__stdout__, flush=True)

asyncio.run(play())
"""


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "game.clue").write_text(FOUR)
    return path


def log(game_file, player):
    game_file.change(game_file.game.then(Pass(player)))


def on_disk(path):
    return [entry.player for entry in read_game(path.read_text("utf-8")).entries]


def test_a_title_and_comments_survive_saving(path):
    path.write_text(f"# first\nFriday  # night\n# who\n{FOUR}direction: left # usual\n# last")
    log(GameFile.open(path), "Ann")
    text = path.read_text()
    assert text.startswith("# first\nFriday  # night\nformat: 1\n# who\nedition")
    assert text.endswith("# usual\n\nAnn passes\n# last\n")


@pytest.mark.parametrize("confirmations", [1, 7])
def test_a_killed_app_has_saved_every_entry_that_it_showed(path, confirmations):
    command = [sys.executable, "-c", PLAY_FOR_EVER, str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        shown = [int(app.stdout.readline()) for _ in range(confirmations)]
        app.kill()
        shown += map(int, app.stdout)
    assert shown[-1] >= confirmations
    assert len(GameFile.open(path).game.entries) - shown[-1] in (0, 1)


def test_a_full_disk_keeps_the_file_and_the_game(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    game_file = GameFile.open(path)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        log(game_file, "Ann")
    assert (game_file.saved, game_file.warning) == (False, "NOT SAVED: No space left on device.")
    assert (path.read_text(), list(path.parent.iterdir())) == (FOUR, [path])
    log(game_file, "Bob")
    assert (game_file.saved, game_file.warning, on_disk(path)) == (True, "", ["Ann", "Bob"])


def test_a_read_only_file_is_left_alone(path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # a mode would not stop the superuser
    log(game_file := GameFile.open(path), "Ann")
    assert "read-only" in game_file.warning
    assert path.read_text() == FOUR


def test_two_copies_of_the_app_keep_each_others_entries(path):
    first, second = GameFile.open(path), GameFile.open(path)
    log(first, "Ann")
    log(second, "Bob")
    log(second, "Cat")
    log(first, "Dan")
    assert (on_disk(path), on_disk(second.path)) == (["Ann", "Dan"], ["Bob", "Cat"])
    assert second.warning == "game.clue was changed elsewhere, so this game is now in game-2.clue."


def test_a_file_damaged_while_open_is_not_overwritten(path):
    game_file = GameFile.open(path)
    path.write_text("half a th")
    log(game_file, "Ann")
    assert (path.read_text(), on_disk(game_file.path)) == ("half a th", ["Ann"])


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_only_an_ordinary_file_is_opened_for_saving(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(Unreadable, match="Not an ordinary file"):
        GameFile.open(pipe)


def test_saving_elsewhere_never_replaces_a_file(path):
    (other := path.with_name("other.clue")).write_text(THREE)
    with pytest.raises(FileExistsError):
        GameFile.open(path).save_as(other)
    assert other.read_text() == THREE


def test_a_game_that_would_not_reopen_is_refused(path):
    path.write_text(FOUR.replace("Bob", "No-one"))
    game_file = GameFile.open(path)
    misread = Question("Ann", ("Rope", "Hall"), (Reply("No-one", "shows"),))
    for entries in ((misread,), (Pass("Ann"),) * 5001):
        with pytest.raises(Unreadable):
            game_file.change(replace(game_file.game, entries=entries))
    assert game_file.game.entries == ()


def test_two_copies_of_the_app_keep_each_others_preferences(tmp_path):
    one, other, edition = Preferences.load(), Preferences.load(), EDITIONS["suspect"]
    other.remember_game(tmp_path / "hidden.clue", hidden=True)
    other.remember_deck("Theirs", edition, edition.deck)
    other.change("advice", False)
    one.change("bell", True)
    one.remember_game(tmp_path / "open.clue", hidden=False)
    one.remember_deck("Ours", edition, edition.deck)
    stored = Preferences.load()
    assert one.left_hidden(tmp_path / "hidden.clue")
    assert (stored.bell, stored.advice, [*stored.decks]) == (True, False, ["Theirs", "Ours"])


def test_damaged_preferences_are_put_aside(home):
    home.mkdir()
    Path(home, "preferences.json").write_text('{"decks": {"Mine"')
    assert Preferences.load() == Preferences()
    assert Path(home, "preferences-damaged.json").read_text() == '{"decks": {"Mine"'


def test_preferences_of_the_wrong_shape_are_ignored(home):
    home.mkdir()
    Path(home, "preferences.json").write_text(
        '{"bell": "yes", "decks": {"Mine": 3}, "advice": false}'
    )
    preferences = Preferences.load()
    assert (preferences.bell, preferences.advice) == (False, False)
    assert list(preferences.all_decks()) == list(EDITIONS)
