"""What the coach thinks of a rival, in words, and how sure it is."""

from typing import NamedTuple

import numpy as np

from assistant.coach.habits import asking
from assistant.coach.habits.profiles import NOTES, PATIENCES, STYLES, SURE, WAYS, first_impression
from assistant.deduce.layers import Array

SURENESS = {0.95: "very sure", 0.8: "fairly sure", 0.6: "a hunch"}  # from that chance up
EVIDENCE = 2  # how much a trait's odds must have grown since they were a stranger


class Trait(NamedTuple):
    words: str
    mixes: Array  # true for the mixes of habits that have it; shaped to multiply a profile


def _asks(*ways: asking.Way) -> Array:
    """How often each style asks in one of those ways."""
    return np.asarray(STYLES @ [way in ways for way in WAYS])[:, None]


_OVERHEARS = np.array([kind.overhears for kind in NOTES])[:, None, None]
_WAITS = np.array([patience is SURE for patience in PATIENCES])
TOPICS = (
    [
        Trait("Takes notes on other people's turns", _OVERHEARS),
        Trait("Ignores other people's turns", ~_OVERHEARS),
    ],
    [
        Trait(
            "Often asks for their own cards",
            _asks(asking.behind_own_card, asking.behind_safe_cards) > 0.45,
        ),
        Trait(
            "Asks for cards that they suspect",
            _asks(asking.open_cards, asking.different_kinds) > 0.7,
        ),
        Trait("Asks without much of a plan", _asks(asking.anything, asking.one_open_card) > 0.45),
    ],
    [Trait("Waits until sure to accuse", _WAITS), Trait("Gambles before being sure", ~_WAITS)],
)


def portrait(profile: Array, told: str | None) -> str:
    """A sentence for each topic on which their own play has said something."""
    stranger = first_impression(told)
    sentences = [f"You said that they are {told}."] if told in ("casual", "sharp") else []
    for traits in TOPICS:
        words, mixes = max(traits, key=lambda trait: float((profile * trait.mixes).sum()))
        now, before = (float((each * mixes).sum()) for each in (profile, stranger))
        sureness = next((word for least, word in SURENESS.items() if now >= least), None)
        if sureness and before < 0.99 and now * (1 - before) > EVIDENCE * before * (1 - now):
            sentences.append(f"{words} ({sureness}).")
    return " ".join(sentences)
