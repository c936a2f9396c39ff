"""An open game: every change can be undone, and is saved before anyone is told of it."""

from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir
from typing import Self

from filelock import FileLock

from assistant.game.errors import Unreadable, printable
from assistant.game.game import Game
from assistant.game.history import History
from assistant.game.notation import decode, read_game, write_game
from assistant.storage.files import free_names, read_file, write_file


class GameFile:
    def __init__(self, game: Game, path: Path, on_disk: bytes = b"") -> None:
        self._history, self._on_disk = History(game), on_disk
        self.path = path.resolve()
        self.saved = bool(on_disk)
        self.warning = ""  # about the file; it stays until the trouble is over

    @classmethod
    def open(cls, path: Path) -> Self | None:
        """None if there is no game there yet. Raises Unreadable."""
        try:
            data = read_file(path)
        except OSError as error:
            raise Unreadable(f"Cannot read {printable(str(path))}: {error.strerror}.") from None
        return cls(read_game(decode(data)), path, data) if data else None

    @property
    def game(self) -> Game:
        return self._history.game

    def change(self, game: Game) -> None:
        """Raises Unreadable, and changes nothing, if the file would not open as this game."""
        try:
            reopened = read_game(decode(write_game(game).encode()))
        except Unreadable as error:
            raise Unreadable(error.message) from None  # its line is in no file
        if reopened != game:
            raise Unreadable("A name makes this read as something else. Rename it in the set-up.")
        self._history.change(game)
        self.save()

    def undo(self) -> bool:
        """Whether there was anything to undo."""
        if moved := self._history.undo():
            self.save()
        return moved

    def redo(self) -> bool:
        if moved := self._history.redo():
            self.save()
        return moved

    def save(self) -> None:
        """Never raises: the game goes on, with a warning."""
        was_saved, original = self.saved, self.path
        try:
            while not self._write(self.path, self._on_disk):
                self.path, self._on_disk = next(free_names(original)), b""
        except OSError as error:
            self.saved, self.warning = False, f"NOT SAVED: {error.strerror or error}."
            return
        if self.path != original:
            self.warning = printable(
                f"{original.name} was changed elsewhere, so this game is now in {self.path.name}."
            )
        elif not was_saved:
            self.warning = ""

    def save_as(self, path: Path) -> None:
        """Carry on in a new file. Raises OSError."""
        path = path.resolve()
        if not self._write(path, self._on_disk if path == self.path else b""):
            raise FileExistsError(0, "That file exists already")
        self.path, self.warning = path, ""

    def _write(self, path: Path, expected: bytes) -> bool:
        """False, with nothing written, if the file holds something that this copy did not."""
        data = write_game(self.game).encode()
        # The lock keeps a second copy of the app from writing between the check and the write.
        lock = Path(gettempdir(), f"clue-assistant-{sha256(bytes(path)).hexdigest()[:16]}.lock")
        with FileLock(lock, timeout=2):
            if (read_file(path) or expected) != expected:
                return False
            write_file(path, data)
        self._on_disk, self.saved = data, True
        return True
