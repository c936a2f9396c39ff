"""The sheet. Each mark has its own shape, so none depends on colour."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, Self

from rich.cells import cell_len, set_cell_size

from assistant.game.deck import Card
from assistant.game.names import shortened
from assistant.game.picks import PickCard, PickPlayer
from assistant.game.setup import Holder, Setup
from assistant.play.intents import PencilIn, PickUp, Why
from assistant.play.views import Cell, Column, Mark, Row, SheetView
from assistant.tui.keys import card_keys, holder_keys
from assistant.tui.spans import KEY, Line, Span, bar, fitted, width_of

KEY_WIDTH = 3
HAS, HAS_NOT, NEWLY, STAR = (
    ("✓", "bold success"),
    ("·", "faint"),
    ("×", "bold accent"),
    ("★", "bold warning"),
)
LEGEND = (  # a part in each heading, where it takes no room
    ((*HAS, "has it"), (*HAS_NOT, "doesn't have it")),
    (("40", "quiet", "% chance"), ("¹", "bold secondary", "one of these")),
    ((*STAR, "envelope"), (*NEWLY, "just ruled out")),
)
PENCIL = {"has": "yes", "lacks": "no", "maybe": "?", "": "_"}
CHECKED = {"wrong": "bold reverse error", "not proven yet": "italic underline accent"}
OWN_LEGEND = (
    LEGEND[0],
    (("yes no ?", "italic pencil", "your own marks"),),
    (("← ↑ ↓ →", KEY, "choose a box"),),
)


@dataclass
class Widths:
    hands: int  # how many are in view; the cursor brings up the others
    name: int = 10
    hand: int = 4
    envelope: int = 6

    @property
    def total(self) -> int:
        return KEY_WIDTH + self.name + self.hands * self.hand + self.envelope

    @classmethod
    def within(cls, sheet: SheetView, width: int) -> Self:
        widths = cls(len(sheet.columns) - 1)
        while widths.total > width and widths.hands > 1:
            widths.hands -= 1
        card = max(9, *(cell_len(row.name) for row in sheet.rows))
        player = max(cell_len(column.name) for column in sheet.columns[:-1]) + 3
        for part, wish in (  # the most needed room first
            ("name", min(card, 12)),
            ("hand", 5),
            ("envelope", 9),
            ("hand", min(player - 1, 8)),
            ("name", min(card, 15)),
            ("hand", 6),
            ("envelope", 12),
            ("name", min(card + 1, 24)),
            ("hand", min(max(player, 11), 13)),
            ("envelope", 20),
        ):
            each = widths.hands if part == "hand" else 1
            while getattr(widths, part) < wish and widths.total + each <= width:
                setattr(widths, part, getattr(widths, part) + 1)
        return widths

    @classmethod
    def comfortable(cls, sheet: SheetView, hand: int = 5) -> int:
        """The least that is worth keeping to make room for the panels beside the sheet."""
        name = min(max(10, *(cell_len(row.name) for row in sheet.rows)), 13)
        return cls(len(sheet.columns) - 1, name, hand, envelope=9).total

    @classmethod
    def readable(cls, sheet: SheetView) -> int:
        """The least at which no two players' names look alike."""
        longest = max(map(len, shortened([column.name for column in sheet.columns[:-1]], 3)))
        return cls.comfortable(sheet, min(8, longest + (2 if longest < 5 else 3)))


class Drawn(NamedTuple):
    head: Line
    lines: list[Line]
    attention: list[int]  # the lines that should be in view


def draw_sheet(
    sheet: SheetView, setup: Setup, cursor: tuple[Holder, Card] | None, widths: Widths, height: int
) -> Drawn:
    *hands, envelope = range(len(sheet.columns))
    at = next((at for at in hands if cursor and sheet.columns[at].holder == cursor[0]), 0)
    shown = [*hands[max(0, at - widths.hands + 1) :][: widths.hands], envelope]
    spare = height - len(sheet.rows)  # headings give way if that is enough to show every card
    keys = card_keys(setup.deck, setup.edition)
    lines: list[Line] = []
    attention = []
    for number, (kind, rows) in enumerate(groupby(sheet.rows, lambda row: row.kind)):
        if spare >= 6 or (spare == 5 and number > 0):
            lines.append(())
        if spare < -3 or spare + number >= 3:
            lines.append(_heading(sheet, number, widths.total))
        for row in rows:
            here = cursor[0] if cursor and cursor[1] == row.card else None
            if here if cursor else kind == sheet.wanted:
                attention.append(len(lines))
            lines.append(_row(sheet, row, keys[row.card], shown, widths, here))
    return Drawn(_head(sheet.columns, holder_keys(setup), shown, widths), lines, attention)


def _names(columns: tuple[Column, ...], width: int) -> list[str]:
    """Names that still look alike are told apart by their digits."""
    names = shortened([column.name.removeprefix("Face ") for column in columns[:-1]], width)
    return [set_cell_size(name, width) for name in names]


