"""The phone's window on the game, kept for the life of the server whatever reconnects."""

import asyncio
import secrets
from contextlib import suppress

from aiohttp import WSMsgType, web

from assistant.phone.messages import Malformed, Tap, plain, read_tap
from assistant.play.actions import Do, Press
from assistant.play.game_in_play import GameInPlay
from assistant.play.keys import NOBODY
from assistant.play.views import View
from assistant.play.window import Window

MAX_PAGES = 4  # open at once in the paired browser
PAGES_REMEMBERED = 64
REPLACED = 4000  # the close code that tells a page not to come back unasked


class OpenPage:
    """One connection from the paired browser."""

    def __init__(self, name: str, socket: web.WebSocketResponse) -> None:
        self.name = name  # made up by the page, and the same when it reconnects
        self.socket = socket
        self.behind = asyncio.Event()  # a slow phone gets the newest view, never a queue of them
        self.sent: View | None = None
        self.refused = ""
        self.close_code = 0


class Remote:
    def __init__(self, play: GameInPlay) -> None:
        self._loop = asyncio.get_running_loop()
        self._window = Window(play, remote=True, on_change=self._on_change)
        self._run = secrets.token_hex(4)  # so that no stamp from before a restart is good
        self._pages: list[OpenPage] = []
        self._done: dict[str, int] = {}  # the number of each page's last action
        self._just_logged = ("", "", "")  # by which page, and the stamps before and after
        self._closed = False
        self._on_change()

    async def serve(self, page: OpenPage, hidden: bool) -> None:
        """Until the page goes. If it asks to be hidden, not even its first view has a secret."""
        if hidden:
            self._window.do(Do.HIDE)
        # A sleeping phone leaves dead connections behind, so it is the oldest that gives way.
        self._pages.append(page)
        for oldest in self._pages[:-MAX_PAGES]:
            self._dismiss(oldest, REPLACED)
        self._redraw()
        sending = asyncio.create_task(self._send_views(page))
        try:
            async for message in page.socket:
                if message.type is WSMsgType.ERROR or page.close_code:
                    break
                if message.data == "ping":
                    await page.socket.send_str("pong")
                else:
                    self._receive(page, message.data)
                await asyncio.sleep(0)  # a flood of messages must not hold up the terminal
        finally:
            if page in self._pages:
                self._pages.remove(page)
                sending.cancel()
            await asyncio.wait([sending])

    def dismiss_all(self, code: int) -> None:
        for page in self._pages.copy():
            self._dismiss(page, code)

    def close(self) -> None:
        self._closed = True
        self._window.close()

    def _dismiss(self, page: OpenPage, code: int) -> None:
        self._pages.remove(page)
        page.close_code = code
        page.behind.set()

    def _receive(self, page: OpenPage, message: str | bytes) -> None:
        try:
            tap = read_tap(message)
        except Malformed:
            page.refused = "malformed"
        else:
            if tap.number > self._done.get(page.name, 0):
                self._count(page, tap)
                self._apply(page, tap)
        self._redraw()

    def _count(self, page: OpenPage, tap: Tap) -> None:
        self._done.pop(page.name, None)
        self._done[page.name] = tap.number
        if len(self._done) > PAGES_REMEMBERED:
            del self._done[next(iter(self._done))]

    def _apply(self, page: OpenPage, tap: Tap) -> None:
        stamp = self._stamp
        if tap.stamp == stamp or tap.action is Do.HIDE or self._runs_on(page, tap):
            self._window.do(tap.action)
            if tap.action is Do.ENTER:
                self._just_logged = page.name, stamp, self._stamp
        else:
            page.refused = "stale"

    def _runs_on(self, page: OpenPage, tap: Tap) -> bool:
        """A quick thumb begins the next turn before the answer to its own Log turn is back."""
        if self._just_logged != (page.name, tap.stamp, self._stamp):
            return False
        view = self._window.view()
        rows = view.game.sheet.rows if view.game and not view.page else ()
        return any(tap.action == Press(row.key) for row in rows)

    @property
    def _stamp(self) -> str:
        return f"{self._run}.{self._window.stamp}"

    def _on_change(self) -> None:
        with suppress(RuntimeError):  # background work may outlast the loop
            self._loop.call_soon_threadsafe(self._redraw)

    def _redraw(self) -> None:
        for page in self._pages:
            page.behind.set()
        if not (self._pages or self._closed):  # so that a phone's first view is a whole one
            self._window.view()
            self._window.drawn()

    async def _send_views(self, page: OpenPage) -> None:
        try:
            with suppress(ConnectionError):
                while await page.behind.wait() and not page.close_code:
                    page.behind.clear()
                    await page.socket.send_json(self._message(page))
                    self._window.drawn()
        finally:
            await page.socket.close(code=page.close_code or 1000)

    def _message(self, page: OpenPage) -> dict[str, object]:
        view, refused, page.refused = self._window.view(), page.refused, ""
        before, page.sent = page.sent, view
        return {
            "stamp": self._stamp,
            "done": self._done.get(page.name, 0),
            "refused": refused,
            "privacy": view.privacy,
            "game": plain(view.game, before and before.game),
            "page": plain(view.page, before and before.page),
            "nobody": NOBODY,
        }
