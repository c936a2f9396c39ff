"""Which name a user meant, however they spelt it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from assistant.game.errors import Unreadable, quoted
from assistant.game.names import MARKS, MAX_NAME_LENGTH, folded
from assistant.game.words import listed, word_set

ARTICLES = word_set("the a an")
# A name is whole without one of these. Without any other title it is only a part of the name.
PRINTED_TITLES = ARTICLES | word_set("""
    mr mrs ms miss col colonel prof professor rev reverend dr doctor mayor chef solicitor sgt
    sergeant mme madam madame monsieur m""")
TITLES = PRINTED_TITLES | word_set("""
    mister missus misses mx master sir dame lord lady captain capt major general admiral lieutenant
    lt inspector detective judge nurse father sister brother count countess baron baroness duke
    duchess prince princess doc doktor herr frau senor senora senorita signor signora mlle
    mademoiselle""")
FAMILY = word_set("uncle aunt auntie aunty cousin grandma grandpa granny grandad nana")
PRINTINGS = (
    {"scarlet", "scarlett"},
    {"mustard", "colonel"},
    {"plum", "professor"},
    {"green", "reverend"},
    {"gray", "grey"},
    {"knife", "dagger"},
    {"pistol", "revolver", "gun"},
    {"wrench", "spanner"},
    {"leadpipe", "leadpiping", "pipe"},
)
GAPS = re.compile(r"[ ._\-‐‑]+")
# Letters that Unicode does not take apart into a plain letter and an accent.
PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "þ": "th", "ð": "d", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "ħ": "h"}
    | {"&": " and ", "'": "", "’": "", "‘": "", "ʼ": "", "`": ""}
    | dict.fromkeys(MARKS, " ")
)
SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


class Fit(IntEnum):
    """How well typed text fits a name, best first."""

    EXACT = 0
    ANY_CASE = 1
    PLAIN = 2  # without its accents, spaces or punctuation
    UNTITLED = 3
    PART = 4  # its beginning, some of its words, or another printing's name
    LOOSE = 5  # a plural, or the beginning of a later word


class BestFit(NamedTuple):
    names: Sequence[str]  # several, if they fit equally well
    fit: Fit


def plain_words(text: str) -> list[str]:
    """The text's words as they would be typed on any keyboard."""
    letters = text.casefold()
    if not letters.isascii():
        letters = unicodedata.normalize("NFKD", letters)
        letters = "".join(char for char in letters if not unicodedata.combining(char))
    words = GAPS.split(letters.translate(PLAIN_LETTERS))
    return ["room" if word == "rm" else word for word in words if word]


def is_short_title(word: str) -> bool:
    """Whether the plain word may be a title cut short: `coln`, `revd`, `cpt`, `insp`."""
    # Of the rarer titles too many names are a part: Cat of captain, Len of lieutenant.
    titles = PRINTED_TITLES if {*word[1:]} & {*"aeiou"} else TITLES
    letters = re.compile(".*".join(map(re.escape, word[:MAX_NAME_LENGTH])))
    is_start = any(title.startswith(word) for title in TITLES)
    return len(word) > 1 and (is_start or any(map(letters.match, titles)))


