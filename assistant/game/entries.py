"""What can be written in the log. An entry records what was observed, not what follows from it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from assistant.game.deck import Card
from assistant.game.setup import Holder, Player, Setup


class Comments(NamedTuple):
    """What a user wrote around a line of the file, kept so that saving loses nothing."""

    above: tuple[str, ...] = ()
    beside: str = ""


NO_COMMENTS = Comments()


@dataclass(frozen=True, kw_only=True)
class _Logged:
    aside: bool = False  # set aside: its only effect is to use up a turn
    line: int = field(default=0, compare=False)  # in the file that it was read from
    comments: Comments = field(default=NO_COMMENTS, compare=False)


class Reply(NamedTuple):
    player: Player
    verb: Literal["shows", "passes", "skipped"]
    card: Card | None = None  # the card shown, if it was seen


@dataclass(frozen=True)
class Question(_Logged):
    """With no show among the replies, and nothing missed, the answer was `nobody`."""

    asker: Player
    cards: tuple[Card | None, ...]  # None: not heard
    replies: tuple[Reply, ...] = ()
    missed: bool = False  # the rest of the answer was not heard

    @property
    def heard(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card is not None)

    @property
    def shows(self) -> tuple[Reply, ...]:
        return tuple(reply for reply in self.replies if reply.verb == "shows")

    def passers(self, setup: Setup) -> tuple[Player, ...]:
        """Who said that they hold none of the cards, whether the entry names them or not."""
        order = setup.after(self.asker)
        if self.missed:
            reached: tuple[Player, ...] = ()
        elif self.shows and setup.answers == "first":
            reached = order[: order.index(self.shows[0].player)]
        else:
            reached = order
        said = dict.fromkeys(reached, "passes") | {r.player: r.verb for r in self.replies}
        return tuple(player for player in order if said.get(player) == "passes")


@dataclass(frozen=True)
class Pass(_Logged):
    """A turn with no question."""

    player: Player


@dataclass(frozen=True)
class Glimpse(_Logged):
    """Cards placed outside a question: seen by the user, by everyone, or by one `witness`."""

    holder: Holder
    verb: Literal["has", "lacks", "reveals", "shows"]
    cards: tuple[Card, ...]
    witness: Player | None = None  # with "shows" only


class Accusation(NamedTuple):
    player: Player
    cards: tuple[Card, ...]  # empty when laid face down
    right: bool


@dataclass(frozen=True)
class Accusations(_Logged):
    """One accusation, or several made at once, in the order declared."""

    declared: tuple[Accusation, ...]


Entry: TypeAlias = Question | Pass | Glimpse | Accusations


def turn_taker(entry: Entry) -> Player | None:
    """Whose turn the entry was. A glimpse is nobody's."""
    match entry:
        case Question():
            return entry.asker
        case Pass():
            return entry.player
        case Accusations():
            return entry.declared[0].player
        case Glimpse():
            return None
