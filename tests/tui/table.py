"""Sitting at the app as a user does: pressing keys, clicking words, and reading the screen."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual.events import Key
from textual.keys import _character_to_key

from assistant import read_game
from assistant.game.notation import write_entry
from assistant.storage.game_file import GameFile
from assistant.tui.app import ClueApp


class User:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def desk(self):
        return self.app.playing.desk

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def screen(self):
        return "\n".join(self.lines)

    @property
    def log(self):
        """The entries in the file."""
        text = self.desk.game_file.path.read_text("utf-8")
        return [write_entry(entry) for entry in read_game(text).entries]

    def row(self, card):
        """A card's row of the sheet, after its name."""
        line = next(line for line in self.lines if line[3:].startswith(card))
        return line[3 + len(card) :].split("│")[0].split()

    async def settle(self):
        """Wait until every key has been handled and all background work is in."""
        await self._catch_up()
        while any(not worker.is_finished for worker in self.app.workers):
            await asyncio.sleep(0.005)
        await self._catch_up()

    async def press(self, keys):
        """Keys with spaces between them."""
        for key in keys.split():
            self._send(key)
            await self._catch_up()
        await self.settle()

    async def type(self, text):
        """All at once, as a script would send it. A new line is Enter."""
        for char in text:
            self._send("enter" if char == "\n" else char)
        await self.settle()

    async def click(self, *words):
        """Each where it first stands on the screen."""
        for word in words:
            y, line = next((y, line) for y, line in enumerate(self.lines) if word in line)
            await self.pilot.click(offset=(cell_len(line[: line.index(word)]) + 1, y))
            await self.settle()

    def _send(self, key):
        character = {"space": " "}.get(key, key if len(key) == 1 else None)
        self.app.post_message(Key(_character_to_key(character) if character else key, character))

    async def _catch_up(self):
        """Pilot's own wait is for an idle processor, which makes long games slow."""
        for _ in range(2):  # a key may open a screen, which has messages of its own
            handled = asyncio.Event()
            self.app.call_later(handled.set)
            await handled.wait()
            await self.pilot.pause(0)


@asynccontextmanager
async def open_app(start=None, size=(80, 24), settle=True):
    async with ClueApp(start).run_test(size=size) as pilot:
        user = User(pilot)
        await (user.settle() if settle else pilot.pause())
        yield user


def open_game(folder, text, size=(80, 24)):
    (path := folder / "game.clue").write_text(text, "utf-8")
    return open_app(GameFile.open(path), size)
