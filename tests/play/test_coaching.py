"""Advice, practice, the review and the evening."""

import os
import re

import pytest

from assistant import advise
from assistant.coach.practice import practice_setup
from assistant.game.game import Game
from assistant.game.notation import write_game
from assistant.play.actions import Write
from assistant.play.drafts.practice import Dictation
from assistant.play.views import Bar, Tone
from tests.games import CLASSIC, FOUR, THREE, TWO, example_text
from tests.play.user import parts

SOLVED = example_text("solved-on-a-rivals-turn")


def practice(players, seed=1, rivals="sharp"):
    names = ("Ann", "Bob", "Cat", "Dan")[:players]
    return write_game(Game(practice_setup("suspect", names, "Ann", rivals, seed)))


def score(user):
    return {part.label: part.text for part in parts(user.view.page) if isinstance(part, Bar)}


@pytest.fixture
def save(home):
    def save(name, text, hours_ago=0):
        (path := home / "games" / f"{name}.clue").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        when = path.stat().st_mtime - 3600 * hours_ago
        os.utime(path, (when, when))

    return save


def test_one_key_takes_the_question_and_advice_can_be_switched_off(sit):
    user = sit(FOUR)
    cards = ", ".join(advise(user.play.game).cards)
    user.press("*")
    assert user.game.prompt.meaning == f"You ask {cards}: ▁ shows"
    user.type("nobody had one")
    assert user.game.prompt.meaning == f"You ask {cards}: nobody shows"
    user.press("escape f3")
    best = next(block for block in user.view.page.blocks if getattr(block, "key", "") == "1")
    user.press("1")
    assert user.game.prompt.meaning == f"You ask {best.label.replace(' +', ',')}: ▁ shows"
    user.press("escape")
    assert user.game.tip.verb == "Ask"
    user.press("f7")
    assert user.game.tip is None


def test_naming_another_asker_brings_up_no_advice(sit):
    user = sit(FOUR)
    user.press("4")
    assert user.game.tip is None


def test_there_is_one_best_guess(sit):
    user = sit(FOUR + "Ann passes\nBob asks Rope, Hall: nobody")
    guess = user.game.banner.guess
    assert guess.tone is Tone.GUESS
    assert guess.text.startswith(
        f"Best guess: {', '.join(user.play.briefing.result.guess.cards)} ~"
    )
    assert user.text.lower().count("guess:") == 1


@pytest.mark.parametrize("typed", ["2ua", "bob asked for plum and spa"])
def test_which_card_to_show_and_what_a_rival_has_seen(sit, typed):
    user = sit(FOUR + "Bob asks Spa, Rope: Ann shows Spa")
    bob = user.game.rivals[0]
    assert (bob.saw, bool(bob.standing)) == ("saw your Spa", True)
    user.type(typed)
    assert user.game.tip[:2] == ("Show", "Spa")
    user.type(" and I showed spa\n" if " " in typed else "*\n")
    assert user.log[-1] == "Bob asks Plum, Spa: Ann shows Spa"


def test_joining_a_rival_who_accuses(sit):
    user = sit(SOLVED)
    user.press("!")
    assert user.game.tip[:2] == ("Join in with", "Mustard, Rope, Dining Room")
    user.type("*-+\n")
    assert user.log[-1] == "Cat accuses: wrong; Ann accuses Mustard, Rope, Dining Room: right"


def test_a_gamble_never_looks_like_the_alert(sit):
    user = sit(TWO + "Bob accuses: wrong")
    assert (user.game.tip.verb, user.game.tip.tone) == ("Gamble?", Tone.TROUBLE)
    assert user.game.banner.look == "plain"


def test_advice_keeps_to_the_rooms_in_reach(sit):
    user = sit(CLASSIC)
    user.type("@y\n*")
    assert user.game.prompt.meaning.endswith("Library: ▁ shows")
    user.press("f3")
    assert "Rooms worth walking to" in user.text


