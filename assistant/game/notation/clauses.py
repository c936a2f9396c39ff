"""The second step in reading a line: its words become clauses, each a who, a verb and cards.

    Mum asked Dad about Green and White   and Dad didn't have either   but Gran showed
    who verb  to        cards                 who verb, negated amount     who  verb

Every word must find a place in a clause. One that cannot raises Unreadable.
"""

from typing import NamedTuple, assert_never

from assistant.game.deck import Card
from assistant.game.errors import Hedge, Unreadable
from assistant.game.notation import messages
from assistant.game.notation.vocabulary import GROUPS, NOTHING, Role, Word
from assistant.game.setup import Holder, Setup

MAX_CLAUSES, MAX_NAMES = 40, 60
HELPING_VERBS = ("is", "'s", "does", "can", "has")
NO_JOINERS: frozenset[str] = frozenset()
# These joiners change the meaning, so the word after one has to make use of it.
BINDING = frozenset({"or", "nor", "to", "by", "no", "/", "likewise"})


class Clause(NamedTuple):
    who: tuple[Holder, ...] = ()  # players, a place, or one of the GROUPS
    verb: str = ""
    negated: bool = False
    passive: bool = False
    cards: tuple[Card | None, ...] = ()
    amount: str = ""
    to: Holder = ""  # who was asked, or who was shown
    by: Holder = ""
    verdict: str = ""
    missed: str = ""  # the clause only says that the answer was not heard
    turn: bool = False  # it speaks of the player's own turn
    # How it was put:
    after: frozenset[str] = NO_JOINERS  # the joiners before the clause
    joiners: tuple[frozenset[str], ...] = ()  # those before each card but the first
    helper: str = ""  # the helping verb
    needs_verb: bool = False  # a name in it could as well be something else
    run_on: bool = False  # players with nothing between them
    cards_first: bool = False  # the cards came before any player or verb
    may_accuse: bool = False  # its verb is used for accusations too

    @property
    def has_object(self) -> bool:
        return bool(((self.amount or self.cards) and not self.cards_first) or self.to or self.by)

    @property
    def is_bare(self) -> bool:
        """Whether it is only a player, or several."""
        return bool(self.who) and not (self.verb or self.cards or self.amount or self.verdict)


class Draft(NamedTuple):
    """The clauses so far."""

    done: tuple[Clause, ...] = ()
    now: Clause = Clause()
    gap: frozenset[str] = NO_JOINERS  # the joiners since the last word that said something

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return (*self.done, self.now)

    @property
    def is_empty(self) -> bool:
        now = self.now
        return not (now.who or now.verb or now.cards or now.amount or now.verdict or now.missed)

    @property
    def is_asking(self) -> bool:
        """Whether the clause in hand is the question itself."""
        return not self.done and self.now.verb in ("", "asks") and not self.now.verdict

    def with_(self, clause: Clause) -> "Draft":
        return Draft(self.done, clause)


def extended(draft: Draft, word: Word, setup: Setup) -> list[Draft]:
    """Each way that the draft can go on with the word. Raises Unreadable if there is none."""
    match word.role:
        case Role.ME:
            return _person(draft, word._replace(value=setup.me or setup.player("me")), setup)
        case Role.PLAYER | Role.GROUP | Role.PLACE:
            return _person(draft, word, setup)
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
            return [_small_word(draft, word, setup)]
        case Role.HEDGE:
            # A question mark may close the question itself: `Noah: Plum and Spa? Mark shows`.
            if word.value == "question" and draft.is_asking and not _wants_a_card(draft, setup):
                return [draft._replace(gap=draft.gap | {"?"})]
            raise Hedge(messages.NOT_SURE)
        case Role.PRONOUN:
            raise Unreadable(messages.pronoun(word.text))
        case Role.UNCLEAR:
            raise Unreadable(word.value)
        case _:
            assert_never(word.role)


def _next_clause(draft: Draft, word: Word, setup: Setup) -> Draft:
    """The draft with its clause closed, and an empty one in hand."""
    _check_gap(draft, word)
    if draft.is_empty:
        return draft.with_(draft.now)
    if draft.is_asking and len(draft.now.cards) != setup.rules.question_size:
        raise Unreadable(messages.card_count(setup) if draft.now.cards else messages.NO_ENTRY)
    if not draft.done and not draft.is_asking and draft.now.verb != "accuses":
        raise Unreadable(messages.ONE_AT_A_TIME)
    if len(draft.done) > MAX_CLAUSES:
        raise Unreadable(messages.ONE_AT_A_TIME)
    return Draft(draft.clauses, Clause(after=draft.gap))


def _check_gap(draft: Draft, word: Word, *used: str) -> None:
    if unused := (draft.gap & BINDING).difference(used):
        is_choice = "or" in unused or "/" in unused
        raise Unreadable(messages.WHICH_ONE if is_choice else messages.out_of_place(word.text))


