"""The answer to a question."""

from dataclasses import dataclass, replace
from typing import Literal

from assistant.explain.voice import Voice, sentence
from assistant.game.deck import Card
from assistant.game.entries import Entry, Question, Reply
from assistant.game.setup import Player, Setup
from assistant.play import keys
from assistant.play.drafts.draft import Draft, key
from assistant.play.privacy import Refused
from assistant.play.telling import BLANK
from assistant.play.views import Button


def only_card_of_mine(question: Question, setup: Setup) -> Card | None:
    mine = [card for card in question.heard if card in setup.hand]
    return mine[0] if len(mine) == 1 and None not in question.cards else None


@dataclass(frozen=True)
class AnswerDraft(Draft):
    """The cards have been named, and the question is going round."""

    question: Question
    nobody: bool = False
    settled: bool = False  # the card last shown need not be named
    naming: Literal["shows", "passes", "skipped"] = "shows"  # what the next player pressed did

    def with_player(self, player: Player) -> Draft:
        if player == self.question.asker:
            raise Refused("The asker cannot answer.")
        if self.naming != "shows":
            return self._with_reply(Reply(player, self.naming))
        draft = self._with_reply(Reply(player, "shows", self._only_card(player)))
        return replace(draft, settled=self.at.blind and player == self.setup.me)

    def with_card(self, card: Card) -> Draft:
        me, shows = self.setup.me, self.question.shows
        if card not in self.question.cards and None not in self.question.cards:
            raise Refused("That card was not asked for.")
        unclaimed = not shows or self.setup.answers == "all"
        mine = unclaimed if self.at.blind else card in self.setup.hand
        if me and me != self.question.asker and mine:
            return self._with_reply(Reply(me, "shows", card))
        if not shows:
            raise Refused("Say who showed first.")
        return self._with_reply(shows[-1]._replace(card=card))

    def with_sign(self, sign: str) -> Draft:
        question = self.question
        if sign == keys.NOBODY:
            replies = tuple(reply for reply in question.replies if reply.verb != "shows")
            return AnswerDraft(self.at, replace(question, replies=replies, missed=False), True)
        if sign == keys.UNHEARD and self._card_due():
            return replace(self, settled=True)
        if sign == keys.UNHEARD and not (question.shows and self.setup.answers == "first"):
            return AnswerDraft(self.at, replace(question, missed=True))
        if sign in (keys.SKIPPED, keys.PASSES):
            return replace(self, naming="skipped" if sign == keys.SKIPPED else "passes")
        return super().with_sign(sign)

    def sketch(self) -> Entry:
        replies = self.question.replies
        if self._card_due():
            replies = (*replies[:-1], replies[-1]._replace(card=BLANK))
        if self.naming != "shows":
            replies += (Reply(BLANK, self.naming),)
        if not (self.question.shows or self.question.missed or self.nobody):
            replies += (Reply(BLANK, "shows"),)
        return replace(self.question, replies=replies)

    def wants(self) -> str:
        if self.naming != "shows":
            return "Who was skipped?" if self.naming == "skipped" else "Who said no?"
        if self._card_due():
            return "Which card was shown?"
        if not self.entry():
            return "Who showed?"
        if self.setup.answers == "all" and self.question.shows:
            return "Anyone else?"
        passers = [p for p in self.question.passers(self.setup) if p not in self.at.progress.left]
        return sentence(f"{Voice(self.setup).names(passers)} said no") if passers else ""

    def choices(self) -> list[Button]:
        answered = {reply.player for reply in self.question.replies}
        seats = self.seats(p for p in self.setup.after(self.question.asker) if p not in answered)
        unheard, skipped = key(keys.UNHEARD, "didn't catch"), key(keys.SKIPPED, "skipped")
        if self.naming != "shows":
            return seats
        if self._card_due():
            return [unheard]
        if not self.entry():
            return [*seats, key(keys.NOBODY, "nobody"), unheard]
        return [*seats, skipped] if self.setup.answers == "all" and not self.nobody else [skipped]

    def entry(self) -> Entry | None:
        answered = self.question.shows or self.question.missed or self.nobody
        ready = answered and self.naming == "shows" and not self._card_due()
        return self.question if ready else None

    def _only_card(self, player: Player) -> Card | None:
        """What they showed, if the user saw it and their own hand leaves no choice."""
        setup, cards = self.setup, self.question.cards
        if player == setup.me:
            return only_card_of_mine(self.question, setup)
        possible = [card for card in cards if card not in (*setup.hand, *setup.table)]
        saw = self.question.asker == setup.me and not self.at.blind
        return possible[0] if saw and len(possible) == 1 else None

    def _card_due(self) -> bool:
        """Whether the user saw the card just shown, and has yet to say which it was."""
        player, verb, card = (self.question.replies or (Reply("", "passes"),))[-1]
        saw = self.setup.me in (player, self.question.asker)
        return saw and verb == "shows" and card is None and not self.settled

    def _with_reply(self, new: Reply) -> "AnswerDraft":
        shows = new.verb == "shows"
        only = shows and self.setup.answers == "first"  # a second shower corrects the first
        kept = (
            reply
            for reply in self.question.replies
            if reply.player != new.player and not (only and reply.verb == "shows")
        )
        missed = self.question.missed and not only
        question = replace(self.question, replies=(*kept, new), missed=missed)
        return AnswerDraft(self.at, question, self.nobody and not shows)
