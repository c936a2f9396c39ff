"""From an entry to every mark and the exact odds."""

import tracemalloc

import pytest

from assistant import read_game
from assistant.deduce.effort import Budget
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import QUICK_SEARCH, find_marks, search_marks
from assistant.explain.news import news
from assistant.game.notation import write_game
from tests.benchmarks.timing import TABLES, positions, time_each, whole_sheet
from tests.simulate import hard_log, simulate


@pytest.mark.benchmark(group="whole sheet")
@pytest.mark.parametrize(("edition", "players"), TABLES)
def test_whole_sheet(benchmark, edition, players):
    cases = positions(edition, players, 50)
    time_each(benchmark, whole_sheet, cases)
    assert all(whole_sheet(game)[0] for game in cases)
    searched = [search_marks(Knowledge.of_game(game), Budget(QUICK_SEARCH)) for game in cases]
    print(f"The search alone decided {sum(m.complete for m in searched)} of {len(cases)}.")


@pytest.mark.benchmark(group="hard logs")
@pytest.mark.parametrize(("cards", "players"), [(21, 6), (30, 10), (52, 3), (52, 10)])
def test_hard_logs(benchmark, cards, players):
    cases = [
        hard_log(seed, cards=cards, players=players, shows=shows)[0]
        for seed in range(3)
        for shows in (5, 10, 15, 20, 30, 60, 120, 1000)
    ]
    time_each(benchmark, whole_sheet, cases)
    counted = sum(whole_sheet(game)[0] is not None for game in cases)
    complete = sum(find_marks(Knowledge.of_game(game)).complete for game in cases)
    print(f"Of {len(cases)}: odds for {counted}, complete marks for {complete}.")


@pytest.mark.benchmark(group="opening a long log")
@pytest.mark.parametrize("entries", [125, 250, 500, 5000])
def test_long_log(benchmark, entries):
    def open_game(text):
        game = read_game(text)
        return whole_sheet(game), list(news(game))

    text = write_game(simulate(0, "suspect-advanced", 4, entries, mess=0.3)[0])
    time_each(benchmark, open_game, [text] * 5)
    find_marks.cache_clear()
    tracemalloc.start()
    assert len(open_game(text)[1]) == entries
    print(f"Peak memory: {tracemalloc.get_traced_memory()[1] / 1e6:.2f} MB.")
    tracemalloc.stop()
