"""Whole games, by key, by mouse and typed."""

import pytest

from tests.brute_force import fitting_deals
from tests.games import CLASSIC, FOUR, THREE, TWO, example_text
from tests.tui.table import open_app, open_game

HEADER, LOG = example_text("solved-on-a-rivals-turn").split("\n\n")
HEADER, LOG = HEADER + "\n", LOG.splitlines()
ALERT = "Ready to accuse: Mustard, Rope, Dining Room"


async def test_a_whole_game_by_key():
    turns = [
        "w m 0 enter",
        "s a 3 enter",
        "r g 0 enter",
        "m p 2 enter",
        "w p 2 p enter",
        "w a 3 enter",
    ]
    async with open_app() as user:
        await user.type("Ann, Bob, Cat, Dan\n")
        assert "Pick 2 more cards of your hand" in user.screen
        await user.press("u w enter")
        assert "Pick 1 more card lying face up" in user.screen
        await user.press("t enter")
        for count, keys in enumerate(turns, 1):
            assert "Ready to accuse" not in user.screen
            assert len(keys.split()) <= (5 if LOG[count - 1].startswith("Ann") else 4)
            await user.press(keys)
            assert user.log == LOG[:count]
        assert ALERT in user.screen
        assert "Wait 2 turns. If anyone declares, join at once." in user.screen

        await user.press("ctrl+z")
        assert "Ready to accuse" not in user.screen
        assert "Bob asks ▁" in user.screen
        await user.press("ctrl+y u s u enter . ")
        assert user.log[-2:] == ["Cat asks Plum, Scarlet: Ann shows Plum", "Dan asks ?, ?: ?"]
        assert ALERT in user.screen
        assert "You may accuse now" in user.screen

        await user.press("! m r d + enter")
        assert "You win!" in user.screen
        assert "Ready to accuse" not in user.screen

        await user.press("n s g r enter")  # the same table needs only the new cards
        setup = user.desk.game.setup
        assert (setup.players[-1], setup.hand, setup.table) == (
            "Dan",
            ("Scarlet", "Green"),
            ("Rope",),
        )
        assert user.log == []


async def test_a_whole_game_by_mouse(tmp_path):
    async with open_game(tmp_path, HEADER) as user:
        for clicks in (
            ("w White", "m Mustard", "0 nobody"),
            ("s Scarlet", "a Spa", "3 Cat"),
            ("r Rope", "g Green", "0 nobody"),
            ("m Mustard", "p Peacock", "2 Bob"),
            ("w White", "p Peacock", "2 Bob", "p Peacock"),
            ("w White", "r Rope", "⌫ back", "a Spa", "3 Cat"),
        ):
            await user.click(*clicks, " Enter  ")
        assert user.log == LOG
        assert ALERT in user.screen
        await user.click("! accuse", "- wrong", "1 You", "m Mustard", "r Rope", "d Dining")
        await user.click("+ right", " Enter  ")
        assert user.log[-1] == "Cat accuses: wrong; Ann accuses Mustard, Rope, Dining Room: right"
        assert "You win!" in user.screen


async def test_a_script_can_type_a_game_at_full_speed(tmp_path):
    async with open_game(tmp_path, HEADER) as user:
        await user.type("".join(f":{line}\n" for line in LOG))
        assert user.log == LOG
        assert ALERT in user.screen


async def test_typing_completes_and_keeps_a_line_that_is_refused(tmp_path):
    async with open_game(tmp_path, FOUR) as user:
        await user.type(":Bob asks Li")
        await user.press("tab")
        await user.type(", Rop: Bob shows\n")
        assert "Bob asked, and so cannot answer" in user.screen
        assert "Bob asks Living Room, Rop: Bob shows" in user.screen
        assert user.log == []


async def test_the_sheet(tmp_path):
    async with open_game(
        tmp_path, FOUR + "Ann asks Rope, Knife: nobody\nBob asks Green, Hall: Dan shows"
    ) as user:
        assert user.row("Plum") == ["✓", "·", "·", "·", "·"]
        assert user.row("Rope") == ["·", "·", "·", "·", "★", "ENVELOPE"]
        deals = fitting_deals(user.desk.game)
        share = sum(deal["Hall"] == "Dan" for deal in deals) / len(deals)
        assert user.row("Hall")[2:4] == ["×", f"{share * 100:.0f}¹"]
        assert "Solved the weapon: Rope" in user.screen
        assert "so Cat lacks Green and Hall" in user.screen


async def test_the_two_player_rule(tmp_path):
    async with open_game(tmp_path, TWO + "Bob accuses: wrong") as user:
        assert "You accuse ▁" in user.screen
        await user.press("s r t - enter")
        assert "the criminal gets away" in user.screen


async def test_a_board_game_takes_one_more_key_and_an_accusation_at_once(tmp_path):
    async with open_game(tmp_path, CLASSIC, (80, 30)) as user:
        assert all(user.row(card) for card in user.desk.game.setup.deck.cards)
        await user.press("g o t 0 enter")
        assert "Ready to accuse: Green, Rope, Study" in user.screen
        assert "You may accuse now" in user.screen
        await user.press("* + enter")
        assert user.log[-1] == "Ann accuses Green, Rope, Study: right"


@pytest.mark.parametrize(
    "interruption", ["f1 escape", "f2 f2", "space space", "tab escape", "f3 escape", "f7"]
)
async def test_a_half_entered_turn_survives(tmp_path, interruption):
    async with open_game(tmp_path, THREE + "Ann passes") as user:
        await user.press(f"g r {interruption}")
        await user.pilot.resize_terminal(30, 10)
        await user.settle()
        assert "45×24" in user.screen
        await user.pilot.resize_terminal(45, 30)
        await user.press("3 enter")
        assert user.log[-1] == "Bob asks Green, Rope: Cat shows"


async def test_starting_again_offers_to_resume_and_lists_earlier_games(tmp_path):
    (tmp_path / "old").mkdir()
    for folder, text in ((tmp_path / "old", THREE), (tmp_path, FOUR)):
        async with open_game(folder, text) as user:
            await user.press(".")
    async with open_app() as user:
        assert "Resume the last game" in user.screen
        await user.press("enter")
        assert "advanced · turn 2" in user.screen
        await user.press("ctrl+o down down down enter")
        assert "Clue Suspect · turn 2" in user.screen


async def test_the_bell_is_off_until_asked_for(tmp_path):
    async with open_game(tmp_path, HEADER + "\n".join(LOG[:-1])) as user:
        rings = []
        user.app.bell = lambda: rings.append(len(user.log))
        await user.press("w a 3 enter ctrl+z f8 ctrl+y .")
        assert rings == [6]


async def test_the_palette_and_the_light_theme(tmp_path):
    async with open_game(tmp_path, FOUR) as user:
        await user.press("ctrl+p l i g h t")
        await user.press("enter")
        assert not user.app.current_theme.dark
    async with open_app() as user:
        assert not user.app.current_theme.dark


async def test_in_a_board_game_an_accusation_after_my_question_is_mine(tmp_path):
    async with open_game(tmp_path, CLASSIC + "Ann asks Green, Rope, Study: nobody") as user:
        await user.press("2 !")
        assert "Bob accuses ▁" in user.screen
        await user.press("escape ! g o t + enter")
        assert user.log[-1] == "Ann accuses Green, Rope, Study: right"


async def test_a_player_who_is_out_is_not_offered_as_a_joiner(tmp_path):
    async with open_game(tmp_path, FOUR + "Bob accuses: wrong") as user:
        await user.press("! -")
        assert "join?  1 you  4 Dan" in user.screen
