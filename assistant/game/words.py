"""Small pieces of English that every message needs."""

import re
from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and") -> str:
    """`Plum, Rope and Spa`."""
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(number: int, noun: str) -> str:
    """`1 card`, `3 cards`, `2 entries`."""
    return f"{number:,} {noun if number == 1 else plural(noun)}"


def plural(noun: str) -> str:
    """`rooms`, `entries`, `keys`, `witches`."""
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def with_article(noun: str) -> str:
    """`a room`, `an item`."""
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def percent(odds: float) -> int:
    """Odds in per cent, never rounded to the 0 or 100 that would pass for a proof."""
    return min(99, max(1, round(odds * 100))) if 0 < odds < 1 else round(odds * 100)


def in_ten(chance: float) -> str:
    """A guessed chance in words, which never pass for a proof.

    >>> [in_ten(chance) for chance in (0, 0.68, 1)]
    ['less than 1 in 10', 'about 7 in 10', 'more than 9 in 10']
    """
    tenths = round(chance * 10)
    return {0: "less than 1 in 10", 10: "more than 9 in 10"}.get(tenths, f"about {tenths} in 10")


def word_set(text: str) -> frozenset[str]:
    """The words of a block of text."""
    return frozenset(text.split())
