"""What every kind of entry asks of a clause."""

from assistant.game.deck import KINDS, Card
from assistant.game.errors import Unreadable
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.clauses import Clause
from assistant.game.notation.reading.vocabulary import NOBODY, NOTHING
from assistant.game.setup import Player, Setup

# What a clause can say besides its verb, and the complaint if it says so where it must not.
PARTS = {
    "negated": messages.NOTHING_HAPPENED,
    "verdict": messages.SAY_ACCUSES,
    "missed": messages.NO_ENTRY,
    "turn": messages.ONE_AT_A_TIME,
    "passive": messages.SAY_WHO,
    **dict.fromkeys(("who", "cards", "amount", "to", "by"), messages.NO_ENTRY),
}


def says_only(clause: Clause, *parts: str) -> None:
    """Refuse a clause with any other part, so that nothing typed is ever dropped."""
    for part, complaint in PARTS.items():
        if getattr(clause, part) and part not in parts:
            raise Unreadable(complaint)


def active(clause: Clause) -> Clause:
    """`Ann was shown Plum by Bob`, or `Ann got Plum from Bob`, as `Bob showed Plum to Ann`."""
    if clause.verb == "skipped" and not clause.by:
        return clause._replace(passive=False)
    is_gift = clause.who in ((NOTHING,), (NOBODY,)) or (not clause.who and clause.cards_first)
    if clause.by and not clause.verb and is_gift:  # nothing from Ann, a card from Bob
        clause = clause._replace(verb="shows")
    if not clause.by or clause.verb not in ("asks", "shows", "helps", "answers", "gets", "reveals"):
        if clause.by and clause.cards_first:  # Knife is held by Mark
            return clause._replace(who=(clause.by,), by="", passive=False)
        return clause
    if clause.verb == "asks" and clause.who and not clause.passive and clause.cards:
        return clause  # `Ann wants Plum from Bob` is no passive
    if len(clause.who) > 1 or (clause.who and clause.to):
        raise Unreadable(messages.ONE_PLAYER)
    if clause.who in ((NOTHING,), (NOBODY,)):
        if clause.negated:
            raise Unreadable(messages.TWO_NEGATIONS)
        clause = clause._replace(who=(), negated=True)
    return clause._replace(
        who=(clause.by,),
        verb="shows" if clause.verb == "gets" else clause.verb,
        to=clause.who[0] if clause.who else clause.to,
        by="",
        passive=False,
    )


def one_player(clause: Clause, setup: Setup) -> Player:
    if not clause.who:
        raise Unreadable(messages.SAY_WHO)
    if len(clause.who) > 1 or clause.who[0] not in setup.players:
        raise Unreadable(messages.ONE_PLAYER if clause.who[1:] else messages.NO_PLAYER)
    return clause.who[0]


def in_order(clause: Clause, setup: Setup) -> tuple[Card | None, ...]:
    """The cards as typed, but `Plum in the Spa with the Rope` as suspect, weapon, room."""
    if len(clause.cards) != len(KINDS) or None in clause.cards:
        return clause.cards
    if not any("in" in joiners for joiners in clause.joiners):
        return clause.cards
    return tuple(sorted(filter(None, clause.cards), key=setup.deck.cards.index))
