"""The one game in play, which windows share, and the games around it."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from assistant.deduce.effort import checkpoint
from assistant.game.game import Game
from assistant.game.setup import Player, Setup
from assistant.play.findings import EarlierGames, Findings
from assistant.play.intents import Refused
from assistant.play.jobs import Job, Runner
from assistant.play.practice import Dealer
from assistant.play.wording import outcome
from assistant.storage.game_file import GameFile, dated, played
from assistant.storage.shelf import SavedGame, Shelf

NEAR_ENOUGH = timedelta(minutes=10)  # for a game's date, which is not worth changing every turn
MOST_LEARNT = 200  # saved games that the coach looks at
MOST_TRIED = 12  # of the games opened lately, in the search for the last one played


class Listed(NamedTuple):
    """What anyone may know of a saved game."""

    name: str
    when: datetime
    players: tuple[Player, ...] = ()  # none if it is damaged
    edition: str = ""
    turns: int = 0
    outcome: str = ""  # once it has ended
    winner: Player | None = None
    practice: bool = False


class GameInPlay:
    def __init__(self, shelf: Shelf, runner: Runner, resume: bool = False) -> None:
        """Open the game that the shelf names or, to `resume`, the last one. Raises Unreadable."""
        self.shelf, self.runner, self.preferences = shelf, runner, shelf.preferences
        self.listeners: list[Callable[[], object]] = []  # told when there may be a new view
        runner.on_result = self.refresh
        self.file: GameFile | None = None
        self.dealer: Dealer | None = None
        self.listing = Job(self._list, runner)  # the last played first
        last = self.last_opened() if resume and not shelf.named else None
        if name := shelf.named or (last and last.players and last.name):
            self.open(name)

    @property
    def game(self) -> Game:
        if self.file is None:
            raise Refused("Start a game first.")
        return self.file.game

    @property
    def when(self) -> datetime:
        return played(self.game) or datetime.now()

    def open(self, name: str) -> None:
        """Raises Unreadable."""
        if file := self.shelf.open(name):
            self._play(file)

    def begin(self, setup: Setup) -> None:
        """Raises Unreadable."""
        self._play(self.shelf.begin(setup))

    def change(self, game: Game, playing: bool = False) -> None:
        """The only way to change the log. Raises Unreadable, and then changes nothing.

        `playing` is for a new turn, which alone moves the game's date.
        """
        assert self.file
        redate = playing and (game.progress.ended or datetime.now() - self.when > NEAR_ENOUGH)
        self.file.change(dated(game, datetime.now()) if redate else game)
        self._changed(self.file, self.findings)

    def undo(self, redo: bool = False) -> None:
        if not (self.file and (self.file.redo() if redo else self.file.undo())):
            raise Refused(f"There is nothing to {'redo' if redo else 'undo'}.")
        self._changed(self.file, self.findings)

    def last_opened(self) -> Listed | None:
        return next(map(_listed, self.shelf.games()), None)

    def last_played(self) -> Game | None:
        """The latest real game, whatever has been looked at or practised since."""
        real = [s for s in islice(self.shelf.games(), MOST_TRIED) if _is_real(s)]
        return max(real, key=lambda saved: saved.when).game if real else None

    def refresh(self) -> None:
        for listener in self.listeners[:]:
            listener()

    def _play(self, file: GameFile) -> None:
        self.dealer = None if file.game.setup.practice is None else Dealer(file.game.setup)
        self.file = file
        self.earlier: EarlierGames = cache(partial(self._earlier, file))
        self._changed(file, None)

    def _changed(self, file: GameFile, before: Findings | None) -> None:
        self.findings = Findings(file.game, self.runner, before)
        self.listing = Job(self._list, self.runner)
        self.shelf.remember(file)
        self.refresh()

    def _list(self) -> list[Listed]:
        return sorted(map(_listed, self.shelf.games()), key=lambda each: each.when, reverse=True)

    def _earlier(self, file: GameFile) -> tuple[Game, ...]:
        if self.shelf.is_demo(file) or file.game.setup.practice is not None:
            return ()
        until = self.when if file.game.progress.ended else datetime.max
        games = []
        for saved in islice(self.shelf.games(), MOST_LEARNT):
            checkpoint()
            if _is_real(saved) and saved.name != str(file.path) and saved.when <= until:
                games.append(saved)
        return tuple(s.game for s in sorted(games, key=lambda saved: saved.when) if s.game)


def _is_real(saved: SavedGame) -> bool:
    return saved.game is not None and saved.game.setup.practice is None


def _listed(saved: SavedGame) -> Listed:
    checkpoint()
    name, when, game = saved
    if game is None:
        return Listed(name, when)
    setup, progress, practice = game.setup, game.progress, not _is_real(saved)
    edition = "Practice" if practice else setup.edition.title
    ending = outcome(progress) if progress.ended else ""
    return Listed(
        name, when, setup.players, edition, len(game.entries), ending, progress.winner, practice
    )
