"""The last step in reading a line: the entry that its clauses mean."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import Literal, NamedTuple

from assistant.game.deck import KINDS, Card
from assistant.game.entries import (
    UNHEARD,
    Accusation,
    Accusations,
    Entry,
    Glimpse,
    Leaves,
    Pass,
    Question,
    Reply,
)
from assistant.game.errors import Hedge, Unreadable
from assistant.game.legality import check_entry
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.grammar import Clause
from assistant.game.notation.reading.messages import BLANK, Unfinished
from assistant.game.notation.reading.vocabulary import (
    EVERYONE,
    GROUPS,
    NOBODY,
    NOBODY_ELSE,
    NOTHING,
)
from assistant.game.setup import Holder, Player, Setup

SHOWING = ("", "shows", "helps", "answers", "has", "'s", "reveals", "does", "can")
REFUSING = ("passes", "says no", "lacks")
# What a clause can say besides its verb, and the complaint if it says so where it must not.
PARTS = {
    "negated": messages.NOTHING_HAPPENED,
    "verdict": messages.SAY_ACCUSES,
    "missed": messages.NO_ENTRY,
    "turn": messages.ONE_AT_A_TIME,
    "passive": messages.SAY_WHO,
    **dict.fromkeys(("who", "cards", "amount", "to", "by"), messages.NO_ENTRY),
}


class Answer(NamedTuple):
    """What one player, or one of the GROUPS, did."""

    who: str
    verb: Literal["shows", "passes", "skipped"]
    card: Card | None
    clause: Clause


def meaning(clauses: Sequence[Clause], setup: Setup, turn: Player | None) -> Entry:
    """Raises Unreadable, or Unfinished if more words could still make an entry."""
    first = _active(clauses[0])
    if first.verb == "accuses":
        return _accusations([first, *clauses[1:]], setup)
    if first.verdict:
        return _outcome(first, setup)
    if first.verb == "asks" or not (first.verb or first.negated):
        return _question(first, clauses[1:], setup, turn)
    if len(clauses) > 1:
        raise Unreadable(messages.ONE_AT_A_TIME)
    if first.helper == "can":
        raise Hedge(messages.NOT_SURE)
    match first.verb:
        case "passes" | "skipped":
            _says_only(first, "who", "turn")
            return Pass(_one_player(first, setup))
        case "leaves":
            _says_only(first, "who")
            return Leaves(_one_player(first, setup))
        case "has" | "lacks":
            return _holding(first)
        case "drops" if not first.negated:  # the user saw it, but who else did is not known
            return _holding(first)
        case "says no" if first.cards:
            return _holding(first._replace(verb="lacks"))
        case "'s" | "" if first.cards and first.negated == (not first.verb):
            return _holding(first)  # `Mark's Knife`, `Mark: no Knife`
        case "shows" | "reveals":
            return _showing(first, setup)
        case "is" | "'s" | "does" if not first.cards:
            raise Unfinished(messages.NO_ENTRY, f"{_one_player(first, setup)} {BLANK}")
        case "helps" | "answers" | "says no":
            raise Unreadable(messages.WHICH_CARDS)
    raise Unreadable(messages.NO_ENTRY)


def _holding(clause: Clause) -> Glimpse:
    _says_only(clause, "who", "negated", "cards", "amount")
    holder, cards = _holder(clause), tuple(filter(None, clause.cards))
    if clause.negated and clause.verb == "lacks":
        raise Unreadable(messages.TWO_NEGATIONS)
    lacks = clause.negated or clause.verb == "lacks"
    if not cards:
        raise Unfinished(messages.WHICH_CARDS, f"{holder} {'lacks' if lacks else 'has'} {BLANK}")
    joiners = clause.joined
    if joiners - {",", "and", "or", "nor", "no", "/" if lacks else ""} or cards != clause.cards:
        raise Unreadable(messages.AND_OR if "/" in joiners else messages.ONE_AT_A_TIME)
    if lacks:
        # `doesn't have both`, `lacks one of` and `lacks either` leave open which is lacking.
        if clause.amount not in ("", "neither", "any", "either" if clause.negated else ""):
            raise Unreadable("Say which cards they don't have, like “Bob doesn't have Plum”.")
        return Glimpse(holder, "lacks", cards)
    if clause.amount in ("one of", "either") and len(cards) == 1:
        raise Unfinished(messages.WHICH_CARDS, f"{holder} has {cards[0]} or {BLANK}")
    if "or" in joiners:
        if "and" in joiners or "or" not in clause.joiners[-1] or clause.amount == "both":
            raise Unreadable(messages.AND_OR)
    elif clause.amount != "one of":
        if clause.amount not in ("", "both") and len(cards) > 1:
            raise Unreadable(messages.AND_OR)
        return Glimpse(holder, "has", cards)
    return Glimpse(holder, "has one of", cards)


def _showing(clause: Clause, setup: Setup) -> Glimpse:
    _says_only(clause, "who", "cards", "amount", "to")
    holder, cards = _holder(clause), tuple(filter(None, clause.cards))
    so_far = f"{holder} {clause.verb} {', '.join(cards) or BLANK}"
    if not cards:
        raise Unfinished(messages.WHICH_CARDS, so_far)
    sure = clause.amount in ("", "both") or (clause.amount == "one" and len(cards) == 1)
    if not sure or clause.joined - {",", "and"} or cards != clause.cards:
        raise Unreadable("Say which card it was. If you can't, try “Bob has Plum or Spa”.")
    if clause.to == EVERYONE or (clause.verb == "reveals" and not clause.to):
        return Glimpse(holder, "reveals", cards)
    if not clause.to:
        raise Unfinished(messages.WHO_SAW, f"{so_far} to {BLANK}")
    if clause.to not in setup.players:
        raise Unreadable(messages.WHO_SAW)
    return Glimpse(holder, "shows", cards, clause.to)


def _outcome(clause: Clause, setup: Setup) -> Accusations:
    """`Bob is out`, `Bob wins`."""
    if clause.verdict not in ("out", "wins") or clause.verb not in ("", "is", "'s", "has"):
        raise Unreadable(messages.SAY_ACCUSES)
    _says_only(clause, "who", "verdict", "cards" if clause.verdict == "wins" else "")
    return Accusations((_accusation(clause, [], setup),))


def _accusations(clauses: Sequence[Clause], setup: Setup) -> Accusations:
    groups: list[list[Clause]] = []
    for clause in clauses:
        if clause.verb != "accuses":
            groups[-1].append(clause)
        elif groups and ";" not in clause.after:
            raise Unreadable(messages.JOINT)
        else:
            groups.append([_active(clause)])
    return Accusations(tuple(_accusation(first, rest, setup) for first, *rest in groups))


def _accusation(clause: Clause, outcomes: Sequence[Clause], setup: Setup) -> Accusation:
    _says_only(clause, "who", "cards", "verdict")
    player, cards = _one_player(clause, setup), tuple(filter(None, _in_order(clause, setup)))
    if clause.helper == "can":
        raise Hedge(messages.NOT_SURE)
    if clause.joined & {"or", "/"}:
        raise Unreadable("Say which cards it was, or leave them out, like “Bob accuses: wrong”.")
    verdicts = {clause.verdict in ("right", "wins")} if clause.verdict else set()
    for outcome in outcomes:  # …, and was wrong, so Bob is out
        if outcome.who not in ((), (player,)) or outcome.verb not in ("", "is", "'s", "has"):
            raise Unreadable(messages.ONE_AT_A_TIME)
        _says_only(outcome, "who", "verdict", "negated" if outcome.verdict == "right" else "")
        if outcome.verdict:
            verdicts.add(outcome.verdict in ("right", "wins") and not outcome.negated)
    if not verdicts:
        blank = f": {BLANK}" if len(cards) == len(KINDS) else f", {BLANK}" if cards else BLANK
        raise Unfinished(messages.NO_VERDICT, f"{player} accuses {', '.join(cards)}{blank}")
    if len(verdicts) > 1 or not all(outcome.verdict for outcome in outcomes):
        raise Unreadable(messages.NO_VERDICT)
    return Accusation(player, cards, verdicts.pop())


# A question, and the clauses that answer it.


def _question(
    clause: Clause, rest: Sequence[Clause], setup: Setup, turn: Player | None
) -> Question:
    asked = _asked(clause, setup, turn)
    if len(asked.cards) > setup.rules.question_size:
        raise Unreadable(messages.card_count(setup))
    if len(asked.cards) < setup.rules.question_size:
        if not (clause.verb or clause.cards):
            raise Unfinished(messages.NO_ENTRY, f"{asked.asker} {BLANK}")
        cards = ", ".join([*(card or UNHEARD for card in asked.cards), BLANK])
        raise Unfinished(messages.card_count(setup), f"{asked.asker} asks {cards}")
    heard = [_active(each) for each in rest if not each.missed]
    _check_shorthand(heard)
    answers = [answer for each in heard for answer in _answers_in(each, asked, setup)]
    missed = [each for each in rest if each.missed]
    for each in missed:
        _says_only(each, "missed")
    if clause.to in setup.players and any(answer.who == NOTHING for answer in answers):
        raise Unreadable(messages.WHO_SAID_NO)  # from that player, or from anyone?
    return _answered(asked, answers, [each.missed for each in missed], setup)


def _asked(clause: Clause, setup: Setup, turn: Player | None) -> Question:
    is_impersonal = clause.passive and not clause.who  # Plum and Spa were asked
    _says_only(clause, "who", "cards", "to", "by", "turn", "passive" if is_impersonal else "")
    if clause.helper == "can":
        raise Hedge(messages.NOT_SURE)
    if not clause.verb and (clause.needs_verb or clause.by or not (clause.who or clause.cards)):
        raise Unreadable(messages.NO_ENTRY)
    if (asker := _one_player(clause, setup) if clause.who else turn) is None:
        raise Unreadable(messages.WHO_ASKED)
    if clause.to == asker or clause.to in (NOBODY, NOBODY_ELSE):
        raise Unreadable(messages.NO_ENTRY)
    return Question(asker, _in_order(clause, setup))


def _answered(
    asked: Question, answers: Sequence[Answer], missed: Sequence[str], setup: Setup
) -> Question:
    # `Joe can disprove. Joe showed Plum.` is one answer.
    named = [
        answer
        for answer, then in zip_longest(answers, answers[1:])
        if answer.who not in GROUPS and not (then and then[:2] == answer[:2] and not answer.card)
    ]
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
    bare_noes = {who for who, _, _, c in named if c.negated and not (c.verb or c.amount)}
    if entry.shows and bare_noes.difference(implied):
        raise Unreadable(messages.WHICH_ONE)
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


def _answers_in(clause: Clause, asked: Question, setup: Setup) -> Iterator[Answer]:
    if clause.verb in ("asks", "accuses", "leaves") or clause.verdict == "out":
        raise Unreadable(messages.ONE_AT_A_TIME)
    saw_none = NOTHING in clause.who or (NOBODY in clause.who and not clause.verb)
    if clause.witnessed and saw_none and asked.asker != setup.me:
        raise Unreadable(messages.NOT_SEEN)
    if clause.verb == "gets" or (clause.passive and clause.verb in SHOWING):
        clause = _nothing_came(clause, asked)
    _says_only(clause, "who", "negated", "cards", "amount", "to")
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
    is_choice = clause.amount == "one of" or "or" in clause.joined
    if is_choice and {*cards} in (set(), {*asked.cards}):
        return None
    if len(cards) > 1 or clause.amount == "both" or (cards and (is_choice or clause.who[1:])):
        raise Unreadable(messages.ONE_CARD_SHOWN)
    return cards[0] if cards else None


# What every kind of entry asks of a clause.


def _says_only(clause: Clause, *parts: str) -> None:
    """Refuse a clause with any other part, so that nothing typed is ever dropped."""
    for part, complaint in PARTS.items():
        if getattr(clause, part) and part not in parts:
            raise Unreadable(complaint)


def _active(clause: Clause) -> Clause:
    """`Ann was shown Plum by Bob`, or `Ann got Plum from Bob`, as `Bob showed Plum to Ann`."""
    if clause.verb == "missing" and (clause.cards or clause.amount):
        return clause._replace(verb="lacks")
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


def _holder(clause: Clause) -> Holder:
    if not clause.who:
        raise Unreadable(messages.SAY_WHO)
    if len(clause.who) > 1 or clause.who[0] in GROUPS:
        raise Unreadable(messages.ONE_PLAYER if clause.who[1:] else messages.NO_PLAYER)
    return clause.who[0]


def _one_player(clause: Clause, setup: Setup) -> Player:
    if (holder := _holder(clause)) not in setup.players:
        raise Unreadable(messages.NO_PLAYER)
    return holder


def _in_order(clause: Clause, setup: Setup) -> tuple[Card | None, ...]:
    """The cards as typed, but `Plum in the Spa with the Rope` as suspect, weapon, room."""
    if len(clause.cards) != len(KINDS) or None in clause.cards or "in" not in clause.joined:
        return clause.cards
    return tuple(sorted(filter(None, clause.cards), key=setup.deck.cards.index))
