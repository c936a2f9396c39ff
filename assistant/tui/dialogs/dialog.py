"""What every dialog shares: a frame, a row of keys, and a veil for its secrets."""

from collections.abc import Iterable
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget

from assistant.tui.background import run_soon
from assistant.tui.text import QUIET, button, spaced, styled
from assistant.tui.widgets import Paragraphs, Text

T = TypeVar("T")

WORKING = styled("⋯ Working", QUIET)


class Dialog(ModalScreen[T]):
    """Escape closes it with no result."""

    BINDINGS = [
        Binding("escape", "close", priority=True),
        Binding("space", "app.hide"),
        Binding("semicolon", "app.peek"),
    ]
    # "secret": veiled while hidden. "secret unasked": in discreet mode too.
    SECRECY = "secret"

    def __init__(self, heading: str, text: Content = WORKING) -> None:
        super().__init__()
        self.heading, self.text = heading, Paragraphs(text)

    def compose(self) -> ComposeResult:
        with Vertical(classes=f"dialog {self.SECRECY}"):
            yield Text(self.heading, classes="heading")
            with VerticalScroll(classes="contents"):
                yield from self.contents()
            show = [
                button("F2", "shows it", "app.hide"),
                button(";", "peeks, if discreet", "app.peek"),
            ]
            yield Text(spaced([styled("Hidden.", QUIET), *show]), classes="veil")
            yield Text(spaced(self.buttons()), classes="buttons")

    def on_mount(self) -> None:
        run_soon(self, self.fill)

    async def fill(self) -> None:
        """Work out the text, if that takes time. Closing the dialog cancels it."""

    def contents(self) -> Iterable[Widget]:
        yield self.text

    def buttons(self) -> Iterable[Content]:
        yield button("esc", "close", "close")

    def action_close(self) -> None:
        self.dismiss(None)
