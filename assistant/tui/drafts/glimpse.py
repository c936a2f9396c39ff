"""Cards seen outside a question."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from assistant.game.deck import Card
from assistant.game.entries import Entry, Glimpse
from assistant.game.setup import ENVELOPE, FACE_DOWN, Holder, Player
from assistant.tui import keys
from assistant.tui.drafts.draft import BLANK, MASK, Choice, Draft, Refused

Verb: TypeAlias = Literal["has", "lacks", "reveals", "shows"]

VERBS: dict[str, Verb] = {
    keys.HAS: "has",
    keys.LACKS: "lacks",
    keys.REVEALS: "reveals",
    keys.SHOWS_TO: "shows",
}
PLACES = {keys.IN_ENVELOPE: ENVELOPE, keys.IS_FACE_DOWN: FACE_DOWN}


@dataclass(frozen=True)
class GlimpseDraft(Draft):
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

    def text(self, secrets: bool) -> str:
        who = self.says(self.holder, self.verb) if self.holder else f"{BLANK} {self.verb}"
        cards = ", ".join(card if secrets else MASK for card in self.cards) or BLANK
        return f"{who} {cards}" + f" to {self.witness or BLANK}" * (self.verb == "shows")

    def wants(self) -> str:
        if not self.holder:
            return "Who?"
        if not self.cards:
            return "Press the card's key."
        return "More cards, or Enter." if self.entry() else "Who saw it?"

    def choices(self) -> list[Choice]:
        if not self.holder:
            places = [Choice(key, at) for key, at in PLACES.items() if at in self.setup.holders]
            return self.seats(keys.seat_keys(self.setup)) + places
        if self.cards and not self.entry():
            return self.seats(p for p in keys.seat_keys(self.setup) if p != self.holder)
        return [Choice(key, verb + " to" * (verb == "shows")) for key, verb in VERBS.items()]

    def entry(self) -> Entry | None:
        if self.holder and self.cards and (self.witness or self.verb != "shows"):
            return Glimpse(self.holder, self.verb, self.cards, self.witness)
        return None
