"""What is special about a line in the clean form: its punctuation shows where each name stands."""

import re

from assistant.game.entries import UNHEARD, Question, Reply
from assistant.game.errors import Unreadable
from assistant.game.legality import check_entry
from assistant.game.names import AND, folded
from assistant.game.notation.reading.scanner import name_in_place
from assistant.game.notation.reading.vocabulary import CLEAN_WORDS, Role
from assistant.game.setup import ENVELOPE, FACE_DOWN, NOBODY, Setup

LONGEST = 300  # six names of full length, and the words between them
QUESTION = re.compile(r"([^,:]+?) asks ([^:]+): (?:([^,]+?) shows(?: ([^,]+))?|nobody)")
VERB = r"(?:ask|show|lack|reveal)(?:s|ed)?|pass(?:es|ed)?|skip(?:s|ped)?|ha(?:s|ve|d)|accuse[sd]?"
PART = re.compile(rf"(?:(.+?) ({VERB})(?: |\.?$))?(.*?)(?: to (.+))?", re.IGNORECASE)
ENDINGS = {*NOBODY, UNHEARD, "", "right", "wrong"}


def clean_question(line: str, setup: Setup) -> Question | None:
    """A shortcut for `Bob asks Plum, Spa: Dan shows`, which is most lines of a saved game."""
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


def with_whole_names(line: str, setup: Setup) -> str:
    """`An has Ha` as `Ann has Hall`, ordinary words though they are. Other lines are left alone."""
    if len(line) > LONGEST:
        return line
    signs = "[,:;]" if any(map(AND.search, setup.deck.cards)) else "[,:;&]| and "
    parts, spelt = re.split(f"({signs})", line), ""
    try:
        for part, sign in zip(parts[::2], [*parts[1::2], ""], strict=True):
            # A list of cards goes on from a verb, up to a colon.
            in_list = re.search(r"(?:^|; )[^:;]+$", spelt) is not None
            spelt += _spelt_out(part.strip(), in_list, ":" in line, setup)
            spelt += f"{sign} " if sign in ",:;" else f" {sign.strip()} "
    except Unreadable:
        return line
    # A name such as `Ode to Joy` would have been split in the wrong place.
    named = (name for name in map(folded, setup.players + setup.deck.cards) if name in folded(line))
    return line if any(CLEAN_WORDS & {*name.split()} for name in named) else spelt.strip()


def _spelt_out(part: str, in_list: bool, has_colon: bool, setup: Setup) -> str:
    """Raises Unreadable unless it is `player verb card to player`, some of that, or an ending."""
    if folded(part).rstrip(".") in ENDINGS:
        return part
    found = PART.fullmatch(part)
    who, verb, card, to = found.groups("") if found else ("", "", "", "")
    is_answer = has_colon and verb.lower().startswith("show")
    is_open = verb.lower().startswith("ask") and not has_colon
    names_player = is_answer and folded(card) in map(folded, setup.players)
    if in_list == bool(verb) or is_open or names_player or part == "a show":
        raise Unreadable(part)
    if who and folded(who).removeprefix("the ") not in (ENVELOPE, FACE_DOWN):
        who = name_in_place(who, Role.PLAYER, setup)
    if card not in ("", UNHEARD, *setup.deck.cards):
        # The cards before a colon are counted, so even `or` can only be Orchid.
        card = name_in_place(
            card.title() if has_colon and not is_answer else card, Role.CARD, setup
        )
    to = to and f"to {name_in_place(to, Role.PLAYER, setup)}"
    return " ".join(filter(None, (who, verb, card, to)))
