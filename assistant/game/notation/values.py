"""The keys of a header and their values, in the user's own words."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

from assistant.game.editions import EDITIONS, Edition
from assistant.game.errors import Unreadable, quoted
from assistant.game.spelling import match_name, plain_words
from assistant.game.words import word_set

_OTHER_WORDS = {
    "format": "",
    "edition": "game, version",
    "players": "player, names, player names, playing, whos playing",
    "me": "i am, im, my name, myself, you",
    "hand": "my hand, my cards, cards, your hand, your cards",
    "table": "face up, face up card, face up cards, on the table, table cards",
    "suspects": "suspect, characters, people",
    "weapons": "weapon",
    "locations": "location, rooms, room, places",
    "hand sizes": "hand size, cards each",
    "face down": "face down cards",
    "direction": "direction of play",
    "answers": "who shows",
    "rivals": "opponents",
    "practice": "",
}
KEYS = {
    words.replace(" ", ""): key
    for key, others in _OTHER_WORDS.items()
    for words in filter(None, [key, *others.split(",")])
}
SETTINGS: Mapping[str, Mapping[str, str]] = {
    "direction": {
        "left": "clockwise totheleft",
        "right": "anticlockwise counterclockwise totheright",
    },
    "answers": {"first": "firstonly thefirst", "all": "everyone everybody"},
    "rivals": {"casual": "", "sharp": "", "mixed": ""},
}
EDITION_NOISE = word_set("clue the edition game version deck board original basic standard")
NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def read_key(text: str) -> str | None:
    """The key that the words before a colon stand for."""
    return KEYS.get("".join(plain_words(text)))


def misspelt_key(text: str) -> str | None:
    """The key that the words before a colon nearly are."""
    if text[-1:].isdecimal():  # `Table 2` is a title
        return None
    keys = KEYS.keys() - {"game", "names"}  # and so is `Games`
    close = get_close_matches("".join(plain_words(text[:40])), sorted(keys), 1, 0.75)
    return KEYS[close[0]] if close else None


def read_edition(text: str) -> Edition:
    """From its name or its title: `suspect-advanced`, `Clue Suspect (advanced)`, `Clue`."""
    words = plain_words(re.sub(r"[(),:]", " ", text))
    telling = ["suspect" if w == "card" else w for w in words if w not in EDITION_NOISE]
    if {*telling} <= {"suspect", "advanced", "cluedo"} and {*telling} - {"cluedo"}:
        return EDITIONS["suspect-advanced" if "advanced" in telling else "suspect"]
    if not telling and {"clue", "board", "original"} & {*words} and "basic" not in words:
        return EDITIONS["classic"]
    return EDITIONS[match_name(" ".join(telling) or text, [*EDITIONS], "edition")]


def read_setting(key: str, text: str) -> str:
    for setting, others in SETTINGS[key].items():
        if "".join(plain_words(text)) in others.split():
            return setting
    return match_name(text, [*SETTINGS[key]], f"{key} setting")


def read_number(text: str) -> int:
    number = re.sub(r"(?: cards?)?\.?$", "", text.casefold())
    if number in NUMBERS:
        return NUMBERS.index(number)
    if not number.isdecimal() or len(number) > 20:
        raise Unreadable(f"{quoted(text)} is not a whole number of at most 20 digits.")
    return int(number)


def read_numbers(text: str) -> list[int]:
    return [read_number(item) for item in re.split(r"(?i)[ ,;&/]|\band\b", text) if item]
