"""The cards of a game."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from assistant.game.errors import BadSetup
from assistant.game.names import name_fault, repeated
from assistant.game.spelling import match_name

Card: TypeAlias = str

KINDS = ("suspect", "weapon", "location")
MAX_CARDS = 52  # one key each: a to z, then A to Z


@dataclass(frozen=True)
class Deck:
    suspects: tuple[Card, ...]
    weapons: tuple[Card, ...]
    locations: tuple[Card, ...]

    def __post_init__(self) -> None:
        so_far: tuple[Card, ...] = ()
        for kind, cards in self.kinds.items():
            so_far += cards
            if not cards:
                raise BadSetup(f"{kind}s", f"A deck needs at least one {kind}.")
            if len(self.cards) > MAX_CARDS and cards is max(self.kinds.values(), key=len):
                raise BadSetup(f"{kind}s", f"A deck has at most {MAX_CARDS} cards.")
            if fault := next(filter(None, map(name_fault, cards)), None):
                raise BadSetup(f"{kind}s", fault)
            if twice := repeated(so_far):
                raise BadSetup(f"{kind}s", f"{twice} is in the deck twice.")

    @cached_property
    def kinds(self) -> dict[str, tuple[Card, ...]]:
        return dict(zip(KINDS, (self.suspects, self.weapons, self.locations), strict=True))

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return self.suspects + self.weapons + self.locations

    @cached_property
    def kind_of(self) -> dict[Card, str]:
        return {card: kind for kind, cards in self.kinds.items() for card in cards}

    def card(self, text: str) -> Card:
        """The card that a user means by the text."""
        return match_name(text, self.cards, "card")
