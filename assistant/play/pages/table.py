"""The rarer parts of the set-up: the cards in the user's box, house rules, and seats."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from assistant.game.editions import EDITIONS
from assistant.game.errors import Unreadable
from assistant.game.names import folded, tidy
from assistant.game.notation import write_names
from assistant.game.notation.header import read_deck
from assistant.play.keys import SEATS
from assistant.play.pages.page import Page
from assistant.play.privacy import Refused
from assistant.play.telling import kind_name
from assistant.play.views import Block, Button, Text, Tone
from assistant.storage.preferences import OwnDeck

if TYPE_CHECKING:
    from assistant.play.pages.setup import SetupPage
    from assistant.play.window import Window

KEEP_AS = "Keep as"
USUAL = {None: "as the box says"}
DIRECTIONS = {"left": "to the left", "right": "to the right"}
ANSWERS = USUAL | {"first": "the first who can", "all": "everyone who can"}
LEFTOVERS = USUAL | {"dealt": "are dealt", "face up": "lie face up", "face down": "lie face down"}


class _TablePage(Page):
    has_secrets, has_focus = False, True

    def __init__(self, window: "Window", setup: "SetupPage") -> None:
        super().__init__(window)
        self.setup, self.form = setup, setup.form

    def buttons(self) -> Iterable[Button]:
        yield self.button("Done", self.submit, "enter")._replace(main=True)

    def submit(self) -> None:
        self.close()

    def outlasts_changes(self) -> bool:
        return self.setup.outlasts_changes()


class DeckPage(_TablePage):
    title = "The cards in my box"

    def public(self) -> Iterable[Block]:
        yield Text(
            "Rename, add or take out cards. An empty line brings back the usual ones.", Tone.QUIET
        )
        for kind, cards in self.form.deck.kinds.items():
            yield self.field(_label(kind), write_names(cards))
        name = self.setup.deck_name
        yield self.field(KEEP_AS, "" if name in EDITIONS else name, "a name, if you like")

    def submit(self) -> None:
        name, edition = tidy(self.lines[KEEP_AS].text)[:30], self.form.edition
        if folded(name) in EDITIONS:
            raise Refused("Choose another name for these cards.")
        lists = {f"{kind}s": self.lines[_label(kind)].text for kind in self.form.deck.kinds}
        try:
            deck = read_deck(lists, edition)
        except Unreadable as fault:
            raise Refused(fault.message) from None
        self.setup.decks[name := name or edition.name] = OwnDeck(edition, deck)
        self.setup.choose_deck(name)
        self.form.keep_as = name
        self.close()
        self.setup.deck_changed()


class HouseRulesPage(_TablePage):
    title = "House rules"

    def public(self) -> Iterable[Block]:
        form = self.form
        yield self.choice("Play goes", DIRECTIONS, form.direction, partial(self._set, "direction"))
        yield self.choice("Who shows", ANSWERS, form.answers, partial(self._set, "answers"))
        yield self.choice("Spare cards", LEFTOVERS, form.leftovers, partial(self._set, "leftovers"))
        for label, rule in (("Face down", "put_aside"), ("Face up", "turned_up")):
            number = getattr(form, rule)
            start, hint = "" if number is None else str(number), "how many, before the deal"
            yield self.field(label, start, hint, partial(self._count, rule))

    def _count(self, rule: str, text: str) -> None:
        if text.strip() and not (text.strip().isdecimal() and len(text) < 4):
            raise Refused("Type a number of cards.")
        self._set(rule, int(text) if text.strip() else None)

    def _set(self, rule: str, value: object) -> None:
        dealt = self.form.dealt
        setattr(self.form, rule, value)
        if self.form.dealt != dealt:
            self.form.sizes = None


class SeatsPage(_TablePage):
    title = "Seats"
    has_focus = False

    def public(self) -> Iterable[Block]:
        yield Text("Going left round the table. Choose a name to move it up one seat.", Tone.QUIET)
        for seat, (name, key) in enumerate(zip(self.form.seats, SEATS, strict=False)):
            yield self.button(name, partial(self._move_up, seat), key, f"seat {seat}")

    def _move_up(self, seat: int) -> None:
        names = self.form.seats[:]
        if seat:
            names[seat - 1], names[seat] = names[seat], names[seat - 1]
        self.setup.reseat(names if seat else [*names[1:], names[0]])


def _label(kind: str) -> str:
    return f"{kind_name(kind)}s".capitalize()
