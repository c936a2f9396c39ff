"""What every draft can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from assistant.explain.voice import Voice
from assistant.game.deck import Card
from assistant.game.entries import Entry
from assistant.game.progress import Progress
from assistant.game.setup import Player, Setup
from assistant.play.actions import Press
from assistant.play.keys import card_keys, seat_keys
from assistant.play.privacy import Refused
from assistant.play.views import Button


class Moment(NamedTuple):
    progress: Progress
    blind: bool = False  # others are looking, so no key may act on what is in the user's hand


def key(sign: str, label: str) -> Button:
    return Button(label, Press(sign), sign)


@dataclass(frozen=True)
class Draft(ABC):
    """Each key makes a new draft, or raises Refused."""

    at: Moment

    ENDINGS: ClassVar[tuple[str, ...]] = ()  # what a line of words may leave off here
    ON_ENTER: ClassVar[str] = "logs it"

    @property
    def setup(self) -> Setup:
        return self.at.progress.setup

    def press(self, key: str) -> "Draft":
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

    def with_words(self, entry: Entry) -> "Draft":
        return Whole(self.at, entry)

    @abstractmethod
    def sketch(self) -> Entry:
        """The entry so far, for the read-back, with BLANK for what is missing."""

    @abstractmethod
    def wants(self) -> str:
        """What comes next, in words that anyone may read."""

    def choices(self) -> list[Button]:
        """The keys worth pointing out, other than cards."""
        return []

    def entry(self) -> Entry | None:
        """None until it is complete."""
        return None

    def seats(self, players: Iterable[Player]) -> list[Button]:
        keys, voice = seat_keys(self.setup), Voice(self.setup)
        return [key(keys[p], voice.name(p)) for p in players if p not in self.at.progress.left]


@dataclass(frozen=True)
class Whole(Draft):
    """An entry that needs nothing more."""

    whole: Entry

    def sketch(self) -> Entry:
        return self.whole

    def wants(self) -> str:
        return ""

    def entry(self) -> Entry:
        return self.whole
