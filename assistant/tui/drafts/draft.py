"""What every draft can do."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from assistant.explain.voice import Voice
from assistant.game.deck import Card
from assistant.game.entries import Entry
from assistant.game.setup import Player, Setup
from assistant.tui.keys import card_keys, seat_keys

BLANK = "▁"
MASK = "•••"


class Refused(Exception):
    """A key that makes no sense here. The message is safe for others to see."""


class Choice(NamedTuple):
    key: str
    label: str


@dataclass(frozen=True)
class Draft:
    """A key makes a new draft and leaves this one alone, so Backspace has only to go back."""

    setup: Setup

    def press(self, key: str) -> "Draft":
        """Raises Refused."""
        for card, its_key in card_keys(self.setup.deck, self.setup.edition).items():
            if key == its_key:
                return self.with_card(card)
        for player, its_key in seat_keys(self.setup).items():
            if key == its_key:
                return self.with_player(player)
        return self.with_sign(key)

    def with_card(self, card: Card) -> "Draft":
        raise Refused("No card is wanted here.")

    def with_player(self, player: Player) -> "Draft":
        raise Refused("No player is wanted here.")

    def with_sign(self, sign: str) -> "Draft":
        raise Refused("That key does nothing here.")

    def text(self, secrets: bool) -> str:
        """The entry so far, read back. Without `secrets`, only what the table has heard."""
        raise NotImplementedError

    def wants(self) -> str:
        """What to press next, in words."""
        raise NotImplementedError

    def choices(self) -> list[Choice]:
        """The keys worth pointing out, other than cards."""
        return []

    def entry(self) -> Entry | None:
        """None until it is complete."""
        return None

    def named(self) -> tuple[Card, ...]:
        """The cards named aloud so far."""
        return ()

    def says(self, who: str, verb: str) -> str:
        """`Bob asks`, `You ask`."""
        if who == self.setup.me:
            return f"You {MY_VERBS.get(verb, verb.removesuffix('s'))}"
        name = Voice(self.setup).name(who)
        return f"{name if who in self.setup.players else name.capitalize()} {verb}"

    def seats(self, players: Iterable[Player]) -> list[Choice]:
        keys, voice = seat_keys(self.setup), Voice(self.setup)
        return [Choice(keys[player], voice.name(player)) for player in players]


MY_VERBS = {"has": "have", "passes": "pass"}
