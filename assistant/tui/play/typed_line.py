"""The line that `:` opens."""

from asyncio import Event

from textual.suggester import Suggester
from textual.widgets import Input

from assistant.game.notation.entry import MAX_ENTRY_LENGTH
from assistant.tui.drafts.completion import completions
from assistant.tui.play.desk import Desk


class _NextWord(Suggester):
    def __init__(self, desk: Desk) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self.desk = desk

    async def get_suggestion(self, value: str) -> str | None:
        found = completions(value, self.desk.game.setup) if self.desk.secrets else []
        return found[0][1] if len(found) == 1 else None


class TypedLine(Input):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            placeholder="Type an entry",
            suggester=_NextWord(desk),
            max_length=MAX_ENTRY_LENGTH,
            select_on_focus=False,
            compact=True,
        )
        self.desk = desk
        self.display = False
        self.submitted = ""

    def open(self, text: str) -> None:
        self.display = True
        self._fill(text)
        self.screen.set_focus(self)  # at once: the next key may be waiting already

    def close(self) -> None:
        self.display = False
        self.screen.set_focus(None)

    async def line(self) -> str:
        """The text, once every key pressed so far has reached it."""
        caught_up = Event()
        if self.call_later(caught_up.set):
            await caught_up.wait()
        return self.value

    async def complete(self) -> None:
        if found := completions(await self.line(), self.desk.game.setup):
            self._fill(found[0][1])

    def _fill(self, text: str) -> None:
        self.value, self.cursor_position = text, len(text)