def _person(draft: Draft, word: Word, setup: Setup) -> list[Draft]:
    now, gap, name = draft.now, draft.gap, word.value
    if "likewise" in gap:
        return [_likewise(draft, word, setup)]
    for slot in ("to", "by"):
        if slot in gap and not getattr(now, slot) and (now.verb or now.who):
            _check_gap(draft, word, slot)
            return [draft.with_(now._replace(to=name) if slot == "to" else now._replace(by=name))]
    if now.cards_first and now.verb in ("is", "has") and not now.who:  # Knife is with Mark
        _check_gap(draft, word)
        return [draft.with_(now._replace(who=(name,), verb="has", passive=False))]
    if now.cards_first and not (now.verb or draft.done) and gap == {"in"}:  # Knife in Mark's hand
        return [
            draft.with_(now._replace(who=(name,), verb="has" if word.role == Role.PLACE else "in"))
        ]
    if not (gap or now.verb or now.cards) and now.amount in ("neither", "both"):
        if now.who not in ((), (NOTHING,)):
            return [_subject(_next_clause(draft, word, setup), word)]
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
        return [told, _subject(_next_clause(draft, word, setup), word)]  # Ann shows Bob passes
    if now.verb == "accuses" and not now.verdict and not now.cards and not gap:
        raise Unreadable(messages.ACCUSE_CARDS)
    return [_subject(_next_clause(draft, word, setup), word)]


def _likewise(draft: Draft, word: Word, setup: Setup) -> Draft:
    """`Ann passed and so did Bob`, `Ann didn't have one, nor did Bob`."""
    now = draft.now
    said_no = now.negated != (now.verb in ("passes", "says no"))
    if not (draft.done and said_no) or {*now.who} & {*GROUPS}:
        return _misplaced(word)
    closed = _next_clause(draft._replace(gap=draft.gap - {"likewise"}), word, setup)
    return closed.with_(now._replace(who=(word.value,), after=closed.now.after))


def _subject(draft: Draft, word: Word) -> Draft:
    return draft.with_(draft.now._replace(who=(word.value,), needs_verb=word.needs_verb))


def _also(draft: Draft, word: Word) -> Draft:
    """One more player in `Ann and Bob pass`."""
    now = draft.now
    _check_gap(draft, word, *["nor"] * now.negated)
    who = (*now.who, word.value)
    if word.value in GROUPS and draft.done:
        raise Unreadable(messages.TWO_ENDINGS)
    if draft.gap - {",", "and", "nor"} or len(who) > MAX_NAMES:
        raise Unreadable(messages.out_of_place(word.text))
    run_on, needs_verb = now.run_on or not draft.gap, now.needs_verb or word.needs_verb
    return draft.with_(now._replace(who=who, run_on=run_on, needs_verb=needs_verb))


def _card(draft: Draft, word: Word, card: Card | None) -> Draft:
    now, gap = draft.now, draft.gap
    if now.who == (NOTHING,) and now.amount == "neither" and not draft.done and not now.verb:
        now = Clause(negated=True)  # neither Knife nor Rope is in the envelope
    if "no" in gap and not now.cards:
        now = _negated(now)
    elif {"no", "nor"} & gap and not now.negated:
        raise Unreadable(messages.ONE_AT_A_TIME)
    _check_gap(draft, word, "no", *(("or", "nor", "/") if now.cards else ()))
    is_closed = now.missed or (now.cards_first and now.verb) or (now.cards and now.to and now.verb)
    if is_closed and not (now.verb == "asks" and not now.cards_first):
        raise Unreadable(messages.out_of_place(word.text))
    if "but" in gap or (now.cards and {":", ";", "?"} & gap) or len(now.cards) > MAX_NAMES:
        raise Unreadable(messages.out_of_place(word.text))
    if now.verb in ("passes", "skipped") and "for" not in gap and not now.cards:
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
        return draft.with_(now._replace(verb=verb, helper=now.verb, passive=passive))
    if not now.verb and now.cards_first:
        if now.cards and verb not in ("is", "has") and not word.text.endswith(("ed", "shown")):
            raise Unreadable(messages.not_a_player(str(now.cards[-1])))
    elif now.verb or now.cards or now.missed:
        draft = _after_the_question(draft, word, setup)
    elif now.run_on or "but" in draft.gap:
        raise Unreadable(messages.out_of_place(word.text))
    elif not now.who and verb in HELPING_VERBS and not draft.done:
        raise Hedge(messages.NOT_SURE)  # does Mark have the Knife
    _check_gap(draft, word)
    return draft.with_(
        draft.now._replace(verb=verb, passive=word.text == "shown", may_accuse=may_accuse)
    )


def _after_the_question(draft: Draft, word: Word, setup: Setup) -> Draft:
    """The clause for a verb with no player before it: `…, and Spa was shown by Mark`."""
    now, size = draft.now, setup.rules.question_size
    if draft.is_asking and len(now.cards) == size + 1:
        asked = now._replace(cards=now.cards[:size], joiners=now.joiners[:-1])
        return Draft((asked,), Clause(cards=now.cards[size:], cards_first=True), draft.gap)
    if word.value in ("passes", "skipped"):
        raise Unreadable(messages.SAY_WHO)
    return _next_clause(draft, word, setup)


