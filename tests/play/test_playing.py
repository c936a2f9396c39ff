"""Whole games, with no screen."""

import doctest
import subprocess
import sys
from pathlib import Path

import pytest

from assistant.play.actions import LINE, Do, Paste, Press, Write
from assistant.play.views import Mark
from tests.brute_force import fitting_deals
from tests.games import CLASSIC, FOUR, THREE, TWO, example_text
from tests.play.user import User

HEADER, LOG = example_text("solved-on-a-rivals-turn").split("\n\n")
HEADER, LOG = HEADER + "\n", LOG.splitlines()
ALERT = "★ Ready to accuse: Mustard, Rope, Dining Room"
FAMILY = "edition: suspect\nplayers: Mum, Sam, Dad, Gran\nme: Sam\nhand: Rope, Knife\ntable: Plum\n"
IN_KEYS = ["wm0", "sa3", "rg0", "mp2", "wp2p", "wa3"]
IN_WORDS = [
    "I asked for White and Mustard and nobody had either",
    "Bob asked about Miss Scarlet and the Spa and Cat showed him a card",
    "rope green nobody",
    "dan mus pea bob",
    "I asked White and Peacock, Bob showed me Peacock",
    "white spa cat",
]


@pytest.mark.parametrize("turns", [IN_KEYS, IN_WORDS])
def test_a_whole_game_from_the_set_up_to_the_next(sit, turns):
    user = sit()
    user.type("Ann, Bob, Cat, Dan\n")
    assert "Pick 2 more cards that you hold" in user.text
    user.type("uw\n")
    assert "Pick 1 more card lying face up" in user.text
    user.type("t\n")
    for count, turn in enumerate(turns, 1):
        assert "Ready to accuse" not in user.text
        user.type(turn + "\n")
        assert user.log == LOG[:count]
    assert (user.game.banner.look, user.game.banner.title) == ("alert", ALERT)
    assert user.game.banner.detail.text == (
        "Wait 2 turns for yours. If anyone accuses, accuse too. "
        "True if turns 1, 3 and 6 were logged right."
    )

    user.press("ctrl+z")
    assert "Ready to accuse" not in user.text
    assert user.game.prompt.meaning == "Bob asks ▁"
    user.press("ctrl+y u s u enter .")
    assert user.log[-2:] == ["Cat asks Plum, Scarlet: Ann shows Plum", "Dan asks ?, ?: ?"]
    assert "You may accuse now" in user.text

    user.type("!mrd+\n")
    assert "You won!" in user.text
    user.type("nsgr\n")  # the same table needs only the new cards
    setup = user.play.game.setup
    assert (setup.players[0], setup.me, setup.hand) == ("Bob", "Ann", ("Scarlet", "Green"))
    assert user.log == []


def test_a_whole_game_by_taps(sit):
    user = sit(HEADER, remote=True)
    for turn in IN_KEYS:
        for key in turn:
            user.window.do(Press(key))
        assert user.game.prompt.ready
        user.window.do(Do.ENTER)
    assert (user.log, user.game.banner.title) == (LOG, ALERT)


@pytest.mark.parametrize(
    "line",
    [
        "gw2",
        "GW2",
        "ggw2",
        "gw2 ",
        "green white dad",
        "gre whi dad",
        "GREEN WHITE DAD",
        "Mum asked about Green and White and Dad showed",
        ":Mum asks Green, White: Dad shows",
        "4. Mum asks Green, White: Dad shows",
    ],
)
def test_one_prompt_takes_keys_and_words_and_shows_what_it_will_log(sit, line):
    user = sit(FAMILY)
    user.type(line)
    prompt = user.game.prompt
    assert (prompt.typed, prompt.meaning) == (line, "Mum asks Green, White: Dad shows")
    assert (prompt.ready, user.log) == (True, [])
    user.type("\n")
    assert user.log == ["Mum asks Green, White: Dad shows"]


def test_the_read_back_grows_with_the_words(sit):
    user = sit(FAMILY)
    user.type("gran asked for green ")
    assert user.game.prompt.meaning == "Gran asks Green, ▁"
    assert not user.game.prompt.ready


def test_a_script_can_type_a_game_at_full_speed(sit):
    user = sit(HEADER)
    user.type("".join(f":{line}\n" for line in LOG))
    assert (user.log, user.game.banner.title) == (LOG, ALERT)


def test_a_script_can_go_on_after_the_end(sit):
    user = sit(HEADER)
    user.type(":Ann accuses: right\n:Bob reveals Spa\n")
    assert user.log == ["Ann accuses: right", "Bob reveals Spa"]


