"""A suggestion and its reason. This stands alone so that showing a card needs no NumPy."""

from typing import NamedTuple

from assistant.game.deck import Card


class Option(NamedTuple):
    cards: tuple[Card, ...]
    reason: str