def _amount(draft: Draft, word: Word, setup: Setup) -> Draft:
    now = draft.now
    if word.value == "something" and _wants_a_card(draft, setup):
        return _card(draft, word, None)
    if word.text in ("card", "cards") and now.cards and not draft.gap:  # the Plum card
        return draft
    if word.text == "that" and now.verb == "asks" and not now.cards:  # suggests that it was Plum
        return draft
    if now.amount in ("one of", "either", "any", "both", "neither") and word.value == "one":
        return draft if not draft.gap else _misplaced(word)  # either of those
    if draft.is_asking and now.cards:  # …, a card was shown by Mark
        draft = _next_clause(draft, word, setup)
    elif now.amount or now.cards or draft.gap - {"no", "for"} or now.missed:
        return _misplaced(word)
    now = _negated(draft.now) if "no" in draft.gap else draft.now
    return draft.with_(now._replace(amount=word.value, cards_first=not (now.who or now.verb)))


def _negation(draft: Draft, word: Word, setup: Setup) -> Draft:
    now, gap = draft.now, draft.gap
    after_player = now.who and not (now.verb or now.cards or now.amount) and gap <= {":"}
    if word.role == Role.NO and now.verb and not draft.is_asking and "no" not in gap:
        return draft._replace(gap=gap | {"no"})
    if word.role == Role.NOTHING:
        takes_cards = now.verb not in ("", "passes", "skipped", "says no")
        if after_player or (takes_cards and not (gap or now.amount or now.cards)):
            return draft.with_(_negated(now)._replace(amount=word.value or "any"))
        draft = _next_clause(draft, word, setup)
        return draft.with_(draft.now._replace(who=(NOTHING,), amount=word.value))
    if after_player or (now.verb in HELPING_VERBS and not (gap or now.has_object)):
        return draft.with_(_negated(now))
    if draft.is_asking and word.role == Role.NO and not _wants_a_card(draft, setup):
        raise Unreadable(messages.WHO_SAID_NO)
    if draft.is_asking or draft.done:
        raise Unreadable(messages.NOTHING_HAPPENED)
    raise Unreadable(messages.ONE_AT_A_TIME if now.cards else messages.out_of_place(word.text))


def _negated(clause: Clause) -> Clause:
    if clause.negated:
        raise Unreadable(messages.TWO_NEGATIONS)
    return clause._replace(negated=True)


def _unheard(draft: Draft, word: Word, setup: Setup) -> Draft:
    now = draft.now
    if word.value != "answer" and _wants_a_card(draft, setup):
        return _card(draft._replace(gap=draft.gap - {"but"}), word, None)
    if word.value == "card":
        return _misplaced(word)
    if (
        word.value == "?"
        and now.verb == "shows"
        and not (draft.gap or now.has_object or now.negated)
    ):
        return draft.with_(now._replace(amount="one"))
    draft = _next_clause(draft, word, setup)
    return draft.with_(draft.now._replace(missed=word.value))


def _wants_a_card(draft: Draft, setup: Setup) -> bool:
    return draft.is_asking and len(draft.now.cards) < setup.rules.question_size


def _small_word(draft: Draft, word: Word, setup: Setup) -> Draft:
    now, gap = draft.now, draft.gap
    match word.role:
        case Role.JOINER if draft.is_empty and word.value in ("for", "in") and word.text != "on":
            raise Unreadable(messages.NO_ENTRY)
        case Role.JOINER:
            return draft if draft.is_empty and word.value not in BINDING else _gapped(draft, word)
        case Role.VERDICT if not now.verdict or now.verb == "accuses":
            _check_gap(draft, word)
            if now.verdict:
                draft = _next_clause(draft, word, setup)
            return draft.with_(draft.now._replace(verdict=word.value))
        case Role.TURN if draft.is_empty and word.text.startswith(("my", "your")):
            return draft.with_(now._replace(who=(setup.me or setup.player("me"),), turn=True))
        case Role.TURN if now.who and not (gap & BINDING or now.cards):
            return draft.with_(now._replace(turn=True))
        case Role.OBJECT if now.verb and gap <= {"to", "for"}:
            return draft.with_(now)
        case Role.OBJECT:
            raise Unreadable(messages.pronoun(word.text))
        case Role.OPENER:
            return draft if draft.is_empty else _next_clause(draft, word, setup)
        case Role.FILLER:
            return _filler(draft, word)
    return _misplaced(word)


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
        case "after a show" if now.verb in ("shows", "reveals", "has") and not gap & BINDING:
            if now.verb != "has" or (draft.done and now.amount):
                return draft.with_(now)
    return _misplaced(word)


def _gapped(draft: Draft, joiner: Word) -> Draft:
    if draft.gap & BINDING and joiner.value in (",", ":", ";", ".", "and", "but"):
        _check_gap(draft, joiner, "or", "/")  # `has no, Knife` has lost its thread
    return Draft(draft.done, draft.now, draft.gap | {joiner.value})


def _misplaced(word: Word) -> Draft:
    raise Unreadable(messages.out_of_place(word.text))
