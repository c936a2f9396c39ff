"""All the advice on the screen, after every entry of whole simulated games."""

import tracemalloc
from random import Random

import pytest

from assistant.coach.arena.match import NAMES, play
from assistant.coach.arena.players import Coached
from assistant.coach.briefing import brief
from assistant.coach.simulated.deal import new_deal
from assistant.coach.simulated.rivals import RIVALS
from assistant.game.editions import EDITIONS
from tests.benchmarks.timing import time_each
from tests.simulate import SUSPECT_TABLES

GAMES = 20


class Recorded(Coached):
    def move(self, game):
        self.latest = game
        return super().move(game)


def positions(edition, players, rivals):
    """From the deal to the coach's last turn."""
    names = NAMES[:players]
    for seed in range(GAMES):
        seats = {name: RIVALS[rivals](Random(f"{seed} {name}")) for name in names}
        coach = seats[names[seed % players]] = Recorded(Random(seed))
        play(new_deal(EDITIONS[edition], names, rivals, seed), seats)
        yield from map(coach.latest.until, range(len(coach.latest.entries) + 1))


@pytest.mark.benchmark(group="advice")
@pytest.mark.parametrize("rivals", RIVALS)
@pytest.mark.parametrize(("edition", "players"), [*SUSPECT_TABLES, ("classic", 6)])
def test_advice(benchmark, edition, players, rivals):
    cases = list(positions(edition, players, rivals))
    time_each(benchmark, brief, cases)
    tracemalloc.start()
    assert all(brief(game).advice.action != "none" for game in cases[::10])
    print(f"Peak memory: {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB.")
    tracemalloc.stop()
