"""Patience: the chance that a player accuses, when it is open to them."""

from collections.abc import Callable
from typing import TypeAlias

from assistant.coach.habits.outlook import Outlook
from assistant.deduce.layers import Array

Patience: TypeAlias = Callable[[Outlook], Array]


def down_to(envelopes: int) -> Patience:
    """Accuses once no more than that many envelopes are left."""
    return lambda me: me.envelopes <= envelopes


def on_a_whim(me: Outlook) -> Array:
    """No rule, but the likelier to accuse the fewer envelopes are left."""
    chance: Array = 0.6 / me.envelopes**1.5
    return chance
