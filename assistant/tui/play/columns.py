"""How the sheet shares out the width that it has."""

from dataclasses import dataclass
from typing import Self

from rich.cells import cell_len

from assistant.game.setup import FACE_DOWN, Holder, Setup
from assistant.tui.keys import seat_keys

KEY_WIDTH = 3


def hand_columns(setup: Setup) -> list[Holder]:
    """The columns between the cards' names and the envelope."""
    return [*seat_keys(setup), *[FACE_DOWN] * bool(setup.face_down)]


@dataclass
class Columns:
    hands: int  # how many are in view; the others are scrolled to
    name: int = 10
    hand: int = 4
    envelope: int = 6

    @property
    def width(self) -> int:
        return KEY_WIDTH + self.name + self.hands * self.hand + self.envelope

    @classmethod
    def within(cls, setup: Setup, width: int) -> Self:
        columns = cls(len(hand_columns(setup)))
        while columns.width > width and columns.hands > 1:
            columns.hands -= 1
        card = max(9, *map(cell_len, setup.deck.cards))
        player = max(map(cell_len, setup.players)) + 3
        for part, wish in (  # the most needed room first
            ("name", min(card, 12)),
            ("hand", 5),
            ("envelope", 9),
            ("name", min(card, 15)),
            ("hand", 6),
            ("envelope", 12),
            ("name", min(card + 1, 24)),
            ("hand", min(max(player, 8), 13)),
            ("envelope", 20),
        ):
            each = columns.hands if part == "hand" else 1
            while getattr(columns, part) < wish and columns.width + each <= width:
                setattr(columns, part, getattr(columns, part) + 1)
        return columns

    @classmethod
    def comfortable(cls, setup: Setup) -> Self:
        """The least that is worth keeping to make room for the panels beside the sheet."""
        name = min(max(10, *map(cell_len, setup.deck.cards)), 13)
        return cls(len(hand_columns(setup)), name, hand=5, envelope=9)
