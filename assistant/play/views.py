"""Everything that a screen can draw. A view never holds a secret that its window may not show."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal, NamedTuple, TypeAlias

from assistant.play.actions import Action


class Tone(StrEnum):
    PLAIN = auto()
    QUIET = auto()
    STRONG = auto()
    HEADING = auto()
    PROVEN = auto()
    GUESS = auto()
    WHAT_IF = auto()
    TROUBLE = auto()


class Button(NamedTuple):
    label: str
    action: Action
    key: str = ""  # on a keyboard
    detail: str = ""
    chosen: bool = False
    main: bool = False  # the one that most people want next
    focused: bool = False


class Text(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    margin: str = ""  # a step's number, or a short label
    buttons: tuple[Button, ...] = ()


class Bar(NamedTuple):
    label: str
    share: float | None  # from 0 to 1
    text: str


class Field(NamedTuple):
    name: str  # for Write
    label: str
    text: str
    hint: str
    cursor: int | None  # None without the keyboard's focus
    action: Action  # gives it the focus


class Choice(NamedTuple):
    """One of the options is chosen."""

    label: str
    options: tuple[Button, ...]
    focused: bool


class Cards(NamedTuple):
    """Cards to pick, by kind. A picked one is `chosen`, and its `detail` says as what."""

    kinds: tuple[tuple[str, tuple[Button, ...]], ...]
    focused: bool


class Code(NamedTuple):
    """A QR code in half blocks, to be drawn dark on light."""

    rows: tuple[str, ...]


Block: TypeAlias = Text | Button | Bar | Field | Choice | Cards | Code


class PageView(NamedTuple):
    """Anything but the main screen: set-up, a proof, the menu, the end of a game."""

    title: str
    blocks: tuple[Block, ...]
    buttons: tuple[Button, ...]  # at the foot, always in view
    message: Text | None = None  # about the last action; also in view


class Mark(StrEnum):
    HAS = auto()
    HAS_NOT = auto()
    OPEN = auto()
    FACE_UP = auto()
    HIDDEN = auto()


class Cell(NamedTuple):
    mark: Mark
    percent: int | None = None  # of an open cell, if the deals could be counted
    shows: str = ""  # the small numbers of the shows that may have been this card
    new: bool = False  # proved by the last turn
    supposed: bool = False  # follows from a what if, and is no proof


class Column(NamedTuple):
    holder: str  # for Point
    name: str  # "You" for the user
    key: str  # for Press
    kind: Literal["player", "face down", "envelope"]
    turn: bool = False
    out: bool = False
    named: bool = False  # in the answer being made


class Row(NamedTuple):
    card: str
    kind: str
    key: str  # for Press
    named: bool  # in the entry being made
    cells: tuple[Cell, ...]  # the envelope's is last


class SheetView(NamedTuple):
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    cursor: tuple[int, int] | None  # row and column
    wanted: str  # the kind of card that the question needs next, in a board game


class Banner(NamedTuple):
    look: Literal["plain", "alert", "clash", "past"]
    title: str
    detail: Text
    guess: Text | None = None
    why: Text | None = None  # the guess is not the sheet's likeliest, if `detail` does not say


class TipView(NamedTuple):
    verb: str
    cards: str
    reason: str
    tone: Tone  # PROVEN, GUESS, or TROUBLE for a gamble
    take: Button | None = None
    buttons: tuple[Button, ...] = ()


class RivalView(NamedTuple):
    name: str
    closeness: float | None
    standing: str
    warning: bool
    saw: str  # of the user's cards
    habits: str = ""


class LogLine(NamedTuple):
    turn: int  # for Select
    text: str
    aside: bool = False
    shows: str = ""  # its small numbers on the sheet
    news: str = ""  # what it newly proved
    note: str = ""


class PromptView(NamedTuple):
    typed: str
    cursor: int
    words: bool  # otherwise `typed` is quick keys
    meaning: str  # the read-back
    ready: bool  # Enter will log it
    hint: Text  # what is wanted next, or what is wrong, with the keys that help
    logging: bool = True  # False in the log, and after the end
    example: str = ""  # of what could be typed


@dataclass(frozen=True)
class GameView:
    banner: Banner
    sheet: SheetView
    log: tuple[LogLine, ...]
    selected: int | None
    prompt: PromptView
    face_up: tuple[str, ...]
    notices: tuple[Text, ...] = ()  # these stay until their cause is gone
    hand: tuple[str, ...] = ()
    lesson: str = ""
    tip: TipView | None = None
    rivals: tuple[RivalView, ...] = ()
    shows: tuple[Text, ...] = ()  # the small numbers, spelt out


@dataclass(frozen=True)
class View:
    stamp: int  # changes when the game, the page or the privacy does, and not with each key
    privacy: Literal["open", "hidden", "discreet"]
    game: GameView | None
    page: PageView | None  # over the game
    commands: tuple[Button, ...]  # always at hand
    light: bool = False  # the terminal's theme
    bells: int = 0  # how often the bell should have rung
