"""The turn being made. Words, keys and taps all fill the same one, a pick at a time.

A turn holds only what was picked. What my hand adds to that comes from `at`, the game as it stands
before the turn, in which there is no hand while the screen is hidden.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, assert_never

from assistant.explain.voice import Voice, sentence
from assistant.game.deck import KINDS, Card
from assistant.game.entries import (
    Accusation,
    Accusations,
    Entry,
    Glimpse,
    Leaves,
    Pass,
    Question,
    Reply,
)
from assistant.game.notation import BLANK
from assistant.game.progress import Progress
from assistant.game.setup import ENVELOPE, FACE_DOWN, Holder, Player, Setup
from assistant.play.intents import Accuses, NameCard, Pick, PickCard, PickPlayer, Refused, Sign
from assistant.play.views import Button, Text

Verb: TypeAlias = Literal["has", "lacks", "has one of", "reveals", "shows"]

SEEN: dict[Sign, tuple[Verb, str]] = {  # and its button
    Sign.HAS: ("has", "has it"),
    Sign.LACKS: ("lacks", "doesn't have it"),
    Sign.HAS_ONE_OF: ("has one of", "has one of these"),
    Sign.REVEALS: ("reveals", "showed everyone"),
    Sign.SHOWS: ("shows", "showed one player"),
}
UNHEARD = Button("didn't catch", Sign.UNHEARD)
NOT_NOW = "That doesn't fit in this turn."


class Turn(ABC):
    @abstractmethod
    def pick(self, pick: Pick, at: Progress) -> "Turn":
        """The turn one pick later. Raises Refused."""

    @abstractmethod
    def sketch(self, at: Progress) -> Entry:
        """The entry so far, with BLANK for what is missing."""

    @abstractmethod
    def wants(self, at: Progress) -> Text:
        """What comes next, and buttons for it, other than the cards."""

    def entry(self, at: Progress) -> Entry | None:
        """None until it is complete."""
        sketch = self.sketch(at)
        return None if BLANK in re.split("[ ,:]", sketch.written()) else sketch

    def becoming(self, turn: "Turn") -> "Turn":
        """What is left when words say that the turn is that one instead. Raises Refused."""
        return turn

    def label(self) -> str:
        """Of the button that finishes it."""
        return "log turn"


@dataclass(frozen=True)
class Asking(Turn):
    """Every turn starts as a question, and a sign turns it into any other."""

    asker: Player
    cards: tuple[Card | None, ...] = ()  # None: not heard
    replies: tuple[Reply, ...] = ()
    ending: Sign | None = None  # NOBODY or UNHEARD
    naming: Literal["shows", "passes", "skipped"] = "shows"  # what the next player picked did
    unseen: bool = False  # the card last shown need not be named
    named: bool = False  # the asker was picked, and is not just the one whose turn it is

    def pick(self, pick: Pick, at: Progress) -> Turn:
        setup = at.setup
        if isinstance(pick, PickCard) and not self._was_shown(pick.card, setup):
            return self._toggled(pick.card, setup)
        if self.is_asked(setup):
            return self._answered(pick, setup)
        match pick:
            case NameCard(card) if card in self.cards:
                raise Refused(f"{card} is in the question already.")
            case NameCard(card):
                return self._toggled(card, setup)
            case Sign.UNHEARD:
                return replace(self, cards=(*self.cards, None))
            case PickPlayer() | Sign.NOBODY if self.cards:
                raise Refused("Name all the cards first, then who showed.")
            case _ if self.cards:
                raise Refused(NOT_NOW)
        return self._begun(pick, at)

    def is_asked(self, setup: Setup) -> bool:
        return len(self.cards) == setup.rules.question_size

    def sketch(self, at: Progress) -> Question:
        if not self.is_asked(at.setup):
            return Question(self.asker, (*self.cards, BLANK), self.replies)
        question = with_my_card(self._question(at.setup), at.setup)
        replies = question.replies
        if self._card_due(question, at.setup):
            replies = (*replies[:-1], replies[-1]._replace(card=BLANK))
        if self.naming != "shows":
            replies += (Reply(BLANK, self.naming),)
        if not (question.shows or self.ending):
            replies += (Reply(BLANK, "shows"),)
        return replace(question, replies=replies)

    def wants(self, at: Progress) -> Text:
        if not self.cards:
            return Text("Which cards?", buttons=self._other_turns(at))
        if not self.is_asked(at.setup):
            return Text("Which other card?", buttons=(UNHEARD,))
        question, answered = self.sketch(at), {reply.player for reply in self.replies}
        others = _players(at, (p for p in at.setup.after(self.asker) if p not in answered))
        if self.naming != "shows":
            return Text("Who said no?" if self.naming == "passes" else "Who?", buttons=others)
        if any(reply.card == BLANK for reply in question.replies):
            return Text("Which card was shown?", buttons=(UNHEARD,))
        if not self.entry(at):
            return Text("Who showed?", buttons=(*others, Button("nobody", Sign.NOBODY), UNHEARD))
        skipped = Button("someone wasn't asked", Sign.SKIPPED)
        if at.setup.answers == "all" and question.shows:
            return Text("Anyone else?", buttons=(*others, skipped))
        passers = [p for p in question.passers(at.setup) if p not in at.left]
        if not passers:
            return Text("")
        return Text(sentence(f"{Voice(at.setup).names(passers)} said no"), buttons=(skipped,))

    def _begun(self, pick: Pick, at: Progress) -> Turn:
        me = at.setup.me
        match pick:
            case PickPlayer(player) if player in at.setup.players:
                replies = tuple(reply for reply in self.replies if reply.player != player)
                return replace(self, asker=player, replies=replies, named=True)
            case Accuses(player) if player in at.order:
                return Accusing(player)
            case Sign.ACCUSES:
                # In a board game I may still accuse after asking, though the turn has moved on.
                mine = me and not self.named and at.turns_to_wait(me) == 0
                return Accusing(me if mine else self.asker)
            case Sign.MISSED_TURN:
                unheard = (None,) * at.setup.rules.question_size
                return Asking(self.asker, unheard, ending=Sign.UNHEARD)
            case Sign.NO_QUESTION:
                return NotPlaying(Pass(self.asker))
            case Sign.LEAVES:
                return NotPlaying(Leaves(BLANK))
            case Sign() if pick in SEEN:
                return Seeing(SEEN[pick][0])
        raise Refused("Name the cards first.")

    def _other_turns(self, at: Progress) -> tuple[Button, ...]:
        accuses: Pick = Sign.ACCUSES
        between_rivals = at.setup.me not in (at.last, self.asker) and not self.named
        if at.setup.rules.ask_then_accuse and at.last_asked and between_rivals:
            accuses = Accuses(at.last) if at.last in at.order else accuses
        return (
            Button("accuses", accuses),
            Button("saw a card", Sign.HAS),
            Button("didn't catch", Sign.MISSED_TURN),
            Button("no question", Sign.NO_QUESTION),
        )

    def _was_shown(self, card: Card, setup: Setup) -> bool:
        """Whether picking the card now can only mean that I showed it, or was shown it."""
        showers = {reply.player for reply in self.replies if reply.verb == "shows"}
        asked = self.is_asked(setup) and (card in self.cards or None in self.cards)
        if not (asked and setup.me) or any(reply.card == card for reply in self.replies):
            return False
        if self.asker == setup.me:
            return bool(showers) and card not in (*setup.hand, *setup.table)
        reaches_me = setup.answers == "all" or showers <= {setup.me}
        return reaches_me and not self.ending and (card in setup.hand or not setup.hand)

    def _toggled(self, card: Card, setup: Setup) -> "Asking":
        kind_of, cards = setup.deck.kind_of, list(self.cards)
        same_kind = [old for old in cards if old and kind_of[old] == kind_of[card]]
        if card in cards:
            cards.remove(card)
        elif same_kind and not setup.rules.any_two_cards:
            cards = [*(old for old in cards if old not in same_kind), card]
        elif not self.is_asked(setup):
            cards.append(card)
        elif None in cards:
            cards[cards.index(None)] = card
        else:
            raise Refused("The question has its cards. Pick one again to take it out.")
        replies = (r if r.card in cards else r._replace(card=None) for r in self.replies)
        return replace(self, cards=tuple(cards), replies=tuple(replies))

    def _answered(self, pick: Pick, setup: Setup) -> Turn:
        question = self._question(setup)
        match pick:
            case PickPlayer(self.asker):
                raise Refused("The asker cannot answer.")
            case PickPlayer(player) if player in setup.players:
                return self._with_reply(Reply(player, self.naming), setup)
            case NameCard(card):
                return self._with_reply(self._showing(card, question, setup), setup)
            case Sign.NOBODY:
                passes = tuple(reply for reply in self.replies if reply.verb != "shows")
                return Asking(self.asker, self.cards, passes, pick)
            case Sign.UNHEARD if self._card_due(with_my_card(question, setup), setup):
                return replace(self, unseen=True)
            case Sign.UNHEARD if not question.shows or setup.answers == "all":
                return replace(self, ending=pick, naming="shows")
            case Sign.SKIPPED | Sign.SAID_NO:
                return replace(self, naming="skipped" if pick is Sign.SKIPPED else "passes")
        raise Refused(NOT_NOW)

    def _showing(self, card: Card, question: Question, setup: Setup) -> Reply:
        if card not in self.cards and None not in self.cards:
            raise Refused("That card was not asked for.")
        unclaimed = not question.shows or setup.answers == "all"
        mine = card in setup.hand if setup.hand else unclaimed
        if setup.me and setup.me != self.asker and mine:
            return Reply(setup.me, "shows", card)
        if not question.shows:
            raise Refused("Say who showed first.")
        return question.shows[-1]._replace(card=card)

    def _with_reply(self, new: Reply, setup: Setup) -> "Asking":
        shows = new.verb == "shows"
        only = shows and setup.answers == "first"  # a second shower corrects the first
        kept = (
            reply
            for reply in self.replies
            if reply.player != new.player and not (only and reply.verb == "shows")
        )
        ending = None if only or (shows and self.ending is Sign.NOBODY) else self.ending
        return Asking(self.asker, self.cards, (*kept, new), ending)

    def _question(self, setup: Setup) -> Question:
        """With the card that I was shown, if my own hand leaves no choice."""
        replies = self.replies
        possible = [card for card in self.cards if card not in (*setup.hand, *setup.table)]
        if self.asker == setup.me and len(possible) == 1 and not self.unseen:
            replies = tuple(
                r._replace(card=r.card or possible[0]) if r.verb == "shows" else r for r in replies
            )
        return Question(self.asker, self.cards, replies, self.ending is Sign.UNHEARD)

    def _card_due(self, question: Question, setup: Setup) -> bool:
        """Whether I saw the card just shown, and have yet to say which it was."""
        if self.unseen or not question.replies:
            return False
        player, verb, card = question.replies[-1]
        saw = self.asker == setup.me or (player == setup.me and bool(setup.hand))
        return saw and verb == "shows" and card is None


@dataclass(frozen=True)
class Accusing(Turn):
    accuser: Player | None  # None once the last one named has been judged
    cards: tuple[Card, ...] = ()
    judged: tuple[Accusation, ...] = ()
    joining: tuple[Card, ...] | None = None  # my own accusation, waiting for its place

    def pick(self, pick: Pick, at: Progress) -> Turn:
        me = at.setup.me
        match pick:
            case NameCard() if self.joining is not None and len(self.joining) < len(KINDS):
                return replace(self, joining=one_of_each(self.joining, pick, at.setup))
            case NameCard() if self.accuser:
                return replace(self, cards=one_of_each(self.cards, pick, at.setup))
            case NameCard():
                raise Refused("Say who joins in first.")
            case PickPlayer(player) if not at.setup.rules.joint_accusations:
                return self._by(player, at)  # nobody joins in, so it corrects who accused
            case PickPlayer() if self.cards:
                raise Refused("First say whether this accusation was right or wrong.")
            case PickPlayer(player) | Accuses(player) if player not in self._may_join(at):
                raise Refused("That player cannot accuse now.")
            case Accuses(player) if player == me and self.accuser not in (None, me):
                return replace(self, joining=())
            case PickPlayer(player) | Accuses(player):
                return Accusing(player, (), self.judged)
            case Sign.RIGHT | Sign.WRONG if 0 < len(self.cards) < len(KINDS):
                raise Refused("Name all three cards, or none if they lay face down.")
            case Sign.RIGHT | Sign.WRONG if self.accuser:
                judged = (*self.judged, Accusation(self.accuser, self.cards, pick is Sign.RIGHT))
                return Accusing(me if self.joining else None, self.joining or (), judged)
        raise Refused(NOT_NOW)

    def sketch(self, at: Progress) -> Accusations:
        waiting = ((self.accuser, self.cards), (self.joining and at.setup.me, self.joining))
        open_ended = (Accusation(p, (*(cards or ()), BLANK), False) for p, cards in waiting if p)
        return Accusations((*self.judged, *open_ended))

    def wants(self, at: Progress) -> Text:
        if self.accuser is None:
            others = _players(at, self._may_join(at))
            return Text("Did anyone join in?" if others else "", buttons=others)
        if 0 < len(self.cards) < len(KINDS):
            return Text("Which other card?")
        cards = "" if self.cards else "Which cards, if you saw them? "
        verdicts = Button("right", Sign.RIGHT), Button("wrong", Sign.WRONG)
        return Text(f"{cards}Right or wrong?", buttons=verdicts)

    def _by(self, player: Player, at: Progress) -> "Accusing":
        if player not in at.order:
            raise Refused("That player cannot accuse now.")
        judged = tuple(each._replace(player=player) for each in self.judged)
        return replace(self, accuser=self.accuser and player, judged=judged)

    def _may_join(self, at: Progress) -> list[Player]:
        if self.judged and not at.setup.rules.joint_accusations:
            return []
        done = at.out | at.left | {each.player for each in self.judged}
        return [player for player in at.setup.seats if player not in done]


@dataclass(frozen=True)
class Seeing(Turn):
    verb: Verb
    holder: Holder | None = None
    cards: tuple[Card, ...] = ()
    witness: Player | None = None

    def pick(self, pick: Pick, at: Progress) -> Turn:
        match pick:
            case PickCard(card) if card in self.cards:
                return replace(self, cards=tuple(each for each in self.cards if each != card))
            case NameCard(card) if card not in self.cards:
                return replace(self, cards=(*self.cards, card))
            case PickPlayer(player) if self.verb == "shows" and self.holder and self.cards:
                return replace(self, witness=player)
            case PickPlayer(holder) if holder in at.setup.holders:
                return replace(self, holder=holder)
            case Sign() if pick in SEEN:
                return replace(self, verb=SEEN[pick][0], witness=None)
        raise Refused(NOT_NOW)

    def sketch(self, at: Progress) -> Glimpse:
        cards = (*self.cards, BLANK) if self._card_due else self.cards
        witness = (self.witness or BLANK) if self.verb == "shows" else None
        return Glimpse(self.holder or BLANK, self.verb, cards, witness)

    def wants(self, at: Progress) -> Text:
        if not self.holder:
            places = (place for place in (FACE_DOWN, ENVELOPE) if place in at.setup.holders)
            elsewhere = tuple(Button(place, PickPlayer(place)) for place in places)
            return Text("Whose card?", buttons=_players(at, at.setup.seats) + elsewhere)
        if not (self._card_due or self.entry(at)):
            return Text("Who saw it?", buttons=_players(at, at.setup.seats))
        verbs = tuple(Button(label, sign) for sign, (_, label) in SEEN.items())
        return Text("Which card?" if self._card_due else "Any more cards?", buttons=verbs)

    @property
    def _card_due(self) -> bool:
        return len(self.cards) < (2 if self.verb == "has one of" else 1)


@dataclass(frozen=True)
class NotPlaying(Turn):
    """A player asks nothing, or goes home."""

    what: Pass | Leaves

    def pick(self, pick: Pick, at: Progress) -> Turn:
        if isinstance(pick, PickPlayer) and pick.player in at.setup.players:
            return NotPlaying(replace(self.what, player=pick.player))
        raise Refused(NOT_NOW)

    def sketch(self, at: Progress) -> Entry:
        return self.what

    def wants(self, at: Progress) -> Text:
        if self.what.player != BLANK:
            return Text("")
        return Text("Who leaves?", buttons=_players(at, at.setup.seats))


def new_turn(at: Progress) -> Turn:
    return Accusing(at.must_accuse) if at.must_accuse else Asking(at.turn or at.setup.players[0])


def turn_of(entry: Entry) -> Turn:
    """The finished turn that would log the entry."""
    match entry:
        case Question(asker, cards, replies, missed):
            ending = Sign.UNHEARD if missed else None if entry.shows else Sign.NOBODY
            return Asking(asker, cards, replies, ending, unseen=True, named=True)
        case Accusations(declared):
            return Accusing(None, judged=declared)
        case Glimpse(holder, verb, cards, witness):
            return Seeing(verb, holder, cards, witness)
        case Pass(player) | Leaves(player):
            return NotPlaying(type(entry)(player))
        case _:
            assert_never(entry)


def with_my_card(question: Question, setup: Setup) -> Question:
    """The question with the card that I showed, if I hold only one of those asked."""
    mine = [card for card in question.heard if card in setup.hand]
    if len(mine) != 1 or None in question.cards:
        return question
    unnamed = Reply(str(setup.me), "shows")
    replies = (r._replace(card=mine[0]) if r == unnamed else r for r in question.replies)
    return replace(question, replies=tuple(replies))


def one_of_each(cards: tuple[Card, ...], pick: NameCard, setup: Setup) -> tuple[Card, ...]:
    """The cards with this one in place of any other of its kind, or without it if picked again."""
    if isinstance(pick, PickCard) and pick.card in cards:
        return tuple(card for card in cards if card != pick.card)
    by_kind = {setup.deck.kind_of[card]: card for card in (*cards, pick.card)}
    return tuple(by_kind[kind] for kind in KINDS if kind in by_kind)


def _players(at: Progress, players: Iterable[Player]) -> tuple[Button, ...]:
    voice = Voice(at.setup)
    return tuple(Button(voice.name(p), PickPlayer(p)) for p in players if p not in at.left)
