"""Timing one round for each position, so that the table's Max is the worst position."""

import gc

from assistant.deduce.counting import count_deals
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import find_marks
from assistant.deduce.sheet import sheet_for
from tests.simulate import SUSPECT_TABLES, simulate

CLASSIC_TABLES = [("classic", players) for players in (3, 4, 5, 6)]
MASTER_TABLES = [("master-detective", 6), ("master-detective", 10)]
TABLES = SUSPECT_TABLES + CLASSIC_TABLES + MASTER_TABLES


def games(edition, players, count):
    """Seeded games. Every other one is messy, with three entries in ten half heard or unusual."""
    turns = 24 if edition.startswith("suspect") else 48
    return [simulate(n, edition, players, turns, mess=0.3 * (n % 2))[0] for n in range(count)]


def positions(edition, players, count, every=1):
    return [
        game.until(turn)
        for game in games(edition, players, count)
        for turn in range(0, len(game.entries) + 1, every)
    ]


def whole_sheet(game):
    """Every mark, every cell's odds, and every envelope's."""
    sheet = sheet_for(Knowledge.of_game(game))
    return sheet.deals, sheet.odds, sheet.envelopes


def time_each(benchmark, work, cases):
    """Run the work once on each case, with nothing remembered from the one before."""
    queue = iter(cases)

    def next_case():
        find_marks.cache_clear()
        count_deals.cache_clear()
        return (next(queue),), {}

    work(cases[0])  # the first call loads parts of NumPy
    gc.collect()
    gc.freeze()  # or the collector's walks through the stored cases would count as work
    benchmark.pedantic(work, setup=next_case, rounds=len(cases))
