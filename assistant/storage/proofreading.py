"""Making sure, before a game is saved, that its file would open as the same game."""

from dataclasses import replace

from assistant.game.entries import Entry
from assistant.game.errors import Unreadable
from assistant.game.game import MAX_ENTRIES, Game
from assistant.game.notation import MAX_BYTES, decode, read_game, write_game


class Proofreader:
    """Reads back only the entries that it has not passed already, so a long log costs no more."""

    def __init__(self) -> None:
        self._passed: tuple[Game, bytes] | None = None  # the latest game, and its file

    def file_of(self, game: Game) -> bytes:
        """What to save. Raises Unreadable if that would not open as this game."""
        passed = self._passed
        if passed and passed[0] is game:
            return passed[1]
        data = _written(game)
        if not (passed and _is_sound(game, data, _new_entries(game, passed[0]))):
            _read_back(game, data)
        self._passed = game, data
        return data

    def opened(self, game: Game, data: bytes) -> None:
        """A game read from the very bytes that it would be saved as needs no reading back."""
        if _written(game) == data:
            self._passed = game, data


def _new_entries(game: Game, passed: Game) -> tuple[Entry, ...]:
    if game.setup != passed.setup:
        return game.entries
    known = set(map(id, passed.entries))  # by identity, since equal entries can differ in notes
    return tuple(entry for entry in game.entries if id(entry) not in known)


def _is_sound(game: Game, data: bytes, new: tuple[Entry, ...]) -> bool:
    """The quick check. When it fails, reading the whole file back has the last word."""
    if len(data) > MAX_BYTES or len(game.entries) > MAX_ENTRIES:
        return False
    try:
        _ = game.progress  # raises if an entry cannot stand where it does
        excerpt = replace(game, entries=new)
        _read_back(excerpt, _written(excerpt))
    except Unreadable:
        return False
    return True


def _written(game: Game) -> bytes:
    return write_game(game).encode(errors="replace")


def _read_back(game: Game, data: bytes) -> None:
    try:
        reopened = read_game(decode(data))
    except Unreadable as error:
        raise Unreadable(error.message) from None  # its line is in no file
    if reopened != game:
        raise Unreadable("A name makes this read as something else. Rename it in the set-up.")
