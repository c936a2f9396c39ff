"""Lists that introduce names, where nothing known can tell `Mum & Dad` from two people."""

import re
from collections.abc import Iterable

from assistant.game.errors import BadSetup
from assistant.game.names import folded, tidy
from assistant.game.setup import MYSELF, Player

AND = re.compile(r"&|(?<!\S)and(?!\S)", re.IGNORECASE)
ME = re.compile(r" ?[(\[] ?(?:me|myself|you|that['’]?s me) ?[)\]]$", re.IGNORECASE)
QUOTES = '"“”„«»'
QUOTED = re.compile(rf"[{QUOTES}][^{QUOTES}]*[{QUOTES}]")


def read_names(text: str) -> list[str]:
    """The names in `Sam, Mum & Dad, Gran and Tom`.

    Commas always separate. An `&` or `and` separates only after the last comma, outside quotes.
    """
    return [unquoted(item) for item in split_names(text)]


def write_names(names: Iterable[str]) -> str:
    """The list that `read_names` reads as those names."""
    return ", ".join(f'"{n}"' if AND.search(n) or unquoted(n) != n else n for n in names)


def read_players(text: str) -> tuple[list[Player], Player | None]:
    """The names in a list of players, and the one marked `(me)` or called `me`."""
    items = split_names(text)
    names = [unquoted(ME.sub("", item) or "me") for item in items]
    mine = [
        n for n, item in zip(names, items, strict=True) if ME.search(item) or folded(n) in MYSELF
    ]
    if len(mine) > 1:
        raise BadSetup("players", "Only one of the players can be “me”.")
    return names, next(iter(mine), None)


def split_names(text: str) -> list[str]:
    """The items of a list, still in their quotes."""
    *items, last = tidy(text).split(",")
    items = [re.sub(r"(?i)^ ?(?:&|and )", "", item) for item in items]
    outside = QUOTED.sub(lambda quoted: "_" * len(quoted[0]), last)
    cuts = [0, *(at for found in AND.finditer(outside) for at in found.span()), len(last)]
    items += [last[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    return [name for item in items if (name := item.strip())]


def unquoted(name: str) -> str:
    in_quotes = len(name) > 2 and name[0] in QUOTES and name[-1] in QUOTES
    return name[1:-1].strip() if in_quotes else name
