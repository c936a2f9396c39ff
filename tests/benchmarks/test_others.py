"""Our whole sheet beside other solvers on the same positions. They check our results, too."""

import multiprocessing

import pytest

from assistant.deduce.counting import count_deals
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import find_marks
from tests.benchmarks.others import ganak_count, plain_marks
from tests.benchmarks.timing import positions, time_each, whole_sheet

PATIENCE = 5  # seconds for one position, after which a solver is stopped

pytestmark = pytest.mark.parametrize(
    ("edition", "players"),
    [
        ("suspect-advanced", 4),
        ("classic", 3),
        ("classic", 6),
        ("master-detective", 6),
        ("master-detective", 10),
    ],
)


@pytest.fixture
def cases(benchmark, edition, players):
    """The first 20 turns, where the work is: every fourth position of a clean and a messy game."""
    benchmark.group = f"beside others: {edition}, {players}"
    return [game for game in positions(edition, players, 2, every=4) if len(game.entries) <= 20]


def compare(benchmark, cases, theirs, ours):
    results = []

    def solve(game):
        try:
            results.append((game, theirs(Knowledge.of_game(game))))
        except (TimeoutError, multiprocessing.TimeoutError):
            results.append((game, None))

    time_each(benchmark, solve, cases)
    finished = [(game, result) for game, result in results[1:] if result is not None]
    assert finished
    assert all(result == ours(Knowledge.of_game(game)) for game, result in finished)
    print(f"Finished and agreed in {len(finished)} of {len(cases)}.")


def test_ours(benchmark, cases):
    time_each(benchmark, whole_sheet, cases)
    assert all(whole_sheet(game)[0] for game in cases)


def test_plain_search(benchmark, cases):
    compare(
        benchmark,
        cases,
        lambda known: plain_marks(known, PATIENCE),
        lambda known: find_marks(known).may,
    )


def test_ganak(benchmark, cases):
    pools = [multiprocessing.Pool(1)]  # a count cannot be stopped except with its process

    def count(known):
        try:
            return pools[-1].apply_async(ganak_count, [known]).get(PATIENCE)
        except multiprocessing.TimeoutError:
            pools[-1].terminate()
            pools.append(multiprocessing.Pool(1))
            raise

    compare(benchmark, cases, count, lambda known: count_deals(known).deals)
    pools[-1].terminate()
