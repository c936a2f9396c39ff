"""What happens outside a turn: cards are seen, and people leave."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from assistant.game.deck import Card
from assistant.game.entries import Entry, Glimpse, Leaves
from assistant.game.setup import ENVELOPE, FACE_DOWN, Holder, Player
from assistant.play import keys
from assistant.play.drafts.draft import Draft, Whole, key
from assistant.play.privacy import Refused
from assistant.play.telling import BLANK
from assistant.play.views import Button

Verb: TypeAlias = Literal["has", "lacks", "has one of", "reveals", "shows"]

VERBS: dict[str, Verb] = {
    keys.HAS: "has",
    keys.LACKS: "lacks",
    keys.HAS_ONE_OF: "has one of",
    keys.REVEALS: "reveals",
    keys.SHOWS_TO: "shows",
}
LABELS = ("has", "doesn't have", "has one of", "shows all", "shows one")
PLACES = {keys.IN_ENVELOPE: ENVELOPE, keys.IS_FACE_DOWN: FACE_DOWN}


@dataclass(frozen=True)
class SeenDraft(Draft):
    verb: Verb
    holder: Holder | None = None
    cards: tuple[Card, ...] = ()
    witness: Player | None = None

    def with_card(self, card: Card) -> Draft:
        if card in self.cards:
            raise Refused("That card is named already.")
        return replace(self, cards=(*self.cards, card))

    def with_player(self, player: Player) -> Draft:
        if self.verb == "shows" and self.holder and self.cards:
            return replace(self, witness=player)
        return replace(self, holder=player)

    def with_sign(self, sign: str) -> Draft:
        if sign in VERBS:
            return replace(self, verb=VERBS[sign], witness=None)
        if PLACES.get(sign) in self.setup.holders:
            return replace(self, holder=PLACES[sign])
        return super().with_sign(sign)

    def sketch(self) -> Entry:
        cards = self.cards + (BLANK,) * self._card_due()
        witness = (self.witness or BLANK) if self.verb == "shows" else None
        return Glimpse(self.holder or BLANK, self.verb, cards, witness)

    def wants(self) -> str:
        if not self.holder:
            return "Whose card?"
        if self._card_due():
            return "Which card?"
        return "Any more cards?" if self.entry() else "Who saw it?"

    def choices(self) -> list[Button]:
        if not self.holder:
            places = [key(sign, at) for sign, at in PLACES.items() if at in self.setup.holders]
            return self.seats(keys.seat_keys(self.setup)) + places
        if not (self._card_due() or self.entry()):
            return self.seats(p for p in keys.seat_keys(self.setup) if p != self.holder)
        return [
            key(s, label) for s, label in zip(VERBS, LABELS, strict=True) if VERBS[s] != self.verb
        ]

    def entry(self) -> Entry | None:
        ready = self.holder and not self._card_due() and (self.witness or self.verb != "shows")
        return self.sketch() if ready else None

    def _card_due(self) -> bool:
        return len(self.cards) < (2 if self.verb == "has one of" else 1)


@dataclass(frozen=True)
class LeavingDraft(Draft):
    def with_player(self, player: Player) -> Draft:
        return Whole(self.at, Leaves(player))

    def sketch(self) -> Entry:
        return Leaves(BLANK)

    def wants(self) -> str:
        return "Who leaves?"

    def choices(self) -> list[Button]:
        return self.seats(keys.seat_keys(self.setup))
