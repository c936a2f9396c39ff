"""What if: a supposition is an entry added to a copy of the game, and never to its log."""

import re
from collections.abc import Sequence

from assistant.explain.conflict import find_conflict
from assistant.game.entries import Entry
from assistant.game.errors import Hedge, Unreadable
from assistant.game.game import Game
from assistant.game.names import folded
from assistant.game.notation import read_entry

LEAD_IN = re.compile(r"\s*(what\s+if|if|suppose)\b[\s,:]*(that\s+)?", re.IGNORECASE)
QUESTION_MARK = re.compile(r"(?<=\w)\?+\s*$")  # not a lone one, which stands for "didn't catch"


def read_supposition(text: str, game: Game) -> Entry:
    """Any fact or turn, even after "what if" or with a "might" in it. Raises Unreadable."""
    line = text
    if (lead_in := LEAD_IN.match(text)) and not _starts_with_player(text, game):
        line = QUESTION_MARK.sub("", text[lead_in.end() :])
    if not line.strip():
        raise Unreadable("Say what to suppose, such as who has a card.")
    try:
        entry = read_entry(line, game.setup)
    except Hedge as hedge:
        if not hedge.supposition:
            raise
        entry = read_entry(hedge.supposition, game.setup)
    game.progress.after(entry)  # refuses a turn that could not come next
    return entry


def _starts_with_player(text: str, game: Game) -> bool:
    """A player may be called If."""
    return any(folded(text).startswith(f"{folded(player)} ") for player in game.setup.players)


def supposed(game: Game, suppositions: Sequence[Entry]) -> Game:
    """The game as it would be if they were all true. For its sheet, never for its proofs."""
    return game.then(*suppositions)


def why_not(game: Game, suppositions: Sequence[Entry]) -> str:
    """Why they cannot all be true. For when no deal fits the supposed game."""
    return find_conflict(supposed(game, suppositions), logged=len(game.entries)).cause
