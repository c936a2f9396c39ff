"""A whole game in Safari's engine."""

import pytest

from tests.phone.devices import FLAWS

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_game_from_set_up_to_the_win(computer, safari):
    phone = safari
    await phone.open((await computer.start()).link)
    await phone.write("Players", "Ann, Bob, Cat, Dan")
    await phone.tap("Plum", "White", "Kitchen", "Start")
    await phone.tap("White", "Mustard", "Nobody", "Log turn")
    await phone.write("What happened, in words", "Bob asked scarlet and spa, Cat showed\ue007")
    await phone.tap("Rope", "Green")
    await phone.call("POST", "/refresh")
    await phone.tap("Nobody", "Log turn", "Hide", "Mustard", "Peacock", "Bob", "Log turn")
    await phone.tap("Show", "White", "Peacock", "Bob", "Peacock", "Log turn")
    await phone.tap("White", "Spa", "Cat", "Log turn")
    await phone.shows("Ready to accuse", "Mustard, Rope, Dining Room")
    assert await phone.run(FLAWS) == []
    await phone.tap("Why")
    await phone.shows("Dining Room is in the envelope")
    await phone.run("() => history.back()")
    await phone.tap("Ann", "Accuses", "Mustard", "Rope", "Dining Room", "Right", "Log turn")
    await phone.shows("You won!")
    assert len(computer.on_disk()) == 7
