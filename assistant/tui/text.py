"""Pieces of styled text. They are built from parts, so that a user's words are never markup."""

from collections.abc import Iterable

from textual.content import Content
from textual.style import Style

KEY = "bold $text-accent"
QUIET = "$foreground 60%"
FAINT = "$foreground 40%"


def styled(text: str, style: str = "") -> Content:
    return Content.styled(text, style) if style else Content(text)


def clickable(text: Content, action: str) -> Content:
    """The action is the screen's, unless it starts with `app.`."""
    owner = "" if action.startswith("app.") else "screen."
    return text.stylize(Style.from_meta({"@click": owner + action}))


def button(key: str, label: str, action: str = "") -> Content:
    """A key and what it does. A click presses the key, or runs the action."""
    text = Content.assemble((key, KEY), f" {label}")
    return clickable(text, action or f"press({key!r})")


def spaced(parts: Iterable[Content]) -> Content:
    return Content("  ").join(parts)


def flowed(parts: Iterable[Content], width: int) -> Content:
    """Spaced parts, with new lines between them and never inside one."""
    lines: list[Content] = []
    for part in parts:
        if lines and lines[-1].cell_length + 2 + part.cell_length <= width:
            lines[-1] = spaced([lines[-1], part])
        else:
            lines.append(part)
    return stacked(lines)


def stacked(lines: Iterable[Content]) -> Content:
    return Content("\n").join(lines)


def fitted(text: Content, width: int) -> Content:
    """Exactly that many cells wide, whatever the width of its characters."""
    return text.truncate(width, ellipsis=width > 5, pad=True)


def bar(share: float, width: int) -> str:
    whole, half = divmod(max(1, round(share * width * 2)), 2)
    return "━" * whole + "╸" * half


def meter(share: float) -> Content:
    """A short bar on its track."""
    filled = bar(share, 5)
    return Content.assemble((filled, "$text-secondary"), ("┄" * (5 - len(filled)), FAINT))
