"""The one game in play: its file, and what is being worked out about it. Windows share it."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.deduce.effort import checkpoint
from assistant.game.deck import Card
from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.game.setup import Setup
from assistant.play.background import Background, Job
from assistant.play.phone_link import PhoneLink
from assistant.play.privacy import Refused
from assistant.play.study import Study
from assistant.storage.files import new_game_path
from assistant.storage.game_file import GameFile
from assistant.storage.preferences import Preferences
from assistant.storage.saved import SavedGame, saved_games

if TYPE_CHECKING:
    from assistant.coach.briefing import Briefing
    from assistant.coach.practice import Practice
    from assistant.play.window import Window

MOST_REMEMBERED = 200  # saved games that the coach and the score look at


class GameInPlay:
    def __init__(
        self,
        path: Path | None = None,
        *,
        resume: bool = False,
        demo: bool = False,
        serve_phone: Callable[["GameInPlay"], PhoneLink] | None = None,
    ) -> None:
        """Open the game in `path`, or keep the path for the first one set up. Raises Unreadable.

        A `demo` stays off the list of saved games, and takes nothing from them.
        """
        self.preferences = Preferences.load()
        self.background = Background(self.refresh)
        self.windows: list[Window] = []
        self.serve_phone = serve_phone
        self.phone: PhoneLink | None = None
        self.file: GameFile | None = None
        self.practice: Practice | None = None
        self.rooms: tuple[Card, ...] = ()  # those in reach; none for any
        self.earlier = Job(self._load_earlier)
        self._new_path, self._demo = path, path.resolve() if path and demo else None
        self._briefing: tuple[object, Job[Briefing]] | None = None
        self._stale: Briefing | None = None
        last = next(saved_games(self.preferences), None) if resume and not path else None
        if path := path or (last.path if last and last.game else None):
            self.open(path)

    @property
    def game(self) -> Game:
        if self.file is None:
            raise Refused("Start a game first.")
        return self.file.game

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def is_demo(self) -> bool:
        return self._demo is not None and self.path == self._demo

    @property
    def wants_setup(self) -> bool:
        """Whether a file was named that has no game in it yet."""
        return self._new_path is not None

    @property
    def saved(self) -> bool:
        return self.file is None or self.file.saved

    @property
    def history(self) -> tuple[Game, ...]:
        """What the coach may learn from, oldest first: as much as has been loaded."""
        if self.practice or not self.preferences.history:
            return ()
        games = (saved.game for saved in reversed(self.earlier.result or []))
        return tuple(game for game in games if game and game.setup.practice is None)

    @property
    def briefing(self) -> "Job[Briefing]":
        basis = (self.study, self.rooms, self.preferences.history and self.earlier.done)
        if self._briefing is None or self._briefing[0] != basis:
            self._stale = self.latest_briefing
            self._briefing = basis, Job(partial(_brief, self.game, self.rooms, self.history))
        return self._briefing[1]

    @property
    def latest_briefing(self) -> "Briefing | None":
        """It may be of an earlier turn."""
        return (self._briefing and self._briefing[1].result) or self._stale

    def open(self, path: Path) -> None:
        """Raises Unreadable."""
        if file := GameFile.open(path):
            self._play(file)

    def begin(self, setup: Setup) -> None:
        """Raises Unreadable."""
        if fault := GameFile.fault(Game(setup)):
            raise Unreadable(fault)
        if setup.practice is None:
            self.preferences.remember_table(setup)
        file = GameFile(Game(setup), self._new_path or new_game_path())
        file.save()
        self._play(file)

    def change(self, game: Game) -> None:
        """The only way to change the log. Raises Unreadable, and then changes nothing."""
        assert self.file
        self.file.change(game)
        self._changed()

    def undo(self, redo: bool = False) -> None:
        if not (self.file and (self.file.redo() if redo else self.file.undo())):
            raise Refused(f"There is nothing to {'redo' if redo else 'undo'}.")
        self._changed()

    def remember(self) -> None:
        """List the game among the saved ones, with whether the terminal has it hidden."""
        if self.path and not self.is_demo:
            local = [window.hidden for window in self.windows if not window.remote]
            hidden = any(local) if local else self.preferences.left_hidden(self.path)
            self.preferences.remember_game(self.path, hidden)

    def phone_arrived(self) -> None:
        for window in self.windows:
            if not window.remote:
                window.hand_over()
        self.refresh()

    def refresh(self) -> None:
        for window in self.windows[:]:
            window.on_change()

    def close(self) -> None:
        self.background.close()

    def _play(self, file: GameFile) -> None:
        practice = None
        if file.game.setup.practice is not None:
            from assistant.coach.practice import Practice

            practice = Practice(file.game.setup)
        self.file, self.practice, self.study = file, practice, Study(file.game)
        self.rooms, self._new_path, self.earlier = (), None, Job(self._load_earlier)
        self._briefing = self._stale = None
        for window in self.windows:
            window.game_opened()
        self.remember()
        self.refresh()

    def _changed(self) -> None:
        old, self.study = self.study.game, Study(self.game, self.study)
        if old.setup != self.game.setup:
            self.rooms = ()
        for window in self.windows:
            window.game_changed(old)
        self.remember()
        self.refresh()

    def _load_earlier(self) -> list[SavedGame]:
        """The other saved games, newest first."""
        if self.is_demo:
            return []
        found = []
        for saved in islice(saved_games(self.preferences), MOST_REMEMBERED):
            checkpoint()
            found += [saved] if saved.path != self.path else []
        return sorted(found, key=lambda saved: saved.when, reverse=True)


def _brief(game: Game, rooms: tuple[Card, ...], history: tuple[Game, ...]) -> "Briefing":
    from assistant.coach.briefing import brief  # NumPy loads in the background

    return brief(game, rooms or None, history)
