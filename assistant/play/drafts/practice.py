"""Turns of a practice game, in which simulated rivals ask, answer and accuse."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from assistant.game.deck import KINDS, Card
from assistant.game.entries import Accusation, Accusations, Entry, Question, Reply
from assistant.game.game import Game
from assistant.game.setup import Player
from assistant.game.words import listed
from assistant.play import keys
from assistant.play.drafts.accusation import with_one_of_its_kind
from assistant.play.drafts.draft import Draft, Moment, key
from assistant.play.drafts.question import QuestionDraft
from assistant.play.privacy import Refused
from assistant.play.telling import BLANK
from assistant.play.views import Button

if TYPE_CHECKING:
    from assistant.coach.practice import Practice

UNANSWERED = (Reply(BLANK, "shows"),)


def practice_turn(practice: "Practice", game: Game, player: Player, log_rivals: bool) -> Draft:
    at = Moment(game.progress)
    if player == game.setup.me:
        return MyQuestion(at, practice, game, player)
    cards = practice.rival_move(game)
    if cards is None:
        return Showdown(at, practice, game, player)
    turn = RivalQuestion(at, practice, game, player, cards)
    return Dictation(at, turn, QuestionDraft(at, player)) if log_rivals else turn


@dataclass(frozen=True)
class PracticeDraft(Draft):
    practice: "Practice"
    game: Game
    player: Player  # whose turn it is
    cards: tuple[Card, ...] = ()

    ENDINGS = (": ?", ": wrong")  # the deal gives the answer
    ON_ENTER = "plays it"

    def with_words(self, entry: Entry) -> Draft:
        match self, entry:
            case MyQuestion(), Question(asker=self.player):
                return replace(self, cards=entry.heard)
            case MyQuestion() | Showdown(), Accusations(declared=[(self.setup.me, cards, _)]):
                return Showdown(self.at, self.practice, self.game, self.player, cards)
        raise Refused("A practice game takes only the turn that is being played.")


@dataclass(frozen=True)
class MyQuestion(PracticeDraft):
    def with_card(self, card: Card) -> Draft:
        if card in self.cards or len(self.cards) == 2:
            raise Refused("A question names two different cards.")
        return replace(self, cards=(*self.cards, card))

    def with_sign(self, sign: str) -> Draft:
        if sign == keys.ACCUSES:
            return Showdown(self.at, self.practice, self.game, self.player)
        return super().with_sign(sign)

    def sketch(self) -> Entry:
        return Question(self.player, (*self.cards, BLANK)[:2], UNANSWERED)

    def wants(self) -> str:
        return ("Which cards?", "Which other card?", "")[len(self.cards)]

    def choices(self) -> list[Button]:
        return [] if self.cards else [key(keys.ACCUSES, "accuse")]

    def entry(self) -> Entry | None:
        ready = len(self.cards) == 2
        return self.practice.answer(self.game, self.player, self.cards) if ready else None


@dataclass(frozen=True)
class RivalQuestion(PracticeDraft):
    shown: Card | None = None

    @property
    def mine(self) -> tuple[Card, ...]:
        """The user's cards among those asked, if the question gets as far as the user."""
        return self.practice.must_show(self.player, self.cards)

    def with_card(self, card: Card) -> Draft:
        if card not in self.mine:
            raise Refused("You have no such card to show." if self.mine else "It is not your turn.")
        return replace(self, shown=card)

    def sketch(self) -> Entry:
        mine = (Reply(str(self.setup.me), "shows", self.shown or BLANK),)
        return Question(self.player, self.cards, mine if self.mine else UNANSWERED)

    def wants(self) -> str:
        return "" if self.entry() else "You have one. Which card do you show?"

    def entry(self) -> Question | None:
        if self.mine and not self.shown:
            return None
        return self.practice.answer(self.game, self.player, self.cards, self.shown)


@dataclass(frozen=True)
class Showdown(PracticeDraft):
    """The user's accusation: their own, or one that joins a rival's."""

    def with_card(self, card: Card) -> Draft:
        if self._watching:
            raise Refused("You are out, and cannot join in.")
        return replace(self, cards=with_one_of_its_kind(self.setup, self.cards, card))

    def with_sign(self, sign: str) -> Draft:
        return replace(self, cards=()) if sign == keys.I_ACCUSE else super().with_sign(sign)

    def sketch(self) -> Entry:
        accusers = {self.player: ()} | ({} if self._watching else {str(self.setup.me): self.cards})
        return Accusations(tuple(Accusation(p, (*c, BLANK), False) for p, c in accusers.items()))

    def wants(self) -> str:
        if not self.entry():
            return "Name a suspect, a weapon and a room."
        if self.cards or self._watching:
            return ""
        return "Name three cards to join in, or just wait."

    def entry(self) -> Entry | None:
        optional = self.player != self.setup.me and len(self.setup.players) > 2
        if len(self.cards) == len(KINDS) or (optional and not self.cards):
            return self.practice.accusation(self.game, self.player, self.cards)
        return None

    @property
    def _watching(self) -> bool:
        return self.setup.me in self.game.progress.out


@dataclass(frozen=True)
class Dictation(Draft):
    """A rival's turn, told aloud, for the user to log as in a real game."""

    turn: RivalQuestion
    logged: Draft

    def press(self, key: str) -> Draft:
        return replace(self, logged=self.logged.press(key))

    def with_words(self, entry: Entry) -> Draft:
        return replace(self, logged=self.logged.with_words(entry))

    def told(self) -> str:
        truth = replace(self.turn, shown=next(iter(self.turn.mine), None)).entry()
        shower = truth.shows[0].player if truth and truth.shows else "nobody"
        answer = "You must show one" if self.turn.mine else f"Then {shower} shows a card"
        return f"Log this: {self.turn.player} asks for {listed(self.turn.cards)}. {answer}."

    def sketch(self) -> Entry:
        return self.logged.sketch()

    def wants(self) -> str:
        if self.logged.entry() and not self.entry():
            return "That is not all that happened. Check it, or go back."
        return self.logged.wants()

    def choices(self) -> list[Button]:
        return [button for button in self.logged.choices() if button.key.isdigit()]

    def entry(self) -> Entry | None:
        logged = self.logged.entry()
        if not isinstance(logged, Question) or set(logged.cards) != set(self.turn.cards):
            return None
        named = [show.card for show in logged.shows if show.card in self.turn.mine]
        only = self.turn.mine if len(self.turn.mine) == 1 else ()
        truth = replace(self.turn, shown=next(iter(named or only), None)).entry()
        showers = [[show.player for show in each.shows] for each in (logged, truth) if each]
        same = logged.asker == self.turn.player and not (logged.missed or logged.aside)
        return truth if truth and same and showers[0] == showers[1] else None
