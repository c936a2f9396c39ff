"""The coach's model of how people play: their notes, their questions, and when they accuse.

Each habit works on many deals side by side. The race plays it, and the reading asks it how likely
a logged turn was. Simulated rivals borrow most of these habits, and have others of their own.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import NamedTuple, Self, TypeAlias, TypeVar

import numpy as np

from assistant.coach.cardsets import (
    as_array,
    card_set,
    chance_of_picking,
    kind_sets,
    or_else,
    pick,
    several,
    union,
)
from assistant.deduce.effort import checkpoint
from assistant.deduce.layers import Array
from assistant.game.deck import KINDS
from assistant.game.entries import Question
from assistant.game.setup import Setup

STEPS = 3  # the longest chain of deductions followed in one turn
MISSED = 0.25  # the share of other people's turns that a half-attentive player misses
SHOWS_KEPT = 4  # of each player's latest shows; older ones are mostly explained


class HeardQuestion(NamedTuple):
    """A question and its answer, as sets of cards.

    Rows are holders. Columns are deals, or one column stands for them all.
    """

    asker: int  # a seat
    lacks: Array  # the cards that each holder said no to
    shows: Array  # the cards of which each holder showed one
    shown: Array  # the card itself, which only the asker saw

    def in_deals(self, deals: Array) -> Self:
        return type(self)(self.asker, *(sets.take(deals, axis=1) for sets in self[1:]))

    def true_in(self, hands: Array) -> Self:
        """A turn that may be wrong, with only those parts that are true in each deal."""
        shows = self.shows * (self.shows & hands != 0)
        return type(self)(self.asker, self.lacks & ~hands, shows, self.shown & hands)

    @classmethod
    def logged(cls, setup: Setup, question: Question) -> Self:
        """The turn as the log has it, with only those shown cards that it names."""
        heard = card_set(setup, question.heard)
        lacks, shows, shown = np.zeros((3, len(setup.holders), 1), as_array(setup, []).dtype)
        lacks[[setup.players.index(player) for player in question.passers(setup)]] = heard
        for player, _, card in question.shows:
            seat = setup.players.index(player)
            shows[seat] = heard if question.heard == question.cards else 0
            shown[seat] = card_set(setup, [card] if card else [])
        return cls(setup.players.index(question.asker), lacks, shows, shown)


# Ways of keeping notes. Each follows one player, and uses only what that player could know.


def inferred(may: Array, sizes: Array, shows: Array) -> Array:
    """Narrow may[holder, deal], given that each holder has a card of each shows[:, holder].

    These are the deductions of `deduce.narrowing`, which a careful player makes at a glance.
    """
    shows = shows[shows.any(axis=(1, 2))]
    for _ in range(STEPS):
        checkpoint()
        before, may = may, _step(may, sizes, shows)
        if (before == may).all():
            break
    return may


def _step(may: Array, sizes: Array, shows: Array) -> Array:
    once, unplaced = may[0] | may[1], may[0] & may[1]
    for cards in may[2:]:
        once, unplaced = once | cards, unplaced | once & cards
    held, spare = may & ~unplaced, may & unplaced
    room = sizes - np.bitwise_count(held)

    # Unexplained shows with no card in common each take a place of their own in the hand.
    needed, claimed = np.zeros((2, *may.shape), may.dtype)
    common, places = spare.copy(), np.zeros(room.shape, np.uint8)
    for show in shows:
        unexplained = (show & spare) * (show & held == 0)
        needed |= unexplained * ~several(unexplained)
        common &= unexplained - (unexplained == 0)  # 0 wraps round to every card
        apart = unexplained * (unexplained & claimed == 0)
        claimed |= apart
        places += apart != 0
    spare &= ~(~claimed * (places == room) | ~common * (room == 1))
    needed |= spare * (np.bitwise_count(spare) == room)
    narrower: Array = held | needed | spare & ~union(needed)
    return narrower


class ShownCards:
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

    def hear(self, turn: HeardQuestion, luck: Array) -> None:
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


class OwnTurns(ShownCards):
    """Also knows what it means when nobody can answer their own question."""

    def hear(self, turn: HeardQuestion, luck: Array) -> None:
        super().hear(turn, luck)
        if turn.asker == self.seat and not self.setup.face_down:
            others = np.delete(turn.lacks[: len(self.setup.players)], self.seat, axis=0)
            self.may = self._knowing(np.bitwise_and.reduce(others))[None]


class Columns(ShownCards):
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


class MostAnswers(Columns):
    """Notes who said no, on most turns, but never counts a hand."""

    def candidates(self) -> Array:
        return self._knowing(~union(self.may[:-1]))

    def hear(self, turn: HeardQuestion, luck: Array) -> None:
        super().hear(turn, luck)
        self.may = self.may & ~(turn.lacks * ((luck >= MISSED) | (turn.asker == self.seat)))


class Everything(Columns):
    """Notes every no and every show, and counts the hands."""

    def __init__(self, setup: Setup, seat: int, hand: Array) -> None:
        super().__init__(setup, seat, hand)
        self.sizes = np.array([[size] for size in setup.sizes.values()], np.uint8)
        self.shows = np.zeros((SHOWS_KEPT, len(setup.holders), 1), hand.dtype)
        self.shows[: len(KINDS), -1, 0] = self.kinds  # as if the envelope had shown each kind

    def candidates(self) -> Array:
        self.may = inferred(self.may, self.sizes, self.shows)
        return super().candidates()

    def hear(self, turn: HeardQuestion, luck: Array) -> None:
        super().hear(turn, luck)
        self.may = self.may & ~turn.lacks
        kept, self.shows = self.shows, self.shows.copy()
        if kept.shape[-1] < turn.shows.shape[-1]:  # the deals part ways in a race or a clash
            self.shows = kept.repeat(turn.shows.shape[-1], axis=-1)
        showed = turn.shows != 0
        np.copyto(self.shows[1:], kept[:-1], where=showed)
        np.copyto(self.shows[0], turn.shows, where=showed)

    def in_deals(self, deals: Array) -> Self:
        notes = super().in_deals(deals)
        if self.shows.shape[-1] > 1:
            notes.shows = self.shows.take(deals, axis=-1)
        return notes


@dataclass(frozen=True)
class Suspicions:
    """What a player has in mind on their turn. The last axis of each array runs over deals."""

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


# Ways of asking. A way names the cards that the next card of a question is picked from. That is
# all that a new one needs: `ask` plays it, and `chance_of_asking` weighs a logged question.

Picked: TypeAlias = Sequence[Array]  # the question's cards so far
Way: TypeAlias = Callable[[Suspicions, Picked], Array]
AnySuspicions = TypeVar("AnySuspicions", bound=Suspicions)


def open_cards(me: Suspicions, picked: Picked) -> Array:
    return me.open


def different_kinds(me: Suspicions, picked: Picked) -> Array:
    if not picked:
        return me.open
    others = ~me.same_kind(union(picked))
    return or_else(me.open & others, (me.candidates | me.hand) & others)


def behind_own_card(me: Suspicions, picked: Picked) -> Array:
    return me.open if picked else me.hand


def behind_safe_cards(me: Suspicions, picked: Picked) -> Array:
    """One open card, and for the rest cards that nobody can show: face up, or their own."""
    return me.hand | me.table if picked else me.open


def one_open_card(me: Suspicions, picked: Picked) -> Array:
    return me.deck if picked else me.open


def anything(me: Suspicions, picked: Picked) -> Array:
    return me.deck


def ask(
    way: Callable[[AnySuspicions, Picked], Array], me: AnySuspicions, luck: Callable[[], Array]
) -> Array:
    """A question for each deal. `luck` gives new numbers from 0 to 1 each time."""
    picked: list[Array] = []
    for _ in range(me.setup.rules.question_size):
        picked.append(pick(_allowed(way(me, picked), me, picked), luck()))
    return union(picked)


def chance_of_asking(way: Way, me: Suspicions, cards: Picked) -> Array:
    """How often `ask` gives those cards. Their order is ignored, as a log need not keep it.

    >>> from assistant import read_game
    >>> setup = read_game("edition: suspect\\nplayers: Ann, Bob, Cat").setup
    >>> def cards(*names):
    ...     return as_array(setup, [card_set(setup, names)])
    >>> hand, candidates = cards("Plum", "Rope", "Spa"), cards("Green", "White", "Knife", "Kitchen")
    >>> bob = Suspicions(setup, hand, candidates)

    Bob has two open suspects and three cards of his own, so this is one question in six:

    >>> print(chance_of_asking(behind_own_card, bob, [cards("Green"), cards("Rope")]).round(3))
    [0.167]
    >>> print(chance_of_asking(open_cards, bob, [cards("Green"), cards("Rope")]))
    [0.]
    """
    return np.asarray(_chance_of_rest(way, me, [], cards))


# Not a closure: one that calls itself would keep `me`, and its megabytes, until a full collection.
def _chance_of_rest(way: Way, me: Suspicions, picked: Picked, rest: Picked) -> Array | int:
    if not rest:
        return 1
    allowed = _allowed(way(me, picked), me, picked)
    return sum(
        chance_of_picking(card, allowed)
        * _chance_of_rest(way, me, [*picked, card], [*rest[:at], *rest[at + 1 :]])
        for at, card in enumerate(rest)
    )


def _allowed(wanted: Array, me: Suspicions, picked: Picked) -> Array:
    """The wanted cards that the rules allow next. If none is, an open card or a candidate."""
    legal = me.deck
    if picked:
        legal = ~(union(picked) if me.setup.rules.any_two_cards else me.same_kind(union(picked)))
    cards = wanted & legal
    return cards if cards.all() else or_else(or_else(cards, me.open & legal), me.candidates & legal)


# Ways of showing. Each names the cards that a player picks from, of those that match.


def seen_before(matching: Array, seen: Array) -> Array:
    """A card that the asker has `seen`, if there is one."""
    return or_else(matching & seen, matching)


def any_card(matching: Array, seen: Array) -> Array:
    return matching


# Patience: the chance that a player accuses, when it is open to them.

Patience: TypeAlias = Callable[[Suspicions], Array]


def down_to(envelopes: int) -> Patience:
    """Accuses once no more than that many envelopes are left."""
    return lambda me: me.envelopes <= envelopes


def on_a_whim(me: Suspicions) -> Array:
    """No rule, but the likelier to accuse the fewer envelopes are left."""
    chance: Array = 0.6 / me.envelopes**1.5
    return chance


# How common the coach takes each habit to be. The shares are chosen, not fitted, and are spread
# wide, since nobody has measured how people play. A profile is a chance for each mix of habits:
# profile[notes, style, patience].

NOTES: dict[type[ShownCards], float] = {
    ShownCards: 0.15,
    OwnTurns: 0.2,
    MostAnswers: 0.35,
    Everything: 0.3,
}
WAYS: dict[Way, float] = {
    open_cards: 0.42,
    different_kinds: 0.12,
    behind_own_card: 0.15,
    behind_safe_cards: 0.1,
    one_open_card: 0.08,
    anything: 0.13,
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
    shares: dict[Way, float] = {
        open_cards: (1 - strays) * (1 - bluffs),
        behind_own_card: (1 - strays) * bluffs,
        anything: strays,
    }
    return [shares.get(way, 0) for way in WAYS]


STYLES = np.vstack([*_LOYAL, *(_steady_style(*rates) for rates in _STEADY)]).astype(np.float32)


def first_impression(told: str | None) -> Array:
    """The profile of a stranger, given what the header says of the rivals."""
    kept = {"casual": OwnTurns, "sharp": Everything}.get(told or "")
    steady = 1 if kept else STEADY_SHARE
    loyal = np.tile(_WAYS, len(LOYALTIES)) / len(LOYALTIES)
    profile: Array = np.einsum(
        "n,s,p->nsp",
        [float(kind is kept) if kept else share for kind, share in NOTES.items()],
        np.append((1 - steady) * loyal, steady * np.array([*_STEADY.values()])),
        [float(patience is SURE) if kept else share for patience, share in PATIENCES.items()],
    )
    return profile


def chances_of_accusing(me: Suspicions) -> Array:
    """For each patience. Nobody is certain to accuse, or certain not to."""
    chances = np.array([patience(me) for patience in PATIENCES], np.float32)
    return np.asarray(chances * 0.95 + 0.02 / me.envelopes)
