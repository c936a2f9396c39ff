"""The words between the names and the verbs."""

from assistant.game.errors import Unreadable
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.clauses import (
    BINDING,
    HELPING_VERBS,
    Draft,
    check_gap,
    misplaced,
    next_clause,
)
from assistant.game.notation.reading.vocabulary import SIGN, Role, Word
from assistant.game.setup import Setup


def with_small_word(draft: Draft, word: Word, setup: Setup) -> Draft:
    now, gap = draft.now, draft.gap
    match word.role:
        case Role.JOINER if draft.is_empty and word.value in ("for", "in") and word.text != "on":
            raise Unreadable(messages.NO_ENTRY)
        case Role.JOINER if word.text == SIGN and now.verb in ("has", "lacks") and not draft.done:
            raise Unreadable(messages.SIGN_FOR_WORD)
        case Role.JOINER:
            return draft if draft.is_empty and word.value not in BINDING else _gapped(draft, word)
        case Role.VERDICT if not now.verdict or now.verb == "accuses":
            check_gap(draft, word)
            if now.verdict:
                draft = next_clause(draft, word, setup)
            return draft.with_(draft.now._replace(verdict=word.value))
        case Role.TURN if draft.is_empty and word.text.startswith(("my", "your")):
            return draft.with_(now._replace(who=(setup.me or setup.player("me"),), turn=True))
        case Role.TURN if draft.is_empty and not draft.done:
            return draft
        case Role.TURN if now.who and not (gap & BINDING or now.cards):
            return draft.with_(now._replace(turn=True))
        case Role.OBJECT if now.verb and gap <= {"to", "for"} and (gap or now.verb != "passes"):
            return draft.with_(now)
        case Role.OBJECT:
            raise Unreadable(messages.pronoun(word.text))
        case Role.OPENER:
            draft = draft if draft.is_empty else next_clause(draft, word, setup)
            return draft._replace(now=draft.now._replace(witnessed=word.text.startswith("i ")))
        case Role.FILLER:
            return _filler(draft, word)
    return misplaced(word)


def _filler(draft: Draft, word: Word) -> Draft:
    """Some words say nothing only in their own place."""
    now, gap = draft.now, draft.gap
    match word.value:
        case "":
            return draft
        case "after a card" if now.cards and not gap:
            return draft
        case "after a player" if now.is_bare and not gap:
            return draft
        case "hand" if now.cards_first and now.verb in ("in", "has"):
            return draft.with_(now._replace(verb="has"))
        case "too" if now.has_object or now.verb not in ("", *HELPING_VERBS):
            return draft
        case "after a show" if now.verb in ("shows", "reveals") and not gap & BINDING:
            return draft.with_(now)
        case "after a show" | "to show" if draft.done and now.amount and not gap & BINDING:
            return draft.with_(now)  # had nothing to show
    return misplaced(word)


def _gapped(draft: Draft, joiner: Word) -> Draft:
    if draft.gap & BINDING and joiner.value in (",", ":", ";", ".", "and", "but"):
        check_gap(draft, joiner, "or", "/")  # `has no, Knife` has lost its thread
    return Draft(draft.done, draft.now, draft.gap | {joiner.value})
