"""A line as clauses, each a who, a verb and cards.

Mum asked Dad about Green and White   and Dad didn't have either   but Gran showed
who verb  to        cards                 who verb, negated amount     who  verb
"""

from typing import NamedTuple

from assistant.game.deck import Card
from assistant.game.errors import Unreadable
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.vocabulary import Word
from assistant.game.setup import Holder, Setup

MAX_CLAUSES, MAX_NAMES = 40, 60
HELPING_VERBS = ("is", "'s", "does", "can", "has")
WITHOUT_CARDS = ("passes", "says no", "skipped")  # but for `passes on Plum and Spa`
NO_JOINERS: frozenset[str] = frozenset()
# These joiners change the meaning, so the word after one has to make use of it.
BINDING = frozenset({"or", "nor", "to", "by", "no", "not", "/", "likewise"})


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
    witnessed: bool = False  # it began with `I saw`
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


def next_clause(draft: Draft, word: Word, setup: Setup) -> Draft:
    """The draft with its clause closed, and an empty one in hand."""
    check_gap(draft, word)
    if draft.is_empty:
        return draft.with_(draft.now)
    if draft.is_asking and len(draft.now.cards) != setup.rules.question_size:
        raise Unreadable(messages.card_count(setup) if draft.now.cards else messages.NO_ENTRY)
    if not draft.done and not draft.is_asking and draft.now.verb != "accuses":
        raise Unreadable(messages.ONE_AT_A_TIME)
    if len(draft.done) > MAX_CLAUSES:
        raise Unreadable(messages.ONE_AT_A_TIME)
    return Draft(draft.clauses, Clause(after=draft.gap))


def card_of_the_answer(draft: Draft) -> Draft:
    """The question's last card was the answer's first word: `…, and Spa was shown by Mark`."""
    now = draft.now
    asked = now._replace(cards=now.cards[:-1], joiners=now.joiners[:-1])
    return Draft((asked,), Clause(cards=now.cards[-1:], cards_first=True), draft.gap)


def check_gap(draft: Draft, word: Word, *used: str) -> None:
    if unused := (draft.gap & BINDING).difference(used):
        is_choice = "or" in unused or "/" in unused
        raise Unreadable(messages.WHICH_ONE if is_choice else messages.out_of_place(word.text))


def negation_of(clause: Clause) -> Clause:
    if clause.negated:
        raise Unreadable(messages.TWO_NEGATIONS)
    return clause._replace(negated=True)


def wants_a_card(draft: Draft, setup: Setup) -> bool:
    return draft.is_asking and len(draft.now.cards) < setup.rules.question_size


def misplaced(word: Word) -> Draft:
    raise Unreadable(messages.out_of_place(word.text))
