"""Mistakes, notes, asking why and asking what if."""

import os

import pytest

from assistant import read_game
from assistant.play.actions import Point, Select, Write
from assistant.play.views import Mark, Tone
from assistant.storage.preferences import Preferences
from tests.games import FOUR, example_text

LOG = ["Ann asks Green, Rope: Cat shows Rope", "Bob asks White, Hall: Cat shows", "Cat passes"]
GAME = FOUR + "\n".join(LOG)
SOLVED = example_text("solved-on-a-rivals-turn")
FAMILY = "edition: suspect\nplayers: Sam, Mum, Dad, Gran\nme: Sam\nhand: Rope, Knife\ntable: Plum\n"


def test_changing_adding_deleting_and_setting_aside(sit):
    user = sit(GAME)
    user.press("s tab up")
    assert user.game.banner.title == "◀ After turn 2"
    user.type("ewh4\n")
    assert user.log[1] == "Bob asks White, Hall: Dan shows"
    user.type("i+3s\n")
    assert user.log[1:3] == ["Cat has Scarlet", "Bob asks White, Hall: Dan shows"]
    user.type("~")
    assert user.log[1] == "~ Cat has Scarlet"
    user.press("up d")
    assert user.log[0] == "~ Cat has Scarlet"
    user.press("escape")
    assert user.game.prompt.meaning == "Dan asks Scarlet, ▁"
    user.press("ctrl+z ctrl+z ctrl+z ctrl+z")
    assert user.log == LOG


def test_changing_a_turn_by_its_words(sit):
    user = sit(GAME)
    user.window.do(Select(2))
    user.type(": Hall\n")
    assert user.log[1] == "Bob asks White, Hall: Cat shows Hall"
    user.choose("delete")
    assert user.log == [LOG[0], LOG[2]]


@pytest.mark.parametrize(
    ("keys", "mended"),
    [
        ("enter", LOG[1]),
        ("4 enter", "Bob asks White, Hall: Dan shows"),
        ("0 enter", "Bob asks White, Hall: nobody"),
        ("backspace backspace s 3 enter", "Bob asks White, Scarlet: Cat shows"),
        ("s m 4 enter", "Bob asks Scarlet, Mustard: Dan shows"),
        ("4 s m 2 enter", "Dan asks Scarlet, Mustard: Bob shows"),
    ],
)
def test_changing_a_question_starts_from_it_and_it_can_be_typed_over(sit, keys, mended):
    user = sit(GAME)
    user.press("tab up e")
    assert user.game.prompt.meaning == f"Change turn 2: {LOG[1]}"
    user.press(keys)
    assert user.log == [LOG[0], mended, LOG[2]]


def test_changing_any_other_turn_starts_from_its_words(sit):
    user = sit(f"{GAME}\nDan has Green")
    user.press("tab e")
    assert user.game.prompt.meaning == "Change turn 4: Dan has Green"
    user.type(" and Spa\n")
    assert user.log[3] == "Dan has Green, Spa"
    user.type("es\n")
    assert user.log[3] == "Dan has Scarlet"
    user.type("eDan has Hall\n")
    assert user.log[3] == "Dan has Hall"


def test_a_turn_typed_in_the_log_is_logged_at_the_end(sit):
    user = sit(GAME)
    user.press("tab up")
    user.type("\nsm3\n")
    assert user.log == [*LOG, "Dan asks Scarlet, Mustard: Cat shows"]


def test_looking_back_shows_the_sheet_as_it_stood(sit):
    user = sit(GAME)
    assert user.cells("Rope")[2].mark is Mark.HAS
    user.press("tab up up up")
    assert (user.game.banner.title, user.cells("Rope")[2].mark) == ("◀ Before turn 1", Mark.OPEN)


def test_a_clash_is_saved_and_takes_no_keys(sit):
    user = sit(FAMILY)
    user.type("gw2g\nsm3\nga0\nws2\n")
    assert user.log[2:] == ["Dad asks Green, Spa: nobody", "Gran asks White, Scarlet: Mum shows"]
    banner = user.game.banner
    assert (user.view.page, banner.look) == (None, "clash")
    assert all(word in banner.detail.text for word in ("Mum", "Green", "turn 1", "turn 3"))
    user.choose("fix it", "Turn 3: Mum showed")
    assert user.log[2] == "Dad asks Green, Spa: Mum shows"
    assert (user.view.page, user.game.banner.look) == (None, "plain")


def test_while_turns_clash_there_is_no_alert_and_no_star(sit):
    user = sit(SOLVED)
    user.type("rd4\n.")
    assert len(user.log) == 8
    assert "Ready to accuse" not in user.text
    assert not any(row.cells[-1].mark is Mark.HAS for row in user.game.sheet.rows)
    user.press("ctrl+r")
    user.choose("Set turn 7 aside")
    assert "Ready to accuse" in user.text


def test_a_file_with_a_clash_opens(sit):
    user = sit(example_text("contradiction"))
    assert "The sheet stops at turn 4." in user.game.banner.title
    user.press("ctrl+r")
    user.choose("every step")
    assert user.view.page.blocks[2].margin == "1"


def test_correcting_the_set_up_lists_what_it_would_cost(sit):
    user = sit(GAME)
    user.press("ctrl+e")
    user.window.do(Write("Players", "Ann, Bob, Dan"))
    user.type("m\n")
    assert "Cat doesn't ask" in user.text
    user.type("y")
    assert (user.log, user.view.page) == ([], None)
    assert "# Cat passes" in user.play.path.read_text("utf-8")
    user.press("ctrl+z ctrl+e")
    user.window.do(Write("Players", "Ann, Bob, Kit, Dan"))
    user.type("um\n")
    assert user.log == [line.replace("Cat", "Kit") for line in LOG]
    assert user.play.game.setup.hand == ("Knife", "Spa", "Mustard")


