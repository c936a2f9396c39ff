"""Which format a game needs: 1 whenever the first release would read its file as the same game."""

from contextlib import suppress
from functools import lru_cache

from assistant.game.entries import Entry, Question, Reply
from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.game.names import AND, folded
from assistant.game.notation.entry import read_entry, write_entry
from assistant.game.notation.reading.vocabulary import CLEAN_WORDS
from assistant.game.notation.values import read_number
from assistant.game.setup import MYSELF, Setup

NEWEST = 2


def read_format(text: str) -> int:
    version = read_number(text)
    if version > NEWEST:
        raise Unreadable(
            f"This game is in format {version}, newer than format {NEWEST}, which this version "
            "reads. Update Clue Assistant to open it."
        )
    if version < 1:
        raise Unreadable("Formats are numbered from 1.")
    return version


def header_format(setup: Setup) -> int:
    printed = {folded(card): card for card in setup.edition.deck.cards}
    is_new = (
        len(setup.players) not in setup.edition.players
        or setup.rivals == "mixed"
        or any(folded(player) in MYSELF for player in setup.players)
        or any(map(AND.search, (*setup.players, *setup.deck.cards)))
        or any(printed.get(folded(card), card) != card for card in setup.deck.cards)
    )
    return 2 if is_new else 1


def written_log(game: Game) -> tuple[list[str], int]:
    """A line for each entry, and the format that the whole file needs."""
    setup, lines = game.setup, [write_entry(entry) for entry in game.entries]
    version = max({header_format(setup), *(entry.first_format for entry in game.entries)})
    if ":" in game.title:
        version = 2
    # Format 1 takes `no-one shows` for `nobody`, even with a player of that name.
    for reply in (Reply(name, "shows") for name in setup.players if folded(name) == "no-one"):
        if any(isinstance(entry, Question) and reply in entry.replies for entry in game.entries):
            version = 2
    if any(CLEAN_WORDS & {*name.split()} for name in (*setup.players, *setup.deck.cards)):
        safe = [_unmistakable(entry, setup) for entry in game.entries]
        return safe, version if safe == lines else 2
    return lines, version


@lru_cache(maxsize=1024)
def _unmistakable(entry: Entry, setup: Setup) -> str:
    """With quotes if it needs them: `Bob has "Trick" or "Treat"`, beside a card Trick or Treat."""
    with suppress(Unreadable):
        if read_entry(write_entry(entry), setup) != entry:
            return write_entry(entry.renamed('"{}"'.format, '"{}"'.format))
    return write_entry(entry)
