"""Turns of a practice game, in which simulated rivals ask, answer and accuse."""

from dataclasses import dataclass, replace

from assistant.coach.practice import Practice
from assistant.game.deck import KINDS, Card
from assistant.game.entries import Entry, Question
from assistant.game.game import Game
from assistant.game.setup import Player
from assistant.game.words import listed
from assistant.tui import keys
from assistant.tui.drafts.accusation import with_one_of_its_kind
from assistant.tui.drafts.answer import AnswerDraft
from assistant.tui.drafts.draft import BLANK, MASK, Choice, Draft, Refused
from assistant.tui.drafts.question import ORDINALS, QuestionDraft


def practice_turn(practice: Practice, game: Game, player: Player, drill: bool) -> Draft:
    if player == game.setup.me:
        return MyQuestion(game.setup, practice, game, player)
    cards = practice.rival_move(game)
    if cards is None:
        return Showdown(game.setup, practice, game, player)
    turn = RivalQuestion(game.setup, practice, game, player, cards)
    return Drill(game.setup, turn, QuestionDraft(game.setup, player)) if drill else turn


@dataclass(frozen=True)
class PracticeDraft(Draft):
    practice: Practice
    game: Game
    player: Player  # whose turn it is
    cards: tuple[Card, ...] = ()

    def named(self) -> tuple[Card, ...]:
        return self.cards


@dataclass(frozen=True)
class MyQuestion(PracticeDraft):
    def with_card(self, card: Card) -> Draft:
        if card in self.cards or len(self.cards) == 2:
            raise Refused("A question names two different cards.")
        return replace(self, cards=(*self.cards, card))

    def with_sign(self, sign: str) -> Draft:
        if sign == keys.ACCUSES:
            return Showdown(self.setup, self.practice, self.game, self.player)
        return super().with_sign(sign)

    def text(self, secrets: bool) -> str:
        return f"You ask {', '.join([*self.cards, BLANK][:2])}"

    def wants(self) -> str:
        asked = len(self.cards)
        return "Enter asks the table." if asked == 2 else f"Press the {ORDINALS[asked]} card's key."

    def choices(self) -> list[Choice]:
        return [] if self.cards else [Choice(keys.ACCUSES, "accuse")]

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

    def text(self, secrets: bool) -> str:
        shown = (self.shown if secrets else MASK) if self.shown else BLANK
        return f"{self.player} asks {', '.join(self.cards)}" + f": You show {shown}" * bool(
            self.mine
        )

    def wants(self) -> str:
        return "Enter plays on." if self.entry() else "You can help: press the card that you show."

    def entry(self) -> Question | None:
        if self.mine and not self.shown:
            return None
        return self.practice.answer(self.game, self.player, self.cards, self.shown)


@dataclass(frozen=True)
class Showdown(PracticeDraft):
    """The user's accusation: their own, or one that joins a rival's."""

    def with_card(self, card: Card) -> Draft:
        if self._watching:
            raise Refused("You are out, and cannot join.")
        return replace(self, cards=with_one_of_its_kind(self.setup, self.cards, card))

    def text(self, secrets: bool) -> str:
        named = [card if secrets else MASK for card in self.cards] + [BLANK]
        mine = f"You accuse {', '.join(named[: len(KINDS)])}"
        if self.player == self.setup.me:
            return mine
        return f"{self.player} accuses!" + f" {mine}" * (not self._watching)

    def wants(self) -> str:
        if not self.entry():
            return "Press a suspect, a weapon and a location."
        if self.cards or self._watching:
            return "Enter opens the envelope."
        return "Press three cards to join in, or Enter to wait."

    def named(self) -> tuple[Card, ...]:
        return ()

    def entry(self) -> Entry | None:
        optional = self.player != self.setup.me and len(self.setup.players) > 2
        if len(self.cards) == len(KINDS) or (optional and not self.cards):
            return self.practice.accusation(self.game, self.player, self.cards)
        return None

    @property
    def _watching(self) -> bool:
        return self.setup.me in self.game.progress.out


@dataclass(frozen=True)
class Drill(Draft):
    """A rival's turn, told aloud, for the user to log with the keys of a real game."""

    turn: RivalQuestion
    keyed: Draft

    def press(self, key: str) -> Draft:
        return replace(self, keyed=self.keyed.press(key))

    def with_card(self, card: Card) -> Draft:
        return replace(self, keyed=self.keyed.with_card(card))

    def told(self) -> str:
        truth = replace(self.turn, shown=next(iter(self.turn.mine), None)).entry()
        shower = truth.shows[0].player if truth and truth.shows else "nobody"
        answer = "you must show a card" if self.turn.mine else f"{shower} shows a card"
        return f"Log this: {self.turn.player} asks {listed(self.turn.cards)}, and {answer}."

    def text(self, secrets: bool) -> str:
        return self.keyed.text(secrets)

    def wants(self) -> str:
        if self.keyed.entry() and not self.entry():
            return "That is not what happened. Backspace steps back."
        return self.keyed.wants()

    def choices(self) -> list[Choice]:
        return self.keyed.choices()[:-2] if isinstance(self.keyed, AnswerDraft) else []

    def named(self) -> tuple[Card, ...]:
        return self.keyed.named()

    def entry(self) -> Entry | None:
        keyed = self.keyed.entry()
        if not isinstance(keyed, Question) or set(keyed.cards) != set(self.turn.cards):
            return None
        shown = next((show.card for show in keyed.shows if show.card in self.turn.mine), None)
        truth = replace(self.turn, shown=shown).entry()
        return truth if replace(keyed, cards=self.turn.cards) == truth else None
