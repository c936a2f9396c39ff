"""Everything that a screen can ask for. An action that makes no sense just now changes nothing."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

LINE = "line"  # the prompt, as a field for Write


class Do(StrEnum):
    """The commands. `commands.py` has their keys and their names in the menu."""

    ENTER = auto()
    BACK = auto()  # one character, or one tap
    CANCEL = auto()  # the innermost thing that is under way
    TAB = auto()
    UNDO = auto()
    REDO = auto()
    LOG = auto()
    WHY = auto()
    WHAT_IF = auto()
    CLEAR_WHAT_IF = auto()
    TAKE_ADVICE = auto()
    ADVICE = auto()
    ROOMS = auto()
    CHANGE = auto()
    REWORD = auto()
    INSERT = auto()
    DELETE = auto()
    NOTE = auto()
    SET_ASIDE = auto()
    REVEALS = auto()
    LEAVES = auto()
    REPAIR = auto()
    CORRECT_SETUP = auto()
    REVIEW = auto()
    SCORE = auto()
    NEW_GAME = auto()
    PRACTICE = auto()
    OPEN_GAME = auto()
    SAVE_AS = auto()
    PHONE = auto()
    HIDE = auto()
    SHOW = auto()
    HIDE_OR_SHOW = auto()
    PEEK = auto()
    DISCREET = auto()
    COACH = auto()
    HISTORY = auto()
    LOG_RIVALS = auto()
    BELL = auto()
    THEME = auto()
    MENU = auto()
    HELP = auto()
    QUIT = auto()


@dataclass(frozen=True)
class Type:
    """Characters from a keyboard."""

    text: str


@dataclass(frozen=True)
class Key:
    """A key that types nothing: `enter`, `up`, `ctrl+z`, `f3`."""

    name: str


@dataclass(frozen=True)
class Paste:
    """Text that is never taken for commands. Each of its lines waits for its own Enter."""

    text: str


@dataclass(frozen=True)
class Write:
    """The whole text of a field, from a screen that does its own editing."""

    field: str
    text: str


@dataclass(frozen=True)
class Press:
    """A tap or a click on a card, a player or a sign, which goes by its quick key."""

    key: str


@dataclass(frozen=True)
class Point:
    """Ask why about a cell of the sheet."""

    holder: str
    card: str


@dataclass(frozen=True)
class Select:
    """Go to that turn of the log, and see the sheet as it stood."""

    turn: int


@dataclass(frozen=True)
class Choose:
    """One of the buttons that the last view offered."""

    option: str


Action: TypeAlias = Do | Type | Key | Paste | Write | Press | Point | Select | Choose