@pytest.mark.parametrize("text", [FOUR, FOUR + "Ann passes", CLASSIC, TWO + "Ann passes"])
def test_the_example_at_the_prompt_can_be_typed(sit, text):
    user = sit(text)
    user.type(user.game.prompt.example.removeprefix("as in: "))
    assert user.game.prompt.ready


def test_each_line_of_a_paste_waits_for_its_own_enter(sit):
    user = sit(HEADER)
    user.window.do(Paste("\r\n".join(LOG[:3]) + "\r\n"))
    for count in range(3):
        assert (user.log, user.game.prompt.typed) == (LOG[:count], LOG[count])
        user.type("\n")
    assert (user.log, user.game.prompt.typed) == (LOG[:3], "")


def test_a_field_of_words_is_never_taken_for_keys(sit):
    user = sit(FAMILY, remote=True)
    user.window.do(Write(LINE, "mum"))
    assert (user.game.prompt.typed, user.game.prompt.words) == ("mum", True)


def test_a_line_that_is_refused_is_kept_and_can_be_mended(sit):
    user = sit(FOUR)
    user.type("Bob asks Li")
    user.press("tab")
    user.type(", Rop: Bob shows\n")
    assert "Bob asked" in user.game.prompt.hint.text
    assert user.log == []
    user.press("left " * 6 + "backspace " * 3 + "c a t enter")
    assert user.log == ["Bob asks Living Room, Rope: Cat shows"]


@pytest.mark.parametrize(("keys", "logged"), [("2.gw4\n", 2), ("2.\n", 1), ("2.", 0), (".", 1)])
def test_a_missed_turn_needs_no_enter_unless_it_could_be_a_numbered_line(sit, keys, logged):
    user = sit(FOUR)
    user.type(keys)
    assert len(user.log) == logged


def test_capitals_never_pick_another_card(sit):
    header = "edition: master-detective\nplayers: Ann, Bob, Cat\n"
    user = sit(header)
    rooms = {row.key: row.card for row in user.game.sheet.rows if row.kind == "room"}
    for key, room in rooms.items():
        shifted = [f"sk{key[1].upper()}"] if len(key) == 2 else []
        for keys in (f"sk{key}", f"sk{key}".upper(), *shifted):
            user.type(keys)
            assert user.game.prompt.meaning == f"Ann asks Scarlet, Knife, {room}: ▁ shows"
            user.press("escape")
    assert any(len(key) == 2 for key in rooms)


def test_another_alphabet_is_named_as_the_cause(sit):
    user = sit(FAMILY)
    user.type("пц")
    assert "keyboard" in user.game.prompt.hint.text
    user.press("escape ctrl+n п")
    assert "keyboard" in user.view.page.message.text


def test_a_card_of_another_deck_offers_to_switch(sit):
    user = sit(THREE)
    user.type("Bob has Living Room\n")
    user.choose("switch to Clue Suspect, advanced")
    user.type("h\n")
    assert user.play.game.setup.edition.name == "suspect-advanced"


def test_the_sheet(sit):
    user = sit(FOUR + "Ann asks Rope, Knife: nobody\nBob asks Green, Hall: Dan shows")
    assert [cell.mark for cell in user.cells("Plum")] == [Mark.HAS, *[Mark.HAS_NOT] * 4]
    assert [cell.mark for cell in user.cells("Rope")] == [*[Mark.HAS_NOT] * 4, Mark.HAS]
    deals = fitting_deals(user.play.game)
    share = sum(deal["Hall"] == "Dan" for deal in deals) / len(deals)
    cat, dan = user.cells("Hall")[2:4]
    assert (cat.mark, cat.new, dan.percent, dan.shows) == (
        Mark.HAS_NOT,
        True,
        round(share * 100),
        "¹",
    )
    assert "Solved the weapon: Rope" in user.text
    assert (user.game.log[-1].shows, user.game.log[0].news) == ("¹", "Rope is in the envelope")


def test_the_two_player_rule(sit):
    user = sit(TWO + "Bob accuses: wrong")
    assert user.game.prompt.meaning == "You accuse ▁"
    user.type("srt-\n")
    assert "Nobody won." in user.text


def test_in_a_board_game_an_accusation_after_my_question_is_mine(sit):
    user = sit(CLASSIC)
    user.type("got0\n")
    assert "Ready to accuse: Green, Rope, Study" in user.text
    assert "You may accuse now" in user.text
    user.type("2!")
    assert user.game.prompt.meaning == "Bob accuses ▁"
    user.press("escape * + enter")
    assert user.log[-1] == "Ann accuses Green, Rope, Study: right"


