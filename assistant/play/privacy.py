"""What is secret.

The rule: while hidden, two games that differ only in secrets give the same view for the same
actions. Secrets are the user's hand, the cards shown in private, what the user saw or noted, the
cards of accusations, and all that is worked out from those.

It holds by construction. `scene` starts from a view of public things and adds to it only when the
window is open; a page keeps its contents in `secret()` unless it says otherwise; a message is
secret unless it is a Refused; and an entry is secret unless `overheard` knows its kind.
"""

from dataclasses import replace
from enum import Enum

from assistant.game.entries import Accusations, Entry, Glimpse, Leaves, Pass, Question
from assistant.game.setup import Setup
from assistant.play.telling import BLANK, told

MASK = "•••"


class Privacy(Enum):
    OPEN = "open"
    HIDDEN = "hidden"
    DISCREET = "discreet"  # as hidden, with rivals' proven cards and a dot for the alert


class Refused(Exception):
    """An action that makes no sense here. Anyone may read the message."""


def overheard(entry: Entry, setup: Setup) -> str:
    """The entry as the whole table knows it."""
    match entry:
        case Question():
            replies = tuple(
                reply._replace(card=MASK if setup.me in (entry.asker, reply.player) else None)
                if reply.verb == "shows" and reply.card != BLANK
                else reply
                for reply in entry.replies
            )
            return told(replace(entry, replies=replies), setup)
        case Accusations():
            declared = tuple(
                each._replace(cards=(MASK, BLANK) if BLANK in each.cards else ())
                for each in entry.declared
            )
            return told(replace(entry, declared=declared), setup)
        case Pass() | Leaves() | Glimpse(verb="reveals"):
            return told(entry, setup)
    return f"You note {MASK}"
