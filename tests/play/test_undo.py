"""Undo takes back the last thing that was done, whatever it was, and Redo does it again."""

from random import Random

import pytest

from assistant.play.intents import Command, LookAt, Why
from assistant.play.state import Screen
from tests.games import FAMILY, FOUR, example_text
from tests.play.user import User

LOG = ["Ann asks Green, Rope: Cat shows Rope", "Bob asks White, Hall: Cat shows", "Cat passes"]
GAME = FOUR + "\n".join(LOG)
HALF_MADE = "Dan asks Green, Hall: ▁ shows"


@pytest.mark.parametrize("start", ["s m", "B o b space h a", "down left (", "tab", "tab up up"])
def test_undo_takes_back_what_was_done_last_before_it_touches_the_log(sit, start):
    user = sit(GAME)
    user.press(".")
    before = user.game
    user.press(f"{start} ctrl+z")
    assert (len(user.log), user.game) == (4, before)


def test_undo_takes_back_one_tap_at_a_time_and_then_says_which_turn(sit):
    user = sit(FAMILY)
    user.tap("Green", "Rope", "nobody", "log turn", "White", "Spa")
    user.do(Command.UNDO)
    assert user.meaning == "Dad asks White, ▁"
    user.type("\x1a\x1a")
    assert user.view.message.text == "Took back turn 1: Mum asks Green, Rope: nobody shows."
    assert user.meaning == "Mum asks ▁"
    user.tap("redo")
    assert len(user.log) == 1


def test_undo_while_looking_back_leaves_the_log_and_the_half_made_turn(sit):
    user = sit(GAME)
    user.tap("Green", "Hall")
    user.do(LookAt(2), Command.UNDO)
    assert (user.log, user.meaning) == (LOG, HALF_MADE)


def test_undo_goes_back_through_a_change_one_step_at_a_time(sit):
    user = sit(GAME)
    user.do(LookAt(2), Command.CHANGE)
    user.tap("Dan")
    for meaning in (f"Change turn 2: {LOG[1]}", "Looking back.", "Dan asks ▁"):
        user.do(Command.UNDO)
        assert (user.meaning, user.log) == (meaning, LOG)


@pytest.mark.parametrize("turn", [2, 3])
def test_undo_takes_back_a_mend_before_the_half_made_turn_that_waited_for_it(sit, turn):
    user = sit(GAME)
    user.tap("Green")
    user.do(LookAt(turn), Command.DELETE, Command.UNDO)
    assert (user.log, user.meaning) == (LOG, "Dan asks Green, ▁")
    user.do(Command.UNDO)
    assert (user.log, user.meaning) == (LOG, "Dan asks ▁")


@pytest.mark.parametrize("way_out", [Command.STEP_BACK, Command.CANCEL, Command.UNDO])
def test_stepping_out_of_a_what_if_ends_it(sit, way_out):
    user = sit(GAME)
    user.do(Command.WHAT_IF, way_out)
    user.tap("Green", "Hall", "Bob", "log turn")
    assert (user.log[3:], user.game.notices) == (["Dan asks Green, Hall: Bob shows"], ())


@pytest.mark.parametrize(
    "detour",
    [
        (Why("White", "Cat"), "I saw it here", "log turn"),
        (Why("White", "Cat"), "I saw it here", "cancel"),
        (Why("White", "Cat"), "what if it's here?"),
        (Command.WHAT_IF, "Cat", "White", "try it"),
        (Command.REVEALS, "Cat", "White", "log turn"),
    ],
)
def test_a_half_made_question_comes_back_after_a_detour(sit, detour):
    user = sit(GAME)
    user.tap("Green", "Hall")
    for step in detour:
        user.tap(step) if isinstance(step, str) else user.do(step)
    assert user.meaning == HALF_MADE


@pytest.mark.parametrize("instead", [Command.TAKE_ADVICE, Command.CANCEL])
def test_and_with_undo_after_something_took_its_place(sit, instead):
    user = sit(FOUR)
    user.tap("Plum", "Knife")
    user.do(instead)
    assert "Plum, Knife" not in user.meaning
    user.do(Command.UNDO)
    assert user.meaning == "You ask Plum, Knife: ▁ shows"


def test_a_what_if_from_before_the_last_turn_is_undone_after_it(sit):
    user = sit(FAMILY)
    user.type("what if Dad has Spa\n.")
    for words, turns, what_ifs in (("undo", 0, 1), ("oops", 0, 0), ("redo", 0, 1), ("redo", 1, 1)):
        user.type(f"{words}\n")
        assert (len(user.log), len(user.game.notices)) == (turns, what_ifs)


def test_redo_stays_on_offer_until_the_log_is_changed(sit):
    user = sit(FAMILY)
    user.type("...\x1a\x1a")
    user.do(Command.REDO)
    user.tap("Green")
    assert (len(user.log), user.view.redo) == (2, True)
    user.do(Command.REDO)
    assert (len(user.log), user.view.redo) == (3, False)
    user.do(Command.UNDO, Command.UNDO)
    user.type(".")
    assert (len(user.log), user.view.redo) == (3, False)


@pytest.mark.parametrize("undo", ["\x1a", "undo that\n"])
def test_after_a_restart_undo_first_says_what_it_would_take_back(sit, undo):
    sit(GAME).press("tab up d enter")
    user = sit("")
    user.type(undo)
    assert user.view.message.text == "Undo again to take back turn 2: Cat doesn't ask."
    for log in (LOG[:1], [], []):
        user.type(undo)
        assert user.log == log
    assert user.view.message.text == "There is nothing to undo."


def test_either_screen_takes_back_the_others_turn_but_not_its_taps(sit):
    terminal = sit(FAMILY)
    phone = User(terminal.play, Screen())
    phone.tap("Green", "Rope", "nobody", "log turn", "White")
    terminal.do(Command.UNDO)
    assert (terminal.log, terminal.meaning) == ([], "Mum asks ▁")
    phone.do(Command.REDO)
    assert len(phone.log) == 1


@pytest.mark.parametrize("seed", range(5))
def test_any_changes_can_be_undone_and_redone_and_each_is_saved(sit, seed):
    rng, user = Random(seed), sit(example_text("classic-uneven"))
    logs = [user.log]
    for _ in range(8):
        user.do(LookAt(rng.randrange(len(user.log)) + 1))
        user.type(rng.choice(["d\n", "~", "i,\n"]))
        logs.append(user.log)
    for command, stages in ((Command.UNDO, logs[-2::-1]), (Command.REDO, logs[1:])):
        for log in stages:
            user.do(command)
            assert user.log == log
    assert not user.view.redo
