"""Putting a slip right, by touch."""

import pytest
from playwright.async_api import expect

from tests.phone.devices import TABLE

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_double_tap_on_undo_takes_one_turn_and_redo_stays_on_offer(computer, phone):
    await phone.open((await computer.start(TABLE)).link)
    await phone.tap(*["No question", "Log turn"] * 3)
    await expect(phone.button("Redo")).to_be_disabled()
    box = await phone.button("Undo").bounding_box()
    # Both at once, as a busy machine could pull two real taps apart.
    await phone.button("Undo").evaluate(
        """(button, {x, y}) => [1, 2].forEach((detail) => button.dispatchEvent(
            new MouseEvent("click", {bubbles: true, detail, clientX: x, clientY: y})))""",
        box,
    )
    await phone.shows("Took back turn 4")
    await phone.answered()
    assert len(computer.on_disk()) == 3
    await phone.tap("Green", "Redo")
    assert len(computer.on_disk()) == 4


async def test_tapping_the_asker_in_the_read_back_changes_them(computer, phone):
    await phone.open((await computer.start(TABLE)).link)
    await phone.tap("Green", "Rope", "Dan", "Change who asked", "Cat", "Log turn")
    assert computer.on_disk()[1:] == ["Cat asks Green, Rope: Dan shows"]
