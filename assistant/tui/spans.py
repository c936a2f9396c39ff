"""Lines of text in pieces, each with its ink and what a click on it does. Nothing is markup."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from assistant.play.actions import Action
from assistant.play.views import Button, Text, Tone


class Span(NamedTuple):
    text: str
    ink: str = ""
    action: Action | None = None


Line: TypeAlias = tuple[Span, ...]

KEY = "bold accent"
GAP = (Span("  "),)
INKS = {
    Tone.PLAIN: "",
    Tone.QUIET: "quiet",
    Tone.STRONG: "bold",
    Tone.HEADING: "bold primary",
    Tone.PROVEN: "bold warning",
    Tone.GUESS: "italic",
    Tone.WHAT_IF: "italic what-if",
    Tone.TROUBLE: "bold error",
}
KEY_NAMES = {"escape": "Esc", "enter": "Enter", "tab": "Tab", "space": "Space"}


def width_of(line: Line) -> int:
    return sum(cell_len(span.text) for span in line)


def fitted(text: str, width: int) -> str:
    """Exactly that many cells wide, whatever the width of its characters."""
    return (
        set_cell_size(text, width - 1) + "…"
        if cell_len(text) > width
        else set_cell_size(text, width)
    )


@lru_cache(maxsize=4096)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    text = text.replace("\n", " ")
    if cell_len(text) <= width:
        return (text,)
    return tuple(line.plain.rstrip() for line in Content(text).wrap(max(4, width)))


def key_name(key: str) -> str:
    return KEY_NAMES.get(key) or (key if len(key) < 2 or key[0] == "&" else key.title())


def button(it: Button) -> Line:
    key = f"{key_name(it.key)} " * bool(it.key)
    if it.main or it.focused:
        return (
            Span(
                f" {key}{it.label} ",
                f"bold reverse {'accent' if it.focused else 'success'}",
                it.action,
            ),
        )
    return Span(key, KEY, it.action), Span(it.label, "" if key else "underline", it.action)


def flowed(parts: Iterable[Line], width: int) -> list[Line]:
    """Parts with gaps between them. A new line starts between two parts, and never inside one."""
    lines: list[Line] = []
    for part in filter(width_of, parts):
        if lines and width_of(lines[-1] + GAP + part) <= width:
            lines[-1] += GAP + part
        else:
            lines.append(part)
    return lines


def paragraph(text: Text, width: int, ink: str | None = None, indent: int = 0) -> list[Line]:
    """The text wrapped, with its margin to the left and its buttons after it."""
    ink, indent = (
        INKS[text.tone] if ink is None else ink,
        max(indent, cell_len(text.margin) + 1) * bool(text.margin),
    )
    nested = len(text.text) - len(text.text.lstrip())  # the steps of a case in a proof
    room = width - indent - nested
    *whole, last = [(Span(line, ink),) for line in wrapped(text.text.lstrip(), room)]
    lines = [*whole, *(flowed([last, *map(button, text.buttons)], room) or [()])]
    margins = [
        Span(fitted(text.margin, indent) + " " * nested, KEY),
        *[Span(" " * (indent + nested))] * len(lines),
    ]
    return [(margin, *line) for margin, line in zip(margins, lines, strict=False)]


def spread(left: Line, right: Line, width: int) -> list[Line]:
    """At the two ends of one line, if they fit."""
    gap = width - width_of(left) - width_of(right)
    return [(*left, Span(" " * gap), *right)] if gap >= 2 or not right else [left, right]


def typed(text: str, cursor: int | None, width: int, ink: str = "") -> list[Line]:
    """Text being edited, whole, with its cursor."""
    lines: list[Line] = []
    row, used = list[Span](), 0
    for at, char in enumerate(text + " "):
        if used + cell_len(char) > width and row:
            lines, row, used = [*lines, tuple(row)], [], 0
        used += cell_len(char)
        if at != cursor and row and row[-1].ink == ink:
            row[-1] = Span(row[-1].text + char, ink)
        else:
            row.append(Span(char, "reverse" if at == cursor else ink))
    return [*lines, tuple(row)]


def bar(share: float, width: int) -> str:
    whole, half = divmod(max(1, round(share * width * 2)), 2)
    return "━" * whole + "╸" * half
