"""How long each call takes on logs that use up its budget."""

from contextlib import suppress

import pytest

from assistant import Contradiction, read_game, solve
from assistant.coach.review import review
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.sheet import sheet_for
from assistant.explain.conflict import find_conflict
from assistant.explain.news import news
from assistant.explain.proof import refute
from assistant.explain.repairs import find_repairs
from assistant.explain.why import safety, why_card
from assistant.solution import solve_each
from tests.benchmarks.timing import time_each
from tests.explain.test_budgets import HARD_LOG
from tests.simulate import hard_log


def logs():
    """Two that some deal fits and two that clash, of up to 200 entries and of 5,000."""
    clashing = read_game(HARD_LOG.read_text("utf-8"))
    long, other = (hard_log(seed, cards=52, players=3, shows=5000)[0] for seed in (0, 1))
    return [clashing.until(150), long, clashing, long.until(2500).then(*other.entries[:2500])]


def solve_once(game):
    with suppress(Contradiction):
        result = solve(game)
        return result.envelopes, result.gaps


def solve_every_entry(game):
    with suppress(Contradiction):
        return sum(len(result.envelopes or result.gaps) for _, result in solve_each(game))


def explain(game):
    """A proof and the alert's safety, or else the clash with its steps and its repairs."""
    if (sheet := sheet_for(Knowledge.of_game(game))) is None:
        conflict = find_conflict(game)
        return refute(game, conflict.entries), find_repairs(game, conflict)
    card = next(filter(sheet.holder, game.setup.deck.cards), game.setup.deck.cards[0])
    return why_card(game, sheet, card), sheet.solution and safety(game, sheet)


def notes(game):
    return list(news(game))


@pytest.mark.benchmark(group="at the budget")
@pytest.mark.parametrize("call", [solve_once, solve_every_entry, explain, notes, review])
def test_at_the_budget(benchmark, call):
    time_each(benchmark, call, logs())
