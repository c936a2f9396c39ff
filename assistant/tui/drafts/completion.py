"""Completing the word being typed."""

import re

from assistant.game.notation.entry import VERBS
from assistant.game.setup import ENVELOPE, FACE_DOWN, Setup

ENTRY_VERBS = ("asks", "accuses", "passes", "has", "lacks", "reveals", "shows")
ANSWER_VERBS = ("shows", "passes", "skipped")


def completions(line: str, setup: Setup) -> list[tuple[str, str]]:
    """Each word that could stand at the end of the line, with the line that it would make."""
    entry = line.rpartition(";")[2]
    head, colon, answer = entry.partition(":")
    clause = answer.rpartition(",")[2] if colon else head.lstrip("~ ")
    verbs = [word for word in re.finditer(r" (\w+) ", clause) if word[1].lower() in VERBS]
    named = [
        p for p in (*setup.holders, "I") if clause.lstrip().lower().startswith(f"{p.lower()} ")
    ]

    words: tuple[str, ...]
    if colon and " accus" in head.lower():
        typed, words = clause, ("right", "wrong")
    elif verbs:
        typed = re.split(r",| and | to ", clause[verbs[0].end() :])[-1]
        words = setup.players if " to " in clause else setup.deck.cards
    elif named:
        typed = clause.lstrip()[len(max(named, key=len)) :]
        words = ANSWER_VERBS if colon else ENTRY_VERBS
    else:
        places = [place for place in (ENVELOPE, FACE_DOWN) if place in setup.holders]
        typed, words = clause, (*setup.players, *(["nobody"] if colon else places))

    typed = typed.lstrip()
    start = line[: len(line) - len(typed)]
    return [(word, start + word) for word in words if word.lower().startswith(typed.lower())]
