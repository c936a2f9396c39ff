"""What each rival would know, in each of the deals that may be the true one."""

from copy import copy
from math import log, prod
from typing import NamedTuple, Self

import numpy as np

from assistant.coach.forecast.deals import card_set, kind_sets, pick, several, union
from assistant.coach.forecast.inference import inferred
from assistant.deduce.layers import Array
from assistant.game.deck import KINDS
from assistant.game.setup import Setup

SHOWS_KEPT = 4  # of each player's latest shows; older ones are mostly explained


class Turn(NamedTuple):
    """A question and its answer. Rows are holders; columns are deals, or one for them all."""

    asker: int
    lacks: Array  # the cards that each holder passed on
    shows: Array  # the cards of which each holder showed one
    shown: Array  # the card itself, which only the asker saw


class Minds:
    """Casual rivals, who cross off what they see and learn nothing from others' turns."""

    overhear = False

    def __init__(self, setup: Setup, hands: Array, seats: list[int]) -> None:
        self.setup, self.hands, self.kinds = setup, hands, kind_sets(setup)
        unseen = sum(self.kinds) - card_set(setup, setup.table)
        self.seen = dict.fromkeys(range(len(setup.players)), np.zeros_like(hands[0]))
        # may[seat][holder, deal], with the envelope last: here it is the only holder followed.
        self.may = {seat: unseen & ~hands[seat, None] for seat in seats}

    def in_deals(self, deals: Array) -> Self:
        """A copy for the deals with those numbers."""
        minds = copy(self)
        minds.hands = self.hands.take(deals, axis=1)
        minds.seen = {seat: cards[deals] for seat, cards in self.seen.items()}
        minds.may = {seat: may.take(deals, axis=1) for seat, may in self.may.items()}
        return minds

    def candidates(self, seat: int) -> Array:
        """The cards that may be in the envelope, as far as the rival can tell."""
        cards: Array = self.may[seat][-1]
        return cards

    def unsolved(self, candidates: Array) -> Array:
        """The candidates in kinds that have more than one."""
        by_kind = np.array([candidates & kind for kind in self.kinds])
        return union(by_kind * several(by_kind))

    def closeness(self, seat: int) -> Array:
        """From 0, with every envelope open to the rival, to 1 with a single one; by ratio."""
        candidates = self.candidates(seat)
        left = np.prod([np.bitwise_count(candidates & kind) for kind in self.kinds], axis=0)
        envelopes = prod(kind.bit_count() for kind in self.kinds)
        share: Array = 1 - np.log(left) / log(max(envelopes, 2))
        return share

    def card_shown(self, asker: int, matching: Array, luck: Array) -> Array:
        """Players show a card that the asker has seen before, if they can."""
        again = matching & self.seen[asker]
        return pick(again | matching * (again == 0), luck)

    def see(self, seat: int, cards: Array) -> None:
        """The player is shown cards[holder, deal]."""
        self.seen[seat] = self.seen[seat] | union(cards)
        if seat in self.may:
            self.may[seat] = self.may[seat] & ~union(cards)

    def hear(self, turn: Turn) -> None:
        self.see(turn.asker, turn.shown)
        if turn.asker in self.may and not self.setup.face_down:
            others = np.delete(turn.lacks[: len(self.setup.players)], turn.asker, axis=0)
            may = self.may[turn.asker]
            nobody_has = np.bitwise_and.reduce(others) & may
            for kind in self.kinds:
                may = may & ~((kind & ~nobody_has) * (kind & nobody_has != 0))
            self.may[turn.asker] = may


class SharpMinds(Minds):
    """Rivals who note every pass and every show."""

    overhear = True

    def __init__(self, setup: Setup, hands: Array, seats: list[int]) -> None:
        super().__init__(setup, hands, seats)
        self.sizes = np.array([[size] for size in setup.sizes.values()], np.uint8)
        self.shows = np.zeros((SHOWS_KEPT, len(hands), 1), hands.dtype)
        self.shows[: len(KINDS), -1, 0] = self.kinds  # as if the envelope had shown each kind
        for seat in seats:
            self.may[seat] = np.repeat(self.may[seat], len(hands), axis=0)
            self.may[seat][seat] = hands[seat]
            if setup.table:
                face_up = len(setup.players)
                self.may[seat][face_up] = hands[face_up]

    def candidates(self, seat: int) -> Array:
        self.may[seat] = inferred(self.may[seat], self.sizes, self.shows)
        return super().candidates(seat)

    def see(self, seat: int, cards: Array) -> None:
        self.seen[seat] = self.seen[seat] | union(cards)
        if seat in self.may:
            self.may[seat] = self.may[seat] & ~union(cards) | cards

    def hear(self, turn: Turn) -> None:
        self.see(turn.asker, turn.shown)
        self.may = {seat: may & ~turn.lacks for seat, may in self.may.items()}
        kept, latest = np.broadcast_arrays(self.shows, turn.shows)
        moved_up = np.concatenate([latest[:1], kept[:-1]])
        showed = turn.shows != 0
        self.shows = moved_up * showed | kept * ~showed


def minds_of(setup: Setup, hands: Array) -> Minds:
    """The rivals before the first turn."""
    seats = [seat for seat, player in enumerate(setup.players) if player != setup.me]
    return (SharpMinds if setup.rivals == "sharp" else Minds)(setup, hands, seats)
