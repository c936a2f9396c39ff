"""Changing what is already logged, without losing a word of it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from assistant.game.deck import KINDS
from assistant.game.entries import NO_COMMENTS, Comments, Entry
from assistant.game.errors import Unreadable, printable
from assistant.game.game import Game
from assistant.game.names import tidy
from assistant.game.notation import write_entry
from assistant.game.progress import Progress
from assistant.game.setup import Player, Setup

# A comment above the players, so that the evening's score can follow a name from game to game.
RENAMED = re.compile(r"# renamed: ([^,]+), ([^,]+)")


class Misfit(NamedTuple):
    turn: int
    entry: Entry
    reason: str


def inserted(game: Game, at: int, entry: Entry) -> Game:
    return replace(game, entries=(*game.entries[:at], entry, *game.entries[at:]))


def replaced(game: Game, at: int, entry: Entry) -> Game:
    above, beside = game.entries[at].comments
    entry = replace(entry, comments=Comments(above, entry.comments.beside or beside))
    return replace(game, entries=(*game.entries[:at], entry, *game.entries[at + 1 :]))


def set_aside(game: Game, at: int, aside: bool = True) -> Game:
    return replaced(game, at, replace(game.entries[at], aside=aside))


def noted(game: Game, at: int, text: str) -> Game:
    """The game with that note beside an entry. An empty note clears it."""
    entry, note = game.entries[at], printable(tidy(text))
    entry = replace(entry, comments=entry.comments._replace(beside=note and f"# {note}"))
    return replace(game, entries=(*game.entries[:at], entry, *game.entries[at + 1 :]))


def note_of(entry: Entry) -> str:
    """The comment beside an entry, safe to show."""
    return printable(tidy(entry.comments.beside.removeprefix("#")))


def deleted(game: Game, at: int) -> Game:
    return _without(game, {at: ()})


def with_setup(game: Game, setup: Setup) -> Game:
    """The same log under a corrected set-up. Renamed players and cards are followed."""
    old = game.setup
    players = renames(old.players, setup.players)
    cards: dict[str, str] = {}
    for kind in KINDS:
        cards |= renames(old.deck.kinds[kind], setup.deck.kinds[kind])
    entries = tuple(
        entry.renamed(lambda name: players.get(name, name), lambda name: cards.get(name, name))
        for entry in game.entries
    )
    return with_former_names(replace(game, setup=setup, entries=entries), players)


def with_former_names(game: Game, renamed: Mapping[Player, Player]) -> Game:
    above, beside = game.comments.get("players", NO_COMMENTS)
    above += tuple(f"# renamed: {old}, {new}" for old, new in renamed.items() if old != new)
    return replace(game, comments={**game.comments, "players": Comments(above, beside)})


def former_names(game: Game) -> tuple[tuple[Player, Player], ...]:
    """Each name that a player has had, with the one that took its place."""
    found = map(RENAMED.fullmatch, game.comments.get("players", NO_COMMENTS).above)
    return tuple((each[1], each[2]) for each in found if each)


def renames(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """When as many names came as went, each new one stands for one that went."""
    went, came = [name for name in old if name not in new], [n for n in new if n not in old]
    return dict(zip(went, came, strict=True)) if len(went) == len(came) else {}


def misfits(game: Game) -> list[Misfit]:
    """The entries that an edit has made unreadable."""
    progress, found = Progress(game.setup), []
    for turn, entry in enumerate(game.entries, 1):
        try:
            progress = progress.after(entry)
        except Unreadable as error:
            found.append(Misfit(turn, entry, error.message))
    return found


def commented_out(game: Game, unreadable: Sequence[Misfit]) -> Game:
    """The game with those entries kept only as comments in its file."""
    return _without(game, {m.turn - 1: (f"# {write_entry(m.entry)}",) for m in unreadable})


def _without(game: Game, gone: Mapping[int, tuple[str, ...]]) -> Game:
    """Drop entries. Their comments, and any lines left in their place, pass to the next line."""
    entries = []
    orphans: tuple[str, ...] = ()
    for at, entry in enumerate(game.entries):
        above, beside = entry.comments
        if at in gone:
            orphans += (*above, *gone[at], *filter(None, [beside]))
        elif orphans:
            entries.append(replace(entry, comments=Comments(orphans + above, beside)))
            orphans = ()
        else:
            entries.append(entry)
    end = Comments(orphans + game.comments.get("end", NO_COMMENTS).above)
    return replace(game, entries=tuple(entries), comments={**game.comments, "end": end})
