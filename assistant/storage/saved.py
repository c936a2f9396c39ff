"""The saved games, for listing them and for the coach's memory of earlier evenings."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.game.notation import decode, read_game
from assistant.storage.game_file import read_saved
from assistant.storage.preferences import Preferences


class SavedGame(NamedTuple):
    path: Path
    when: datetime  # of the last save, in local time
    game: Game | None  # None if it is damaged
    fault: str  # what is wrong with it, or ""


def saved_games(preferences: Preferences) -> Iterator[SavedGame]:
    """The last played first. A file is read only when reached, and again only if it changes."""
    for path in preferences.saved_games():
        try:
            status = path.stat()
        except OSError:
            continue  # deleted since it was listed
        if status.st_size:  # an empty file is a game that was never set up
            yield _read(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1000)
def _read(path: Path, modified_ns: int, _size: int) -> SavedGame:
    when = datetime.fromtimestamp(modified_ns / 1e9)
    try:
        return SavedGame(path, when, read_game(decode(read_saved(path) or b"")), "")
    except Unreadable as error:
        return SavedGame(path, when, None, str(error))
