import pytest

from assistant import Unreadable, card_to_show
from assistant.coach.showing import choose_card, seen_by
from tests.coach.positions import CLASSIC, DUEL, FOUR, example, game_of


def test_with_one_card_or_none_there_is_no_choice():
    game = game_of(FOUR)
    assert card_to_show(game, "bob", ["plum", "Spa"]) == "Plum"
    assert card_to_show(game, "Bob", ["Green", "Spa"]) is None


@pytest.mark.parametrize("card", ["Plum", "White"])
def test_a_card_that_the_asker_has_seen_is_shown_again(card):
    game = game_of(FOUR, f"Dan asks {card}, Spa: Ann shows {card}")
    assert choose_card(game, "Dan", ["Plum", "White"]) == ((card,), "Dan has seen it already.")


def test_it_gives_away_a_card_of_the_kind_with_most_left():
    assert card_to_show(game_of(DUEL), "Bob", ["Rope", "White"]) == "White"
    shown = ["Ann shows Mustard, Green to Bob", "Bob asks Scarlet, Spa: nobody"]
    assert card_to_show(game_of(DUEL, *shown), "Bob", ["Living Room", "White"]) == "Living Room"


def test_a_sharp_rival_is_shown_what_they_could_work_out():
    game = game_of(
        CLASSIC,
        "rivals: sharp",
        "Bob asks Green, Revolver, Lounge: nobody",
        "Cat asks Green, Rope, Lounge: Ann shows Rope",
    )
    assert card_to_show(game, "Bob", ["Plum", "Rope", "Hall"]) == "Rope"


def test_what_each_rival_has_seen():
    game = game_of(
        CLASSIC,
        "Cat asks Green, Rope, Lounge: Ann shows",
        "Cat asks Plum, Knife, Lounge: Ann shows",
        "~ Cat asks White, Wrench, Lounge: Ann shows White",
        "Ann shows Hall to Bob",
        "Ann reveals Study",
    )
    assert seen_by(game) == {"Bob": ("Hall", "Study"), "Cat": ("Rope", "Study")}


def test_a_contradiction_does_not_stop_me_answering():
    assert card_to_show(example("contradiction"), "Dan", ["Plum", "Knife"]) in {"Plum", "Knife"}


@pytest.mark.parametrize(("asker", "card"), [("Zed", "Plum"), ("Ann", "Plum"), ("Bob", "Attic")])
def test_names_that_do_not_fit_are_refused(asker, card):
    with pytest.raises(Unreadable):
        card_to_show(game_of(FOUR), asker, [card, "White"])
