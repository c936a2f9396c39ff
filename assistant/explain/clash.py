"""What the sheet assumes while it goes on through a clash, in words."""

from itertools import chain
from typing import NamedTuple

from assistant.deduce.facts import facts_by_entry, setup_facts
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import fits
from assistant.deduce.sheet import Sheet
from assistant.explain.conflict import find_conflict
from assistant.explain.voice import turns
from assistant.game.game import Game
from assistant.game.setup import Setup

MOST_NAMED = 7  # turns in a headline, which is one short line


class Clash(NamedTuple):
    entries: tuple[int, ...]  # to point at in the log, from 0
    headline: str
    marks: str  # what the marks assume
    doubts_setup: bool

    @property
    def told(self) -> str:
        return f"{self.headline} {self.marks}"


def describe(game: Game, sheet: Sheet | None) -> Clash:
    """For a game that no deal fits, and its `slip_sheet`."""
    doubts = doubts_setup(game)
    if sheet and sheet.slips == 1:
        entries, headline = sheet.doubted, one_is_wrong(sheet)
        marks = f"These marks hold {either_way(sheet)}."
    else:
        conflict = find_conflict(game)
        entries, headline = tuple(conflict.entries), conflict.headline
        marks = "Until it is fixed, the sheet leaves out the log."
        if sheet:
            marks = "No one turn explains it. These marks hold if only two are wrong."
    look = f" But look at {seen_cards(game.setup)}: a slip there would explain it too."
    return Clash(entries, headline, marks + look * doubts, doubts)


def one_is_wrong(sheet: Sheet) -> str:
    numbers = [at + 1 for at in sheet.doubted]
    if len(numbers) == 1:
        return f"Turn {numbers[0]} is wrong."
    among = turns(numbers) if len(numbers) <= MOST_NAMED else f"the {len(numbers)} marked turns"
    return f"One of {among} is wrong."


def either_way(sheet: Sheet) -> str:
    return {1: "without it", 2: "either way"}.get(len(sheet.doubted), "whichever it is")


def doubts_setup(game: Game) -> bool:
    """Whether another hand, or other face-up cards, might make every entry fit."""
    logged = Knowledge.of_rules(game.setup).learn(chain(*facts_by_entry(game).values()))
    return bool(setup_facts(game.setup)) and fits(logged)


def seen_cards(setup: Setup) -> str:
    face_up = "the face-up cards" if setup.table[1:] else "the face-up card"
    if not setup.table:
        return "your hand"
    return f"your hand and {face_up}" if setup.hand else face_up
