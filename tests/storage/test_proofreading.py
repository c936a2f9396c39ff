"""No path writes a file that would not open as the same game."""

from dataclasses import replace

import pytest

from assistant import Unreadable, read_game
from assistant.game.edits import deleted
from assistant.game.entries import Accusation, Accusations, Comments, Pass
from assistant.game.game import MAX_ENTRIES
from assistant.game.notation import MAX_BYTES
from assistant.storage import proofreading
from assistant.storage.game_file import GameFile
from tests.games import FOUR, game_of

WIN = Accusations((Accusation("Dan", ("Green", "Rope", "Hall"), right=True),))
SPOILERS = {
    "too many entries": lambda game: game.then(*game.entries[:1] * MAX_ENTRIES),
    "too many bytes": lambda game: replace(
        game, entries=(noted(Pass("Ann"), "#" * (MAX_BYTES // 2)),) * 2
    ),
    "a stranger": lambda game: game.then(Pass("Zed")),
    "old entries after the end": lambda game: replace(game, entries=(WIN, *game.entries)),
    "an entry inside a note": lambda game: replace(
        game, entries=(noted(game.entries[0], "#\nCat passes"), *game.entries[1:])
    ),
    "a title that is a header line": lambda game: replace(game, title="Friday\ndirection: right"),
    "old entries at another table": lambda game: replace(
        game, setup=read_game(FOUR.replace("Bob", "Rob")).setup
    ),
}


def noted(entry, note):
    return replace(entry, comments=Comments(beside=note))


@pytest.fixture
def game_file(tmp_path):
    game_file = GameFile(game_of(FOUR, "Ann passes", "Bob passes"), tmp_path / "game.clue")
    game_file.save()
    return game_file


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_a_change_is_refused(game_file, spoil):
    game, data = game_file.game, game_file.path.read_bytes()
    with pytest.raises(Unreadable) as refusal:
        game_file.change(spoil(game))
    assert refusal.value.message == GameFile.fault(spoil(game))
    assert (game_file.game, game_file.path.read_bytes(), GameFile.fault(game)) == (game, data, "")


def test_a_first_save_is_refused(tmp_path):
    game_file = GameFile(game_of(FOUR).then(Pass("Zed")), tmp_path / "new.clue")
    game_file.save()
    assert (game_file.saved, game_file.warning[:10]) == (False, "NOT SAVED:")
    with pytest.raises(OSError, match="Zed"):
        game_file.save_as(tmp_path / "other.clue")
    assert not [*tmp_path.iterdir()]


def test_taking_a_turn_out_cannot_pass_the_size_limit(tmp_path):
    """The app writes a fuller header than this one, which tips the file over."""
    text = (FOUR + "Ann passes\nBob passes\n").ljust(MAX_BYTES, "#")
    (path := tmp_path / "game.clue").write_bytes(text.encode())
    game_file = GameFile.open(path)
    with pytest.raises(Unreadable, match="1 MB"):
        game_file.change(deleted(game_file.game, 1))
    assert (game_file.game, path.read_text("utf-8")) == (read_game(text), text)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_line_is_read_back_only_once(tmp_path, monkeypatch, line_end):
    text = FOUR + "Ann passes  # slowly\nbob passed\n"
    (path := tmp_path / "game.clue").write_text(text, "utf-8", newline=line_end)
    game_file, texts = GameFile.open(path), []
    monkeypatch.setattr(proofreading, "read_game", lambda t: texts.append(t) or read_game(t))
    for player in ("Cat", "Dan"):
        game_file.change(game_file.game.then(Pass(player)))
    read = [[entry.player for entry in read_game(text).entries] for text in texts]
    assert read == [["Bob", "Cat"], ["Dan"]]
