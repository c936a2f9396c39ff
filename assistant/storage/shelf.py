"""The place where games are kept. It is all that the game in play knows of files."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from assistant.game.errors import Unreadable, printable
from assistant.game.game import Game
from assistant.game.notation import decode, read_game
from assistant.game.setup import Setup
from assistant.storage.files import new_game_path
from assistant.storage.game_file import GameFile, dated, played, read_saved
from assistant.storage.preferences import Preferences


class SavedGame(NamedTuple):
    name: str  # for `Shelf.open`
    when: datetime  # it was played, in local time
    game: Game | None  # None if it is damaged


class Shelf:
    def __init__(self, path: Path | None = None, demo: bool = False) -> None:
        """`path` is a file that the user named: its game, or else the first one begun, is in it.

        A `demo` stays off the list of saved games.
        """
        self.preferences = Preferences.load()
        self.named = str(path) if path else ""
        self._demo = path.resolve() if path and demo else None

    def open(self, name: str) -> GameFile | None:
        """None if there is no game there yet. Raises Unreadable."""
        if file := GameFile.open(Path(name)):
            self.named = ""
            moved = Path(str(self.preferences.moved.get(str(file.path), "")))
            if moved.is_file():
                file.warning = printable(f"This game went on in {moved.name}.")
            self.remember(file)
        return file

    def begin(self, setup: Setup) -> GameFile:
        """Raises Unreadable."""
        game = dated(Game(setup), datetime.now())
        if fault := GameFile.fault(game):
            raise Unreadable(fault)
        if setup.practice is None:
            self.preferences.remember_table(setup)
        file, self.named = GameFile(game, Path(self.named or new_game_path())), ""
        file.save()
        self.remember(file)
        return file

    def remember(self, file: GameFile, hidden: bool | None = None) -> None:
        """List the game as the last one played, and note if it has had to move."""
        if self.is_demo(file):
            return
        if file.moved_from:
            moved = self.preferences.moved | {str(file.moved_from): str(file.path)}
            self.preferences.change("moved", moved)
            file.moved_from = None
        self.preferences.remember_game(file.path, hidden)

    def is_demo(self, file: GameFile) -> bool:
        return file.path == self._demo

    def games(self) -> Iterator[SavedGame]:
        """The last opened first. A file is read only when reached, and again only if it changes."""
        for path in self.preferences.saved_games():
            try:
                status = path.stat()
            except OSError:
                continue  # deleted since it was listed
            if status.st_size:  # an empty file is a game that was never set up
                yield _read(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1000)
def _read(path: Path, modified_ns: int, _size: int) -> SavedGame:
    modified = datetime.fromtimestamp(modified_ns / 1e9)
    try:
        game = read_game(decode(read_saved(path) or b""))
    except Unreadable:
        return SavedGame(str(path), modified, None)
    return SavedGame(str(path), played(game) or modified, game)
