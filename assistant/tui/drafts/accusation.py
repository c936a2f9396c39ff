"""An accusation, and those that join it."""

from dataclasses import dataclass, replace

from assistant.game.deck import KINDS, Card
from assistant.game.entries import Accusation, Accusations, Entry
from assistant.game.setup import Player, Setup
from assistant.tui import keys
from assistant.tui.drafts.draft import BLANK, MASK, Choice, Draft, Refused


def with_one_of_its_kind(setup: Setup, cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The cards with this one in place of any other of its kind."""
    by_kind = {setup.deck.kind_of[each]: each for each in (*cards, card)}
    return tuple(by_kind[kind] for kind in KINDS if kind in by_kind)


@dataclass(frozen=True)
class AccusationDraft(Draft):
    accuser: Player | None  # None once the last one named has been judged
    cards: tuple[Card, ...] = ()
    judged: tuple[Accusation, ...] = ()
    joining: tuple[Card, ...] = ()  # the user's own accusation, waiting for its place
    out: frozenset[Player] = frozenset()

    @property
    def declarer(self) -> Player | None:
        return self.judged[0].player if self.judged else self.accuser

    def with_card(self, card: Card) -> Draft:
        if self.accuser is None:
            raise Refused("Press the number of the player who joins first.")
        return replace(self, cards=with_one_of_its_kind(self.setup, self.cards, card))

    def with_player(self, player: Player) -> Draft:
        if self.cards:
            raise Refused("First say whether this accusation was right or wrong.")
        if player not in self._may_join():
            raise Refused("That player cannot accuse now.")
        return replace(self, accuser=player)

    def with_sign(self, sign: str) -> Draft:
        if self.accuser is None or sign not in (keys.RIGHT, keys.WRONG):
            return super().with_sign(sign)
        if 0 < len(self.cards) < len(KINDS):
            raise Refused("Name all three cards, or none if they lay face down.")
        verdict = Accusation(self.accuser, self.cards, sign == keys.RIGHT)
        done = AccusationDraft(self.setup, None, judged=(*self.judged, verdict), out=self.out)
        return done.joined(self.joining) if self.joining else done

    def joined(self, cards: tuple[Card, ...]) -> Draft:
        """With the user accusing these cards too, after whoever is being judged."""
        me = self.setup.me
        if me not in self._may_join():
            return self
        if self.accuser in (None, me):
            return replace(self, accuser=me, cards=cards)
        return replace(self, joining=cards)

    def text(self, secrets: bool) -> str:
        def said(player: Player, cards: tuple[Card, ...]) -> str:
            named = ", ".join(card if secrets else MASK for card in cards)
            return f"{self.says(player, 'accuses')} {named}".strip()

        parts = [f"{said(p, cards)}: {'right' if ok else 'wrong'}" for p, cards, ok in self.judged]
        if self.accuser:
            colon = ":" * (len(self.cards) == len(KINDS))
            parts.append(f"{said(self.accuser, self.cards)}{colon} {BLANK}")
        if self.joining and self.setup.me:
            parts.append(said(self.setup.me, self.joining))
        return "; ".join(parts)

    def wants(self) -> str:
        if self.accuser is None:
            return "Enter logs it. Did anyone join?" if self._may_join() else "Enter logs it."
        if not self.cards:
            return "The three cards if you saw them, then:"
        return "Was it" if len(self.cards) == len(KINDS) else "Press the next card's key."

    def choices(self) -> list[Choice]:
        if self.accuser is None:
            return self.seats(self._may_join())
        verdicts = [Choice(keys.RIGHT, "right"), Choice(keys.WRONG, "wrong")]
        return verdicts if len(self.cards) in (0, len(KINDS)) else []

    def entry(self) -> Entry | None:
        return None if self.accuser else Accusations(self.judged)

    def _may_join(self) -> list[Player]:
        if self.judged and not self.setup.rules.joint_accusations:
            return []
        done = self.out | {accusation.player for accusation in self.judged}
        return [player for player in keys.seat_keys(self.setup) if player not in done]
