"""The app: every key goes straight to the window, in the order pressed."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from textual import events
from textual.app import App, ComposeResult
from textual.message import Message
from textual.reactive import Reactive
from textual.theme import Theme

from assistant.play.actions import Action, Key, Paste, Type
from assistant.play.game_in_play import GameInPlay
from assistant.play.window import Requests, Window
from assistant.tui.layout import Layout
from assistant.tui.lines import Lines
from assistant.tui.themes import MANOR, PARCHMENT

# Under the kitty protocol these come by name, with no character.
KEYPAD = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "decimal": ".",
    "separator": ",",
    "equal": "=",
}
SCROLLS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


class ClueApp(App[None], inherit_bindings=False):
    TITLE = "Clue Assistant"
    ALLOW_SELECT = ENABLE_COMMAND_PALETTE = False

    theme = Reactive(MANOR.name)  # from the start, or every style would be worked out twice

    class Stale(Message):
        """There is a newer view than the one drawn."""

    def __init__(
        self, play: GameInPlay, on_first_screen: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__()
        self.play, self.parts = play, Layout()
        self._stale, self._bells, self._stamp_clicked = False, 0, 0
        self.window = Window(
            play, on_change=self._go_stale, requests=Requests(self.exit, self.copy_to_clipboard)
        )
        self._on_first_screen = on_first_screen
        self._game_drawn: object = None
        self.register_theme(MANOR)
        self.register_theme(PARCHMENT)
        self.theme = (PARCHMENT if play.preferences.light else MANOR).name

    def get_theme(self, theme_name: str) -> Theme:
        return PARCHMENT if theme_name == PARCHMENT.name else MANOR

    def compose(self) -> ComposeResult:
        yield self.parts

    def on_mount(self) -> None:
        if sys.platform != "win32":  # leaving by the usual way restores the terminal
            for number in (signal.SIGTERM, signal.SIGHUP):
                with suppress(RuntimeError):  # only the main thread may
                    asyncio.get_running_loop().add_signal_handler(
                        number, self.exit, None, 128 + number
                    )
        self._draw()
        self.call_after_refresh(self._on_first_screen)

    async def on_unmount(self) -> None:
        if self.play.phone:
            await self.play.phone.stop()
        self.play.close()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Paste):
            self._send(Paste(event.text))
        elif not isinstance(event, events.Key):
            await super().on_event(event)
        elif char := KEYPAD.get(event.key) or (event.is_printable and event.character):
            self._send(Type(char))
        elif self._scrolls(event.key):
            self.parts.scroller.scroll_relative(y=SCROLLS[event.key], animate=False)
        elif "_" not in event.key:  # such as left_shift, pressed alone
            self._send(Key(event.key))

    def on_lines_clicked(self, event: Lines.Clicked) -> None:
        """The second of a double click must not land on whatever the first brought up."""
        if not (event.repeated and self.window.stamp != self._stamp_clicked):
            self._stamp_clicked = self.window.stamp
            self._send(event.action)

    def on_clue_app_stale(self) -> None:
        """After an entry the next prompt comes first, and the sheet in the frame after it."""
        logged = self.play.file and self.play.game is not self._game_drawn
        if logged and (prompt := self.window.prompt()) and self.parts.show_prompt(prompt):
            self.call_after_refresh(self._draw)
        else:
            self._draw()

    def _draw(self) -> None:
        self._stale, self._game_drawn = False, self.play.file and self.play.game
        self.parts.view = view = self.window.view()
        self.theme = (PARCHMENT if view.light else MANOR).name
        if view.bells > self._bells:
            self.bell()
        self._bells = view.bells
        self.call_after_refresh(self.window.drawn)

    def _scrolls(self, key: str) -> bool:
        """On a page with nothing to focus, the arrows scroll too."""
        reading = self.window.pages and not self.window.pages[-1].has_focus
        return key in SCROLLS and bool(key.startswith("page") or reading)

    def _send(self, action: Action) -> None:
        self.window.do(action)
        self._go_stale()

    def _go_stale(self) -> None:
        """From any thread. A burst of keys is drawn once."""
        if not self._stale:
            self._stale = True
            self.post_message(self.Stale())
