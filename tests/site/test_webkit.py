"""The site in Safari's engine."""

import pytest

from tests.site.hosts import BELL

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_game_is_played_and_reopened_with_no_server(real_host, safari):
    host, phone = real_host, safari
    await phone.go(host.blank)
    assert await phone.run(BELL) == "heard"
    await phone.open(host.link)
    await phone.shows("Ready to play with no signal.")
    host.stop()
    await phone.write("Players", "Ann, Bob, Cat, Dan")
    await phone.tap("Plum", "White", "Kitchen", "Start")
    await phone.shows("Take it")
    await phone.tap("White", "Mustard", "Nobody", "Log turn", "Scarlet", "Spa", "Cat", "Log turn")
    await phone.call("POST", "/refresh")
    await phone.tap("Rope", "Green", "Nobody", "Log turn")
    await phone.tap("Mustard", "Peacock", "Bob", "Log turn")
    await phone.tap("White", "Peacock", "Bob", "Peacock", "Log turn")
    await phone.tap("White", "Spa", "Cat", "Log turn")
    await phone.shows("Ready to accuse", "Mustard, Rope, Dining Room")
