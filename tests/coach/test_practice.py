from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from assistant import Unreadable, advise, read_game, solve
from assistant.coach.practice import Practice, practice_setup
from assistant.game.editions import EDITIONS
from assistant.game.entries import Question
from assistant.game.game import Game
from assistant.game.notation import write_entry, write_game
from tests.simulate import NAMES, SUSPECT_TABLES

SAMPLE = read_game((Path(__file__).parents[1] / "samples" / "practice.clue").read_text("utf-8"))


def new_game(edition="suspect", players=3, rivals="casual", seed=1):
    return Game(practice_setup(EDITIONS[edition], NAMES[:players], "Ann", rivals, seed))


def next_entry(game):
    """Played by a Practice made afresh from the saved file, with Ann following the advice."""
    game = read_game(write_game(game))
    practice, player = Practice(game.setup), game.progress.turn
    if player == "Ann":
        advice = advise(game)
        if advice.action == "accuse":
            return practice.accusation(game, player, advice.cards)
        return practice.answer(game, player, advice.cards)
    if cards := practice.rival_move(game):
        return practice.answer(
            game, player, cards, next(iter(practice.must_show(player, cards)), None)
        )
    join = advise(game, accusers=[player])
    return practice.accusation(game, player, join.cards if join.action == "join" else ())


def played_out(game):
    while not game.progress.ended:
        game = game.then(next_entry(game))
    return game


def a_miss(practice):
    suspect, *rest = practice.envelope
    return (next(card for card in practice.setup.deck.suspects if card != suspect), *rest)


def test_a_saved_seed_deals_the_same_hands_for_ever():
    practice = Practice(SAMPLE.setup)
    assert practice.envelope == ("Peacock", "Candlestick", "Dining Room")
    assert practice.hands == {
        "Ann": ("Knife", "Rope"),
        "Bob": ("White", "Kitchen"),
        "Cat": ("Mustard", "Plum"),
        "Dan": ("Scarlet", "Spa"),
    }
    for turn, entry in enumerate(SAMPLE.entries):
        assert practice.answer(SAMPLE.until(turn), entry.asker, entry.cards) == entry


@pytest.mark.parametrize("rivals", [None, "sharp", "mixed"])
@pytest.mark.parametrize(("edition", "players"), SUSPECT_TABLES)
def test_a_whole_game_is_true_and_shows_me_only_my_own_cards(edition, players, rivals):
    game = played_out(new_game(edition, players, rivals))
    practice, odds = Practice(game.setup), solve(game).odds
    assert all(odds[card][player] > 0 for player, hand in practice.hands.items() for card in hand)
    for entry in game.entries:
        for show in entry.shows if isinstance(entry, Question) else ():
            assert (show.card is not None) == ("Ann" in (entry.asker, show.player))
    assert next_entry(game.until(1)) == game.entries[1]  # as after an undo


@pytest.mark.parametrize(
    ("rivals", "digest"),
    [(None, "bea63bf8dcd2ef87"), ("casual", "bea63bf8dcd2ef87"), ("sharp", "f8cd74f3d57166a4")],
)
def test_rivals_make_the_moves_that_they_made_in_the_first_release(rivals, digest):
    logs = sha256()
    for table in (("suspect", 4), ("suspect-advanced", 2), ("suspect-advanced", 3)):
        for seed in range(6):
            game = new_game(*table, rivals, seed)
            practice, mine = Practice(game.setup), game.setup.deck.cards[seed : seed + 2]
            while player := game.progress.turn:
                if cards := mine if player == "Ann" else practice.rival_move(game):
                    game = game.then(practice.answer(game, player, cards))
                else:
                    game = game.then(practice.accusation(game, player, practice.envelope))
            logs.update("\n".join(map(write_entry, game.entries)).encode())
    assert logs.hexdigest()[:16] == digest


def test_mixed_rivals_differ_and_their_habits_are_told_in_words():
    habits = Practice(new_game(players=4, rivals="mixed").setup).habits
    assert list(habits) == ["Bob", "Cat", "Dan"]
    assert len(set(habits.values())) == 3
    assert "only when sure" in Practice(SAMPLE.setup).habits["Bob"]


def test_my_own_deck_is_dealt():
    deck = replace(EDITIONS["suspect"].deck, weapons=("Spoon", "Sock", "Trumpet", "Tuba"))
    game = played_out(Game(practice_setup("suspect", NAMES[:3], "Ann", "mixed", 4, deck)))
    practice = Practice(game.setup)
    dealt = [*practice.envelope, *game.setup.table, *sum(practice.hands.values(), ())]
    assert sorted(dealt) == sorted(deck.cards)


def test_after_my_miss_the_rivals_play_on_and_one_wins():
    game = new_game()
    practice = Practice(game.setup)
    game = game.then(practice.accusation(game, "Ann", a_miss(practice)))
    assert game.progress.out == {"Ann"}
    assert played_out(game).progress.winner in {"Bob", "Cat"}


def test_a_rival_who_is_sure_joins_my_accusation():
    game = new_game()
    practice = Practice(game.setup)
    for card in practice.envelope:
        game = game.then(practice.answer(game, "Cat", (card, practice.hands["Cat"][0])))
    entry = practice.accusation(game, "Ann", a_miss(practice))
    assert [(each.player, each.right) for each in entry.declared] == [("Ann", False), ("Cat", True)]


def test_with_two_players_both_accuse():
    game = new_game(players=2)
    practice = Practice(game.setup)
    entry = practice.accusation(game, "Ann", practice.envelope)
    assert [(each.player, len(each.cards)) for each in entry.declared] == [("Ann", 3), ("Bob", 3)]
    with pytest.raises(Unreadable, match="must accuse"):
        practice.accusation(game, "Bob")


def test_a_lone_rivals_miss_stays_face_down():
    game = new_game()
    assert Practice(game.setup).accusation(game, "Bob").declared == (("Bob", (), False),)


def test_a_slip_in_my_log_does_not_mislead_the_rivals():
    practice, true = Practice(SAMPLE.setup), SAMPLE.until(3)
    slip = replace(true, entries=tuple(replace(entry, replies=()) for entry in true.entries))
    assert practice.rival_move(slip) == practice.rival_move(true)


def test_what_cannot_be_practised_is_refused():
    with pytest.raises(Unreadable, match="not those of"):
        Practice(replace(SAMPLE.setup, practice=2025))
    with pytest.raises(Unreadable, match="Clue Suspect"):
        new_game("classic")
    with pytest.raises(Unreadable, match="cannot show"):
        Practice(SAMPLE.setup).answer(SAMPLE, "Dan", ("Knife", "Spa"), "Rope")
