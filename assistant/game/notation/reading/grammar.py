"""The second step in reading a line: each word finds its place in a clause, or is refused."""

from typing import assert_never

from assistant.game.deck import Card
from assistant.game.errors import Hedge, Unreadable
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.clauses import (
    HELPING_VERBS,
    MAX_NAMES,
    WITHOUT_CARDS,
    Clause,
    Draft,
    card_of_the_answer,
    check_gap,
    misplaced,
    negation_of,
    next_clause,
    wants_a_card,
)
from assistant.game.notation.reading.people import with_person
from assistant.game.notation.reading.small_words import with_small_word
from assistant.game.notation.reading.vocabulary import NOTHING, Role, Word
from assistant.game.setup import Setup


def extended(draft: Draft, word: Word, setup: Setup) -> list[Draft]:
    """Each way that the draft can go on with the word. Raises Unreadable if there is none."""
    match word.role:
        case Role.ME:
            return with_person(draft, word._replace(value=setup.me or setup.player("me")), setup)
        case Role.PLAYER | Role.GROUP | Role.PLACE:
            return with_person(draft, word, setup)
        case Role.CARD:
            draft = _card(draft, word, word.value)
            if draft.now.may_accuse and len(draft.now.cards) > setup.rules.question_size == 2:
                return [draft.with_(draft.now._replace(verb="accuses"))]
            return [draft]
        case Role.VERB:
            return [_verb(draft, word, setup)]
        case Role.AMOUNT:
            return [_amount(draft, word, setup)]
        case Role.NOT | Role.NO | Role.NOTHING:
            return [_negation(draft, word, setup)]
        case Role.UNHEARD:
            return [_unheard(draft, word, setup)]
        case Role.JOINER | Role.VERDICT | Role.TURN | Role.OBJECT | Role.OPENER | Role.FILLER:
            return [with_small_word(draft, word, setup)]
        case Role.HEDGE:
            # A question mark may close the question itself: `Noah: Plum and Spa? Mark shows`.
            if word.value == "question" and draft.is_asking and not wants_a_card(draft, setup):
                return [draft._replace(gap=draft.gap | {"?"})]
            raise Hedge(messages.NOT_SURE)
        case Role.PRONOUN:
            raise Unreadable(messages.pronoun(word.text))
        case Role.UNCLEAR:
            raise Unreadable(word.value)
        case _:
            assert_never(word.role)


def _card(draft: Draft, word: Word, card: Card | None) -> Draft:
    now, gap = draft.now, draft.gap
    if now.who == (NOTHING,) and now.amount == "neither" and not draft.done and not now.verb:
        now = Clause(negated=True)  # neither Knife nor Rope is in the envelope
    if "no" in gap and not now.cards:
        now = negation_of(now)
    elif {"no", "nor"} & gap and not now.negated:
        raise Unreadable(messages.ONE_AT_A_TIME)
    first = ["to"] * (now.verb == "says no")
    check_gap(draft, word, "no", *(("or", "nor", "/") if now.cards else first))
    is_closed = now.missed or (now.cards_first and now.verb) or (now.cards and now.to and now.verb)
    if is_closed and not (now.verb == "asks" and not now.cards_first):
        raise Unreadable(messages.out_of_place(word.text))
    if "but" in gap or (now.cards and {":", ";", "?"} & gap) or len(now.cards) > MAX_NAMES:
        raise Unreadable(messages.out_of_place(word.text))
    if now.verb in WITHOUT_CARDS and not gap & {"for", "to"} and not now.cards:
        raise Unreadable(messages.out_of_place(word.text))
    return draft.with_(
        now._replace(
            cards=(*now.cards, card),
            joiners=(*now.joiners, gap) if now.cards else (),
            needs_verb=now.needs_verb or word.needs_verb,
            cards_first=not (now.who or now.verb),
        )
    )


