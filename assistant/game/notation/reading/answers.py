"""What each clause after a question says that a player did."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from assistant.game.deck import Card
from assistant.game.entries import Question
from assistant.game.errors import Hedge, Unreadable
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.clauses import Clause
from assistant.game.notation.reading.parts import says_only
from assistant.game.notation.reading.vocabulary import (
    GROUPS,
    NOBODY,
    NOBODY_ELSE,
    NOTHING,
)
from assistant.game.setup import Setup

SHOWING = ("", "shows", "helps", "answers", "has", "'s", "reveals", "does", "can")
REFUSING = ("passes", "says no", "lacks")


class Answer(NamedTuple):
    """What one player, or one of the GROUPS, did."""

    who: str
    verb: Literal["shows", "passes", "skipped"]
    card: Card | None
    clause: Clause


def check_shorthand(clauses: Sequence[Clause]) -> None:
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


def answers_in(clause: Clause, asked: Question, setup: Setup) -> Iterator[Answer]:
    if clause.verb in ("asks", "accuses", "leaves") or clause.verdict == "out":
        raise Unreadable(messages.ONE_AT_A_TIME)
    saw_none = NOTHING in clause.who or (NOBODY in clause.who and not clause.verb)
    if clause.witnessed and saw_none and asked.asker != setup.me:
        raise Unreadable(messages.NOT_SEEN)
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
