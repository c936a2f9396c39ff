"""The data folder, which is in memory: what comes into it, and what the page must store of it."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import TypedDict

from assistant.game.errors import Unreadable, printable
from assistant.game.notation import decode, read_game
from assistant.site.archives import Chosen
from assistant.storage.files import data_folder, deleted_folder, free_names, games_folder
from assistant.storage.shelf import Shelf

GAME = re.compile(r"(games|deleted)/[^/]+\.clue")


class Stored(TypedDict):
    """A file, as the browser keeps it."""

    text: str
    modified: float


class Folder:
    def __init__(self, stored: Mapping[str, Stored]) -> None:
        for folder in (games_folder(), deleted_folder()):
            folder.mkdir(parents=True, exist_ok=True)
        for name, file in stored.items():
            _write(data_folder() / name, file["text"].encode(), file["modified"])
        self._signatures = _signatures()

    def changes(self) -> dict[str, Stored | None]:
        """Since the last call. A file that has gone is None."""
        before, self._signatures = self._signatures, _signatures()
        changed: dict[str, Stored | None] = dict.fromkeys(before.keys() - self._signatures.keys())
        for path, _ in self._signatures.items() - before.items():
            text = Path(path).read_bytes().decode(errors="replace")
            changed[path] = Stored(text=text, modified=Path(path).stat().st_mtime)
        return {Path(path).relative_to(data_folder()).as_posix(): changed[path] for path in changed}


class Arrivals:
    """Games that are being put on the shelf. Nothing is overwritten, and none is kept twice."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._have = {(p.parent, p.read_bytes()): p for p in data_folder().glob("*/*.clue")}
        self.added = 0

    def add(self, file: Chosen, folder: Path) -> Path:
        if (folder, file.data) not in self._have:
            stem = printable(PurePosixPath(file.name).stem)[:60] or "game"
            path = next(free_names(namesake := folder / f"{stem}.clue"))
            _write(path, file.data, file.modified)
            self._have[folder, file.data], self.added = path, self.added + 1
            if path != namesake:
                self._note_if_one_game(namesake, path)
        return self._have[folder, file.data]

    def add_stored(self, stored: Mapping[str, Stored]) -> None:
        """All of another data folder."""
        if preferences := stored.get("preferences.json"):
            self._shelf.preferences.take_in(preferences["text"].encode(errors="replace"))
        for name, file in stored.items():
            if found := GAME.fullmatch(name):
                data = file["text"].encode(errors="replace")
                self.add(Chosen(name, data, file["modified"]), data_folder() / found[1])

    def _note_if_one_game(self, *paths: Path) -> None:
        """A game may come again with more turns in it, and must still be scored once."""
        with suppress(Unreadable):
            games = {path: read_game(decode(path.read_bytes())) for path in paths}
            shorter, longer = sorted(paths, key=lambda path: len(games[path].entries))
            if games[shorter].setup == games[longer].setup:
                self._shelf.note_move(shorter, longer)


def _write(path: Path, data: bytes, modified: float) -> None:
    path.write_bytes(data)
    os.utime(path, (modified, modified))


def _signatures() -> dict[str, tuple[int, int]]:
    """A save makes a new file and renames it, so its number changes even if the time does not."""
    folders = data_folder(), games_folder(), deleted_folder()
    files = (file for folder in folders for file in os.scandir(folder) if file.is_file())
    return {file.path: (file.stat().st_ino, file.stat().st_mtime_ns) for file in files}
