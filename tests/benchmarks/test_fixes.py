"""How often the true fix is among the first five, in simulated games with one slip."""

import pytest

from tests.explain.slips import KINDS, clashes, rank_of_the_true_fix
from tests.simulate import SUSPECT_TABLES

TABLES = [*SUSPECT_TABLES, ("classic", 3), ("classic", 4), ("classic", 6)]
FIRST_SEED = 1_000_000  # the slips' weights were chosen on seeds from 0
CLASHES = 300


@pytest.mark.parametrize("kind", KINDS)
def test_the_true_fix(kind):
    ranks = [
        rank_of_the_true_fix(kind, *case) for case in clashes(kind, TABLES, FIRST_SEED, CLASHES)
    ]
    first, five, offered = (
        sum(rank in range(1, n + 1) for rank in ranks) / CLASHES for n in (1, 5, 99)
    )
    print(f"{kind}: first {first:.0%}, among five {five:.0%}, offered {offered:.0%}")
    # A wrong card in my hand is found by a look, so its fixes need only be among the others.
    assert five > 0.8 if KINDS[kind][0] else offered > 0.4
