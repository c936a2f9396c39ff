"""The last step in reading a line: the entry that its clauses mean."""

from collections.abc import Sequence

from assistant.game.deck import KINDS
from assistant.game.entries import Accusation, Accusations, Entry, Glimpse, Leaves, Pass
from assistant.game.errors import Hedge, Unreadable
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.clauses import Clause
from assistant.game.notation.reading.messages import BLANK, Unfinished
from assistant.game.notation.reading.parts import active, in_order, one_player, says_only
from assistant.game.notation.reading.questions import question
from assistant.game.notation.reading.vocabulary import EVERYONE, GROUPS
from assistant.game.setup import Holder, Player, Setup


def meaning(clauses: Sequence[Clause], setup: Setup, turn: Player | None) -> Entry:
    """Raises Unreadable, or Unfinished if more words could still make an entry."""
    first = active(clauses[0])
    if first.verb == "accuses":
        return _accusations([first, *clauses[1:]], setup)
    if first.verdict:
        if len(clauses) > 1:
            raise Unreadable(messages.ONE_AT_A_TIME)
        return _outcome(first, setup)
    if first.verb == "asks" or not (first.verb or first.negated):
        return question(first, clauses[1:], setup, turn)
    if len(clauses) > 1:
        raise Unreadable(messages.ONE_AT_A_TIME)
    if first.helper == "can":
        raise Hedge(messages.NOT_SURE)
    match first.verb:
        case "passes" | "skipped":
            says_only(first, "who", "turn")
            return Pass(one_player(first, setup))
        case "leaves":
            says_only(first, "who")
            return Leaves(one_player(first, setup))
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
            raise Unfinished(messages.NO_ENTRY, f"{one_player(first, setup)} {BLANK}")
        case "helps" | "answers" | "says no":
            raise Unreadable(messages.WHICH_CARDS)
    raise Unreadable(messages.NO_ENTRY)


def _holder(clause: Clause) -> Holder:
    if not clause.who:
        raise Unreadable(messages.SAY_WHO)
    if len(clause.who) > 1 or clause.who[0] in GROUPS:
        raise Unreadable(messages.ONE_PLAYER if clause.who[1:] else messages.NO_PLAYER)
    return clause.who[0]


def _holding(clause: Clause) -> Glimpse:
    says_only(clause, "who", "negated", "cards", "amount")
    holder, cards = _holder(clause), tuple(filter(None, clause.cards))
    if clause.negated and clause.verb == "lacks":
        raise Unreadable(messages.TWO_NEGATIONS)
    lacks = clause.negated or clause.verb == "lacks"
    if not cards:
        raise Unfinished(messages.WHICH_CARDS, f"{holder} {'lacks' if lacks else 'has'} {BLANK}")
    joiners = frozenset().union(*clause.joiners)
    if joiners - {",", "and", "or", "nor", "no", *"/" * lacks} or cards != clause.cards:
        raise Unreadable(messages.AND_OR if "/" in joiners else messages.ONE_AT_A_TIME)
    if lacks:
        # `doesn't have both`, `lacks one of` and `lacks either` leave open which is lacking.
        if clause.amount not in ("", "neither", "any", *["either"] * clause.negated):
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
    says_only(clause, "who", "cards", "amount", "to")
    holder, cards = _holder(clause), tuple(filter(None, clause.cards))
    so_far = f"{holder} {clause.verb} {', '.join(cards) or BLANK}"
    if not cards:
        raise Unfinished(messages.WHICH_CARDS, so_far)
    sure = clause.amount in ("", "both") or (clause.amount == "one" and len(cards) == 1)
    if not sure or frozenset().union(*clause.joiners) - {",", "and"} or cards != clause.cards:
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
    says_only(clause, "who", "verdict", *["cards"] * (clause.verdict == "wins"))
    return Accusations((_accusation(clause, [], setup),))


def _accusations(clauses: Sequence[Clause], setup: Setup) -> Accusations:
    groups: list[list[Clause]] = []
    for clause in clauses:
        if clause.verb != "accuses":
            groups[-1].append(clause)
        elif groups and ";" not in clause.after:
            raise Unreadable(messages.JOINT)
        else:
            groups.append([active(clause)])
    return Accusations(tuple(_accusation(first, rest, setup) for first, *rest in groups))


def _accusation(clause: Clause, outcomes: Sequence[Clause], setup: Setup) -> Accusation:
    says_only(clause, "who", "cards", "verdict")
    player, cards = one_player(clause, setup), tuple(filter(None, in_order(clause, setup)))
    if clause.helper == "can":
        raise Hedge(messages.NOT_SURE)
    if frozenset().union(*clause.joiners) & {"or", "/"}:
        raise Unreadable("Say which cards it was, or leave them out, like “Bob accuses: wrong”.")
    verdicts = {clause.verdict in ("right", "wins")} if clause.verdict else set()
    for outcome in outcomes:  # …, and was wrong, so Bob is out
        if outcome.who not in ((), (player,)) or outcome.verb not in ("", "is", "'s", "has"):
            raise Unreadable(messages.ONE_AT_A_TIME)
        says_only(outcome, "who", "verdict", *["negated"] * (outcome.verdict == "right"))
        if outcome.verdict:
            verdicts.add(outcome.verdict in ("right", "wins") and not outcome.negated)
    if not verdicts:
        blank = f": {BLANK}" if len(cards) == len(KINDS) else f", {BLANK}" if cards else BLANK
        raise Unfinished(messages.NO_VERDICT, f"{player} accuses {', '.join(cards)}{blank}")
    if len(verdicts) > 1 or not all(outcome.verdict for outcome in outcomes):
        raise Unreadable(messages.NO_VERDICT)
    return Accusation(player, cards, verdicts.pop())
