"""The decks to choose from: the editions as the user's boxes have them, and the user's own."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Self

from assistant.game.deck import KINDS, Card, Deck
from assistant.game.editions import EDITIONS, edition_named
from assistant.game.edits import card_renames
from assistant.game.errors import BadSetup
from assistant.game.names import tidy
from assistant.game.records import record
from assistant.play.pages.setup.form import DEFAULT, LARGER, Form, HouseRules
from assistant.storage.preferences import OwnDeck

BASIC, ADVANCED = EDITIONS[DEFAULT].deck, EDITIONS[LARGER].deck
EXTRAS = tuple(card for card in ADVANCED.cards if card not in BASIC.cards)


@record
class Decks:
    own: Mapping[str, OwnDeck]  # an edition's name holds the user's printing of it

    def named(self, name: str) -> OwnDeck:
        if name in self.own:
            return self.own[name]
        edition = edition_named(name)
        assert edition
        return OwnDeck(edition, edition.deck)

    def title(self, name: str) -> str:
        edition = self.named(name).edition
        return edition.title if name == edition.name else name

    def keeping(self, form: Form) -> Self:
        """With the form's deck. The card game's two decks are one box, and stay in step."""
        own = {**self.own, form.box: OwnDeck(form.edition, form.deck)}
        basic, advanced = self.named(DEFAULT), self.named(LARGER)
        with suppress(BadSetup):
            if form.box == DEFAULT and LARGER in own and self._is_one_box:
                more = (
                    [card for card in advanced.deck.kinds[kind] if card not in basic.deck.cards]
                    for kind in KINDS
                )
                own[LARGER] = advanced._replace(deck=_with(form.deck, *more))
            if form.box == LARGER and self._is_one_box:
                now = card_renames(self._advanced({}), form.deck, {}, rest=False)
                cards = ([now.get(c, "") for c in basic.deck.kinds[kind]] for kind in KINDS)
                own[DEFAULT] = basic._replace(deck=with_cards(form.deck, *cards))
        usual = {name for name, (e, deck) in own.items() if (e.name, e.deck) == (name, deck)}
        return replace(self, own={name: own[name] for name in own if name not in usual})

    def using(self, name: str, form: Form) -> Form:
        """House rules outlast a change of box, but not one between card game and board game."""
        edition, deck = self.named(name)
        with suppress(BadSetup):  # `fault` names it
            deck = self._advanced({}) if name == LARGER else deck
            deck = self._advanced(form.typed) if name == LARGER else deck
        usual = HouseRules(form.rules.direction, form.rules.answers)
        rules = form.rules if edition.rules == form.edition.rules else usual
        return replace(form, box=name, edition=edition, deck=deck, rules=rules)

    def usual(self, form: Form) -> str:
        """The card game's deck for that many, unless it would lose the user's own names."""
        if DEFAULT in self.own and _sizes(self.own[DEFAULT].deck) != _sizes(BASIC):
            return DEFAULT if form.box == DEFAULT else form.box
        if not self._is_one_box:
            return form.box
        return DEFAULT if len(form.seats) in (0, 1, 3, 4) else LARGER

    def unnamed(self, form: Form) -> tuple[Card, ...]:
        """The advanced deck's extra cards, if the user has names for the others only."""
        return EXTRAS if form.box == LARGER and self._lacks_extras else ()

    def fault(self, form: Form) -> str:
        """With the names of those extra cards."""
        try:
            if self.unnamed(form):
                self._advanced(form.typed)
        except BadSetup as fault:
            return fault.message
        return ""

    @property
    def _lacks_extras(self) -> bool:
        basic = self.own.get(DEFAULT)
        return bool(basic and LARGER not in self.own and _sizes(basic.deck) == _sizes(BASIC))

    @property
    def _is_one_box(self) -> bool:
        basic, advanced = self.named(DEFAULT).deck, self.named(LARGER).deck
        return self._lacks_extras or {*basic.cards} <= {*advanced.cards}

    def _advanced(self, typed: Mapping[str, str]) -> Deck:
        """Raises BadSetup."""
        if not self._lacks_extras:
            return self.named(LARGER).deck
        more = (
            [tidy(typed.get(card, "")) or card for card in cards if card in EXTRAS]
            for cards in ADVANCED.kinds.values()
        )
        return _with(self.own[DEFAULT].deck, *more)


def with_cards(deck: Deck, *lists: list[Card]) -> Deck:
    """Raises BadSetup."""
    suspects, weapons, locations = map(tuple, lists)
    return replace(deck, suspects=suspects, weapons=weapons, locations=locations)


def _with(deck: Deck, *more: list[Card]) -> Deck:
    lists = zip(deck.kinds.values(), more, strict=True)
    return with_cards(deck, *([*cards, *others] for cards, others in lists))


def _sizes(deck: Deck) -> list[int]:
    return [len(cards) for cards in deck.kinds.values()]