def test_a_player_who_is_out_or_has_left_is_not_offered(sit):
    user = sit(FOUR + "Bob accuses: wrong")
    user.type("<4\n!-")
    assert user.log[-1] == "Dan leaves"
    assert [button.label for button in user.game.prompt.hint.buttons] == ["logs it", "you", "back"]


@pytest.mark.parametrize("interruption", ["f1 escape", "f2 f2", "tab escape", "f3 escape", "f7"])
def test_a_half_entered_turn_survives(sit, interruption):
    user = sit(THREE + "Ann passes")
    user.press(f"g r {interruption} 3 enter")
    assert user.log[-1] == "Bob asks Green, Rope: Cat shows"


def test_every_command_can_be_reached_with_plain_keys(sit):
    user = sit(FOUR)
    user.type("/everyone\n2g\n")
    assert user.log == ["Bob reveals Green"]
    user.type("/aside\n")
    assert user.log == ["~ Bob reveals Green"]
    user.type("/help\n")
    assert user.view.page.title == "Help"


def test_the_bell_is_off_until_asked_for(sit):
    user = sit(HEADER + "\n".join(LOG[:-1]))
    bells = []
    for keys in ("w a 3 enter", "ctrl+z f8", "ctrl+y", "."):
        user.press(keys)
        bells.append(user.view.bells)
    assert bells == [0, 0, 1, 1]


def test_two_windows_share_one_game_but_not_their_privacy(sit):
    terminal, changes = sit(HEADER), []
    terminal.window.on_change = lambda: changes.append(1)
    phone = User(terminal.play, remote=True)
    terminal.play.phone_arrived()
    phone.press("ctrl+e")
    terminal.type("wm0\n")
    assert (terminal.view.privacy, phone.view.privacy, bool(changes)) == ("hidden", "open", True)
    assert (phone.view.page, len(phone.game.log)) == (None, 1)


@pytest.mark.parametrize("command", [Do.SAVE_AS, Do.QUIT, Do.PHONE])
def test_a_remote_window_cannot_name_a_file_or_quit(sit, command):
    quits = []
    user = sit(HEADER, remote=True)
    user.window.requests = user.window.requests._replace(quit=lambda: quits.append(1))
    user.window.do(command)
    assert (user.view.page, quits) == (None, [])
    user.press("f4")
    assert [button.label for button in user.view.page.buttons] == ["back"]


def test_the_first_view_needs_neither_textual_nor_numpy(tmp_path):
    (path := tmp_path / "game.clue").write_text(HEADER, "utf-8")
    code = f"""
import sys, pathlib
from assistant.play.window import GameInPlay, Window
assert Window(GameInPlay(pathlib.Path({str(path)!r}))).view().game.hand
sys.exit("numpy" in sys.modules or "textual" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_manuals_example_runs():
    manual = Path(__file__).parents[2] / "docs" / "development.md"
    result = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_card_shown_is_filled_in_when_my_hand_leaves_only_one(sit):
    user = sit(FOUR)
    user.type("1ug2")
    assert user.game.prompt.meaning == "You ask Plum, Green: Bob shows Green"
    user.type("\nug1\n")
    assert user.log[1] == "Bob asks Plum, Green: Ann shows Plum"


def test_words_fill_in_the_only_card_that_i_can_have_shown(sit):
    user = sit(FOUR)
    user.type("bob asked for plum and green and I showed\ncat plum spa me\n")
    assert user.log == ["Bob asks Plum, Green: Ann shows Plum", "Cat asks Plum, Spa: Ann shows"]


def test_a_stray_quick_key_is_not_passed_over_in_silence(sit):
    user = sit(FOUR)
    user.type("2gwk3")
    assert "left out" in user.game.prompt.hint.text
    user.type("\n")
    assert user.log == ["Bob asks Green, White: Cat shows"]
    assert "left out" in user.game.prompt.hint.text


def test_the_prompts_example_can_be_logged(sit):
    user = sit(TWO.replace("White, Knife, Spa", "Rope, Knife, Spa"))
    user.type(user.game.prompt.example.removeprefix("as in: ") + "\n")
    assert (len(user.log), user.game.banner.look) == (1, "plain")


def test_saying_no_to_a_card_of_mine_is_named_before_enter(sit):
    user = sit(FOUR)
    user.type("4gk2")
    assert user.game.prompt.hint.text == "That has you say no, but you have Knife."
    user.press("f2")
    assert "Knife." not in user.game.prompt.hint.text


def test_a_note_may_start_with_the_word(sit):
    user = sit(FOUR)
    user.type("2gw3\nNote: he hesitated\n")
    assert [line.note for line in user.game.log] == ["he hesitated"]
