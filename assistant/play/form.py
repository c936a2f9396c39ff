"""A set-up as it is being filled in."""

from dataclasses import dataclass, field
from random import randrange
from typing import Self

from assistant.game.deck import KINDS, Card, Deck
from assistant.game.editions import EDITIONS, Edition
from assistant.game.edits import renames
from assistant.game.errors import BadSetup
from assistant.game.setup import Player, Setup, check_players, dealt_sizes
from assistant.game.words import counted

DEFAULT, LARGER = "suspect", "suspect-advanced"
PRACTICE_TABLE = ["Ann", "Bob", "Cat"]


@dataclass
class Form:
    edition: Edition = EDITIONS[DEFAULT]
    deck: Deck = EDITIONS[DEFAULT].deck
    seats: list[Player] = field(default_factory=list)
    my_seat: int | None = 0  # None for a spectator
    first_seat: int = 0
    hand: list[Card] = field(default_factory=list)
    table: list[Card] = field(default_factory=list)
    rivals: str | None = None  # only a file says: the coach works them out
    direction: str = "left"
    # None leaves these to the edition.
    answers: str | None = None
    leftovers: str | None = None  # "dealt", "face up" or "face down"
    put_aside: int | None = None  # face down before the deal
    turned_up: int | None = None  # face up before the deal
    sizes: list[int] | None = None  # in seat order
    keep_as: str | None = None  # the name under which to remember a changed deck

    @classmethod
    def of(cls, setup: Setup, cards: bool = True) -> Self:
        """Without `cards`, the same table for a new deal."""
        form = cls(
            setup.edition,
            setup.deck,
            list(setup.players),
            setup.players.index(setup.me) if setup.me else None,
            hand=list(setup.hand * cards),
            table=list(setup.table * cards),
            rivals=setup.rivals if cards else None,
            direction=setup.direction,
            answers=None if setup.answers == setup.edition.answers else setup.answers,
        )
        if (form.face_up, form.face_down) != (len(setup.table), setup.face_down):
            form.leftovers, form.turned_up, form.put_aside = (
                "dealt",
                len(setup.table),
                setup.face_down,
            )
        if cards and form.hand_sizes != list(setup.hand_sizes):
            form.sizes = list(setup.hand_sizes)
        return form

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
    def hand_sizes(self) -> list[int]:
        """In seat order. Unless the user says otherwise, extra cards go to those who play first."""
        count, step = len(self.seats), 1 if self.direction == "left" else -1
        sizes = dealt_sizes(self.dealt, max(1, count))
        return self.sizes or [
            sizes[(seat - self.first_seat) * step % count] for seat in range(count)
        ]

    @property
    def hand_size(self) -> int:
        sizes = self.hand_sizes
        return sizes[self.my_seat] if self.my_seat is not None and self.my_seat < len(sizes) else 0

    def seat(self, names: list[Player]) -> None:
        """The user and the starter keep their names if they can, and else their seats."""

        def moved(seat: int) -> int:
            name = self.seats[seat] if seat < len(self.seats) else None
            return names.index(name) if name in names else seat if seat < len(names) else 0

        self.my_seat = None if self.my_seat is None else moved(self.my_seat)
        self.first_seat = moved(self.first_seat)
        if len(names) != len(self.seats):
            self.sizes = None
        self.seats = names

    def sit(self, seat: int | None) -> None:
        self.my_seat = seat
        if seat is None:
            self.hand.clear()

    def use(self, edition: Edition, deck: Deck) -> None:
        """Cards that were picked follow a rename, and go if the new deck lacks them."""
        names: dict[Card, Card] = {}
        if edition.rules == self.edition.rules:
            for kind in KINDS:
                names |= renames(self.deck.kinds[kind], deck.kinds[kind])
        for cards in (self.hand, self.table):
            cards[:] = [new for old in cards if (new := names.get(old, old)) in deck.cards]
        if len(deck.cards) != len(self.deck.cards):
            self.sizes = self.leftovers = self.put_aside = self.turned_up = None
        self.edition, self.deck, self.keep_as = edition, deck, None

    def pick(self, card: Card) -> None:
        """The hand fills first, then the table. Picking a card again puts it back."""
        if card in self.hand or card in self.table:
            (self.hand if card in self.hand else self.table).remove(card)
        elif len(self.hand) >= self.hand_size and len(self.table) < self.face_up:
            self.table.append(card)
        else:
            self.hand.append(card)

    def setup(self) -> Setup:
        """Raises BadSetup, saying what is missing."""
        if len(self.seats) < 2:
            raise BadSetup("players", "Type the players' names, with commas between them.")
        check_players(self.seats, self.edition)
        if self.dealt < len(self.seats):
            raise BadSetup("players", "Too few cards are left to deal to everyone.")
        if len(self.hand_sizes) != len(self.seats) or sum(self.hand_sizes) != self.dealt:
            raise BadSetup(
                "hand sizes", f"Give {len(self.seats)} hand sizes that add up to {self.dealt}."
            )
        for key, cards, size, where in (
            ("hand", self.hand, self.hand_size, "that you hold"),
            ("table", self.table, self.face_up, "lying face up"),
        ):
            if len(cards) < size:
                raise BadSetup(key, f"Pick {counted(size - len(cards), 'more card')} {where}.")
            if len(cards) > size:
                raise BadSetup(key, f"Put back {counted(len(cards) - size, 'card')} {where}.")
        first, sizes = self.first_seat, self.hand_sizes
        return Setup(
            edition=self.edition,
            deck=self.deck,
            players=(*self.seats[first:], *self.seats[:first]),
            hand_sizes=(*sizes[first:], *sizes[:first]),
            me=None if self.my_seat is None else self.seats[self.my_seat],
            hand=tuple(self.hand),
            table=tuple(self.table),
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
