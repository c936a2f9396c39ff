"""The grammar of a line. Each word finds its place in a clause, or the line is refused.

    line       = [~] [number] entry [# note]
    entry      = question | missed | holding | showing | accusation {; accusation}
               | player PASSES | player LEAVES
    question   = [player] [ASKS] [player] cards answer {answer}
    answer     = players [NOT] [SHOWS | HAS | HELPS] [asker] [amount] [cards]
               | players (PASSES | SKIPPED) | NOBODY | EVERYONE PASSES | UNHEARD
    missed     = [I] MISSED (that turn | player's turn)
    holding    = holder [NOT] (HAS | LACKS | REVEALS) [amount] cards | cards IS [NOT] in holder
    showing    = player SHOWS cards to player | player SHOWS player cards
    accusation = player ACCUSES [cards] VERDICT | player IS out | player wins
    cards      = card {[joiner] card}

A word in capitals stands for its phrases in the `vocabulary`. A clause can also be passive, and
fillers can stand anywhere. These rules keep a line from being misread:

1. No word is skipped. A small word that can change the meaning (or, no, not, to, by, a `just` after
   `not`, an `in` after `has`) must be used by its clause. `!` before a word is refused.
2. A whole name or phrase outranks whatever lies inside it, except in the clean form, which always
   means itself. No name runs past a full stop.
3. One article never covers two cards, except a suspect or a weapon and the next where there must be
   one of each kind. Where the cards are not counted, a part of a name needs a joiner beside it.
4. Only a suspect or a player has a title, however it is cut short. A player's name is never
   another's title, nor in a question the beginning of a card, except in the clean form.
5. `he` or `she` is a player only when there is just one rival.
6. A line with two meanings is refused.

Each clause is a who, a verb and cards:

    Mum asked Dad about Green and White   and Dad didn't have either   but Gran showed
    who verb  to        cards                 who verb, negated amount     who  verb
"""

from typing import Any, NamedTuple

from assistant.game.deck import Card
from assistant.game.errors import Hedge, Unreadable
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.vocabulary import GROUPS, NOTHING, SIGN, Role, Word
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
    may_accuse: str = ""  # its verb as typed, if that is used for accusations too
    article_open: bool = False  # its last card came after `the`
    ends_in_part: bool = False  # its last card was named in part

    @property
    def has_object(self) -> bool:
        return bool(((self.amount or self.cards) and not self.cards_first) or self.to or self.by)

    @property
    def joined(self) -> frozenset[str]:
        """All the joiners between its cards."""
        return NO_JOINERS.union(*self.joiners)

    @property
    def is_bare(self) -> bool:
        """Whether it is only a player, or several."""
        return bool(self.who) and not (self.verb or self.cards or self.amount or self.verdict)


class Sentence(NamedTuple):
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

    def with_(self, **parts: Any) -> "Sentence":
        """With these parts in the clause in hand, and the joiners before them used up."""
        return Sentence(self.done, self.now._replace(**parts))


