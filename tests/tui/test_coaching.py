"""Advice, practice and the review, on the screen."""

import re

import pytest

from assistant import advise, card_to_show
from assistant.coach.practice import practice_setup
from assistant.game.game import Game
from assistant.game.notation import write_game
from assistant.tui.drafts.practice import RivalQuestion, Showdown
from assistant.tui.keys import card_keys
from tests.games import CLASSIC, FOUR, TWO, example_text
from tests.tui.table import open_app, open_game

SOLVED = example_text("solved-on-a-rivals-turn")


def practice(players, seed=1):
    names = ("Ann", "Bob", "Cat", "Dan")[:players]
    return write_game(Game(practice_setup("suspect", names, "Ann", "sharp", seed)))


async def test_one_key_takes_the_question_and_advice_can_be_switched_off(tmp_path):
    async with open_game(tmp_path, FOUR) as user:
        cards = ", ".join(advise(user.desk.game).cards)
        assert "* Ask" in user.screen
        await user.press("*")
        assert f"You ask {cards}: ▁" in user.screen
        await user.press("escape f3")
        await user.press("2")
        assert f"You ask {', '.join(user.desk.briefing.questions[1].cards)}: ▁" in user.screen
        await user.press("escape f7")
        assert "* Ask" not in user.screen


async def test_which_card_to_show_and_what_a_rival_has_seen(tmp_path):
    async with open_game(tmp_path, FOUR + "Bob asks Spa, Rope: Ann shows Spa") as user:
        assert "saw Spa" in user.screen
        await user.press("2 u a")
        assert "* Show Spa" in user.screen
        await user.press("* enter")
        assert user.log[-1] == "Bob asks Plum, Spa: Ann shows Spa"
        assert card_to_show(user.desk.game, "Bob", ["Plum", "Spa"]) == "Spa"


async def test_joining_a_rival_who_declares(tmp_path):
    async with open_game(tmp_path, SOLVED) as user:
        await user.press("!")
        assert "* Join Mustard, Rope" in user.screen
        await user.press("* - + enter")
        assert user.log[-1] == "Cat accuses: wrong; Ann accuses Mustard, Rope, Dining Room: right"


async def test_a_gamble_never_looks_like_the_alert(tmp_path):
    async with open_game(tmp_path, TWO + "Bob accuses: wrong") as user:
        assert "Gamble?" in user.screen
        assert "Ready to accuse" not in user.screen
        assert not user.app.screen.query_one("#banner").has_class("-alert")


async def test_advice_keeps_to_the_rooms_in_reach(tmp_path):
    async with open_game(tmp_path, CLASSIC, (80, 30)) as user:
        await user.press("@ y enter")
        await user.press("*")
        assert "Library: ▁" in user.screen
        await user.press("f3")
        assert "Rooms worth walking to" in user.screen


@pytest.mark.parametrize("players", [2, 4])
async def test_a_practice_game_to_its_end(tmp_path, players):
    async with open_game(tmp_path, practice(players)) as user:
        for _ in range(60):
            if user.desk.game.progress.ended:
                break
            draft = user.desk.draft
            watching = isinstance(draft, RivalQuestion | Showdown) and draft.entry()
            await user.press("enter" if watching else "* enter")
        assert "Case closed" in user.screen
        assert ", ".join(user.desk.practice.envelope) in user.screen


async def test_practice_starts_from_the_set_up_and_resumes():
    async with open_app() as user:
        await user.press("f5")
        await user.press("* enter")
        log, draft = user.log, user.desk.draft.text(True)
    async with open_app() as user:
        await user.press("enter")
        assert (user.log, user.desk.draft.text(True)) == (log, draft)
        assert len(log) == 1


async def test_the_drill_takes_only_what_happened(tmp_path):
    async with open_game(tmp_path, practice(3, seed=3)) as user:
        await user.press("f6 r a enter")
        told = re.fullmatch(
            r"Log this: Bob asks (.*) and (.*), and (\w+) .*", user.desk.draft.told()
        )
        setup = user.desk.game.setup
        first, second = (card_keys(setup.deck, setup.edition)[card] for card in told.groups()[:2])
        right, wrong = {"Cat": "30", "nobody": "03"}[told[3]]
        await user.press(f"{second} {first} {wrong} enter")
        assert "not what happened" in user.screen
        await user.press(f"backspace {right} enter")
        assert len(user.log) == 2


async def test_the_review_is_copied_and_saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with open_game(tmp_path, SOLVED) as user:
        await user.press("f4")
        assert "1 ★ known" in user.screen
        assert "White, Peacock" in user.screen
        await user.press("c s enter")
        assert user.app.clipboard.startswith("# Review")
        assert (tmp_path / "game-review.md").read_text("utf-8") == user.app.clipboard
