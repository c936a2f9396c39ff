"""The game in play inside the browser's worker, and the files that go in and out of it.

The data folder is in memory. Each answer carries what changed there, for the page to store.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from importlib import import_module
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any, Literal
from zipfile import ZIP_DEFLATED, ZipFile

from assistant.game.errors import Unreadable, printable
from assistant.game.notation import MAX_BYTES, decode, read_game
from assistant.game.words import counted
from assistant.phone.messages import Conversation, plain, read_tap
from assistant.play.game_in_play import GameInPlay
from assistant.play.intents import Command
from assistant.play.jobs import AT_ONCE, Job, Runner
from assistant.play.state import Page, State
from assistant.play.views import Block, Text, Tone, View
from assistant.storage.files import data_folder, free_names, games_folder
from assistant.storage.shelf import Shelf

EXTRAS = frozenset({Command.SAVE_FILE, Command.SAVE_ALL, Command.OPEN_FILE, Command.SHARE_REVIEW})
PAGE = "page"  # a worker has only one
MOST_GAMES = 2000  # in one archive
# An import cannot be interrupted, so the slow ones are made in steps, with taps in between.
SLOW_IMPORTS = ("numpy", "numpy.random", "assistant.explain.news", "assistant.coach.briefing")


class BetweenTaps(Runner):
    def __init__(self) -> None:
        super().__init__()
        self.imports = list(SLOW_IMPORTS)
        self.in_front: object = None  # the window that the page shows
        self.is_behind = False  # whether that window's latest view lacked anything

    def want(self, screen: object, jobs: list[Job[Any]]) -> None:
        """Each window made for the stored view takes the place of the one before."""
        super().want(screen is self.in_front, jobs)
        if screen is self.in_front:
            self.is_behind = bool(jobs)

    def try_for(self, job: Job[Any], seconds: float) -> None:
        if seconds > AT_ONCE or not self.imports:
            super().try_for(job, seconds)


@dataclass(frozen=True)
class FaultsPage(Page):
    """Secret, since a fault can quote a hand."""

    faults: tuple[Text, ...]
    title = "Not opened"

    def draw(self, state: State) -> Iterable[Block]:
        return self.faults


class Table:
    """Each public method gives the page's answer, in JSON."""

    def __init__(self, stored: str, hidden: bool, resume: bool = True) -> None:
        """`stored` is the JSON of the files that the browser has kept."""
        games_folder().mkdir(parents=True, exist_ok=True)
        for name, file in json.loads(stored).items():
            (path := data_folder() / name).write_bytes(file["text"].encode())
            os.utime(path, (file["modified"], file["modified"]))
        self._files, self._runner = _signatures(), BetweenTaps()
        self._play = GameInPlay(Shelf(), self._runner, resume)
        self._conversation = Conversation(self._play, EXTRAS)
        self._window = self._runner.in_front = self._conversation.window
        if hidden:
            self._window.do(Command.HIDE)
        self._sent: View | None = None
        self._opening: Literal["due", "partial", "whole"] = "due"

    def tap(self, message: str) -> str:
        refused = self._conversation.receive(PAGE, message)
        # The page opens the file picker itself, unless it was asked for in words.
        done = refused or read_tap(message).intent is Command.OPEN_FILE
        return self.answer(refused, None if done else self._window.state.request)

    def answer(self, refused: str = "", request: Command | None = None) -> str:
        before, self._sent = self._sent, self._window.view()
        self._window.drawn()
        if files := self._changed_files():
            self._opening = "due"
        return json.dumps(
            {
                "reply": self._conversation.reply(PAGE, self._sent, before) | {"refused": refused},
                "files": files,
                "review": self._window.review(),
                "save": self._to_save(request),
                "pick": request is Command.OPEN_FILE,
                "playing": bool(self._play.file) and not self._play.game.progress.ended,
                "working": self._runner.is_behind,
            }
        )

    def work(self, tapped: Callable[[], bool]) -> str | None:
        """One step of the slow work, dropped if `tapped()` turns true. None if there is no more."""
        job = self._runner.next()
        if self._runner.imports:
            import_module(self._runner.imports.pop(0))
        elif self._opening == "due" or (self._opening == "partial" and job is None):
            return json.dumps({"opening": self._opening_views()})
        elif job is None:
            return None
        else:
            job.run(tapped)
            return self.answer() if job.done else ""
        return ""

    def open_files(self, chosen: Iterable[tuple[str, Iterable[int]]]) -> str:
        """Put games on the shelf, from .clue files or archives of them, and open the last."""
        added, faults = list[Path](), list[Text]()
        have = {path.read_bytes(): path for path in games_folder().glob("*.clue")}
        games = (game for name, data in chosen for game in _unpacked(name, bytes(data)))
        for name, data in games:
            try:
                read_game(decode(data))
            except Unreadable as fault:
                faults.append(Text(f"{printable(name)} can't be read.", Tone.STRONG))
                faults += (Text(line, Tone.TROUBLE) for line in str(fault).splitlines())
                continue
            if data not in have:
                stem = printable(PurePosixPath(name).stem)[:60] or "game"
                have[data] = next(free_names(games_folder() / f"{stem}.clue"))
                have[data].write_bytes(data)
            added.append(have[data])
        if added:
            self._play.open(str(added[-1]))
        if faults:
            self._window.open(FaultsPage(tuple(faults)))
        self._window.say(f"Opened {counted(len(added), 'game')}.")
        return self.answer()

    def _opening_views(self) -> dict[str, object]:
        """What a new start would show, open and hidden, for the page to draw while it waits."""
        window = Conversation(self._play, EXTRAS).window
        shown = plain(window.view())
        window.drawn()
        self._opening = "partial" if self._runner.next() else "whole"
        window.do(Command.HIDE)
        return {"open": shown, "hidden": plain(window.view())}

    def _changed_files(self) -> dict[str, object]:
        before, self._files = self._files, _signatures()
        return {
            str(path.relative_to(data_folder()).as_posix()): {
                "text": path.read_bytes().decode(),
                "modified": path.stat().st_mtime,
            }
            for path in (Path(name) for name, _ in self._files.items() - before.items())
        }

    def _to_save(self, request: Command | None) -> tuple[str, str] | None:
        """A file's name, and its bytes in hexadecimal."""
        if request is Command.SAVE_FILE and self._play.file:
            return self._play.file.path.name, self._play.file.path.read_bytes().hex()
        if request is not Command.SAVE_ALL:
            return None
        with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for path in reversed(self._play.preferences.saved_games()):  # the open one last
                archive.write(path, path.name)
        return f"clue-games-{date.today()}.zip", data.getvalue().hex()


def _signatures() -> dict[str, tuple[int, int]]:
    """A save makes a new file and renames it, so its number changes even if the time does not."""
    files = (*os.scandir(data_folder()), *os.scandir(games_folder()))
    return {f.path: (f.stat().st_ino, f.stat().st_mtime_ns) for f in files if f.is_file()}


def _unpacked(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    """The games of an archive. Anything else, even a damaged archive, is read as one game."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            games = [n for n in archive.namelist() if n.endswith(".clue") and "__MACOSX" not in n]
            if not 0 < len(games) <= MOST_GAMES:
                yield name, data
                return
            for game in games:
                with archive.open(game) as stream:
                    yield game, stream.read(MAX_BYTES + 1)
    except Exception:  # zipfile has half a dozen kinds, and its codecs have more
        yield name, data