def _verb(draft: Draft, word: Word, setup: Setup) -> Draft:
    if "not" in draft.gap:
        draft = Draft(draft.done, negation_of(draft.now), draft.gap - {"not"})
    may_accuse = word.value == "guesses"
    now, verb = draft.now, "asks" if may_accuse else word.value
    if verb == "'s" and now.cards_first and now.who and now.verb == "has":  # Knife is Mark's
        return draft
    if now.verb in HELPING_VERBS and not (now.has_object or now.verdict or draft.gap):
        if now.verb == "'s" and word.text == "shown":  # has shown, or is shown
            raise Unreadable(messages.out_of_place(word.text))
        perfect = now.verb in ("has", "'s")
        verb = "has" if perfect and word.text == "got" else verb
        passive = now.verb == "is" and not word.text.split()[0].endswith("ing") and verb != "can"
        helper = "can" if now.helper == "can" else now.verb  # `could have shown` stays a guess
        return draft.with_(now._replace(verb=verb, helper=helper, passive=passive))
    if not now.verb and now.cards_first:
        if verb == "says no" and not wants_a_card(draft, setup):
            raise Unreadable(messages.WHO_SAID_NO)
        if now.cards and verb not in ("is", "has") and not word.text.endswith(("ed", "shown")):
            raise Unreadable(messages.not_a_player(str(now.cards[-1])))
    elif now.verb or now.cards or now.missed:
        draft = _after_the_question(draft, word, setup)
    elif now.run_on or "but" in draft.gap:
        raise Unreadable(messages.out_of_place(word.text))
    elif not now.who and verb in HELPING_VERBS and not draft.done:
        raise Hedge(messages.NOT_SURE)  # does Mark have the Knife
    check_gap(draft, word)
    return draft.with_(
        draft.now._replace(verb=verb, passive=word.text == "shown", may_accuse=may_accuse)
    )


def _after_the_question(draft: Draft, word: Word, setup: Setup) -> Draft:
    """The clause for a verb with no player before it: `…, and was shown Spa by Mark`."""
    if draft.is_asking and len(draft.now.cards) > setup.rules.question_size:
        return card_of_the_answer(draft)
    if word.value in ("passes", "skipped"):
        raise Unreadable(messages.SAY_WHO)
    return next_clause(draft, word, setup)


def _amount(draft: Draft, word: Word, setup: Setup) -> Draft:
    now = draft.now
    if word.value == "something" and wants_a_card(draft, setup):
        return _card(draft, word, None)
    if word.text in ("card", "cards") and now.cards and not draft.gap:  # the Plum card
        return draft
    if now.verb == "asks" and not now.cards and word.text in ("that", "the cards"):
        return draft
    if now.amount in ("one of", "either", "any", "both", "neither") and word.value == "one":
        return draft if not draft.gap else misplaced(word)  # either of those
    if now.verb in WITHOUT_CARDS and "for" not in draft.gap:  # `passed a card` is no pass
        return misplaced(word)
    if draft.is_asking and now.cards:  # …, a card was shown by Mark
        draft = next_clause(draft, word, setup)
    elif now.amount or now.cards or draft.gap - {"no", "for"} or now.missed:
        return misplaced(word)
    now = negation_of(draft.now) if "no" in draft.gap else draft.now
    return draft.with_(now._replace(amount=word.value, cards_first=not (now.who or now.verb)))


def _negation(draft: Draft, word: Word, setup: Setup) -> Draft:
    now, gap = draft.now, draft.gap
    after_player = now.who and not (now.verb or now.cards or now.amount) and gap <= {":"}
    if word.role == Role.NO and now.verb and not draft.is_asking and "no" not in gap:
        return draft._replace(gap=gap | {"no"})
    if word.role == Role.NOTHING:
        takes_cards = now.verb not in ("", *WITHOUT_CARDS)
        if after_player or (takes_cards and not (gap or now.amount or now.cards)):
            return draft.with_(negation_of(now)._replace(amount=word.value or "any"))
        draft = next_clause(draft, word, setup)
        return draft.with_(draft.now._replace(who=(NOTHING,), amount=word.value))
    if after_player and word.role == Role.NOT:
        return draft._replace(gap=gap | {"not"})  # for a verb: `Ann not Bob shows` is no pass
    if after_player or (now.verb in HELPING_VERBS and not (gap or now.has_object)):
        return draft.with_(negation_of(now))
    if draft.is_asking and word.role == Role.NO and not wants_a_card(draft, setup):
        raise Unreadable(messages.WHO_SAID_NO)
    if draft.is_asking or draft.done:
        raise Unreadable(messages.NOTHING_HAPPENED)
    raise Unreadable(messages.ONE_AT_A_TIME if now.cards else messages.out_of_place(word.text))


def _unheard(draft: Draft, word: Word, setup: Setup) -> Draft:
    now = draft.now
    if word.value != "answer" and wants_a_card(draft, setup):
        return _card(draft._replace(gap=draft.gap - {"but"}), word, None)
    if word.value == "card":
        return misplaced(word)
    if (
        word.value == "?"
        and now.verb == "shows"
        and not (draft.gap or now.has_object or now.negated)
    ):
        return draft.with_(now._replace(amount="one"))
    draft = next_clause(draft, word, setup)
    return draft.with_(draft.now._replace(missed=word.value))
