"""Proofs and repairs."""

from itertools import pairwise

import pytest

from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import fits
from assistant.explain.conflict import find_conflict
from assistant.explain.news import newly_proved
from assistant.explain.proof import refute
from assistant.explain.repairs import find_repairs
from assistant.explain.why import safety, why_card, why_cell
from assistant.game.setup import ENVELOPE
from assistant.solution import consistent_sheet
from tests.benchmarks.timing import TABLES, games, time_each
from tests.simulate import with_a_slip

pytestmark = pytest.mark.parametrize(("edition", "players"), TABLES)


def claims(game):
    """Each cell on the entry that proves it, and the alert on the entry that raises it."""
    stages = [game.until(turn) for turn in range(len(game.entries) + 1)]
    for (_, before), (stage, after) in pairwise((s, consistent_sheet(s)) for s in stages):
        for holder, _, (card,) in newly_proved(before, after):
            yield stage, after.known, holder, card
        if after.solution and not before.solution:
            yield stage, after.known, ENVELOPE, None


@pytest.mark.benchmark(group="proofs")
def test_proofs(benchmark, edition, players):
    proofs = []

    def prove(case):
        game, known, holder, card = case
        sheet = consistent_sheet(game, known)
        if card is None:
            safety(game, sheet)
            proofs.extend(why_card(game, sheet, each) for each in sheet.solution)
        else:
            proofs.append(why_cell(game, sheet, holder, card))

    time_each(benchmark, prove, [c for game in games(edition, players, 10) for c in claims(game)])
    assert not any(proof.gaps for proof in proofs)
    print(f"The longest of {len(proofs)} has {max(len(proof.steps) for proof in proofs)} steps.")


@pytest.mark.benchmark(group="repairs")
def test_repairs(benchmark, edition, players):
    def repair(game):
        conflict = find_conflict(game)
        assert conflict.minimal
        assert find_repairs(game, conflict)
        refute(game, conflict.entries)

    cases = []
    for seed, true_game in enumerate(games(edition, players, 20)):
        game = with_a_slip(seed, true_game)
        stages = (game.until(turn) for turn in range(len(game.entries) + 1))
        first = next((stage for stage in stages if not fits(Knowledge.of_game(stage))), None)
        cases += [first, game] if first else []
    time_each(benchmark, repair, cases)
