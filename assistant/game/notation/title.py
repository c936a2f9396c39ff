"""Telling a bare title on a file's top line from an entry, or from a slip in one."""

from contextlib import suppress

from assistant.game.entries import Accusations, Leaves, Question
from assistant.game.errors import Unreadable
from assistant.game.notation.entry import MAX_ENTRY_LENGTH, read_entry
from assistant.game.notation.header import misspelt_key
from assistant.game.notation.lists import read_cards
from assistant.game.notation.marks import read_marks
from assistant.game.notation.prompting import correction
from assistant.game.notation.reading.scanner import scan
from assistant.game.setup import Setup
from assistant.game.words import word_set

VERBS = word_set("asks accuses shows has lacks reveals passes")


def is_title(text: str, setup: Setup, version: int | None, is_older_save: bool) -> bool:
    """Raises Unreadable if the line could be either, or has a slip."""
    head, colon, value = text.partition(":")
    if is_older_save and not colon:  # the first release saved any such line as the title
        return True
    if colon and misspelt_key(head.strip()) and not is_older_save:
        return False
    with suppress(Unreadable):
        if not is_older_save and read_marks(text, setup):
            return False
    try:
        entry = read_entry(text, setup)
    except Unreadable as fault:
        was_title = version in (1, 2) and not colon
        if was_title or not _is_slip(text, value.strip(), setup, is_older_save):
            return True
        raise Unreadable(f"{fault.message} If the line is a title, put # before it.") from None
    is_missed = isinstance(entry, Question) and not entry.heard
    if colon:
        cards = (token.card for token in scan(text, setup)[1:] if token.card)
        return is_older_save and version == 2 and not any(card.is_whole for card in cards)
    if isinstance(entry, Accusations | Leaves) or is_missed or "'s " in text.replace("’", "'"):
        raise Unreadable(  # `Ann wins`, `Dad's kitchen`
            "Is this a title or an entry? Put “title:” before it, or move it below the header."
        )
    return False


def _is_slip(text: str, value: str, setup: Setup, is_older_save: bool) -> bool:
    """`Bob has Rpoe`, or a header line with a key that we do not know: `Showing: Plum`."""
    with suppress(Unreadable):
        if len(value) > 2 and not is_older_save and read_cards(value, setup.deck):
            return True
    with suppress(Unreadable):
        tokens = scan(text[:MAX_ENTRY_LENGTH], setup)
        verbs = VERBS.intersection(word for token in tokens for word in token.words)
        starts = any(token.player and token.player.is_whole for token in tokens[:1])
        has_card = any(token.card and token.card.is_whole for token in tokens)
        if is_older_save:
            return starts and "asks" in verbs
        if has_card:
            return starts or bool(verbs)
        is_near = verbs and correction(f"{text} ", setup)
        return starts and bool(is_near or verbs & {"asks", "accuses"})
    return False
