"""Where things are kept, and writing them so that a crash leaves the old or the new, whole."""

import errno
import os
import shutil
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from secrets import token_hex

from platformdirs import user_data_path

from assistant.game.notation import MAX_BYTES


def data_folder() -> Path:
    chosen = os.environ.get("CLUE_ASSISTANT_HOME")
    return Path(chosen) if chosen else user_data_path("clue-assistant", appauthor=False)


def games_folder() -> Path:
    return data_folder() / "games"


def new_game_path() -> Path:
    return next(free_names(games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}.clue"))


def free_names(path: Path) -> Iterator[Path]:
    """`game.clue`, `game-2.clue` and so on, leaving out those that exist."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return (name for name in names if not os.path.lexists(name))


def read_file(path: Path) -> bytes | None:
    """Enough of the file to tell that it is too large. None if there is no such file."""
    if path.exists() and not path.is_file():  # a device or a pipe must never be saved over
        raise OSError(errno.EINVAL, "Not an ordinary file")
    try:
        with path.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return None


def write_file(path: Path, data: bytes) -> None:
    """The data is on disk when this returns."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")  # a rename would not notice
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{token_hex(4)}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
