"""A question in its clean form, which is nearly every line of a saved game, needs no search."""

import re

from assistant.game.entries import UNHEARD, Question, Reply
from assistant.game.errors import Unreadable
from assistant.game.legality import check_entry
from assistant.game.setup import Setup

LONGEST = 300  # six names of full length, and the words between them
QUESTION = re.compile(r"([^,:]+?) asks ([^:]+): (?:([^,]+?) shows(?: ([^,]+))?|nobody)")


def clean_question(line: str, setup: Setup) -> Question | None:
    """What the full reading would give for `Bob asks Plum, Spa: Dan shows`, or else None."""
    if len(line) > LONGEST or (found := QUESTION.fullmatch(line)) is None:
        return None
    asker, asked, shower, shown = found.groups()
    cards = tuple(None if card == UNHEARD else card for card in asked.split(", "))
    question = Question(asker, cards, (Reply(shower, "shows", shown),) if shower else ())
    try:
        check_entry(setup, question)
    except Unreadable:
        return None
    return question