def _head(
    columns: tuple[Column, ...], keys: dict[Holder, str], shown: list[int], widths: Widths
) -> Line:
    more = " ◀ ▶ more" if len(shown) < len(columns) else ""
    line = [Span(fitted(more, KEY_WIDTH + widths.name), KEY, more and "left")]
    gap = " " if widths.hand > 6 else ""
    names = _names(columns, widths.hand - 2 - len(gap))
    for at in shown[:-1]:
        column, name = columns[at], names[at].rstrip()
        ink = "strike quiet" if column.out else "bold underline" if column.turn else "bold"
        press, space = PickPlayer(column.holder), " " * (cell_len(names[at]) - cell_len(name))
        line += [
            Span(f" {keys[column.holder]}{gap}", KEY, press),
            Span(name, ink, press),
            Span(space, "", press),
        ]
    envelope = " Envelope" if widths.envelope > 8 else " Env."
    return (*line, Span(envelope, "bold", PickPlayer(columns[-1].holder)))


def _heading(sheet: SheetView, number: int, width: int) -> Line:
    name = Span(f" {sheet.headings[number].upper()} ", "bold primary")
    legend = tuple(
        span
        for mark, ink, means in (OWN_LEGEND if sheet.tools else LEGEND)[number]
        for span in (Span(f" {mark}", ink), Span(f" = {means} ", "quiet"))
    )
    return name, Span("─" * (width - width_of((name, *legend))), "rule"), *legend


def _row(
    sheet: SheetView,
    row: Row,
    key: str,
    shown: list[int],
    widths: Widths,
    cursor: Holder | None,
) -> Line:
    envelope, press = row.cells[-1], PickCard(row.card)
    proven = Mark.OPEN if envelope.supposed else envelope.mark
    ink = {Mark.HAS: STAR[1], Mark.HAS_NOT: "quiet", Mark.FACE_UP: "quiet"}.get(proven, "")
    name = fitted(row.name, widths.name).rstrip()
    line = [
        Span(f"{key:>2} ", KEY, press),
        Span(name, "bold reverse" if row.picked else ink, press),
        Span(" " * (widths.name - cell_len(name)), "", press),
    ]
    tool = next((each.intent for each in sheet.tools if each.chosen), None)
    stroke = tool.tool if isinstance(tool, PickUp) else ""
    for at in shown:
        holder = sheet.columns[at].holder
        last = at == shown[-1]
        width = widths.envelope if last else widths.hand
        line += _box(row.cells[at], row.card, holder, stroke, last, width, holder == cursor)
    return tuple(line)


@lru_cache(maxsize=2048)
def _box(
    cell: Cell, card: Card, holder: Holder, stroke: str, last: bool, width: int, lit: bool
) -> Line:
    target = PencilIn(card, holder, stroke) if stroke else Why(card, holder)
    indent = " " * (1 if last or width < 6 else 2)
    parts = [(indent, ""), *_cell(cell, last, width - len(indent))]
    parts.append((" " * (width - sum(len(text) for text, _ in parts)), ""))
    return tuple(Span(text, "bold reverse primary" if lit else ink, target) for text, ink in parts)


def _cell(cell: Cell, envelope: bool, width: int) -> list[tuple[str, str]]:
    new = " reverse" if cell.new else ""
    match cell.mark:
        case Mark.HIDDEN:
            return [("░░", "rule")]
        case Mark.MINE:
            ink = CHECKED.get(cell.checked, "italic pencil" if cell.pencil else "rule")
            return [(f"{PENCIL[cell.pencil]:^3}", ink)]
        case Mark.FACE_UP:
            return [("face up" if width > 7 else "up", "quiet")]
        case Mark.HAS | Mark.HAS_NOT if cell.supposed:
            sign = HAS_NOT if cell.mark is Mark.HAS_NOT else HAS  # never the star
            here = envelope and sign is HAS and width > 8
            return [(f"({sign[0]}) if so" if here else f"({sign[0]})", "italic what-if")]
        case Mark.HAS_NOT:
            sign = NEWLY if cell.new else HAS_NOT
            return [(f" {sign[0]}", sign[1])]
        case Mark.HAS if envelope:
            return [(f" {STAR[0]} HERE " if width > 7 else f" {STAR[0]}", STAR[1] + new)]
        case Mark.HAS:
            return [(f" {HAS[0]} ", HAS[1] + new)]
    if cell.percent is None:
        return [(" ?", "quiet")]
    ink, room = "italic what-if" if cell.supposed else "" if envelope else "quiet", width - 2
    shows = cell.shows if len(cell.shows) <= room else cell.shows[: room - 1] + "⁺"
    parts = [(f"{cell.percent:2}", ink), (shows, "bold secondary")]
    if (room := room - len(shows) - 1) >= 5 or (envelope and room > 0):
        ink = "what-if" if cell.supposed else "primary" if envelope else "rule"
        parts.append((f" {bar(cell.percent / 100, room)}", ink))
    return parts