@pytest.mark.parametrize(("players", "rivals"), [(2, "sharp"), (4, "mixed")])
def test_a_practice_game_is_logged_in_words_and_ends_with_every_hand_turned_over(
    sit, players, rivals
):
    user = sit(practice(players, rivals=rivals))
    for _ in range(60):
        if user.play.game.progress.ended:
            break
        told = re.match(
            r"Log this: (.*)\. (Then (\w+) shows a card|You must show one)", user.game.lesson
        )
        if told:
            mine = told[3] or f"I showed {user.window.notepad.prompt.start.turn.mine[0]}"
            user.type(f"{told[1]}: {mine}\n")
        else:
            user.type("\n" if user.game.prompt.ready else "*\n")
    assert user.view.page.title == "Case closed"
    for rival, habits in user.play.practice.habits.items():
        assert all(words in user.text for words in (*user.play.practice.hands[rival], habits))
    assert user.text.count("Coach") == players - 1
    user.press("n")
    assert (user.log, user.play.game.setup.players[0]) == ([], "Bob")


def test_practice_takes_only_what_happened_until_logging_is_turned_off(sit):
    user = sit(practice(3, seed=3))
    user.type("rope spa\n")
    assert isinstance(user.window.notepad.prompt.start, Dictation)
    user.type("bob asks plum and knife and nobody shows\n")
    assert len(user.log) == 1
    user.press("escape f6")
    user.type("\n" if user.game.prompt.ready else "*\n")
    assert len(user.log) == 2


def test_practice_uses_my_own_deck_and_resumes(sit):
    user = sit()
    user.press("f3")
    user.window.do(Write("Weapons", "Axe, Knife, Rope"))
    user.press("enter f5 enter * enter")
    setup = user.play.game.setup
    assert (setup.deck.weapons[0], setup.rivals, len(user.log)) == ("Axe", "mixed", 1)
    again = sit()
    again.press("enter enter")
    assert (again.log, again.game.lesson) == (user.log, user.game.lesson)


def test_the_review_is_copied_and_saved(sit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    user, copied = sit(SOLVED), []
    user.window.requests = user.window.requests._replace(copy=copied.append)
    user.press("f4")
    assert "1 ★ known" in user.text
    user.press("c")
    assert "Asked the terminal to copy" in user.text
    user.press("s enter")
    assert [(tmp_path / "game-review.md").read_text("utf-8")] == copied


def test_the_last_screen_asks_for_the_envelope_and_keeps_the_evenings_score(sit, save):
    save("last week", FOUR + "Cat accuses: right", hours_ago=170)
    save("first", THREE + "Bob accuses: right", hours_ago=5)
    save("second", FOUR.replace("Ann", "ANN") + "ANN accuses: right", hours_ago=2)
    save("unfinished", FOUR, hours_ago=1)
    save("practice", practice(4) + "Dan accuses: right", hours_ago=1)
    user = sit(FOUR)
    user.type("2!+\n\n")
    assert score(user) == {"Bob": "2 wins", "Ann": "1 win", "Cat": "0 wins", "Dan": "0 wins"}
    assert "What was in the envelope?" in user.text
    user.type("sgrh\n")
    assert user.log[-1] == "envelope has Green, Rope, Hall"
    assert "The envelope held Green, Rope and Hall." in user.text
    user.press("ctrl+z ctrl+z")
    assert (user.log, user.view.page) == ([], None)


def test_saved_games_are_listed_by_date_players_and_winner(sit, save):
    save("a", THREE + "Bob accuses: right", hours_ago=3)
    save("b", "half a th", hours_ago=2)
    save("c", FOUR + "Ann passes")
    user = sit()
    assert re.search(
        r"\d+ \w+ \d{4}, \d\d:\d\d · Ann, Bob and Cat\n.*\n*Clue Suspect · Bob won", user.text
    )
    assert "Can't be read" in user.text
    assert ".clue" not in user.text
    user.press("enter enter")
    assert user.log == ["Ann passes"]
    user.press("ctrl+o down down down enter")
    assert "b.clue was left as it is" in user.text
    user.press("down enter")
    assert user.log == ["Bob accuses: right"]


def test_the_coach_learns_from_real_saved_games_unless_told_not_to(sit, save):
    save("old", THREE + "Bob accuses: right", hours_ago=9)
    save("new", FOUR + "Ann passes", hours_ago=5)
    save("damaged", "half a th")
    save("practice", practice(3))
    user = sit(FOUR)
    user.press("f3")
    assert "Skipped 1 saved game that can't be read." in user.text
    assert [len(game.setup.players) for game in user.play.history] == [3, 4]
    user.press("escape")
    user.type("/learn\n")
    assert user.play.history == ()
