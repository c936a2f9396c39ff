"""It loses nothing, and does nothing twice: the server's half."""

import asyncio
import json

import pytest
from aiohttp import WSCloseCode
from assistant.play.actions import Do, Type

from assistant.phone.messages import MAX_MESSAGE
from assistant.play.window import Window

pytestmark = pytest.mark.asyncio(loop_scope="session")

TURN = "Bob asks Green, Rope: Cat shows"


def meaning(view):
    return view["game"]["prompt"]["meaning"]


async def test_a_turn_is_on_disk_by_the_time_that_it_is_shown(computer, paired):
    page = await paired.connect()
    await page.press("gr3")
    view = await page.do("Do", "enter")
    assert len(view["game"]["log"]) == 2
    assert computer.on_disk()[1:] == [TURN]


async def test_only_what_has_changed_is_sent_and_it_adds_up_to_the_whole(paired):
    page = await paired.connect(query="&hidden")
    await page.press("g")
    assert page.message["game"]["log"] == {}
    await page.press("r3")
    for command in ["enter", "menu", "cancel", "help", "cancel", "undo", "redo"]:
        view = await page.do("Do", command)
        fresh = await paired.connect("two")
        assert view == fresh.view | {"done": view["done"]}
        await fresh.socket.close()


async def test_an_action_sent_again_is_applied_once(computer, paired):
    page = await paired.connect()
    await page.press("gr")
    back = page.tap("Do", "back")  # it keeps the stamp, so only its number can tell
    once = meaning(await page.send(back))
    await page.socket.close()
    page = await paired.connect()
    await page.socket.send_json(back)
    assert meaning(await page.do("Do", "show")) == once
    assert "Green" in once


async def test_a_stale_action_is_refused(computer, paired):
    page = await paired.connect()
    undo = page.tap("Do", "undo")
    Window(computer.play).do(Type("gr3\n"))
    await page.until(lambda view: len(view["game"]["log"]) == 2)
    assert (await page.send(undo))["refused"] == "stale"
    assert computer.on_disk()[1:] == [TURN]


async def test_no_stamp_from_before_a_restart_is_good(computer, paired):
    undo = (await paired.connect()).tap("Do", "undo")
    await computer.stop()
    await computer.start()
    assert (await (await paired.connect()).send(undo))["refused"] == "stale"
    assert len(computer.on_disk()) == 1


async def test_hiding_is_never_stale(paired):
    page = await paired.connect()
    assert (await page.send(page.tap("Do", "hide") | {"stamp": "old"}))["privacy"] == "hidden"
    assert (await page.send(page.tap("Do", "show") | {"stamp": "old"}))["privacy"] == "hidden"


async def test_only_a_card_may_follow_log_turn_before_the_answer_is_back(computer, paired):
    page = await paired.connect()
    await page.press("gr3")
    before = {"stamp": page.view["stamp"]}
    await page.do("Do", "enter")
    assert (await page.send(page.tap("Do", "enter") | before))["refused"] == "stale"
    assert meaning(await page.send(page.tap("Press", "g") | before)).startswith("Cat asks Green")
    Window(computer.play).do(Do.UNDO)
    assert (await page.send(page.tap("Press", "r") | before))["refused"] == "stale"


async def test_a_malformed_message_gets_an_error_and_changes_nothing(computer, paired):
    page = await paired.connect()
    await page.press("gr3")
    good = page.tap("Do", "enter")
    actions = [[], "enter", ["Do"], ["Do", "explode"], ["Do", "enter", 1], ["Press", 3]]
    actions += [["Select", "1"], ["Select", True], ["Write", "line", "\ud800"], {"Do": "enter"}]
    changes = [{"action": action} for action in actions]
    changes += [{"number": number} for number in (0, -1, 1.5, "9", 10**30)] + [{"stamp": None}]
    for message in ["", "{", "null", "[" * 9000, *(json.dumps(good | each) for each in changes)]:
        await page.socket.send_str(message)
        assert (await page.until(lambda view: view["refused"]))["refused"] == "malformed"
    await page.socket.send_bytes(b"\xff\xfe\xfd")
    assert (await page.until(lambda view: view["refused"]))["refused"] == "malformed"
    assert len(computer.on_disk()) == 1
    await page.send(good)
    assert computer.on_disk()[1:] == [TURN]


async def test_an_action_that_names_nothing_in_the_game_changes_nothing(computer, paired):
    page = await paired.connect()
    odd = [("Press", ""), ("Press", "gr3"), ("Point", "Zed", "Axe"), ("Choose", "../../x")]
    for action in [*odd, ("Write", "path", "/tmp/x.clue"), ("Do", "enter")]:
        assert (await page.do(*action))["page"] is None
    assert len(computer.on_disk()) == 1


async def test_an_oversized_message_ends_the_connection_and_changes_nothing(paired):
    page = await paired.connect()
    await page.press("g")
    await page.socket.send_json(page.tap("Write", "line", "x" * MAX_MESSAGE))
    assert await asyncio.wait_for(page.closed(), 20) == WSCloseCode.MESSAGE_TOO_BIG
    assert meaning((await paired.connect()).view) == meaning(page.view)
