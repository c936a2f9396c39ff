"""Names of cards and players: which are allowed, and which one a user meant."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

from assistant.game.errors import Unreadable, is_control, quoted
from assistant.game.words import listed

MAX_NAME_LENGTH = 40
PUNCTUATION = "#,:;?~"
SEPARATOR = re.compile(r"[,&]|(?<![^\s,])and(?![^\s,])", re.IGNORECASE)
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
TITLE = re.compile(
    r"^(?:(?:the|an?|mr|mrs|ms|miss|col|colonel|prof|professor|rev|reverend|dr|doctor|mayor|chef"
    r"|solicitor|sgt|sergeant|mme|madame?|monsieur|m)(?:\. ?| ))+"
)
PRINTINGS = (
    {"scarlet", "scarlett"},
    {"gray", "grey"},
    {"knife", "dagger"},
    {"pistol", "revolver", "gun"},
    {"wrench", "spanner"},
    {"leadpipe", "leadpiping", "pipe"},
)


def tidy(text: str) -> str:
    """The text with single spaces, composed accents and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", text.translate(INVISIBLE)).split())


def folded(name: str) -> str:
    """The form in which two names count as the same."""
    return tidy(name).casefold()


def split_list(text: str) -> list[str]:
    """The items of `Plum, Rope and Spa`."""
    return [item for part in SEPARATOR.split(text) if (item := tidy(part))]


def name_fault(name: str) -> str | None:
    """Why the notation could not carry this name, if it could not."""
    if not name or name != tidy(name) or any(map(is_control, name)):
        return f"{quoted(name)} is empty or has a control character in it."
    if len(name) > MAX_NAME_LENGTH:
        return f"{quoted(name)} is longer than {MAX_NAME_LENGTH} characters."
    if any(char in PUNCTUATION for char in name):
        return f"{quoted(name)} cannot be a name: leave out {' '.join(PUNCTUATION)}."
    return None


def repeated(names: Iterable[str]) -> str | None:
    """The first name that stands twice."""
    seen = set()
    for name in names:
        if folded(name) in seen:
            return name
        seen.add(folded(name))
    return None


def match_name(text: str, names: Sequence[str], what: str) -> str:
    """The one name that the text means. `what` is the word for it: card, player, edition."""
    found = [text] if text in names else _candidates(folded(text), tuple(names), what == "card")
    if len(found) == 1:
        return found[0]
    if found:
        raise Unreadable(f"{quoted(text)} could be {listed(found, 'or')}.")
    by_form = {folded(name): name for name in names}
    if any(folded(text).removeprefix(f"{form} ") in by_form for form in by_form):
        raise Unreadable(f"{quoted(text)} names two {what}s. Put a comma between them.")
    typed = TITLE.sub("", folded(text))[: 2 * MAX_NAME_LENGTH]
    close = [by_form[form] for form in get_close_matches(typed, by_form)]
    hint = f"Did you mean {listed(close, 'or')}?" if close else f"Choose {listed(names, 'or')}."
    raise Unreadable(f"There is no {what} {quoted(text)}. {hint}")


@lru_cache(maxsize=1024)
def _candidates(typed: str, names: tuple[str, ...], other_printings: bool) -> list[str]:
    """The best matches: a whole name beats a loose spelling, which beats a beginning."""
    bare = _bare(typed)
    if whole := [name for name in names if folded(name) == typed]:
        return whole
    if bare and (loose := [name for name in names if _bare(name) == bare]):
        return loose
    aliases = {alias for same in PRINTINGS if other_printings and bare in same for alias in same}
    return [
        name
        for name in names
        if (typed and folded(name).startswith(typed))
        or (bare and _bare(name).startswith(bare))
        or _bare(name) in aliases
    ]


def _bare(name: str) -> str:
    """A name without its title, accents, spaces and full stops."""
    letters = unicodedata.normalize("NFKD", TITLE.sub("", folded(name)))
    return "".join(c for c in letters if c not in " .-" and not unicodedata.combining(c))
