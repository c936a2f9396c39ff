"""All the advice on the screen, after every entry of whole simulated games."""

import tracemalloc

import pytest

from assistant.coach import deals
from assistant.coach.arena.matches import CARD_TABLES, Matchup, play_seat
from assistant.coach.arena.players import Coached
from assistant.coach.briefing import brief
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
