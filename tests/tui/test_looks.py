"""Privacy, and legibility at any size."""

import pytest
from rich.cells import cell_len

from assistant.game.notation import write_game
from assistant.storage.game_file import GameFile
from tests.games import FOUR, example_text
from tests.simulate import hard_log, simulate
from tests.tui.table import open_app, open_game

SOLVED = example_text("solved-on-a-rivals-turn")


@pytest.mark.parametrize("keys", ["", "= ", "f3 ", "f4 ", "ctrl+e ", "tab ", "g h 2 g "])
async def test_a_hidden_screen_is_the_same_whatever_the_secrets(tmp_path, keys):
    screens = []
    for hand, shown, seen in (
        ("Plum, Knife, Spa", "Green", "Hall"),
        ("White, Pistol, Hall", "Rope", "Spa"),
    ):
        log = f"Ann asks Green, Rope: Bob shows {shown}\nCat has {seen}\nDan passes"
        async with open_game(tmp_path, FOUR.replace("Plum, Knife, Spa", hand) + log) as user:
            if user.app.concealed:
                await user.press("f2")
            await user.press(f"{keys}f2")
            screens.append(user.screen)
    assert screens[0] == screens[1]


async def test_turns_are_logged_while_hidden_and_a_game_resumes_hidden(tmp_path):
    async with open_game(tmp_path, SOLVED) as user:
        await user.press("space u s u")
        assert "You show •••" in user.screen
        await user.press("enter : f2")
        assert "Ready to accuse" in user.screen
        await user.press("f2")
        assert user.log[-1] == "Cat asks Plum, Scarlet: Ann shows Plum"
    async with open_app(GameFile.open(tmp_path / "game.clue")) as user:
        assert not any(secret in user.screen for secret in ("Ready", "✓", "★", "Hand"))
        assert user.app.title == "Clue Assistant"


async def test_discreet_mode(tmp_path):
    async with open_game(tmp_path, SOLVED) as user:
        await user.press("f5")
        assert not any(secret in user.screen for secret in ("Ready", "★", "Hand", "guess"))
        assert user.row("Plum") == user.row("Rope") == user.row("Scarlet") == ["░░"] * 5
        assert user.row("Spa")[2] == "✓"
        assert "• turn 7" in user.screen
        await user.press("f2")
        assert "· turn 7" in user.screen
        await user.press("f2 ;")
        assert "Ready to accuse" in user.screen
        await user.press("ctrl+z")
        assert "· turn 6" in user.screen
        assert "Hand" not in user.screen


@pytest.mark.parametrize("size", [(80, 24), (45, 30), (150, 40)])
async def test_the_whole_sheet_fits_with_straight_columns_whatever_the_names(tmp_path, size):
    header = FOUR.replace("Bob, Cat, Dan", "[/b]Bob, 山田太郎, Zoë-Wilhelmina von Trapp")
    log = "[/b]Bob has Scarlet\n山田 has Green\nZoë has Hall\nAnn passes"
    async with open_game(
        tmp_path, header + "weapons: 燭台, Knife, [red]Rope, Pistol\n" + log, size
    ) as user:
        assert "[/b]Bob asks ▁" in user.screen
        assert "Envelope" in user.screen
        rows = [
            next(line for line in user.lines if line[3:].startswith(card))
            for card in user.desk.game.setup.deck.cards
        ]
        assert len({cell_len(row[: min(row.find(m) % 999 for m in "·✓")]) for row in rows}) == 1
        await user.press("ctrl+e")
        assert "[/b]Bob" in user.screen


async def test_without_colour_the_marks_still_differ(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with open_game(tmp_path, SOLVED) as user:
        assert user.app.no_color
        assert user.row("Dining Room") == ["·", "×", "·", "×", "★", "ENVELOPE"]
        assert user.row("Spa")[2] == "✓"


async def test_a_large_table_scrolls_with_its_names_and_the_envelope_in_view(tmp_path):
    game, _ = simulate(0, "master-detective", 10, 5)
    async with open_game(tmp_path, write_game(game), (45, 30)) as user:
        assert "Studio" not in user.screen.split("Hand")[0]
        await user.press("up up left")
        head = next(line for line in user.lines if "Env" in line)
        assert "#" in head
        assert "▲" in head
        assert user.row("Studio")


async def test_a_hard_log_holds_up_no_key_and_owns_up_to_missing_odds(tmp_path):
    game, _ = hard_log(0, cards=52, players=10, shows=60)
    (path := tmp_path / "game.clue").write_text(write_game(game))
    async with open_app(GameFile.open(path), (120, 40), settle=False) as user:
        await user.pilot.press(".")
        assert len(user.log) == 61
        while user.desk.position.working:
            await user.pilot.pause(0.05)
        await user.pilot.pause()
        assert "Odds are not available" in user.screen
