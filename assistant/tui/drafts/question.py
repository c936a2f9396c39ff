"""A turn. It starts as a question, and a sign turns it into any other entry."""

from dataclasses import dataclass, replace

from assistant.game.deck import Card
from assistant.game.entries import Entry, Pass, Question
from assistant.game.setup import Player
from assistant.tui import keys
from assistant.tui.drafts.accusation import AccusationDraft
from assistant.tui.drafts.answer import AnswerDraft
from assistant.tui.drafts.draft import BLANK, Choice, Draft, Refused
from assistant.tui.drafts.glimpse import VERBS, GlimpseDraft

ORDINALS = ("first", "second", "third")


@dataclass(frozen=True)
class QuestionDraft(Draft):
    asker: Player
    cards: tuple[Card | None, ...] = ()
    out: frozenset[Player] = frozenset()
    accuser: Player | None = None  # whose an accusation would be, if not the asker's

    def with_card(self, card: Card | None) -> Draft:
        if card is not None and card in self.cards:
            raise Refused(f"{card} is in the question already.")
        kind_of, cards = self.setup.deck.kind_of, self.cards
        if card and not self.setup.rules.any_two_cards:  # a second of a kind corrects the first
            cards = tuple(old for old in cards if not old or kind_of[old] != kind_of[card])
        return self.asking((*cards, card))

    def asking(self, cards: tuple[Card | None, ...]) -> Draft:
        if len(cards) < self.setup.rules.question_size:
            return replace(self, cards=cards)
        return AnswerDraft(self.setup, Question(self.asker, cards))

    def with_player(self, player: Player) -> Draft:
        if self.cards:
            raise Refused("Name the cards first. Escape starts again, with another asker.")
        return replace(self, asker=player, accuser=None)

    def with_sign(self, sign: str) -> Draft:
        if sign == keys.UNHEARD:
            return self.with_card(None)
        if not self.cards:
            if sign == keys.ACCUSES:
                return AccusationDraft(self.setup, self.accuser or self.asker, out=self.out)
            if sign in VERBS:
                return GlimpseDraft(self.setup, VERBS[sign])
            if sign == keys.PASSES:
                return PassDraft(self.setup, self.asker)
            if sign == keys.MISSED_TURN:
                unheard = (None,) * self.setup.rules.question_size
                return AnswerDraft(self.setup, Question(self.asker, unheard, missed=True))
        return super().with_sign(sign)

    def text(self, secrets: bool) -> str:
        cards = [card or keys.UNHEARD for card in self.cards]
        return f"{self.says(self.asker, 'asks')} {', '.join([*cards, BLANK])}"

    def wants(self) -> str:
        return f"Press the {ORDINALS[len(self.cards)]} card's key."

    def choices(self) -> list[Choice]:
        if self.cards:
            return [Choice(keys.UNHEARD, "not heard")]
        return [
            Choice(keys.UNHEARD, "unheard"),
            Choice(keys.MISSED_TURN, "missed"),
            Choice(keys.PASSES, "pass"),
            Choice(keys.ACCUSES, "accuse"),
            Choice(keys.HAS, "glimpse"),
        ]

    def named(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.cards))


@dataclass(frozen=True)
class PassDraft(Draft):
    player: Player

    def text(self, secrets: bool) -> str:
        return self.says(self.player, "passes")

    def wants(self) -> str:
        return "A turn with no question. Enter logs it."

    def entry(self) -> Entry:
        return Pass(self.player)
