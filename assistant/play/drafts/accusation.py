"""An accusation, and those that join it."""

from dataclasses import dataclass, replace

from assistant.game.deck import KINDS, Card
from assistant.game.entries import Accusation, Accusations, Entry
from assistant.game.setup import Player, Setup
from assistant.play import keys
from assistant.play.drafts.draft import Draft, key
from assistant.play.privacy import Refused
from assistant.play.telling import BLANK
from assistant.play.views import Button


def with_one_of_its_kind(setup: Setup, cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The cards with this one in place of any other of its kind."""
    by_kind = {setup.deck.kind_of[each]: each for each in (*cards, card)}
    return tuple(by_kind[kind] for kind in KINDS if kind in by_kind)


@dataclass(frozen=True)
class AccusationDraft(Draft):
    accuser: Player | None  # None once the last one named has been judged
    cards: tuple[Card, ...] = ()
    judged: tuple[Accusation, ...] = ()
    joining: tuple[Card, ...] | None = None  # the user's own accusation, waiting for its place

    @property
    def declarer(self) -> Player | None:
        return self.judged[0].player if self.judged else self.accuser

    def with_card(self, card: Card) -> Draft:
        if self.joining is not None and len(self.joining) < len(KINDS):
            return replace(self, joining=with_one_of_its_kind(self.setup, self.joining, card))
        if self.accuser is None:
            raise Refused("Say who joins in first.")
        return replace(self, cards=with_one_of_its_kind(self.setup, self.cards, card))

    def with_player(self, player: Player) -> Draft:
        if self.cards:
            raise Refused("First say whether this accusation was right or wrong.")
        if player not in self._may_join():
            raise Refused("That player cannot accuse now.")
        return replace(self, accuser=player, joining=None)

    def with_sign(self, sign: str) -> Draft:
        me = self.setup.me
        if sign == keys.I_ACCUSE and me in self._may_join():
            mine = self.accuser in (None, me)
            return replace(self, accuser=me, cards=()) if mine else replace(self, joining=())
        if self.accuser is None or sign not in (keys.RIGHT, keys.WRONG):
            return super().with_sign(sign)
        if 0 < len(self.cards) < len(KINDS):
            raise Refused("Name all three cards, or none if they lay face down.")
        judged = (*self.judged, Accusation(self.accuser, self.cards, sign == keys.RIGHT))
        return AccusationDraft(self.at, me if self.joining else None, self.joining or (), judged)

    def sketch(self) -> Entry:
        waiting = ((self.accuser, self.cards), (self.joining and self.setup.me, self.joining))
        open_ended = (Accusation(p, (*(cards or ()), BLANK), False) for p, cards in waiting if p)
        return Accusations((*self.judged, *open_ended))

    def wants(self) -> str:
        if self.accuser is None:
            return "Did anyone join in?" if self._may_join() else ""
        if not self.cards:
            return "Which cards, if you saw them? Right or wrong?"
        return "Right or wrong?" if len(self.cards) == len(KINDS) else "Which other card?"

    def choices(self) -> list[Button]:
        if self.accuser is None:
            return self.seats(self._may_join())
        verdicts = [key(keys.RIGHT, "right"), key(keys.WRONG, "wrong")]
        return verdicts if len(self.cards) in (0, len(KINDS)) else []

    def entry(self) -> Entry | None:
        return None if self.accuser else Accusations(self.judged)

    def _may_join(self) -> list[Player]:
        if self.judged and not self.setup.rules.joint_accusations:
            return []
        done = self.at.progress.out | self.at.progress.left | {each.player for each in self.judged}
        return [player for player in keys.seat_keys(self.setup) if player not in done]
