"""The habits that the coach reckons with, and how common it takes each to be.

A profile is a chance for each mix of habits: profile[notes, style, patience]. The shares here are
chosen, not fitted. They are spread wide, since nobody has measured how people play.
"""

import numpy as np

from assistant.coach.habits import asking, notes
from assistant.coach.habits.accusing import Patience, down_to, on_a_whim
from assistant.coach.habits.outlook import Outlook
from assistant.deduce.layers import Array

NOTES: dict[type[notes.Notes], float] = {
    notes.Notes: 0.15,
    notes.OwnTurns: 0.2,
    notes.MostAnswers: 0.35,
    notes.Everything: 0.3,
}
WAYS: dict[asking.Way, float] = {
    asking.open_cards: 0.42,
    asking.different_kinds: 0.12,
    asking.behind_own_card: 0.15,
    asking.behind_safe_cards: 0.1,
    asking.one_open_card: 0.08,
    asking.anything: 0.13,
}
SURE = down_to(1)
PATIENCES: dict[Patience, float] = {SURE: 0.45, down_to(2): 0.2, down_to(4): 0.15, on_a_whim: 0.2}
LOYALTIES = (0.97, 0.65)  # how often a person keeps to their usual way of asking

# A style is how often a person asks in each way. Every style leaves room for anything at all,
# which stands for the habits that the coach does not know.
_WAYS = np.array([*WAYS.values()])
_LOYAL = [loyal * np.eye(len(WAYS)) + (1 - loyal) * _WAYS for loyal in LOYALTIES]
# The styles of a rival said to be casual or sharp, as how often they bluff and how often stray.
_STEADY = {(0.02, 0.005): 0.15, (0.2, 0.005): 0.55, (0.5, 0.005): 0.15, (0.2, 0.6): 0.15}
STEADY_SHARE = 0.15  # of the rivals of whom nothing is said


def _steady_style(bluffs: float, strays: float) -> list[float]:
    shares: dict[asking.Way, float] = {
        asking.open_cards: (1 - strays) * (1 - bluffs),
        asking.behind_own_card: (1 - strays) * bluffs,
        asking.anything: strays,
    }
    return [shares.get(way, 0) for way in WAYS]


STYLES = np.vstack([*_LOYAL, *(_steady_style(*rates) for rates in _STEADY)]).astype(np.float32)


def first_impression(told: str | None) -> Array:
    """The profile of a stranger, given what the header says of the rivals."""
    kept = {"casual": notes.OwnTurns, "sharp": notes.Everything}.get(told or "")
    steady = 1 if kept else STEADY_SHARE
    loyal = np.tile(_WAYS, len(LOYALTIES)) / len(LOYALTIES)
    profile: Array = np.einsum(
        "n,s,p->nsp",
        [float(kind is kept) if kept else share for kind, share in NOTES.items()],
        np.append((1 - steady) * loyal, steady * np.array([*_STEADY.values()])),
        [float(patience is SURE) if kept else share for patience, share in PATIENCES.items()],
    )
    return profile


def chances_of_accusing(me: Outlook) -> Array:
    """For each patience. Nobody is certain to accuse, or certain not to."""
    chances = np.array([patience(me) for patience in PATIENCES], np.float32)
    return np.asarray(chances * 0.95 + 0.02 / me.envelopes)
