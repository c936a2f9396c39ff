"""Every box's names, on the smallest terminal."""

import pytest

from assistant.game.editions import EDITIONS, all_editions
from assistant.game.notation import write_game
from assistant.game.words import plural
from tests.play.test_boxes import simulated
from tests.tui.table import open_game


@pytest.mark.parametrize("name", [name for name in all_editions() if name not in EDITIONS])
async def test_every_name_fits_or_scrolls_with_its_kinds_marked(tmp_path, name):
    game, _ = simulated(name, 6, 0, spectator=True)
    deck = game.setup.deck

    def whole():
        shown = {line[3:] for line in user.lines}
        return {c for c in deck.cards if any(s.startswith(f"{deck.short(c)} ") for s in shown)}

    async with open_game(tmp_path, write_game(game)) as user:
        seen, screens = whole(), user.screen
        if seen != {*deck.cards}:
            for keys in (
                "down",
                "down " * (len(deck.cards) // 2),
                "up " * (len(deck.cards) // 2 + 1),
            ):
                await user.press(keys)
                seen, screens = seen | whole(), screens + user.screen
            assert all(plural(kind).upper() in screens for kind in deck.kind_names)
    assert seen == {*deck.cards}
