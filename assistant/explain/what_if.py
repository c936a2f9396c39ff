"""What if: a supposition is an entry added to a copy of the game, and never to its log."""

import re
from collections.abc import Sequence

from assistant.explain.conflict import find_conflict
from assistant.game.entries import Entry
from assistant.game.game import Game
from assistant.game.notation import read_entry

LEAD_IN = re.compile(r"\s*(what\s+if|if|suppose)\b[\s,:]*(that\s+)?", re.IGNORECASE)


def read_supposition(text: str, game: Game) -> Entry:
    """Any fact or turn, with or without "what if" before it. Raises Unreadable."""
    lead_in = LEAD_IN.match(text)
    entry = read_entry(text[lead_in.end() :] if lead_in else text, game.setup)
    game.progress.after(entry)
    return entry


def supposed(game: Game, suppositions: Sequence[Entry]) -> Game:
    """The game as it would be if they were all true."""
    return game.then(*suppositions)


def why_not(game: Game, suppositions: Sequence[Entry]) -> str:
    """Why they cannot all be true. For when no deal fits the supposed game."""
    return find_conflict(supposed(game, suppositions), logged=len(game.entries)).cause
