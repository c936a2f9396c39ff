"""All the advice on the screen, after every entry of whole simulated games."""

import re
import tracemalloc
from collections import defaultdict
from statistics import fmean

import pytest

from assistant.coach import deals
from assistant.coach.arena.matches import CARD_TABLES, EVENING, Matchup, play_seat
from assistant.coach.arena.players import Coached, new_player
from assistant.coach.briefing import brief
from assistant.coach.simulated.rivals import HALVES, someone
from tests.benchmarks.timing import time_each

GAMES = 20


def games(edition, players):
    match = Matchup(edition, players, "mixed", "coach")
    return [play_seat(match, seed, lambda _: Coached())[1] for seed in range(GAMES)]


@pytest.mark.benchmark(group="history")
@pytest.mark.parametrize("cached", [False, True])
def test_two_hundred_saved_games(benchmark, cached):
    latest, *earlier = games("suspect-advanced", 4)
    saved = (earlier * 200)[:200]
    forget = (lambda: None) if cached else deals._lessons.cache_clear
    benchmark.pedantic(deals.profiles, (latest, saved), setup=forget, rounds=10, warmup_rounds=1)


@pytest.mark.benchmark(group="advice")
@pytest.mark.parametrize(("edition", "players"), [*CARD_TABLES, ("classic", 6)])
def test_advice(benchmark, edition, players):
    logs = games(edition, players)
    cases = [game.until(turn) for game in logs for turn in range(len(game.entries))]
    time_each(benchmark, brief, cases)
    tracemalloc.start()
    assert all(brief(game).advice.action != "none" for game in cases[::10])
    print(f"Peak memory: {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB.")
    tracemalloc.stop()


def is_true(trait, habits):
    """Whether a simulated person, described in those words, has the trait."""
    alone = re.search("only the cards shown|own turns", habits)
    bluffs = re.search("their own cards|nobody can show|card of their own", habits)
    aimless = re.search("any cards at all|the last question", habits)
    waits = re.search("only when sure|checks again", habits)
    truths = {"Takes": not alone, "Ignores": alone, "Often": bluffs, "Waits": waits}
    truths |= {"Asks for": not (bluffs or aimless), "Asks without": aimless, "Gambles": not waits}
    return bool(next(truth for start, truth in truths.items() if trait.startswith(start)))


@pytest.mark.parametrize("rivals", HALVES)
def test_how_often_each_degree_of_sureness_is_right(rivals):
    said = defaultdict(list)
    for number in range(1_000_000, 1_000_400):  # the degrees were set on the first 300 evenings
        match = Matchup(*CARD_TABLES[number % len(CARD_TABLES)], rivals, "notepad")
        _, game = play_seat(match, number * EVENING, lambda rng: new_player("notepad", rng, 1))
        for name, _, portrait in brief(game.until(-1)).rivals:
            person = someone(f"{match.players} {match.edition} {number} {name}", HALVES[rivals])
            for trait, degree in re.findall(r"(\w[^.]*) \((.*?)\)", portrait):
                said[degree].append(is_true(trait, person.words))
    for degree, least in {"a hunch": 0.6, "fairly sure": 0.8, "very sure": 0.9}.items():
        print(f"{rivals}, {degree}: {fmean(said[degree]):.0%} of {len(said[degree])} right")
        assert fmean(said[degree]) > least