class Spellings:
    """Every way to write each of some names."""

    def __init__(self, names: Sequence[str], are_cards: bool) -> None:
        self.titles = TITLES if are_cards else TITLES | FAMILY
        self._names: dict[Fit, dict[str, list[str]]] = {fit: defaultdict(list) for fit in Fit}
        self.whole_words: dict[str, list[str]] = defaultdict(list)  # and whole names
        for name in names:
            words = plain_words(name)
            for word in {_without(PRINTED_TITLES, words), *set(words) - self.titles - {"and"}}:
                self.whole_words[word].append(name)
            for fit, form in set(_forms(name, are_cards)):
                self._names[fit][form].append(name)
        loose = {*self._names[Fit.PART], *self._names[Fit.LOOSE]}
        self.beginnings = {"", *(start for form in loose for start in _beginnings(form))}
        self._starts = self.beginnings | self.titles | {name[0] for name in names if name}

    def may_start(self, word: str) -> bool:
        """Whether one of the names can be typed starting with this plain word, or this sign."""
        return word in self._starts

    def match(self, text: str, words: Sequence[str]) -> BestFit | None:
        """The names that the text fits best. `words` are its plain words."""
        for fit, form in self._tries(text, words):
            if form and form in self._names[fit]:
                return BestFit(self._names[fit][form], fit)
        return None

    def _tries(self, text: str, words: Sequence[str]) -> Iterable[tuple[Fit, str]]:
        yield Fit.EXACT, text
        yield Fit.ANY_CASE, text.casefold()
        yield Fit.PLAIN, (plain := "".join(words))
        yield Fit.UNTITLED, (untitled := _without(PRINTED_TITLES, words))
        yield from ((Fit.PART, plain), (Fit.PART, untitled))
        bare = _without(self.titles, words)
        # The last titles may be part of the name: `Aunt Lady Jane` is not Jane.
        tails = ("".join(words[at:]) for at in range(1, len(words)))
        yield from ((Fit.UNTITLED, tail) for tail in tails if len(tail) >= len(bare))
        yield from ((Fit.PART, bare), (Fit.LOOSE, bare))


@lru_cache(maxsize=64)
def spellings(names: tuple[str, ...], are_cards: bool) -> Spellings:
    return Spellings(names, are_cards)


def match_name(text: str, names: Sequence[str], what: str) -> str:
    """The one name that the text means. `what` is the word for it: card, player, edition."""
    if text in names:
        return text
    found = spellings(tuple(names), what == "card").match(folded(text), plain_words(text))
    if found and len(found.names) == 1:
        return found.names[0]
    if found:
        raise unclear(text, found.names)
    forms = set(map(folded, names))
    if any(folded(text).removeprefix(f"{form} ") in forms for form in forms):
        raise Unreadable(f"{quoted(text)} names two {what}s. Put a comma between them.")
    close = close_names(text, names)
    hint = f"Did you mean {listed(close, 'or')}?" if close else f"Choose {listed(names, 'or')}."
    raise Unreadable(f"There is no {what} {quoted(text)}. {hint}")


def unclear(text: str, names: Sequence[str]) -> Unreadable:
    shown = [*names[:3], "others"] if len(names) > 4 else names
    return Unreadable(f"{quoted(text)} could be {listed(shown, 'or')}. Type more of the name.")


def close_names(text: str, names: Sequence[str]) -> list[str]:
    """The names that the text may be a slip of the fingers for, or for a word of, nearest first."""
    typed = _without(TITLES, plain_words(text[: 2 * MAX_NAME_LENGTH]))
    whole = spellings(tuple(names), True).whole_words
    close = get_close_matches(typed, whole, cutoff=0.65 if len(typed) == 3 else 0.75)
    return [*dict.fromkeys(name for form in close for name in whole[form])]


def _forms(name: str, is_card: bool) -> Iterable[tuple[Fit, str]]:
    yield Fit.EXACT, name
    yield Fit.ANY_CASE, folded(name)
    for spelling in {folded(name), folded(name).translate(SPELT_OUT)}:
        words = plain_words(spelling)
        plain, untitled = "".join(words), _without(PRINTED_TITLES, words)
        yield Fit.PLAIN, plain
        yield Fit.UNTITLED, untitled
        parts = [*_beginnings(plain), *_beginnings(untitled), *words]
        parts += [other for same in PRINTINGS if is_card and untitled in same for other in same]
        for at in range(len(words)):
            before, rest = "".join(words[:at]), "".join(words[at:])
            parts.append(rest)
            plurals = [f"{before}s{rest}" if at else f"{plain}s", f"{words[at]}s"]
            yield from ((Fit.LOOSE, form) for form in [*plurals, *_beginnings(rest)[2:]])
        yield from ((Fit.PART, part) for part in parts)


def _beginnings(text: str) -> list[str]:
    return [text[:length] for length in range(1, len(text) + 1)]


def _without(titles: frozenset[str], words: Sequence[str]) -> str:
    """The words run together, after any titles. The last word is never a title."""
    at = 0
    while at < len(words) - 1 and words[at] in titles:
        at += 1
    return "".join(words[at:])
