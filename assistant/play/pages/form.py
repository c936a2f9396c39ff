"""A set-up as it is being filled in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import randrange
from typing import Self

from assistant.game.deck import KINDS, Card, Deck
from assistant.game.editions import EDITIONS, Edition
from assistant.game.edits import renames
from assistant.game.errors import BadSetup
from assistant.game.setup import Player, Setup, check_players, dealt_sizes
from assistant.game.words import counted

DEFAULT, LARGER = "suspect", "suspect-advanced"
PRACTICE_TABLE = ("Ann", "Bob", "Cat")


@dataclass(frozen=True)
class Form:
    edition: Edition = EDITIONS[DEFAULT]
    deck: Deck = EDITIONS[DEFAULT].deck
    seats: tuple[Player, ...] = ()
    my_seat: int | None = 0  # None for a spectator
    first_seat: int = 0
    hand: tuple[Card, ...] = ()
    table: tuple[Card, ...] = ()
    rivals: str | None = None  # only a file says: the coach works them out
    direction: str = "left"
    # Left empty, these are as the edition has them.
    answers: str = ""
    leftovers: str = ""  # "dealt", "face up" or "face down"
    put_aside: int | None = None  # face down before the deal
    turned_up: int | None = None  # face up before the deal
    sizes: tuple[int, ...] = ()  # in seat order

    @classmethod
    def of(cls, setup: Setup, cards: bool = True) -> Self:
        """Without `cards`, the same table for a new deal."""
        mine = setup.players.index(setup.me) if setup.me else None
        answers = "" if setup.answers == setup.edition.answers else setup.answers
        form = cls(setup.edition, setup.deck, setup.players, mine)
        form = replace(form, direction=setup.direction, answers=answers)
        if (form.face_up, form.face_down) != (len(setup.table), setup.face_down):
            up, down = len(setup.table), setup.face_down
            form = replace(form, leftovers="dealt", turned_up=up, put_aside=down)
        if not cards:
            return form
        sizes = () if form.hand_sizes == setup.hand_sizes else setup.hand_sizes
        return replace(form, hand=setup.hand, table=setup.table, rivals=setup.rivals, sizes=sizes)

    @property
    def usual_edition(self) -> str:
        return DEFAULT if len(self.seats) in (0, 1, 3, 4) else LARGER

    @property
    def face_up(self) -> int:
        return (self.turned_up or 0) + self._left_over("face up")

    @property
    def face_down(self) -> int:
        return self._aside + self._left_over("face down")

    @property
    def dealt(self) -> int:
        return len(self.deck.cards) - len(KINDS) - self.face_up - self.face_down

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """In seat order. Unless the user says otherwise, extra cards go to those who play first."""
        count, step = len(self.seats), 1 if self.direction == "left" else -1
        sizes = dealt_sizes(self.dealt, max(1, count))
        return self.sizes or tuple(
            sizes[(seat - self.first_seat) * step % count] for seat in range(count)
        )

    @property
    def hand_size(self) -> int:
        sizes = self.hand_sizes
        return sizes[self.my_seat] if self.my_seat is not None and self.my_seat < len(sizes) else 0

    def seated(self, names: Sequence[Player]) -> Self:
        """The user and the starter keep their names if they can, and else their seats."""

        def moved(seat: int) -> int:
            name = self.seats[seat] if seat < len(self.seats) else None
            return names.index(name) if name in names else seat if seat < len(names) else 0

        return replace(
            self,
            seats=tuple(names),
            my_seat=None if self.my_seat is None else moved(self.my_seat),
            first_seat=moved(self.first_seat),
            sizes=self.sizes if len(names) == len(self.seats) else (),
        )

    def using(self, edition: Edition, deck: Deck) -> Self:
        """Cards that were picked follow a rename, and go if the new deck lacks them."""
        names: dict[Card, Card] = {}
        for kind in KINDS if edition.rules == self.edition.rules else ():
            names |= renames(self.deck.kinds[kind], deck.kinds[kind])
        hand, table = (
            tuple(new for old in cards if (new := names.get(old, old)) in deck.cards)
            for cards in (self.hand, self.table)
        )
        form = replace(self, edition=edition, deck=deck, hand=hand, table=table)
        if len(deck.cards) == len(self.deck.cards):
            return form
        return replace(form, sizes=(), leftovers="", put_aside=None, turned_up=None)

    def picking(self, card: Card) -> Self:
        """The hand fills first, then the table. Picking a card again puts it back."""
        if card in self.hand + self.table:
            hand, table = (
                tuple(c for c in cards if c != card) for cards in (self.hand, self.table)
            )
            return replace(self, hand=hand, table=table)
        if len(self.hand) >= self.hand_size and len(self.table) < self.face_up:
            return replace(self, table=(*self.table, card))
        return replace(self, hand=(*self.hand, card))

    @property
    def missing(self) -> str:
        """What to do next, going by the names and the counts alone."""
        if len(self.seats) < 2:
            return "Type the players' names, with commas between them."
        try:
            check_players(self.seats, self.edition)
        except BadSetup as fault:
            return fault.message
        if self.dealt < len(self.seats):
            return "Too few cards are left to deal to everyone."
        if len(self.hand_sizes) != len(self.seats) or sum(self.hand_sizes) != self.dealt:
            return f"Give {len(self.seats)} hand sizes that add up to {self.dealt}."
        for cards, size, where in (
            (self.hand, self.hand_size, "that you hold"),
            (self.table, self.face_up, "lying face up"),
        ):
            if len(cards) < size:
                wanted = counted(size - len(cards), "more card" if cards else "card")
                return f"Pick {wanted} {where}."
            if len(cards) > size:
                return f"Put back {counted(len(cards) - size, 'card')} {where}."
        return ""

    def setup(self) -> Setup:
        """Once nothing is missing. Raises BadSetup."""
        first, sizes = self.first_seat, self.hand_sizes
        return Setup(
            edition=self.edition,
            deck=self.deck,
            players=(*self.seats[first:], *self.seats[:first]),
            hand_sizes=(*sizes[first:], *sizes[:first]),
            me=None if self.my_seat is None else self.seats[self.my_seat],
            hand=self.hand,
            table=self.table,
            face_down=self.face_down,
            direction=self.direction,
            answers=self.answers or self.edition.answers,
            rivals=self.rivals,
        )

    def practice(self, rivals: str | None) -> Setup:
        """A card game against simulated rivals, at this table, with its deck. Raises BadSetup."""
        from assistant.coach.practice import practice_setup

        edition, deck = self.edition, self.deck
        seats, first = self.seats or PRACTICE_TABLE, self.first_seat
        check_players(seats, edition)
        players, me = (*seats[first:], *seats[:first]), seats[self.my_seat or 0]
        return practice_setup(edition, players, me, rivals, randrange(10**9), deck)

    @property
    def _aside(self) -> int:
        usual = self.edition.rules.face_down_for_two if len(self.seats) == 2 else 0
        return usual if self.put_aside is None else self.put_aside

    def _left_over(self, way: str) -> int:
        usual = "face up" if self.edition.rules.leftovers_face_up else "dealt"
        to_deal = len(self.deck.cards) - len(KINDS) - self._aside - (self.turned_up or 0)
        return to_deal % max(1, len(self.seats)) if (self.leftovers or usual) == way else 0
