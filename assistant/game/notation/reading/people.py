"""Where a player's name belongs: as who did it, who it was done to, or a new clause."""

from assistant.game.errors import Unreadable
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.clauses import (
    MAX_NAMES,
    Clause,
    Draft,
    card_of_the_answer,
    check_gap,
    misplaced,
    next_clause,
)
from assistant.game.notation.reading.vocabulary import GROUPS, NOTHING, Role, Word
from assistant.game.setup import Setup


def with_person(draft: Draft, word: Word, setup: Setup) -> list[Draft]:
    now, gap, name = draft.now, draft.gap, word.value
    if "likewise" in gap:
        return [_likewise(draft, word, setup)]
    if "by" in gap and draft.is_asking and len(now.cards) > setup.rules.question_size:
        draft = card_of_the_answer(draft)
        now = draft.now
    for slot in ("to", "by"):
        if slot in gap and not getattr(now, slot) and (now.verb or now.who or draft.done):
            check_gap(draft, word, slot)
            return [draft.with_(now._replace(to=name) if slot == "to" else now._replace(by=name))]
    if now.cards_first and now.verb in ("is", "has") and not now.who:  # Knife is with Mark
        check_gap(draft, word)
        return [draft.with_(now._replace(who=(name,), verb="has", passive=False))]
    if now.cards_first and not (now.verb or draft.done) and gap == {"in"}:  # Knife in Mark's hand
        return [
            draft.with_(now._replace(who=(name,), verb="has" if word.role == Role.PLACE else "in"))
        ]
    if not (gap or now.verb or now.cards) and now.amount in ("neither", "both"):
        if now.who not in ((), (NOTHING,)):
            return [_subject(next_clause(draft, word, setup), word)]
        negated = now.amount == "neither"  # neither Ann nor Bob
        return [draft.with_(Clause(who=(name,), negated=negated, after=now.after))]
    if now.turn and now.is_bare and now.who == (name,):  # Ann's turn: Ann asks
        return [draft.with_(now)]
    is_group = now.is_bare and now.who[0] in GROUPS
    if now.is_bare and not is_group and (not now.negated or "nor" in gap):
        return [_also(draft, word)]
    takes_person = now.verb in ("asks", "shows", "reveals", "helps", "answers")
    if takes_person and not (gap or now.has_object or now.passive or now.cards_first):
        told = draft.with_(now._replace(to=name))
        if not draft.done:
            return [told]
        return [told, _subject(next_clause(draft, word, setup), word)]  # Ann shows Bob passes
    if now.verb == "accuses" and not now.verdict and not now.cards and not gap:
        raise Unreadable(messages.ACCUSE_CARDS)
    return [_subject(next_clause(draft, word, setup), word)]


def _likewise(draft: Draft, word: Word, setup: Setup) -> Draft:
    """`Ann passed and so did Bob`, `Ann didn't have one, nor did Bob`."""
    now = draft.now
    said_no = now.negated != (now.verb in ("passes", "says no"))
    if not (draft.done and said_no) or {*now.who} & {*GROUPS}:
        return misplaced(word)
    closed = next_clause(draft._replace(gap=draft.gap - {"likewise"}), word, setup)
    return closed.with_(now._replace(who=(word.value,), after=closed.now.after))


def _subject(draft: Draft, word: Word) -> Draft:
    return draft.with_(draft.now._replace(who=(word.value,), needs_verb=word.needs_verb))


def _also(draft: Draft, word: Word) -> Draft:
    """One more player in `Ann and Bob pass`."""
    now = draft.now
    check_gap(draft, word, *["nor"] * now.negated)
    who = (*now.who, word.value)
    if word.value in GROUPS and draft.done:
        raise Unreadable(messages.TWO_ENDINGS)
    if draft.gap - {",", "and", "nor"} or len(who) > MAX_NAMES:
        raise Unreadable(messages.out_of_place(word.text))
    run_on, needs_verb = now.run_on or not draft.gap, now.needs_verb or word.needs_verb
    return draft.with_(now._replace(who=who, run_on=run_on, needs_verb=needs_verb))
