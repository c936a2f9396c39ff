"""A turn. It starts as a question, and a sign turns it into any other entry."""

from dataclasses import dataclass, replace

from assistant.game.deck import Card
from assistant.game.entries import Entry, Pass, Question, Reply
from assistant.game.setup import Player
from assistant.play import keys
from assistant.play.drafts.accusation import AccusationDraft
from assistant.play.drafts.answer import AnswerDraft, only_card_of_mine
from assistant.play.drafts.draft import Draft, Moment, Whole, key
from assistant.play.drafts.seen import VERBS, LeavingDraft, SeenDraft
from assistant.play.privacy import Refused
from assistant.play.telling import BLANK
from assistant.play.views import Button


def new_turn(at: Moment, player: Player | None = None) -> Draft:
    """The draft before any key: for that player, or else for whoever is next."""
    progress, me = at.progress, at.progress.setup.me
    if progress.must_accuse and not player:
        return AccusationDraft(at, progress.must_accuse)
    # In a board game the user may still accuse after asking, though the turn has moved on.
    accuser = me if me and not player and progress.turns_to_wait(me) == 0 else None
    return QuestionDraft(at, player or progress.turn or progress.setup.players[0], (), accuser)


@dataclass(frozen=True)
class QuestionDraft(Draft):
    asker: Player
    cards: tuple[Card | None, ...] = ()
    accuser: Player | None = None  # whose an accusation would be, if not the asker's

    def with_card(self, card: Card | None) -> Draft:
        if card is not None and card in self.cards:
            raise Refused(f"{card} is in the question already.")
        kind_of, cards = self.setup.deck.kind_of, self.cards
        if card and not self.setup.rules.any_two_cards:  # a second of a kind corrects the first
            cards = tuple(old for old in cards if not old or kind_of[old] != kind_of[card])
        if len(cards) + 1 < self.setup.rules.question_size:
            return replace(self, cards=(*cards, card))
        return AnswerDraft(self.at, Question(self.asker, (*cards, card)))

    def with_player(self, player: Player) -> Draft:
        if self.cards:
            raise Refused("Name all the cards first, then who showed.")
        return replace(self, asker=player, accuser=None)

    def with_sign(self, sign: str) -> Draft:
        if sign == keys.UNHEARD:
            return self.with_card(None)
        if self.cards:
            return super().with_sign(sign)
        if sign in VERBS:
            return SeenDraft(self.at, VERBS[sign])
        match sign:
            case keys.ACCUSES:
                return AccusationDraft(self.at, self.accuser or self.asker)
            case keys.PASSES:
                return Whole(self.at, Pass(self.asker))
            case keys.LEAVES:
                return LeavingDraft(self.at)
            case keys.MISSED_TURN:
                unheard = (None,) * self.setup.rules.question_size
                return Whole(self.at, Question(self.asker, unheard, missed=True))
        return super().with_sign(sign)

    def with_words(self, entry: Entry) -> Draft:
        if isinstance(entry, Question):
            mine, card = Reply(str(self.setup.me), "shows"), only_card_of_mine(entry, self.setup)
            replies = (r._replace(card=card) if r == mine else r for r in entry.replies)
            entry = replace(entry, replies=tuple(replies))
        return Whole(self.at, entry)

    def sketch(self) -> Entry:
        return Question(self.asker, (*self.cards, BLANK))

    def wants(self) -> str:
        return "Which other card?" if self.cards else "Which cards?"

    def choices(self) -> list[Button]:
        if self.cards:
            return [key(keys.UNHEARD, "didn't catch")]
        return [
            key(keys.ACCUSES, "accuses"),
            key(keys.HAS, "saw a card"),
            key(keys.UNHEARD, "didn't catch"),
            key(keys.PASSES, "no question"),
        ]
