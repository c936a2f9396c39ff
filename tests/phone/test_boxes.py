"""Every box's names, on the smallest phone."""

import pytest

from assistant.game.editions import all_editions
from assistant.game.notation import write_game
from tests.phone.devices import FLAWS
from tests.phone.test_looks import TOURED
from tests.play.test_boxes import simulated

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize("name", [name for name in all_editions() if name not in TOURED])
async def test_every_name_fits(computer, phone, name):
    game, _ = simulated(name, 6, 0, spectator=True)
    deck = game.setup.deck
    await phone.hold((360, 640))
    await phone.open((await computer.start(write_game(game))).link)
    assert await phone.page.locator(".card b").all_inner_texts() == [*map(deck.short, deck.cards)]
    flaws = await phone.page.evaluate(FLAWS)
    await phone.tap(*(max(cards, key=len) for cards in deck.kinds.values()))
    flaws += await phone.page.evaluate(FLAWS)
    await phone.tab("Sheet")
    assert flaws + await phone.page.evaluate(FLAWS) == []
