"""The page's whole games again, with a worker in place of the computer."""

import json

import pytest

from assistant.game.notation import read_game, write_entry
from tests.phone.test_playing import *  # noqa: F403

# Those tests read the saved game without waiting, so each game is reported as it reaches the disk.
REPORT = """
    const { put: store } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
        const report = () => key.endsWith(".clue") && console.info(JSON.stringify(value));
        this.transaction.addEventListener("complete", report);
        return store.call(this, value, key);
    };
"""


class NoComputer:
    def __init__(self, host, phone):
        self.host, self.phone, self.link, self.saved = host, phone, host.link, ""
        phone.page.on("console", self._heard)

    def _heard(self, message):
        if message.type == "info" and message.text.startswith('{"text"'):
            self.saved = json.loads(message.text)["text"]

    async def start(self, game=None):
        await self.phone.page.add_init_script(REPORT)
        if game:
            await self.phone.keep(self.host, game)
        return self

    def on_disk(self):
        return [write_entry(entry) for entry in read_game(self.saved).entries]


@pytest.fixture
def computer(host, phone):
    return NoComputer(host, phone)