def test_going_back_from_a_correction_returns_to_it_and_keeps_nothing(sit):
    user = sit(GAME)
    user.press("ctrl+e f3")
    user.window.do(Write("Suspects", "Scarlet, Mustard, Green, Peacock, Plum"))
    user.window.do(Write("Weapons", "Candlestick, Knife, Rope, Pistol, Axe"))
    user.type("\n\n")
    assert "no longer make sense" in user.text
    user.press("escape")
    assert "Axe" in user.text
    assert (user.log, Preferences.load().decks) == (LOG, {})
    user.type("\ny")
    assert "Axe" in Preferences.load().decks["suspect-advanced"]["weapons"]


@pytest.mark.parametrize(("opening", "closing"), [("ctrl+n", "\n"), ("ctrl+e", "\n\n")])
def test_a_deck_that_cannot_be_remembered_is_owned_up_to(sit, home, opening, closing):
    (home / "preferences.json").mkdir(parents=True)
    user = sit(GAME)
    user.press(f"{opening} f3")
    user.window.do(Write("Weapons", "Axe, Knife, Rope" + ", Pistol" * (opening == "ctrl+e")))
    user.type(closing)
    assert "could not be kept for later games" in user.text


@pytest.mark.parametrize("keys", ["ctrl+e", "ctrl+o", "ctrl+s", "ctrl+n", "ctrl+r", "f3", "f4"])
def test_a_doubled_key_opens_a_page_once(sit, keys):
    user = sit(GAME)
    user.press(f"{keys} {keys}")
    assert len(user.window.pages) == 1 or keys == "ctrl+n"
    user.press("escape")
    assert (user.view.page, user.log) == (None, LOG)


def test_undo_never_reaches_the_game_behind_a_page(sit):
    user = sit(GAME)
    user.press("ctrl+n ctrl+z ~ escape")
    assert user.log == LOG


def test_why_gives_each_card_a_sentence_and_every_step_on_a_key(sit):
    user = sit(SOLVED)
    user.press("=")
    headings = [block.text for block in user.view.page.blocks if block.tone is Tone.PROVEN]
    assert headings == [f"{c} is in the envelope." for c in ("Mustard", "Rope", "Dining Room")]
    assert "True if turns 1, 3 and 6 were logged right." in user.text
    short = len(user.view.page.blocks)
    user.press("=")
    assert len(user.view.page.blocks) > short + 6
    user.press("escape down =")
    assert "Scarlet" in user.view.page.blocks[0].text
    user.press("escape escape tab up up =")
    assert "Bob has Peacock" in user.view.page.blocks[1].text


def test_seeing_a_card_from_a_cell(sit):
    user = sit(FOUR)
    user.press("down left + enter")
    user.window.do(Point("Bob", "Hall"))
    user.choose("I know it's not")
    assert user.log == ["Dan has Scarlet", "Bob lacks Hall"]


def test_notes_are_the_files_comments(sit):
    user = sit(GAME)
    user.type("sm3 # too quick\n")
    user.press("tab up up n")
    user.type("he hesitated\n")
    assert [line.note for line in user.game.log] == ["", "he hesitated", "", "too quick"]
    assert f"{LOG[1]}  # he hesitated\n" in user.play.path.read_text("utf-8")


def test_what_ifs_stack_never_alert_never_reach_the_file_and_clear_with_one_key(sit):
    user = sit(SOLVED.rpartition("Bob asks White")[0])
    before, real = user.play.path.read_bytes(), user.game.sheet
    user.type("what if Cat has Spa\n")
    assert user.cells("Dining Room")[-1][::4] == (Mark.HAS, True)
    assert "Then Dining Room would be in the envelope." in user.game.notices[0].text
    assert "Ready to accuse" not in user.text
    user.type("if Dan has Spa\n")
    assert "That can't be." in user.game.notices[0].text
    assert (user.game.sheet, user.play.path.read_bytes()) == (real, before)
    user.press("escape")
    assert user.game.notices == ()


def test_a_cell_or_a_refused_hedge_becomes_a_what_if(sit):
    user = sit(GAME)
    user.type("Bob might have the Pistol\n")
    assert len(user.log) == 3
    user.choose("try a what if")
    user.press("enter down left )")
    assert user.game.notices[0].text.startswith(
        "What if Bob has Pistol and Dan doesn't have Scarlet?"
    )


def test_a_what_if_does_not_hold_back_the_real_alert(sit):
    user = sit(SOLVED.rpartition("Bob asks White")[0])
    user.type("what if Bob has Scarlet\nwa3\n")
    assert (user.game.banner.look, len(user.game.notices)) == ("alert", 1)


def test_a_full_disk_warns_until_the_game_is_saved_elsewhere(sit, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    user = sit(GAME)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        user.press(". . ctrl+q")
        assert user.view.page.title == "This game is not saved"
        user.press("escape")
    assert "NOT SAVED: No space left on device" in user.text
    user.press("ctrl+s")
    user.type(f"{tmp_path / 'other.clue'}\n\n")
    assert "NOT SAVED" not in user.text
    assert len(read_game((tmp_path / "other.clue").read_text("utf-8")).entries) == 5
