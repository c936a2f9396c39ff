"""Advice from the sheet's marks alone, for when there are no deals to weigh."""

from collections.abc import Sequence

from assistant.deduce.sheet import Sheet
from assistant.game.deck import Card
from assistant.game.setup import ENVELOPE, Setup


def likely_envelope(setup: Setup, sheet: Sheet) -> tuple[Card, ...]:
    return tuple(_likeliest_first(sheet, cards)[0] for cards in setup.deck.kinds.values())


def open_question(setup: Setup, sheet: Sheet, rooms: Sequence[Card]) -> tuple[Card, ...]:
    """A question about cards that are not yet ruled in or out. The envelope must be unsolved."""
    if setup.rules.any_two_cards:
        unplaced = [card for card in setup.deck.cards if sheet.holder(card) is None]
        return tuple(_likeliest_first(sheet, unplaced)[:2])
    suspect, weapon, room = likely_envelope(setup, sheet)
    return suspect, weapon, _likeliest_first(sheet, rooms or [room])[0]


def _likeliest_first(sheet: Sheet, cards: Sequence[Card]) -> list[Card]:
    """The fewer players who may hold a candidate, the likelier it is in the envelope."""
    return sorted(
        cards, key=lambda card: (not sheet.may_hold(ENVELOPE, card), len(sheet.holders(card)))
    )
