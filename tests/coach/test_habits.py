from collections import Counter
from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from assistant.coach import habits
from assistant.coach.cardsets import as_array, card_set, pick
from assistant.coach.habits import NOTES, PATIENCES, STYLES, WAYS, Suspicions, first_impression
from assistant.coach.simulated import familiar, held_out
from assistant.coach.simulated.person import Person
from assistant.coach.simulated.rivals import steady
from tests.coach.positions import CLASSIC, FOUR, game_of


def chances(way, view):
    """Of every legal question."""
    setup = view.setup
    two = setup.rules.any_two_cards
    legal = combinations(setup.deck.cards, 2) if two else product(*setup.deck.kinds.values())
    return {
        card_set(setup, cards): habits.chance_of_asking(
            way, view, [view.cards([card]) for card in cards]
        ).item()
        for cards in legal
    }


def test_pick_gives_each_card_of_a_set_an_equal_share():
    sets = np.array([0b101001] * 6 + [0], np.uint16)
    luck = np.array([0, 0.3, 0.4, 0.6, 0.7, 0.999, 0.5])
    assert pick(sets, luck).tolist() == [1, 1, 8, 8, 32, 32, 0]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    "game",
    [
        game_of(FOUR),
        game_of(FOUR, "Ann asks Mustard, Rope: nobody"),
        game_of(FOUR, "Ann asks Mustard, Rope: nobody", "Ann asks Spa, Plum: nobody"),
        game_of(CLASSIC, "Ann asks Green, Rope, Hall: nobody"),
    ],
)
def test_a_way_of_asking_plays_each_question_as_often_as_it_says(way, game):
    view, rng, times = (
        Person(steady("casual"), Random(0)).view(game),
        np.random.default_rng(0),
        20000,
    )
    stated = chances(way, view)
    many = Suspicions(view.setup, view.hand.repeat(times), view.candidates.repeat(times))
    played = Counter(habits.ask(way, many, lambda: rng.random(times)).tolist())
    assert sum(stated.values()) == pytest.approx(1)
    assert all(stated[question] > 0 for question in played)
    assert all(abs(played[q] / times - chance) < 0.012 for q, chance in stated.items())


@pytest.mark.parametrize(("bluffs", "strays"), [(0, 0), (0.2, 0), (1, 0), (0.5, 0.5)])
def test_a_steady_rival_mixes_the_models_ways_at_its_rates(bluffs, strays):
    rival, times = Person(steady("casual", bluffs, strays), Random(0)), 8000
    view = rival.view(game_of(FOUR))
    played = Counter(card_set(view.setup, rival.habits.asks(view, rival.rng)) for _ in range(times))
    honest, bluff, stray = (
        chances(way, view) for way in (habits.open_cards, habits.behind_own_card, habits.anything)
    )
    for q in stray:
        chance = strays * stray[q] + (1 - strays) * (bluffs * bluff[q] + (1 - bluffs) * honest[q])
        assert played[q] / times == pytest.approx(chance, abs=0.008)
        assert chance or not played[q]


@pytest.mark.parametrize(
    ("kind", "weapons", "rooms"),
    [
        (habits.ShownCards, 3, 2),
        (habits.OwnTurns, 1, 2),
        (habits.MostAnswers, 1, 2),
        (habits.Everything, 1, 1),
    ],
)
def test_better_notes_leave_fewer_candidates(kind, weapons, rooms):
    game = game_of(FOUR, "Ann asks White, Rope: nobody", "Bob asks Spa, Plum: Cat shows")
    left = game.setup.deck.kinds["weapon"], game.setup.deck.kinds["location"]
    candidates = familiar.kept_as(kind)(game, Random(0))
    assert [(candidates & card_set(game.setup, k)).bit_count() for k in left] == [weapons, rooms]


def test_half_attentive_notes_miss_a_turn_in_four():
    game = game_of(FOUR, "Bob asks Green, Rope: nobody", "Cat asks Green, Rope: nobody")
    knife = as_array(game.setup, [card_set(game.setup, ["Knife"])])
    kept = [familiar.kept_as(habits.MostAnswers)(game, Random(seed)) for seed in range(400)]
    assert np.mean([not cards & knife for cards in kept]) == pytest.approx(0.75**2, abs=0.07)


@pytest.mark.parametrize("told", [None, "casual", "sharp", "mixed"])
def test_every_first_impression_leaves_room_for_any_question(told):
    assert first_impression(told).sum() == pytest.approx(1)
    assert STYLES.sum(axis=1) == pytest.approx(1)
    assert STYLES[:, list(WAYS).index(habits.anything)].min() > 0


def test_the_held_out_habits_are_half_of_all_and_none_is_in_the_model():
    def habits(half):
        named = (*half.NOTES.values(), *half.WAYS.values(), *half.ACCUSING.values())
        return {*named, *half.SHOWING, *half.JOINING}

    assert not habits(held_out) & {*habits(familiar), *NOTES, *WAYS, *PATIENCES}
    assert len(habits(held_out)) >= len(habits(familiar))
