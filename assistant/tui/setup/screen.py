"""The set-up screen, for a new game or to correct the one in play."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Input, Select

from assistant.game.deck import Deck
from assistant.game.editions import EDITIONS
from assistant.game.errors import BadSetup, printable
from assistant.game.names import split_list
from assistant.game.setup import Setup
from assistant.storage.preferences import OwnDeck, Preferences
from assistant.tui.setup.dialogs import DeckDialog, HouseRulesDialog
from assistant.tui.setup.fields import choice, refill, row
from assistant.tui.setup.form import Form
from assistant.tui.setup.picker import CardPicker
from assistant.tui.text import clickable, styled
from assistant.tui.widgets import Text

WATCHING = -1
RIVALS = (
    ("casual: they cross off the cards they see", "casual"),
    ("sharp: they note every answer", "sharp"),
)


class SetupScreen(Screen[Setup]):
    """Closes with the set-up. A practice game's has its seed."""

    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("f3", "deck", "deck"),
        Binding("f4", "house_rules", "house rules"),
        Binding("f5", "practice", "practice"),
        Binding("escape", "dismiss", "back"),
    ]

    def __init__(self, form: Form, preferences: Preferences, correcting: bool = False) -> None:
        super().__init__()
        self.form, self.preferences, self.correcting = form, preferences, correcting
        self.decks = preferences.all_decks()
        named = (name for name, own in self.decks.items() if own == (form.edition, form.deck))
        self.deck_name = next(named, form.edition.name)
        self.edition_chosen = correcting or self.deck_name != form.usual_edition

        self.edition = choice(self._editions(), self.deck_name)
        self.players = Input(
            ", ".join(form.seats),
            placeholder="you, then round the table to your left: Ann, Bob, Cat",
            max_length=500,
            compact=True,
        )
        self.me, self.starts = choice([("", 0)], 0), choice([("", 0)], 0)
        self.rivals = choice(RIVALS, form.rivals)
        self.sizes = Input(restrict=r"[0-9, ]*", max_length=40, compact=True)
        self.picker, self.status = CardPicker(form), Text(id="status")

    def compose(self) -> ComposeResult:
        yield Text(
            "Correct the set-up" if self.correcting else "Clue Assistant · new game", id="title"
        )
        with VerticalScroll(id="form", can_focus=False):
            yield row("Edition", self.edition)
            yield row("Players", self.players)
            yield row("I am", self.me)
            yield row("Starts", self.starts)
            yield row("Rivals", self.rivals)
            yield row("Hands", self.sizes)
            yield self.status
            yield self.picker
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._show_form()
        self.set_focus(self.picker if self.form.seats else self.players)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "practice" and self.correcting)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.input is self.sizes:
            self.form.sizes = [int(size) for size in event.value.replace(",", " ").split()] or None
            self._show_status()
            return
        self.form.seat(split_list(event.value))
        if not self.edition_chosen:
            self._use(self.form.usual_edition)
        self._show_form()

    def on_select_changed(self, event: Select.Changed) -> None:
        form, value = self.form, event.value
        if value != event.select.value:
            return  # already out of date
        if event.select is self.edition and value != self.deck_name:
            self.edition_chosen = True
            self._use(str(value))
        elif event.select is self.rivals:
            form.rivals = str(value)
        elif event.select is self.me and isinstance(value, int):
            form.my_seat = None if value == WATCHING else value
            form.hand[:] = form.hand if form.my_seat is not None else []
        elif event.select is self.starts and isinstance(value, int):
            form.first_seat = value
        self._show_deal()

    def on_input_submitted(self) -> None:
        self.picker.focus()

    def on_card_picker_picked(self) -> None:
        self._show_status()

    def on_card_picker_submitted(self) -> None:
        self.action_start()

    def on_descendant_focus(self) -> None:
        self._show_status()

    def action_pick(self, key: str) -> None:
        self.picker.pick(key)

    def action_start(self) -> None:
        try:
            setup = self.form.setup()
        except BadSetup as missing:
            self._show_trouble(missing.message)
        else:
            self.dismiss(setup)

    def action_practice(self) -> None:
        try:
            self.dismiss(self.form.practice())
        except BadSetup as fault:
            self._show_trouble(fault.message)

    def action_deck(self) -> None:
        def keep(result: tuple[str, Deck] | None) -> None:
            if result:
                name, deck = result
                self.decks[name], self.edition_chosen = OwnDeck(self.form.edition, deck), True
                self._use(name)
                self._show_form()
                self.form.keep_as = name
                if not self.correcting:  # a correction may yet be called off
                    self.remember_deck()

        self.app.push_screen(DeckDialog(self.form, self.deck_name), keep)

    def action_house_rules(self) -> None:
        self.app.push_screen(HouseRulesDialog(self.form), lambda _: self._show_deal())

    def remember_deck(self) -> None:
        """For later games, if the user has changed it."""
        form, name = self.form, self.form.keep_as
        if name and not self.preferences.remember_deck(name, form.edition, form.deck):
            self.app.notify("The deck could not be saved for later games.", severity="warning")

    def _use(self, name: str) -> None:
        self.deck_name = name
        self.form.use(*self.decks[name])

    def _editions(self) -> list[tuple[str, str]]:
        return [
            (f"{edition.title if name in EDITIONS else name} ({len(deck.cards)} cards)", name)
            for name, (edition, deck) in self.decks.items()
        ]

    def _show_form(self) -> None:
        form = self.form
        seats = [
            (printable(name), seat) for seat, name in enumerate(form.seats or ["the first player"])
        ]
        with self.prevent(Select.Changed):
            refill(self.edition, self._editions(), self.deck_name)
            me = WATCHING if form.my_seat is None else form.my_seat
            refill(self.me, [*seats, ("just watching", WATCHING)], me)
            refill(self.starts, seats, form.first_seat)
        self._show_deal()

    def _show_deal(self) -> None:
        sizes = self.form.hand_sizes
        with self.prevent(Input.Changed):
            self.sizes.value = ", ".join(map(str, sizes))
        if isinstance(self.sizes.parent, Widget):
            self.sizes.parent.display = len(set(sizes)) > 1 or self.form.sizes is not None
        self._show_status()

    def _show_status(self) -> None:
        self.picker.refresh(layout=True)
        try:
            self.form.setup()
        except BadSetup as missing:
            how = ""
            if missing.key in ("hand", "table"):
                how = (
                    " Press its letter, or click."
                    if self.picker.has_focus
                    else " Enter moves to the cards."
                )
            self.status.show(styled(missing.message + how, "bold $text-accent"))
        else:
            label = " Enter applies it " if self.correcting else " Enter starts the game "
            self.status.show(clickable(styled(label, "bold reverse $text-success"), "start"))

    def _show_trouble(self, message: str) -> None:
        self.status.show(styled(f"✗ {message}", "bold $text-error"))
