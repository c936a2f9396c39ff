"""The state of the main screen, apart from how it is drawn."""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from assistant.coach.briefing import Briefing
from assistant.coach.practice import Practice
from assistant.explain.why import Safety
from assistant.game.deck import Card
from assistant.game.edits import inserted, misfits, replaced
from assistant.game.entries import Accusations, Entry, Glimpse, turn_taker
from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.game.setup import Holder
from assistant.storage.game_file import GameFile
from assistant.storage.preferences import Preferences
from assistant.tui.drafts.accusation import AccusationDraft
from assistant.tui.drafts.draft import Draft
from assistant.tui.drafts.glimpse import GlimpseDraft
from assistant.tui.drafts.practice import practice_turn
from assistant.tui.drafts.question import QuestionDraft
from assistant.tui.play.position import Position


class Privacy(Enum):
    OPEN = auto()
    HIDDEN = auto()  # only what the whole table knows is on the screen
    DISCREET = auto()  # that, and the cards that rivals are proven to hold


class Cell(NamedTuple):
    holder: Holder
    card: Card


class Mending(NamedTuple):
    """Where in the log the entry being made will go."""

    at: int
    replacing: bool
    interrupted: list[Draft]  # the turn that was half entered, to return to


class Desk:
    def __init__(self, game_file: GameFile, preferences: Preferences) -> None:
        """Raises Unreadable for a practice game whose cards are not its seed's."""
        self.game_file, self.preferences = game_file, preferences
        setup = game_file.game.setup
        self.practice = None if setup.practice is None else Practice(setup)
        self.privacy = Privacy.OPEN
        self.rooms: tuple[Card, ...] = ()  # those in reach; none for any
        self.cursor: Cell | None = None
        self.selected: int | None = None  # while in the log: the entries that the sheet shows
        self.mending: Mending | None = None
        self.complaint = ""
        self.drafts = self._new_turn()

        self.position = Position.quick(self.game)
        self.briefing: Briefing | None = None
        self.safety: Safety | None = None
        self.news: list[str] = []  # for as many entries as have been worked out
        self._noted = self.game

    @property
    def game(self) -> Game:
        return self.game_file.game

    @property
    def shown_game(self) -> Game:
        return self.game if self.selected is None else self.game.until(self.selected)

    @property
    def secrets(self) -> bool:
        return self.privacy is Privacy.OPEN

    @property
    def browsing(self) -> bool:
        return self.selected is not None and self.mending is None

    @property
    def draft(self) -> Draft | None:
        """None once the game has ended."""
        return self.drafts[-1] if self.drafts else None

    def step_back(self) -> None:
        del self.drafts[max(1, len(self.drafts) - 1) :]

    def cancel(self) -> None:
        """Leave the innermost thing that is under way."""
        if self.mending:
            self.drafts, self.mending = self.mending.interrupted, None
        elif self.selected is not None:
            self.selected = None
        elif len(self.drafts) > 1:
            del self.drafts[1:]
        else:
            self.cursor = None

    def select(self, count: int) -> None:
        self.selected = max(0, min(count, len(self.game.entries)))

    def mend(self, at: int, replacing: bool) -> None:
        """Start an entry that takes the place of the one at `at`, or goes before it."""
        setup = self.game.setup
        old = self.game.entries[at] if replacing else None
        progress = self.game.until(at).progress
        player = (old and turn_taker(old)) or progress.turn or setup.players[0]
        self.mending = Mending(at, replacing, self.drafts)
        self.drafts = [QuestionDraft(setup, player, out=progress.out)]
        if isinstance(old, Glimpse):
            self.drafts.append(GlimpseDraft(setup, old.verb, old.holder))
        elif isinstance(old, Accusations):
            self.drafts.append(AccusationDraft(setup, player, out=progress.out))

    def with_entry(self, entry: Entry) -> Game:
        """The game with the entry in its place. Raises Unreadable if it cannot stand there."""
        at, replacing, _ = self.mending or Mending(len(self.game.entries), False, [])
        game = (replaced if replacing else inserted)(self.game, at, entry)
        for misfit in misfits(game.until(at + 1)):
            raise Unreadable(misfit.reason)
        return game

    def entered(self) -> None:
        """The entry being made has gone into the log."""
        if self.mending:
            self.select(self.mending.at + 1)
            self.cancel()
        else:
            self.restart_turn()
        self.cursor = None

    def follow_game(self) -> None:
        """After any change to the game: drop what no longer holds."""
        old, new = self._noted, self.game
        del self.news[_common_start(old, new) :]
        if self.mending:
            self.cancel()
        if self.practice or old.progress != new.progress:
            self.restart_turn()
        if old.setup != new.setup:
            self.cursor, self.rooms = None, ()
        if self.selected is not None:
            self.select(self.selected)
        self._noted = new

    def restart_turn(self) -> None:
        self.drafts = self._new_turn()

    def _new_turn(self) -> list[Draft]:
        game, player = self.game, self.game.progress.turn
        if player is None:
            return []
        if self.practice:
            return [practice_turn(self.practice, game, player, self.preferences.drill)]
        me, out = game.setup.me, game.progress.out
        if game.progress.must_accuse:
            return [AccusationDraft(game.setup, player, out=out)]
        # In a board game the user may still accuse after asking, though the turn has moved on.
        accuser = me if me and game.progress.turns_to_wait(me) == 0 else None
        return [QuestionDraft(game.setup, player, out=out, accuser=accuser)]


def _common_start(old: Game, new: Game) -> int:
    """How many entries, from the first, mean the same in both games."""
    pairs = zip(old.entries, new.entries, strict=False) if old.setup == new.setup else ()
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
