"""Telling a title on a file's top line from an entry, or from a header line gone wrong."""

from assistant.game.entries import Accusations, Leaves
from assistant.game.errors import Unreadable
from assistant.game.notation.entry import MAX_ENTRY_LENGTH, read_entry
from assistant.game.notation.lists import read_cards
from assistant.game.notation.reading.scanner import scan
from assistant.game.notation.reading.vocabulary import Role
from assistant.game.setup import Setup
from assistant.game.spelling import close_names

GAME_VERBS = ("asks", "accuses", "shows", "has", "lacks", "reveals", "passes")


def is_title(text: str, setup: Setup, has_format: bool) -> bool:
    """Raises Unreadable if it may be an entry, or one with a slip in it."""
    # The first release saved any top line with no colon as the title, above a format line.
    was_saved = has_format and ":" not in text
    try:
        entry = read_entry(text, setup)
    except Unreadable as fault:
        if was_saved or not (_looks_like_entry(text, setup) or _lists_cards(text, setup)):
            return True
        raise Unreadable(f"{fault.message} If the line is a title, put # before it.") from None
    if ":" in text or not isinstance(entry, Accusations | Leaves):
        return False
    if was_saved:
        return True
    raise Unreadable("Is this a title or an entry? Put # before it, or move it below the header.")


def _looks_like_entry(text: str, setup: Setup) -> bool:
    scanned = scan(text[:MAX_ENTRY_LENGTH], setup)
    words = [[span.words[0] for span in spans if span.whole] for spans in scanned.spans]
    verbs = {word.value for place in words for word in place if word.role == Role.VERB}
    names_card = any(word.role == Role.CARD for place in words for word in place)
    starts_with_player = any(word.role in (Role.PLAYER, Role.ME) for word in words[0])
    has_verb = not verbs.isdisjoint(GAME_VERBS)
    if names_card:
        return starts_with_player or has_verb
    has_slip = any(close_names(piece.key, setup.deck.cards) for piece in scanned.pieces[:12])
    return starts_with_player and has_verb and (has_slip or bool(verbs & {"asks", "accuses"}))


def _lists_cards(text: str, setup: Setup) -> bool:
    """`Showing: Plum` is a header line with a key that we do not know."""
    value = text[:MAX_ENTRY_LENGTH].partition(":")[2].strip()
    try:
        return len(value) > 2 and bool(read_cards(value, setup.deck))
    except Unreadable:
        return False
