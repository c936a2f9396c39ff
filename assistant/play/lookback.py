"""Stepping back through the log, and mending it."""

from typing import TYPE_CHECKING, NamedTuple

from assistant.game.edits import deleted, inserted, misfits, noted, replaced, set_aside
from assistant.game.entries import Accusations, Entry, Glimpse, Question
from assistant.game.errors import Unreadable
from assistant.play import keys
from assistant.play.actions import Do
from assistant.play.drafts.draft import Draft, Moment
from assistant.play.drafts.question import new_turn
from assistant.play.drafts.seen import VERBS
from assistant.play.pages.correcting import propose
from assistant.play.pages.small import NotePage
from assistant.play.privacy import Refused
from assistant.play.prompt import WORDS, Prompt
from assistant.play.study import Study
from assistant.play.views import Text

if TYPE_CHECKING:
    from assistant.play.window import Window

MENDING_KEYS = {"e": Do.CHANGE, WORDS: Do.REWORD, "i": Do.INSERT, "d": Do.DELETE, "n": Do.NOTE}


class Mending(NamedTuple):
    """An entry being made for the middle of the log. It has a prompt of its own."""

    at: int
    replacing: bool
    prompt: Prompt


class Lookback:
    def __init__(self, window: "Window") -> None:
        self.window, self.play = window, window.play
        self.past: Study | None = None  # while in the log: the game up to the selected turn
        self.mending: Mending | None = None

    @property
    def selected(self) -> int | None:
        return len(self.past.game.entries) if self.past else None

    @property
    def browsing(self) -> bool:
        return self.past is not None and self.mending is None

    def select(self, turn: int) -> None:
        self.past, self.mending = Study(self.play.game.until(max(0, turn)), self.play.study), None
        self.window.stamp += 1

    def leave(self) -> None:
        """The entry being made if there is one, and otherwise the log."""
        self.past, self.mending = self.past if self.mending else None, None
        self.window.stamp += 1

    def do(self, command: Do) -> bool:
        """Outside the log, the commands that are allowed there act on the last turn."""
        game = self.play.game
        match command:
            case Do.NOTE:
                self.window.open(NotePage(self.window, self._chosen(changing=False)))
            case Do.SET_ASIDE:
                at = self._chosen()
                propose(self.window, set_aside(game, at, not game.entries[at].aside))
            case Do.DELETE if self.browsing:
                said = Text(f"Turn {self.selected} is deleted. Undo brings it back.")
                propose(self.window, deleted(game, self._chosen()), lambda: self.window.say(said))
            case Do.CHANGE | Do.REWORD | Do.INSERT if self.browsing:
                self._mend(command)
            case _:
                return False
        return True

    def note_last(self, note: str) -> None:
        at = self._chosen(changing=False)
        self.play.change(noted(self.play.game, at, note.removeprefix("#")))

    def place(self, entry: Entry) -> None:
        """Put the finished entry where it was meant to go. Raises Unreadable."""
        assert self.mending
        at, replacing, _ = self.mending
        game = (replaced if replacing else inserted)(self.play.game, at, entry)
        for misfit in misfits(game.until(at + 1)):
            raise Unreadable(misfit.reason)
        propose(self.window, game, then=lambda: self.select(at + 1))

    def _mend(self, command: Do) -> None:
        game = self.play.game
        at = self._chosen() if self.selected or self.play.practice else 0
        old = game.entries[at] if self.selected and command is not Do.INSERT else None
        start = new_turn(Moment(game.until(at).progress), old.whose_turn if old else None)
        changing = command is Do.CHANGE and self.window.secrets
        offered = _as_typed(old, start) if old and changing else ""
        prompt = Prompt(start, self._opening(old, command), offered)
        self.mending = Mending(at, old is not None, prompt)
        self.window.stamp += 1

    def _opening(self, old: Entry | None, command: Do) -> str:
        """What a new line for it starts as."""
        if command is Do.REWORD:
            return WORDS + (old.text if old and self.window.secrets else "")
        if isinstance(old, Glimpse) and self.window.secrets:
            sign = next(sign for sign, verb in VERBS.items() if verb == old.verb)
            return sign + keys.holder_keys(self.play.game.setup)[old.holder]
        return keys.ACCUSES if isinstance(old, Accusations) else ""

    def _chosen(self, changing: bool = True) -> int:
        """The selected entry, or else the last, from 0."""
        count = len(self.play.game.entries) if self.selected is None else self.selected
        if changing and self.play.practice:
            raise Refused("A practice game keeps its own log. Undo takes back a turn.")
        if not count:
            raise Refused("There is no turn here yet.")
        return count - 1


def _as_typed(entry: Entry, start: Draft) -> str:
    """In quick keys, so that one more can change who showed, or else in words."""
    if isinstance(entry, Question):
        pressed = keys.question_keys(entry, start.setup)
        again = Prompt(start, pressed).read().entry
        if again and again.text == entry.text:
            return pressed
    return WORDS + entry.text
