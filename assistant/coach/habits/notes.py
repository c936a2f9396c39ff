"""Ways of keeping notes. Each follows one player, and uses only what that player could know."""

from copy import copy
from typing import Self

import numpy as np

from assistant.coach.cardsets import card_set, kind_sets, or_else, union
from assistant.coach.habits.inference import inferred
from assistant.coach.habits.turns import Turn
from assistant.deduce.layers import Array
from assistant.game.deck import KINDS
from assistant.game.setup import Setup

MISSED = 0.25  # the share of other people's turns that a half-attentive player misses
SHOWS_KEPT = 4  # of each player's latest shows; older ones are mostly explained


class Notes:
    """Crosses off the cards that they are shown, and nothing else."""

    overhears = False  # whether other people's turns change anything

    def __init__(self, setup: Setup, seat: int, hand: Array) -> None:
        self.setup, self.seat, self.kinds = setup, seat, kind_sets(setup)
        # may[holder, deal], with the envelope last: here it is the only holder followed.
        self.may = (sum(self.kinds) - card_set(setup, setup.table)) & ~hand[None]

    def candidates(self) -> Array:
        """The cards that may be in the envelope, as far as the player can tell."""
        cards: Array = self.may[-1]
        return cards

    def see(self, cards: Array) -> None:
        """The player is shown cards[holder, deal]."""
        self.may = self.may & ~union(cards)

    def hear(self, turn: Turn, luck: Array) -> None:
        """Anyone's turn. `luck` is a number from 0 to 1 for each deal."""
        if turn.asker == self.seat:
            self.see(turn.shown)

    def in_deals(self, deals: Array) -> Self:
        """A copy for the deals with those numbers."""
        notes = copy(self)
        notes.may = self.may.take(deals, axis=1)
        return notes

    def _knowing(self, in_envelope: Array) -> Array:
        """The candidates that are left, once those cards are known to be in the envelope."""
        cards = self.may[-1]
        return union(or_else(cards & in_envelope & kind, cards & kind) for kind in self.kinds)


class OwnTurns(Notes):
    """Also knows what it means when nobody can answer their own question."""

    def hear(self, turn: Turn, luck: Array) -> None:
        super().hear(turn, luck)
        if turn.asker == self.seat and not self.setup.face_down:
            others = np.delete(turn.lacks[: len(self.setup.players)], self.seat, axis=0)
            self.may = self._knowing(np.bitwise_and.reduce(others))[None]


class Grid(Notes):
    """Notes with a column for every holder."""

    overhears = True

    def __init__(self, setup: Setup, seat: int, hand: Array) -> None:
        super().__init__(setup, seat, hand)
        self.may = self.may.repeat(len(setup.holders), axis=0)
        self.may[seat] = hand
        if setup.table:
            self.may[len(setup.players)] = card_set(setup, setup.table)

    def see(self, cards: Array) -> None:
        self.may = self.may & ~union(cards) | cards


class MostAnswers(Grid):
    """Notes who said no, on most turns, but never counts a hand."""

    def candidates(self) -> Array:
        return self._knowing(~union(self.may[:-1]))

    def hear(self, turn: Turn, luck: Array) -> None:
        super().hear(turn, luck)
        self.may = self.may & ~(turn.lacks * ((luck >= MISSED) | (turn.asker == self.seat)))


class Everything(Grid):
    """Notes every no and every show, and counts the hands."""

    def __init__(self, setup: Setup, seat: int, hand: Array) -> None:
        super().__init__(setup, seat, hand)
        self.sizes = np.array([[size] for size in setup.sizes.values()], np.uint8)
        self.shows = np.zeros((SHOWS_KEPT, len(setup.holders), 1), hand.dtype)
        self.shows[: len(KINDS), -1, 0] = self.kinds  # as if the envelope had shown each kind

    def candidates(self) -> Array:
        self.may = inferred(self.may, self.sizes, self.shows)
        return super().candidates()

    def hear(self, turn: Turn, luck: Array) -> None:
        super().hear(turn, luck)
        self.may = self.may & ~turn.lacks
        kept, self.shows = self.shows, self.shows.copy()
        if kept.shape[-1] < turn.shows.shape[-1]:  # the deals part ways when the race begins
            self.shows = kept.repeat(turn.shows.shape[-1], axis=-1)
        showed = turn.shows != 0
        np.copyto(self.shows[1:], kept[:-1], where=showed)
        np.copyto(self.shows[0], turn.shows, where=showed)