def _next_clause(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    """The sentence with its clause closed, and an empty one in hand."""
    _check_gap(sentence, word)
    if sentence.is_empty:
        return sentence.with_()
    if sentence.is_asking and len(sentence.now.cards) != setup.rules.question_size:
        raise Unreadable(messages.card_count(setup) if sentence.now.cards else messages.NO_ENTRY)
    if not sentence.done and not sentence.is_asking and sentence.now.verb != "accuses":
        raise Unreadable(messages.ONE_AT_A_TIME)
    if len(sentence.done) > MAX_CLAUSES:
        raise Unreadable(messages.ONE_AT_A_TIME)
    return Sentence(sentence.clauses, Clause(after=sentence.gap))


def _card_of_the_answer(sentence: Sentence) -> Sentence:
    """The question's last card was the answer's first word: `…, and Spa was shown by Mark`."""
    now = sentence.now
    asked = now._replace(cards=now.cards[:-1], joiners=now.joiners[:-1])
    return Sentence((asked,), Clause(cards=now.cards[-1:], cards_first=True), sentence.gap)


def _check_gap(sentence: Sentence, word: Word, *used: str) -> None:
    if unused := (sentence.gap & BINDING).difference(used):
        is_choice = "or" in unused or "/" in unused
        raise Unreadable(messages.WHICH_ONE if is_choice else messages.out_of_place(word.text))


def _negation_of(clause: Clause) -> Clause:
    if clause.negated:
        raise Unreadable(messages.TWO_NEGATIONS)
    return clause._replace(negated=True)


def _wants_a_card(sentence: Sentence, setup: Setup) -> bool:
    return sentence.is_asking and len(sentence.now.cards) < setup.rules.question_size


def _has_a_card_over(sentence: Sentence, setup: Setup) -> bool:
    return sentence.is_asking and len(sentence.now.cards) > setup.rules.question_size


def _misplaced(word: Word) -> Unreadable:
    return Unreadable(messages.out_of_place(word.text))


def extended(sentence: Sentence, word: Word, setup: Setup) -> list[Sentence]:
    """Each way that the sentence can go on with the word. Raises Unreadable if there is none."""
    now = sentence.now
    only_guessed = now.may_accuse.startswith("guess") and not now.cards
    if only_guessed and word.role in (Role.VERB, Role.VERDICT):
        sentence = sentence._replace(now=now._replace(verb="accuses"))  # guessed, and was wrong
    if word.role not in PEOPLE:
        return [RULES.get(word.role, _small_word)(sentence, word, setup)]
    if word.role == Role.ME:
        word = word._replace(value=setup.me or setup.player("me"))
    elif word.role == Role.PRONOUN:
        if not (word.value == "one" and setup.me and len(setup.players) == 2):
            raise Unreadable(messages.pronoun(word.text))
        word = word._replace(value=setup.after(setup.me)[0])
    takes_person = now.verb in ("asks", "shows", "reveals", "helps", "answers")
    if not takes_person or sentence.gap or now.has_object or now.passive or now.cards_first:
        return [_person(sentence, word, setup)]
    told = sentence.with_(to=word.value)  # but in `Ann shows Bob passes`, Bob starts a clause
    return [told, _subject(sentence, word, setup)] if sentence.done else [told]


def _card(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    """One more card, which is None if the word only says that it was not heard."""
    now, gap = sentence.now, sentence.gap
    if now.who == (NOTHING,) and now.amount == "neither" and not sentence.done and not now.verb:
        now = Clause(negated=True)  # neither Knife nor Rope is in the envelope
    if "no" in gap and not now.cards:
        now = _negation_of(now)
    elif {"no", "nor"} & gap and not now.negated:
        raise Unreadable(messages.ONE_AT_A_TIME)
    first = ["to"] if now.verb == "says no" else []
    _check_gap(sentence, word, "no", *(("or", "nor", "/") if now.cards else first))
    is_closed = now.missed or (now.cards_first and now.verb) or (now.cards and now.to and now.verb)
    if is_closed and not (now.verb == "asks" and not now.cards_first):
        raise _misplaced(word)
    if "but" in gap or (now.cards and {":", ";", "?"} & gap) or len(now.cards) > MAX_NAMES:
        raise _misplaced(word)
    if now.verb in WITHOUT_CARDS and not gap & {"for", "to"} and not now.cards:
        raise _misplaced(word)
    is_holding = now.verb in ("has", "'s", "lacks") or (now.negated and not now.verb)
    if is_holding and "in" in gap and not (now.cards or now.amount):  # Joe's in the Hall
        raise _misplaced(word)
    if word.needs_verb and sentence.is_asking:  # if Liv plays, `asked Liv` is not the Living Room
        raise _misplaced(word)
    if now.cards and not gap and _may_be_one_name(sentence, word, setup):
        raise Unreadable(messages.ONE_OR_TWO)
    is_named = word.role == Role.CARD
    if is_named and now.may_accuse and len(now.cards) >= setup.rules.question_size == 2:
        now = now._replace(verb="accuses")
    now = now._replace(
        article_open=word.has_article,
        ends_in_part=word.is_part,
        cards=(*now.cards, word.value if is_named else None),
        joiners=(*now.joiners, gap) if now.cards else (),
        needs_verb=now.needs_verb or word.needs_verb,
        cards_first=not (now.who or now.verb),
    )
    return Sentence(sentence.done, now)


def _may_be_one_name(sentence: Sentence, word: Word, setup: Setup) -> bool:
    """Whether a card, with nothing between it and the one before, may be meant as part of it."""
    now, kind_of = sentence.now, setup.deck.kind_of
    if word.role != Role.CARD or word.has_article:
        return False
    before = kind_of.get(now.cards[-1] or "")
    is_counted = now.verb == "accuses" or sentence.is_asking
    one_of_each = now.verb == "accuses" or (is_counted and not setup.rules.any_two_cards)
    if now.article_open and (before == "location" or not one_of_each):  # the kitchen knife
        return True
    if is_counted:  # which makes `plum dining` safe
        return bool(now.verb) and now.ends_in_part and before == kind_of[word.value]
    return now.ends_in_part or word.is_part  # Edgar Thornby


def _verb(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    if "not" in sentence.gap:
        sentence = Sentence(sentence.done, _negation_of(sentence.now), sentence.gap - {"not"})
    if word.text.startswith("'s ") and _has_disproved(sentence):  # disproved Nana's guess
        return sentence
    may_accuse = word.text if word.value == "guesses" else ""
    now, verb = sentence.now, "asks" if may_accuse else word.value
    if verb == "'s" and now.cards_first and now.who and now.verb == "has":  # Knife is Mark's
        return sentence
    if now.verb in HELPING_VERBS and not (now.has_object or now.verdict or sentence.gap):
        if now.verb == "'s" and word.text == "shown":  # has shown, or is shown
            raise _misplaced(word)
        perfect = now.verb in ("has", "'s")
        verb = "has" if perfect and word.text == "got" else verb
        passive = now.verb == "is" and not word.text.split()[0].endswith("ing") and verb != "can"
        helper = "can" if now.helper == "can" else now.verb  # `could have shown` stays a guess
        return sentence.with_(verb=verb, helper=helper, passive=passive)
    if not now.verb and now.cards_first:
        if verb == "says no" and not _wants_a_card(sentence, setup):
            raise Unreadable(messages.WHO_SAID_NO)
        if now.cards and verb not in ("is", "has") and not word.text.endswith(("ed", "shown")):
            raise Unreadable(messages.not_a_player(str(now.cards[-1])))
    elif now.verb or now.cards or now.missed:
        # A verb with no player before it: `…, and was shown Spa by Mark`.
        if _has_a_card_over(sentence, setup):
            sentence = _card_of_the_answer(sentence)
        elif verb in ("passes", "skipped"):
            raise Unreadable(messages.SAY_WHO)
        else:
            sentence = _next_clause(sentence, word, setup)
    elif now.run_on or "but" in sentence.gap:
        raise _misplaced(word)
    elif not now.who and verb in HELPING_VERBS and not sentence.done:
        raise Hedge(messages.NOT_SURE)  # does Mark have the Knife
    _check_gap(sentence, word)
    return sentence.with_(verb=verb, passive=word.text == "shown", may_accuse=may_accuse)


def _has_disproved(sentence: Sentence) -> bool:
    return sentence.now.verb in ("helps", "answers") and not (sentence.gap or sentence.now.cards)


def _amount(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    now = sentence.now
    if word.value == "something" and _wants_a_card(sentence, setup):
        return _card(sentence, word, setup)
    if word.text in ("card", "cards") and now.cards and not sentence.gap:  # the Plum card
        return sentence
    if now.verb == "asks" and not now.cards and word.text in ("that", "the cards"):
        return sentence
    if now.amount in ("one of", "either", "any", "both", "neither") and word.value == "one":
        if sentence.gap:
            raise _misplaced(word)
        return sentence  # either of those
    if now.verb in WITHOUT_CARDS and "for" not in sentence.gap:  # `passed a card` is no pass
        raise _misplaced(word)
    if sentence.is_asking and now.cards:  # …, a card was shown by Mark
        sentence = _next_clause(sentence, word, setup)
    elif now.amount or now.cards or sentence.gap - {"no", "for"} or now.missed:
        raise _misplaced(word)
    now = _negation_of(sentence.now) if "no" in sentence.gap else sentence.now
    is_first = not (now.who or now.verb)
    return sentence.with_(amount=word.value, negated=now.negated, cards_first=is_first)


def _negation(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    now, gap = sentence.now, sentence.gap
    after_player = now.who and not (now.verb or now.cards or now.amount) and gap <= {":"}
    if word.role == Role.NO and now.verb and not sentence.is_asking and "no" not in gap:
        return sentence._replace(gap=gap | {"no"})
    if word.role == Role.NOTHING:
        takes_cards = now.verb not in ("", *WITHOUT_CARDS)
        if after_player or (takes_cards and not (gap or now.amount or now.cards)):
            return Sentence(sentence.done, _negation_of(now)).with_(amount=word.value or "any")
        return _next_clause(sentence, word, setup).with_(who=(NOTHING,), amount=word.value)
    if after_player and word.role == Role.NOT:
        return sentence._replace(gap=gap | {"not"})  # for a verb: `Ann not Bob shows` is no pass
    if after_player or (now.verb in HELPING_VERBS and not (gap or now.has_object)):
        return Sentence(sentence.done, _negation_of(now))
    if sentence.is_asking and word.role == Role.NO and not _wants_a_card(sentence, setup):
        raise Unreadable(messages.WHO_SAID_NO)
    if sentence.is_asking or sentence.done:
        raise Unreadable(messages.NOTHING_HAPPENED)
    raise Unreadable(messages.ONE_AT_A_TIME if now.cards else messages.out_of_place(word.text))


def _unheard(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    now = sentence.now
    if word.value != "answer" and _wants_a_card(sentence, setup):
        return _card(sentence._replace(gap=sentence.gap - {"but"}), word, setup)
    if word.value == "card":
        raise _misplaced(word)
    is_open_show = now.verb == "shows" and not (sentence.gap or now.has_object or now.negated)
    if word.value == "?" and is_open_show:
        return sentence.with_(amount="one")
    return _next_clause(sentence, word, setup).with_(missed=word.value)


def _hedge(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    """A question mark may close the question itself: `Noah: Plum and Spa? Mark shows`."""
    if word.value == "question" and sentence.is_asking and not _wants_a_card(sentence, setup):
        return sentence._replace(gap=sentence.gap | {"?"})
    raise Hedge(messages.NOT_SURE)


def _person(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    if "likewise" in sentence.gap:
        return _likewise(sentence, word, setup)
    if "by" in sentence.gap and _has_a_card_over(sentence, setup):
        sentence = _card_of_the_answer(sentence)
    now, gap, name = sentence.now, sentence.gap, word.value
    for slot in ("to", "by"):
        if slot in gap and not getattr(now, slot) and (now.verb or now.who or sentence.done):
            _check_gap(sentence, word, slot)
            return sentence.with_(**{slot: name})
    if now.cards_first and now.verb in ("is", "has") and not now.who:  # Knife is with Mark
        _check_gap(sentence, word)
        return sentence.with_(who=(name,), verb="has", passive=False)
    if now.cards_first and not (now.verb or sentence.done) and gap == {"in"}:  # in Mark's hand
        return sentence.with_(who=(name,), verb="has" if word.role == Role.PLACE else "in")
    is_pair = now.amount in ("neither", "both") and now.who in ((), (NOTHING,))
    if is_pair and not (gap or now.verb or now.cards):  # neither Ann nor Bob
        first = Clause(who=(name,), negated=now.amount == "neither", after=now.after)
        return Sentence(sentence.done, first)
    if now.turn and now.is_bare and now.who == (name,):  # Ann's turn: Ann asks
        return sentence.with_()
    if now.is_bare and now.who[0] not in GROUPS and (not now.negated or "nor" in gap):
        return _also(sentence, word)
    if now.verb == "accuses" and not now.verdict and not now.cards and not gap:
        raise Unreadable(messages.ACCUSE_CARDS)
    return _subject(sentence, word, setup)


def _likewise(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    """`Ann passed and so did Bob`, `Ann didn't have one, nor did Bob`."""
    now = sentence.now
    said_no = now.negated != (now.verb in ("passes", "says no"))
    if not (sentence.done and said_no) or {*now.who} & {*GROUPS}:
        raise _misplaced(word)
    closed = _next_clause(sentence._replace(gap=sentence.gap - {"likewise"}), word, setup)
    return Sentence(closed.done, now._replace(who=(word.value,), after=closed.now.after))


def _subject(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    return _next_clause(sentence, word, setup).with_(who=(word.value,), needs_verb=word.needs_verb)


def _also(sentence: Sentence, word: Word) -> Sentence:
    """One more player in `Ann and Bob pass`."""
    now = sentence.now
    _check_gap(sentence, word, "nor" if now.negated else "")
    who = (*now.who, word.value)
    if word.value in GROUPS and sentence.done:
        raise Unreadable(messages.TWO_ENDINGS)
    if sentence.gap - {",", "and", "nor"} or len(who) > MAX_NAMES:
        raise _misplaced(word)
    run_on, needs_verb = now.run_on or not sentence.gap, now.needs_verb or word.needs_verb
    return sentence.with_(who=who, run_on=run_on, needs_verb=needs_verb)


def _joiner(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    if sentence.is_empty and word.value in ("for", "in") and word.text != "on":
        raise Unreadable(messages.NO_ENTRY)
    if word.text == SIGN and sentence.now.verb in ("has", "lacks") and not sentence.done:
        raise Unreadable(messages.SIGN_FOR_WORD)
    if sentence.is_empty and word.value not in BINDING:
        return sentence
    if word.value in (",", ":", ";", ".", "and", "but"):
        _check_gap(sentence, word, "or", "/")  # `has no, Knife` has lost its thread
    return Sentence(sentence.done, sentence.now, sentence.gap | {word.value})


def _small_word(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    now, gap = sentence.now, sentence.gap
    match word.role:
        case Role.VERDICT if not now.verdict or now.verb == "accuses":
            _check_gap(sentence, word)
            if now.verdict:
                sentence = _next_clause(sentence, word, setup)
            return sentence.with_(verdict=word.value)
        case Role.TURN if sentence.is_empty and word.text.startswith(("my", "your")):
            return sentence.with_(who=(setup.me or setup.player("me"),), turn=True)
        case Role.TURN if sentence.is_empty and not sentence.done:
            return sentence
        case Role.TURN if now.who and not (gap & BINDING or now.cards):
            return sentence.with_(turn=True)
        case Role.OBJECT if now.verb and gap <= {"to", "for"} and (gap or now.verb != "passes"):
            return sentence.with_()
        case Role.OBJECT:
            raise Unreadable(messages.pronoun(word.text))
        case Role.OPENER:
            sentence = sentence if sentence.is_empty else _next_clause(sentence, word, setup)
            return sentence.with_(witnessed=word.text.startswith("i "))._replace(gap=sentence.gap)
        case Role.UNCLEAR:
            raise Unreadable(word.value)
    raise _misplaced(word)


def _filler(sentence: Sentence, word: Word, setup: Setup) -> Sentence:
    """Some words say nothing only in their own place."""
    now, gap = sentence.now, sentence.gap
    is_denied = now.negated or bool(gap & {"no", "not"})  # doesn't just have Green
    match word.value:
        case "":
            return sentence
        case "unless denied" if not (is_denied and gap <= {"no", "not"} and not now.has_object):
            return sentence
        case "the question" if _has_disproved(sentence):
            return sentence
        case "room" if now.cards and now.cards[-1] in setup.deck.locations and not gap:
            return sentence
        case "after a card" if now.cards and not gap:
            return sentence
        case "after a player" if now.is_bare and not gap:
            return sentence
        case "hand" if now.cards_first and now.verb in ("in", "has"):
            return sentence.with_(verb="has")
        case "too" if now.has_object or now.verb not in ("", *HELPING_VERBS):
            return sentence
        case "after a show" if now.verb in ("shows", "reveals") and not gap & BINDING:
            return sentence.with_()
        case "after a show" | "to show" if sentence.done and now.amount and not gap & BINDING:
            return sentence.with_()  # had nothing to show
    raise _misplaced(word)


PEOPLE = (Role.PLAYER, Role.ME, Role.GROUP, Role.PLACE, Role.PRONOUN)
RULES = {
    Role.CARD: _card,
    Role.VERB: _verb,
    Role.AMOUNT: _amount,
    Role.UNHEARD: _unheard,
    Role.HEDGE: _hedge,
    Role.JOINER: _joiner,
    Role.FILLER: _filler,
    **dict.fromkeys((Role.NOT, Role.NO, Role.NOTHING), _negation),
}
