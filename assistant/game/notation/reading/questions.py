"""The meaning of a question and of the clauses that answer it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Literal, NamedTuple

from assistant.game.deck import Card
from assistant.game.entries import UNHEARD, Question, Reply
from assistant.game.errors import Hedge, Unreadable
from assistant.game.legality import check_entry
from assistant.game.notation.reading import messages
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

SHOWING = ("", "shows", "helps", "answers", "has", "'s", "reveals", "does", "can")
REFUSING = ("passes", "says no", "lacks")


class Answer(NamedTuple):
    """What one player, or one of the GROUPS, did."""

    who: str
    verb: Literal["shows", "passes", "skipped"]
    card: Card | None
    clause: Clause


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
    _check_shorthand(heard)
    answers = [answer for each in heard for answer in _answers(each, asked, setup)]
    missed = [each.missed for each in rest if each.missed]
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


def _check_shorthand(clauses: Sequence[Clause]) -> None:
    """A name with no verb, or with only `did`, borrows its verb from the clause before."""
    bare = [c for c in clauses if not (c.verb or c.negated or (c.who[:1] and c.who[0] in GROUPS))]
    if bare and (len(bare) < len(clauses) or bare[0].after & {"and", "but", "in", "for"}):
        raise Unreadable(messages.NO_ENDING)
    if any(clause.needs_verb for clause in bare):
        raise Unreadable(messages.NO_ENDING)
    for before, clause in pairwise(clauses):
        if clause.verb == "does" and before.verb in (*REFUSING, "skipped"):
            raise Unreadable(messages.NOT_AN_ANSWER)
        if clause.verb == "has" and not clause.has_object and before.verb in REFUSING:
            raise Unreadable(messages.NOT_AN_ANSWER)


def _answers(clause: Clause, asked: Question, setup: Setup) -> Iterator[Answer]:
    if clause.verb in ("asks", "accuses", "leaves") or clause.verdict == "out":
        raise Unreadable(messages.ONE_AT_A_TIME)
    if clause.verb == "gets" or (clause.passive and clause.verb in SHOWING):
        clause = _nothing_came(clause, asked)
    says_only(clause, "who", "negated", "cards", "amount", "to")
    if not clause.who:
        raise Unreadable(messages.NO_ENDING)
    if clause.to not in ("", asked.asker):
        raise Unreadable(messages.ONLY_THE_ASKER)
    verb = _did(clause)
    card = _card_shown(clause, asked) if verb == "shows" else None
    if verb != "shows":
        named = {*clause.cards}
        not_both = clause.amount == "both" and clause.verb not in REFUSING
        if (named and named != {*asked.cards}) or not_both or clause.amount == "one of":
            raise Unreadable(messages.NO_TO_SOME)
    for who in clause.who:
        if who not in setup.players and (who not in GROUPS or verb != "passes"):
            raise Unreadable(messages.NO_ENDING)
        yield Answer(who, verb, card, clause)


def _nothing_came(clause: Clause, asked: Question) -> Clause:
    """`got nothing`, `wasn't shown a card` and `nothing was shown`, as `nothing`."""
    is_nothing = clause.who == (NOTHING,)
    if not (is_nothing or clause.who in ((), (asked.asker,))) or is_nothing == clause.negated:
        raise Unreadable(messages.NO_ENDING)
    return clause._replace(who=(NOTHING,), verb="shows", negated=False, passive=False, amount="")


def _did(clause: Clause) -> Literal["shows", "passes", "skipped"]:
    denied = clause.who[0] in (NOBODY, NOBODY_ELSE, NOTHING)
    if denied and clause.negated:
        raise Unreadable(messages.TWO_NEGATIONS)
    if denied and clause.amount == "neither" and clause.verb not in ("", "shows"):
        raise Unreadable(messages.WHO_SAID_NO)
    is_no = denied or clause.negated
    is_able = clause.verb in ("helps", "answers") or (clause.verb == "shows" and is_no)
    if clause.helper == "can" and not is_able:
        raise Hedge(messages.NOT_SURE)
    if clause.verb in SHOWING:
        if clause.verb == "answers" and clause.negated and clause.helper != "can":
            raise Unreadable(messages.NOT_AN_ANSWER)  # said no, or was skipped?
        if clause.verb == "'s" and not clause.cards:
            raise Unreadable(messages.NOT_AN_ANSWER)
        return "passes" if is_no else "shows"
    if is_no or clause.verb not in (*REFUSING, "skipped"):
        raise Unreadable(messages.NOT_AN_ANSWER)
    if clause.verb == "lacks" and clause.amount == "one":
        raise Unreadable(messages.NO_TO_SOME)
    return "skipped" if clause.verb == "skipped" else "passes"


def _card_shown(clause: Clause, asked: Question) -> Card | None:
    cards = clause.cards
    is_choice = clause.amount == "one of" or any("or" in joiners for joiners in clause.joiners)
    if is_choice and {*cards} in (set(), {*asked.cards}):
        return None
    if len(cards) > 1 or clause.amount == "both" or (cards and (is_choice or clause.who[1:])):
        raise Unreadable(messages.ONE_CARD_SHOWN)
    return cards[0] if cards else None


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
    is_list = bool(answers) and ":" in answers[0].clause.after
    _check_late_passes(answers, implied, only_first, is_list)
    # A pass that the ending implies is left out, unless the line is the file's own kind of list.
    if is_list and all(a.clause.verb == a.verb and a.clause.who == (a.who,) for a in named):
        return entry
    kept = (r for r in replies if r.verb != "passes" or r.player not in implied)
    return replace(entry, replies=tuple(kept))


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
