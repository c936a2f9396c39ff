"""The meaning of a question and of the clauses that answer it."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.game.entries import UNHEARD, Question, Reply
from assistant.game.errors import Hedge, Unreadable
from assistant.game.legality import check_entry
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.answers import Answer, answers_in, check_shorthand
from assistant.game.notation.reading.clauses import Clause
from assistant.game.notation.reading.messages import BLANK, Unfinished
from assistant.game.notation.reading.parts import active, in_order, one_player, says_only
from assistant.game.notation.reading.vocabulary import (
    EVERYONE,
    GROUPS,
    NOBODY,
    NOBODY_ELSE,
    NOTHING,
)
from assistant.game.setup import Player, Setup


def question(clause: Clause, rest: Sequence[Clause], setup: Setup, turn: Player | None) -> Question:
    asked = _asked(clause, setup, turn)
    if len(asked.cards) > setup.rules.question_size:
        raise Unreadable(messages.card_count(setup))
    if len(asked.cards) < setup.rules.question_size:
        if not (clause.verb or clause.cards):
            raise Unfinished(messages.NO_ENTRY, f"{asked.asker} {BLANK}")
        cards = ", ".join([*(card or UNHEARD for card in asked.cards), BLANK])
        raise Unfinished(messages.card_count(setup), f"{asked.asker} asks {cards}")
    heard = [active(each) for each in rest if not each.missed]
    check_shorthand(heard)
    answers = [answer for each in heard for answer in answers_in(each, asked, setup)]
    missed = [each.missed for each in rest if each.missed]
    for each in (each for each in rest if each.missed):
        says_only(each, "missed")
    if clause.to in setup.players and any(answer.who == NOTHING for answer in answers):
        raise Unreadable(messages.WHO_SAID_NO)  # from that player, or from anyone?
    return _answered(asked, answers, missed, setup)


def _asked(clause: Clause, setup: Setup, turn: Player | None) -> Question:
    is_impersonal = clause.passive and not clause.who  # Plum and Spa were asked
    says_only(clause, "who", "cards", "to", "by", "turn", *["passive"] * is_impersonal)
    if clause.helper == "can":
        raise Hedge(messages.NOT_SURE)
    if not clause.verb and (clause.needs_verb or clause.by or not (clause.who or clause.cards)):
        raise Unreadable(messages.NO_ENTRY)
    if not clause.who and turn is None:
        raise Unreadable("Say who asked: put the player's name first.")
    asker = one_player(clause, setup) if clause.who or turn is None else turn
    if clause.to == asker or clause.to in (NOBODY, NOBODY_ELSE):
        raise Unreadable(messages.NO_ENTRY)
    return Question(asker, in_order(clause, setup))


def _answered(
    asked: Question, answers: Sequence[Answer], missed: Sequence[str], setup: Setup
) -> Question:
    named = [answer for answer in answers if answer.who not in GROUPS]
    groups = {answer.who for answer in answers} & {*GROUPS}
    replies = tuple(Reply(who, verb, card) for who, verb, card, _ in named)
    entry = replace(asked, replies=replies, missed=bool(missed))
    only_first = setup.answers == "first"
    if entry.shows:
        all_passed = groups & {NOBODY, NOTHING, EVERYONE} or (only_first and groups)
        if all_passed or (only_first and {*missed} - {UNHEARD}):
            raise Unreadable(messages.TWO_ENDINGS)
    elif not (groups or missed) and {*setup.after(asked.asker)} - {r.player for r in replies}:
        so_far = replace(entry, missed=True).written().removesuffix(UNHEARD) + BLANK
        raise Unfinished(messages.NO_ENDING, so_far)
    if missed and (groups or missed[1:]):
        raise Unreadable(messages.TWO_ENDINGS)
    check_entry(setup, entry)
    implied = replace(entry, replies=entry.shows).passers(setup)
    # `Ann no Bob shows` may be someone correcting themselves.
    if entry.shows and any(_is_bare_no(a.clause) and a.who not in implied for a in named):
        raise Unreadable(messages.WHICH_ONE)
    is_list = bool(answers) and ":" in answers[0].clause.after
    _check_late_passes(answers, implied, only_first, is_list)
    # A pass that the ending implies is left out, unless the line is the file's own kind of list.
    if is_list and all(a.clause.verb == a.verb and a.clause.who == (a.who,) for a in named):
        return entry
    kept = (r for r in replies if r.verb != "passes" or r.player not in implied)
    return replace(entry, replies=tuple(kept))


def _is_bare_no(clause: Clause) -> bool:
    return clause.negated and not (clause.verb or clause.amount)


def _check_late_passes(
    answers: Sequence[Answer], implied: Sequence[Player], only_first: bool, is_list: bool
) -> None:
    """After the answer has ended, `Bob passes` may be Bob's own turn, and `but Bob` anything."""
    is_over = False
    for who, verb, _, clause in answers:
        if is_over and verb != "shows" and who not in GROUPS:
            is_listed = is_list and bool(clause.after) and clause.after <= {",", "and"}
            if clause.verb in ("passes", "skipped"):
                fits = is_listed or (verb == "skipped" and clause.helper == "is")
            else:
                fits = who in implied and bool(clause.verb) and "but" not in clause.after
            if not fits:
                raise Unreadable(messages.ONE_AT_A_TIME)
        is_over = is_over or who in GROUPS or (only_first and verb == "shows")
