"""What a player has in mind on their turn."""

from dataclasses import dataclass
from functools import cached_property
from math import prod

import numpy as np

from assistant.coach.cardsets import as_array, card_set, kind_sets, several, union
from assistant.deduce.layers import Array
from assistant.game.setup import Setup


@dataclass(frozen=True)
class Outlook:
    """The last axis of each array runs over deals."""

    setup: Setup
    hand: Array
    candidates: Array  # the cards that their notes allow in the envelope

    @cached_property
    def kinds(self) -> Array:
        return as_array(self.setup, kind_sets(self.setup))

    @cached_property
    def deck(self) -> Array:
        return as_array(self.setup, [sum(kind_sets(self.setup))])

    @cached_property
    def table(self) -> Array:
        return as_array(self.setup, [card_set(self.setup, self.setup.table)])

    @cached_property
    def by_kind(self) -> list[Array]:
        return [self.candidates & kind for kind in self.kinds]

    @cached_property
    def open(self) -> Array:
        """The candidates in kinds that have more than one."""
        return union(cards * several(cards) for cards in self.by_kind)

    @cached_property
    def envelopes(self) -> Array:
        """How many their notes allow."""
        return np.asarray(prod(np.bitwise_count(c).astype(np.float32) for c in self.by_kind))

    def same_kind(self, cards: Array) -> Array:
        """Every card that shares its kind with one of those."""
        return union(kind * (cards & kind != 0) for kind in self.kinds)
