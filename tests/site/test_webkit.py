"""The site in Safari's engine."""

import pytest

from tests.phone.webkit import NO_WEBKIT, WEBKIT, WEBKIT_REQUIRED, webkit
from tests.site.hosts import BELL

pytestmark = [
    pytest.mark.asyncio(loop_scope="session"),
    pytest.mark.skipif(not (WEBKIT or WEBKIT_REQUIRED), reason=NO_WEBKIT),
]


async def test_a_game_is_played_and_reopened_with_no_server(host):
    async with webkit() as phone:
        await phone.call("POST", "/url", url=host.blank)
        assert await phone.run(BELL) == "heard"
        await phone.open(host.link)
        await phone.shows("Ready to play with no signal.")
        host.stop()
        await phone.write("Players", "Ann, Bob, Cat, Dan")
        await phone.tap("Plum", "White", "Kitchen", "Start")
        await phone.shows("Take it")
        await phone.tap(
            "White", "Mustard", "Nobody", "Log turn", "Scarlet", "Spa", "Cat", "Log turn"
        )
        await phone.call("POST", "/refresh")
        await phone.tap("Rope", "Green", "Nobody", "Log turn")
        await phone.tap("Mustard", "Peacock", "Bob", "Log turn")
        await phone.tap("White", "Peacock", "Bob", "Peacock", "Log turn")
        await phone.tap("White", "Spa", "Cat", "Log turn")
        await phone.shows("Ready to accuse", "Mustard, Rope, Dining Room")
