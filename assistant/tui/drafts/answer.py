"""The answer to a question."""

from dataclasses import dataclass, replace
from typing import Literal

from assistant.game.deck import Card
from assistant.game.entries import Entry, Question, Reply
from assistant.game.setup import Player
from assistant.game.words import listed
from assistant.tui import keys
from assistant.tui.drafts.draft import BLANK, MASK, Choice, Draft, Refused


@dataclass(frozen=True)
class AnswerDraft(Draft):
    """The cards have been named, and the question is going round."""

    question: Question
    nobody: bool = False
    forgotten: bool = False  # the user has said that they do not recall the card last shown
    naming: Literal["shows", "passes", "skipped"] = "shows"  # what the next player pressed did

    def with_player(self, player: Player) -> Draft:
        if player == self.question.asker:
            raise Refused("The asker cannot answer.")
        mine = [card for card in self.question.heard if card in self.setup.hand]
        obvious = player == self.setup.me and self.naming == "shows" and len(mine) == 1
        card = mine[0] if obvious and None not in self.question.cards else None
        return self._with_reply(Reply(player, self.naming, card))

    def with_card(self, card: Card) -> Draft:
        me, shows = self.setup.me, self.question.shows
        if card not in self.question.cards and None not in self.question.cards:
            raise Refused("That card was not asked for.")
        if me and me != self.question.asker and card in self.setup.hand:
            return self._with_reply(Reply(me, "shows", card))
        if not shows:
            raise Refused("Press the number of the player who shows first.")
        return self._with_reply(shows[-1]._replace(card=card))

    def with_sign(self, sign: str) -> Draft:
        question = self.question
        if sign == keys.NOBODY:
            replies = tuple(reply for reply in question.replies if reply.verb != "shows")
            return AnswerDraft(self.setup, replace(question, replies=replies, missed=False), True)
        if sign == keys.UNHEARD and self._card_due():
            return replace(self, forgotten=True)
        if sign == keys.UNHEARD and not (question.shows and self.setup.answers == "first"):
            return AnswerDraft(self.setup, replace(question, missed=True))
        if sign in (keys.SKIPPED, keys.PASSES):
            return replace(self, naming="skipped" if sign == keys.SKIPPED else "passes")
        return super().with_sign(sign)

    def text(self, secrets: bool) -> str:
        question = self.question
        parts = [
            f"{self.says(player, verb)} {(card if secrets else MASK) if card else ''}".strip()
            for player, verb, card in question.replies
        ]
        if self._card_due():
            parts[-1] += f" {BLANK}"
        if self.naming != "shows":
            parts.append(f"{BLANK} {self.naming}")
        elif question.missed or not question.shows:
            parts.append("?" if question.missed else "nobody" if self.nobody else BLANK)
        cards = ", ".join(card or keys.UNHEARD for card in question.cards)
        return f"{self.says(question.asker, 'asks')} {cards}: {', '.join(parts)}"

    def wants(self) -> str:
        if self.naming != "shows":
            return "Who was skipped?" if self.naming == "skipped" else "Who passed?"
        if self._card_due():
            return "Press the key of the card shown."
        if not self.entry():
            return "Who shows?"
        if self.setup.answers == "all" and self.question.shows:
            return "Anyone else? Then Enter."
        passers = ["You" if p == self.setup.me else p for p in self.question.passers(self.setup)]
        return f"{listed(passers)} passed. Enter logs it." if passers else "Enter logs it."

    def choices(self) -> list[Choice]:
        answered = {reply.player for reply in self.question.replies}
        seats = self.seats(p for p in self.setup.after(self.question.asker) if p not in answered)
        skip = [Choice(keys.SKIPPED, "skipped"), Choice(keys.PASSES, "passed")]
        if self.naming != "shows":
            return seats
        if self._card_due():
            return [Choice(keys.UNHEARD, "forgotten")]
        if self.entry():
            return [*seats, skip[0]] if self.setup.answers == "all" and not self.nobody else skip
        return [*seats, Choice(keys.NOBODY, "nobody"), Choice(keys.UNHEARD, "missed"), skip[0]]

    def entry(self) -> Entry | None:
        answered = self.question.shows or self.question.missed or self.nobody
        ready = answered and self.naming == "shows" and not self._card_due()
        return self.question if ready else None

    def named(self) -> tuple[Card, ...]:
        return self.question.heard

    def _card_due(self) -> bool:
        """Whether the user saw the card just shown, and has yet to say which it was."""
        player, verb, card = (self.question.replies or (Reply("", "passes"),))[-1]
        saw = self.setup.me in (player, self.question.asker)
        return saw and verb == "shows" and card is None and not self.forgotten

    def _with_reply(self, new: Reply) -> Draft:
        shows = new.verb == "shows"
        only = shows and self.setup.answers == "first"  # a second shower corrects the first
        kept = (
            reply
            for reply in self.question.replies
            if reply.player != new.player and not (only and reply.verb == "shows")
        )
        missed = self.question.missed and not only
        question = replace(self.question, replies=(*kept, new), missed=missed)
        return AnswerDraft(self.setup, question, self.nobody and not shows)
