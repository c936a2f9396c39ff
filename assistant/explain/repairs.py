"""Changes that make a contradictory log consistent again, likeliest first."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from assistant.deduce.counting import count_deals
from assistant.deduce.effort import OverBudget
from assistant.deduce.facts import entry_facts, setup_facts
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import fits
from assistant.explain.conflict import Conflict
from assistant.explain.evidence import all_but, evidence, knowing
from assistant.explain.slips import entry_slips, setup_slips
from assistant.explain.voice import turns
from assistant.game.edits import misfits, replaced, set_aside
from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.game.legality import check_entry

MAX_REPAIRS = 9  # one digit each
OF_A_KIND = 2  # so that one kind of slip cannot crowd out the others
MAX_SET_ASIDE = 10  # entries that one repair sets aside at once
RANKING_BUDGET = 300_000  # for each count: a ranking is not worth a long wait


class Repair(NamedTuple):
    description: str
    game: Game
    likelihood: float  # a guess, for ranking: the slip's weight times the deals that then fit


def find_repairs(game: Game, conflict: Conflict) -> list[Repair]:
    """Each makes the whole log consistent. Those that set an entry aside come last."""
    start = Knowledge.of_setup(game.setup)
    mended: list[Repair] = []
    dropped: list[Repair] = []
    for at in reversed(conflict.entries):
        rest = knowing(start, game, all_but(game, at))
        if deals := _deals(rest):
            dropped.append(Repair(f"Set turn {at + 1} aside", set_aside(game, at), deals))
            mended += _mend_entry(game, at, rest)
    if conflict.doubts_setup and game.setup.practice is None:
        mended += _mend_setup(game)
    dropped = _likeliest(dropped or list(_set_several_aside(game)), 3)
    return _likeliest(mended, MAX_REPAIRS - len(dropped)) + dropped


def _mend_entry(game: Game, at: int, rest: Knowledge) -> Iterator[Repair]:
    for weight, truths in entry_slips(game.setup, game.entries[at]):
        repairs = []
        for said, entry in truths:
            try:
                check_entry(game.setup, entry)
            except Unreadable:
                continue
            if deals := _deals(rest.learn(entry_facts(game.setup, entry))):
                likelihood = deals * weight / len(truths)
                repairs.append(
                    Repair(f"Turn {at + 1}: {said}", replaced(game, at, entry), likelihood)
                )
        yield from _likeliest(repairs, OF_A_KIND)


def _mend_setup(game: Game) -> list[Repair]:
    logged = knowing(Knowledge.of_rules(game.setup), game, range(len(game.entries)))
    weight, truths = setup_slips(game.setup)
    repairs = [
        Repair(f"Set-up: {said}", replace(game, setup=setup), deals * weight / len(truths))
        for said, setup in truths
        if (deals := _deals(logged.learn(setup_facts(setup))))
    ]
    return _likeliest(repairs, OF_A_KIND)


def _set_several_aside(game: Game) -> Iterator[Repair]:
    """With more than one slip in the log: drop the latest entry of each conflict in turn."""
    dropped: list[int] = []
    while len(dropped) < MAX_SET_ASIDE and (entries := evidence(game)):
        dropped.append(entries[-1] + 1)
        game = set_aside(game, entries[-1])
        if fits(Knowledge.of_game(game)):
            yield Repair(f"Set {turns(dropped)} aside", game, 0)
            return


def _likeliest(repairs: list[Repair], most: int) -> list[Repair]:
    ranked = sorted(repairs, key=lambda repair: -repair.likelihood)
    readable = (repair for repair in ranked if not misfits(repair.game))
    return [repair for _, repair in zip(range(most), readable, strict=False)]


def _deals(known: Knowledge) -> int:
    try:
        count = count_deals(known, RANKING_BUDGET)
    except OverBudget:
        return int(fits(known))
    return 0 if count is None else count.deals
