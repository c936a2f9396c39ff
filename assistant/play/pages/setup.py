"""Setting up a game, real or practice."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from assistant.game.editions import EDITIONS
from assistant.game.errors import BadSetup, Unreadable
from assistant.game.notation import read_players, write_names
from assistant.play.actions import Do
from assistant.play.form import DEFAULT, Form
from assistant.play.line import Line
from assistant.play.pages.page import CARDS, Page
from assistant.play.pages.small import leave_game
from assistant.play.pages.table import DeckPage, HouseRulesPage, SeatsPage
from assistant.play.privacy import Privacy, Refused
from assistant.play.views import Block, Button, Text, Tone

if TYPE_CHECKING:
    from assistant.play.game_in_play import GameInPlay
    from assistant.play.window import Window

PLAYERS, HANDS = "Players", "Hands"
SCREENS = {False: "only I can see it", True: "others can see it"}
RIVALS = {
    "mixed": "each has their own habits",
    "casual": "they cross off what they see",
    "sharp": "they note every answer",
}


def next_form(play: "GameInPlay") -> Form:
    """The last real table. After a finished game there, the next player starts."""
    game = play.game if play.file and not (play.practice or play.is_demo) else None
    setup = game.setup if game else play.preferences.table()
    if setup is None:
        return Form(*play.preferences.all_decks()[DEFAULT])
    form = Form.of(setup, cards=False)
    if game and game.progress.ended:
        form.seat([player for player in setup.players if player not in game.progress.left])
        turns = filter(None, (entry.whose_turn for entry in game.entries))
        following = setup.after(next(turns, setup.players[0]))
        form.first_seat = next((form.seats.index(p) for p in following if p in form.seats), 0)
    mine = form.my_seat or 0
    form.seat(form.seats[mine:] + form.seats[:mine])  # as they were typed, with the user first
    return form


class SetupPage(Page):
    title = "New game"
    has_secrets, has_focus = False, True  # but for the cards picked

    def __init__(self, window: "Window", form: Form | None = None) -> None:
        super().__init__(window)
        self.form = form = form or next_form(self.play)
        self.decks = self.play.preferences.all_decks()
        named = (name for name, own in self.decks.items() if own == (form.edition, form.deck))
        self.deck_name = next(named, form.edition.name)
        self.edition_chosen = self.deck_name != form.usual_edition
        self.focus = CARDS if form.seats else PLAYERS
        self.names_fault = ""

    def public(self) -> Iterable[Block]:
        self.window.need(self.play.earlier)  # so that the coach has them by the first turn
        return self.fields()

    def fields(self) -> Iterable[Block]:
        form, sizes = self.form, self.form.hand_sizes
        editions = {
            name: f"{edition.title if name in EDITIONS else name} ({len(deck.cards)} cards)"
            for name, (edition, deck) in self.decks.items()
        }
        yield self.choice("Game", editions, self.deck_name, self.choose_deck)
        hint = "you first, then going left: Ann, Bob, Cat"
        yield self.field(PLAYERS, write_names(form.seats), hint, self._seat)
        seats = dict(enumerate(form.seats or ["the first player"]))
        mine: dict[int | None, str] = dict([*seats.items(), (None, "just watching")])
        yield self.choice("I am", mine, form.my_seat, form.sit)
        yield self.choice("Starts", seats, form.first_seat, partial(setattr, form, "first_seat"))
        if self.focus != HANDS and form.sizes is None:
            self.lines.pop(HANDS, None)
        if len(set(sizes)) > 1 or form.sizes or self.focus == HANDS:
            yield self.field(HANDS, ", ".join(map(str, sizes)), "cards each", self._deal)
        if not (self.window.remote or self.has_secrets):
            discreet = self.play.preferences.discreet
            yield self.choice("Screen", SCREENS, discreet, self._share_screen)
        yield from self._remarks()
        yield self._status()
        picked = dict.fromkeys(form.hand, "mine") | dict.fromkeys(form.table, "face up")
        yield self.cards(form.deck, form.edition, picked, form.pick)

    def buttons(self) -> Iterable[Button]:
        yield self.button("Start", self.start, "enter")._replace(main=True)
        yield from self.table_buttons()
        yield self.button("practice", self._practise, "f5")

    def table_buttons(self) -> Iterable[Button]:
        for label, page, key in (
            ("card names", DeckPage, "f3"),
            ("house rules", HouseRulesPage, "f4"),
            ("seats", SeatsPage, "f6"),
        ):
            yield self.button(label, partial(self.window.open, page(self.window, self)), key)

    def submit(self) -> None:
        if self.focus in self.lines:
            self.focus = CARDS
        else:
            self.start()

    def start(self) -> None:
        if missing := self.missing():
            raise Refused(missing)
        leave_game(self.window, partial(self.play.begin, self.form.setup()))

    def close(self) -> None:
        from assistant.play.pages.saved import SavedPage  # which opens this page in turn

        super().close()
        if not (self.window.pages or self.play.file):
            self.window.open(SavedPage(self.window))

    def missing(self) -> str:
        try:
            self.form.setup()
        except BadSetup as fault:
            return self.names_fault or fault.message
        return self.names_fault

    def choose_deck(self, name: str) -> None:
        self.deck_name, self.edition_chosen = name, True
        self.form.use(*self.decks[name])

    def reseat(self, names: list[str]) -> None:
        self.form.seat(names)
        self.lines[PLAYERS] = Line(write_names(names))

    def keep_deck(self) -> None:
        """For later games, if the user has changed it."""
        form, name = self.form, self.form.keep_as
        if name and not self.play.preferences.remember_deck(name, form.edition, form.deck):
            self.window.message = Text(
                "Your cards could not be kept for later games.", Tone.TROUBLE
            )

    def deck_changed(self) -> None:
        self.keep_deck()

    def _practise(self) -> None:
        self.window.open(PracticePage(self.window, self.form))

    def _share_screen(self, shared: bool) -> None:
        self.play.preferences.change("discreet", shared)
        self.window.peeking = False

    def _remarks(self) -> Iterable[Text]:
        """On what has changed without being asked for."""
        form = self.form
        if not self.edition_chosen and self.deck_name != DEFAULT:
            players, cards = len(form.seats), len(form.deck.cards)
            yield Text(f"With {players} players it is now the advanced deck, of {cards} cards.")
        if self.window.privacy is Privacy.DISCREET:
            peek = Button("peek", Do.PEEK, ";")
            yield Text("Discreet mode is on, so your cards won't show.", buttons=(peek,))

    def _status(self) -> Text:
        missing = self.missing()
        if not missing:
            return Text("Ready.", Tone.PROVEN)
        if missing.startswith("Pick") and not self.window.remote:
            missing += " Press Enter first." if self.focus in self.lines else " Press the letters."
        return Text(missing, Tone.STRONG)

    def _seat(self, text: str) -> None:
        try:
            (names, me), self.names_fault = read_players(text), ""
        except Unreadable as fault:
            self.names_fault = fault.message
            return
        self.form.seat(names)
        if me:
            self.form.sit(names.index(me))
        if not self.edition_chosen and self.deck_name != self.form.usual_edition:
            self.deck_name = self.form.usual_edition
            self.form.use(*self.decks[self.deck_name])

    def _deal(self, text: str) -> None:
        sizes = text.replace(",", " ").split()
        self.form.sizes = [int(size[:3]) if size.isdecimal() else 0 for size in sizes] or None


class PracticePage(Page):
    title = "Practice"
    has_secrets, has_focus = False, True

    def __init__(self, window: "Window", form: Form | None = None) -> None:
        super().__init__(window)
        self.form, self.rivals = form or next_form(self.play), "mixed"
        if not self.form.edition.rules.any_two_cards:
            self.form = Form(*self.play.preferences.all_decks()[DEFAULT], self.form.seats[:4])

    def public(self) -> Iterable[Block]:
        yield Text(
            "The computer deals, and plays the others. You log each turn, as in a real game."
        )
        yield self.choice("The others", RIVALS, self.rivals, partial(setattr, self, "rivals"))

    def buttons(self) -> Iterable[Button]:
        yield self.button("Deal", self.submit, "enter")._replace(main=True)

    def submit(self) -> None:
        try:
            setup = self.form.practice(self.rivals)
        except BadSetup as fault:
            raise Refused(fault.message) from None
        leave_game(self.window, partial(self.play.begin, setup))
