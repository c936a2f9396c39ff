"""The time and memory that the screen's advice takes, over whole simulated games."""

import sys
from random import Random
from statistics import median
from time import perf_counter

import pytest

from assistant.coach.arena.match import NAMES, play
from assistant.coach.arena.players import Coached
from assistant.coach.briefing import brief
from assistant.coach.simulated.deal import new_deal
from assistant.coach.simulated.rivals import RIVALS
from assistant.deduce.counting import count_deals
from assistant.game.editions import EDITIONS
from tests.simulate import SUSPECT_TABLES

resource = pytest.importorskip("resource")

GAMES = 20
MEDIAN_MS, WORST_MS, MOST_MB = 100, 500, 250


class Recorded(Coached):
    def move(self, game):
        self.latest = game
        return super().move(game)


def positions(edition, players, rivals):
    """From the deal to the coach's last turn, after every entry."""
    names = NAMES[:players]
    for seed in range(GAMES):
        seats = {name: RIVALS[rivals](Random(f"{seed} {name}")) for name in names}
        coach = seats[names[seed % players]] = Recorded(Random(seed))
        play(new_deal(EDITIONS[edition], names, rivals, seed), seats)
        yield from map(coach.latest.until, range(len(coach.latest.entries) + 1))


def brief_afresh(game):
    count_deals.cache_clear()
    start = perf_counter()
    brief(game)
    return (perf_counter() - start) * 1000


@pytest.mark.parametrize("rivals", RIVALS)
@pytest.mark.parametrize(("edition", "players"), SUSPECT_TABLES)
def test_advice(benchmark, edition, players, rivals):
    timed = [(brief_afresh(game), game) for game in positions(edition, players, rivals)]
    middle = median(ms for ms, _ in timed)
    worst, slowest = max(timed, key=lambda pair: pair[0])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    benchmark.extra_info.update(positions=len(timed), median=middle, worst=worst, mb=megabytes)
    benchmark.pedantic(brief_afresh, [slowest], rounds=5)
    assert middle <= MEDIAN_MS
    assert worst <= WORST_MS
    assert megabytes < MOST_MB
