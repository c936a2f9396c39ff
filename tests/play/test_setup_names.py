"""The set-up never changes in silence who is who, which card is which, or how they were dealt."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.game.edits import renames
from assistant.play.intents import Command, Fill
from assistant.play.views import Bar, Choice
from tests.games import CLASSIC, FOUR, THREE
from tests.play.user import parts

ANN_LAST = THREE.replace("Ann, Bob, Cat", "Bob, Cat, Ann") + "Bob asks Green, Plum: Ann shows Plum"
SCARLET = CLASSIC.replace("Plum", "Scarlet") + "Bob has White\nCat has Green"
UNEVEN = "edition: classic\nplayers: Ann, Bob, Cat, Dan\nme: Ann\nhand sizes: 5, 5, 4, 4\n"
UNEVEN += "hand: Plum, Knife, Hall, Rope, Study"


def chosen(user):
    choices = (part for part in parts(user.view.page) if isinstance(part, Choice))
    return {c.label: next(each.label for each in c.options if each.chosen) for c in choices}


def choose(user, label, option):
    choice = next(p for p in user.view.page.blocks if isinstance(p, Choice) and p.label == label)
    user.do(next(each.intent for each in choice.options if each.label.startswith(option)))


def sizes(user):
    setup = user.play.game.setup
    return dict(zip(setup.players, setup.hand_sizes, strict=True))


def retype(user, label, text):
    """A key at a time, as it is done."""
    user.do(*(Fill(label, text[:length]) for length in range(len(text) + 1)))


def test_one_changed_name_is_a_rename_wherever_it_stands(sit):
    user = sit(ANN_LAST)
    user.press("ctrl+e")
    retype(user, "Players", "Annie, Bob, Cat")
    user.tap("done")
    setup = user.play.game.setup
    assert (setup.me, setup.players) == ("Annie", ("Bob", "Cat", "Annie"))
    assert user.log == ["Bob asks Green, Plum: Annie shows Plum"]


def test_two_changed_names_are_asked_about_and_the_answer_is_followed(sit):
    user = sit(ANN_LAST)
    user.press("ctrl+e")
    retype(user, "Players", "Mum, Cat, Dad")
    user.tap("done")
    assert chosen(user) == {"Bob": "is now Mum", "Ann": "is now Dad"}
    assert user.log[0].startswith("Bob")
    choose(user, "Ann", "is now Mum")
    assert chosen(user) == {"Bob": "is now Dad", "Ann": "is now Mum"}
    user.press("enter")
    assert (user.play.game.setup.me, user.view.page) == ("Mum", None)
    assert user.log == ["Dad asks Green, Plum: Mum shows Plum"]


def test_if_my_name_goes_i_am_asked_who_i_am(sit):
    user = sit(FOUR)
    user.do(Command.FIX_SETUP, Fill("Players", "Bob, Cat, Dan"))
    user.tap("done")
    assert (chosen(user)["I am"], user.play.game.setup.me) == ("?", "Ann")
    assert "Set “I am” to your name." in user.text


@given(st.permutations(["Ann", "Bob", "Cat", "Dan"]), st.sampled_from(["Ann", "Bob", "Cat", "Dan"]))
@settings(max_examples=30)
def test_no_order_changes_who_one_new_name_is(order, old):
    new = ["Zed" if name == old else name for name in order]
    assert renames(sorted(order), new, {}) == dict(zip(order, new, strict=True))


def test_a_retyped_list_of_cards_is_asked_about_with_the_pairs(sit):
    user = sit(SCARLET)
    user.press("ctrl+e f3")
    retype(user, "Suspects", "Green, Mustard, Orchid, Peacock, Plum, Scarlett")
    user.type("\n\n")
    assert chosen(user) == {"Scarlet": "is now Scarlett", "White": "is now Orchid"}
    user.press("enter")
    assert (user.play.game.setup.hand[0], user.log[0]) == ("Scarlett", "Bob has Orchid")


def test_so_is_a_rename_with_a_card_added(sit):
    user = sit(f"{THREE}Bob has Scarlet")
    user.press("ctrl+e f3")
    retype(user, "Suspects", "Black, Red, Mustard, White, Green, Peacock, Plum")
    user.type("\n\n")
    assert chosen(user) == {"Scarlet": "has gone"}
    choose(user, "Scarlet", "is now Red")
    user.press("enter")
    user.tap("Black", "done")  # which lies face up
    assert (user.log, user.play.game.setup.table) == (["Bob has Red"], ("Black",))


def test_cards_that_are_renamed_one_at_a_time_need_no_question_even_if_names_pass_on(sit):
    user = sit(SCARLET)
    user.press("ctrl+e f3")
    for old, new in (("White", "Orchid"), ("Scarlet", "White")):
        user.tap(old)
        user.type(f"{new}\n")
    user.type("\n\n")
    assert (user.play.game.setup.hand[0], user.log[0]) == ("White", "Bob has Orchid")


def test_an_uneven_deal_is_asked_about_by_name_whoever_starts(sit):
    user = sit()
    user.type("Ann, Bob, Cat, Dan")
    choose(user, "Game", "Classic Clue (")
    choose(user, "Starts", "Dan")
    user.tap("Plum", "Knife", "Hall", "Rope", "Study", "start")
    user.press("enter")
    assert (user.play.file, user.view.message.text) == (None, "Choose 1 player with 5 cards.")
    user.press("2")
    assert "Bob holds 5" in user.text
    user.press("enter")
    assert sizes(user) == {"Dan": 4, "Ann": 5, "Bob": 5, "Cat": 4}


def test_hand_sizes_follow_their_players_through_a_correction(sit):
    user = sit(UNEVEN)
    user.do(Command.FIX_SETUP, Fill("Players", "Dan, Cat, Rob, Ann"))
    choose(user, "Starts", "Cat")
    assert "Dan holds 4, Cat holds 4, Rob holds 5, Ann holds 5." in user.text
    user.tap("done")
    assert sizes(user) == {"Cat": 4, "Rob": 5, "Ann": 5, "Dan": 4}
    user.do(Command.FIX_SETUP)
    user.tap("Study", "done", "Dan holds 4", "that's right")
    assert sizes(user) == {"Cat": 4, "Rob": 5, "Ann": 4, "Dan": 5}


def test_spare_cards_go_by_the_rule_as_the_players_come_and_go(sit):
    user = sit()
    user.type("Ann, Bob, Cat, Dan\n")
    user.tap("other ways", "lie face down", "done", "Plum", "Spa", "start")
    for players, hand, face_down in (("Ann, Bob, Cat", "ukr", 0), ("Ann, Bob, Cat, Dan", "uk", 1)):
        user = sit()
        user.do(Command.NEW_GAME, Fill("Players", players))
        user.type(f"{hand}\n")
        setup = user.play.game.setup
        assert (len(setup.hand), setup.table, setup.face_down) == (len(hand), (), face_down)


def test_the_rule_is_worked_out_from_a_game_that_came_as_a_file(sit):
    user = sit("edition: suspect\nplayers: Ann, Bob, Cat, Dan\nface down: 1")
    user.do(Command.NEW_GAME, Fill("Players", "Ann, Bob, Cat"))
    user.tap("start")
    assert (user.play.game.setup.hand_sizes, user.play.game.setup.face_down) == ((3, 3, 3), 0)


def test_the_first_name_is_mine_whenever_the_screen_says_so(sit):
    user = sit(THREE)
    user.do(Command.NEW_GAME, Fill("Players", "Bob, Cat, Ann"))
    assert ("you first" in user.text, chosen(user)["I am"]) == (True, "Bob")
    choose(user, "I am", "Ann")
    user.do(Fill("Players", "Cat, Annie, Bob"))
    assert ("you first" in user.text, chosen(user)["I am"]) == (False, "Annie")


@pytest.mark.parametrize(
    ("name", "answer", "wins"),
    [("Mom", None, "2 wins"), ("Gran", None, "1 win"), ("Gran", "Gran was Mum", "2 wins")],
)
def test_a_new_name_in_the_next_game_is_a_newcomer_or_keeps_her_wins(sit, name, answer, wins):
    user = sit(THREE.replace("Bob", "Mum"))
    user.type("2!+\n")
    user.tap("next game")
    user.do(Fill("Players", f"Ann, {name}, Cat"))
    user.tap(*filter(None, [answer]), "Plum", "Rope", "Spa", "start")
    user.type("2!+\n")
    assert {b.label: b.text for b in parts(user.view.page) if isinstance(b, Bar)}[name] == wins


def test_my_own_names_stay_with_two_players_and_only_the_extra_cards_are_asked_for(sit):
    user = sit()
    user.type("Ann, Bob, Cat, Dan\n")
    user.press("f3")
    user.do(Fill("Weapons", "Cutlass, Plank, Hook"))
    user.tap("done", "Plum", "Hook", "Spa", "start")
    user.do(Command.NEW_GAME, Fill("Players", "Ann, Bob"))
    assert "It has 3 more cards." in user.text
    retype(user, "Pistol", "Hookah")
    user.tap("Plum", "Green", "Hook", "Hookah", "Spa", "Hall", "start")
    assert user.play.game.setup.deck.weapons == ("Cutlass", "Plank", "Hook", "Hookah")
    user.do(Command.NEW_GAME)
    assert ("Hookah" in user.text, "more cards." in user.text) == (True, False)
    user.tap("card names", "Plank")
    user.type("Board\n\n")
    user.do(Fill("Players", "Ann, Bob, Cat"))
    assert ("Board" in user.text, "Hookah" in user.text) == (True, False)


def test_what_i_typed_outlasts_back_and_a_restart(sit):
    user = sit()
    user.type("Ann, Bob, Cat\nu")
    choose(user, "Starts", "Cat")
    user.press("f3")
    user.do(Fill("Weapons", "Axe, Knife, Rope"), Command.CANCEL)
    assert "Axe" in user.text
    user = sit()
    user.tap("Axe", "Spa", "start")
    setup = user.play.game.setup
    assert (setup.players, setup.hand) == (("Cat", "Ann", "Bob"), ("Plum", "Axe", "Spa"))
    user.do(Command.NEW_GAME)
    assert ("Axe" in user.text, "Pick 3 cards" in user.text) == (True, True)


def test_a_list_that_cannot_be_read_is_kept_and_stops_the_start(sit):
    user = sit()
    user.type("Ann, Bob, Cat\nuka")
    user.press("f3")
    user.do(Fill("Weapons", "Axe, Axe"), Command.CANCEL)
    user.tap("start")
    assert user.view.message.text == "In Card names: Axe is in the deck twice."
    user.press("f3")
    assert "Axe, Axe" in user.text


@pytest.mark.parametrize("value", [7, None, [[]], "x", {"a": 1}, [1, 2]])
def test_a_damaged_draft_never_stops_the_set_up(sit, home, value):
    sit().type("Ann, Bob, Cat\nu")
    stored = json.loads((path := home / "preferences.json").read_bytes())
    for key in stored["draft"]:
        path.write_text(json.dumps({"draft": stored["draft"] | {key: value}}), "utf-8")
        assert sit().view.page.title == "New game"


@pytest.mark.parametrize(
    ("typed", "read", "other"),
    [
        ("Spa, Hall, Bed and Breakfast", ["Bed and Breakfast"], ["Bed", "Breakfast"]),
        ("Spa, Bed and Breakfast", ["Bed", "Breakfast"], ["Bed and Breakfast"]),
    ],
)
def test_a_list_is_shown_as_it_was_read_and_one_choice_reads_it_the_other_way(
    sit, typed, read, other
):
    def rooms():
        names = [card.label for card in user.view.page.blocks[1].kinds[-1][1]]
        return [name for name in names if name.startswith("B")]

    user = sit()
    user.press("f3")
    retype(user, "Rooms", typed)
    assert rooms() == read
    user.tap("Make")
    assert rooms() == other
