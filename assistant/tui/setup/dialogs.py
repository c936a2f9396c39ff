"""The rarer parts of the set-up: the deck's own cards, and house rules."""

from collections.abc import Iterable

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input

from assistant.game.deck import Deck
from assistant.game.editions import EDITIONS
from assistant.game.errors import Unreadable, is_control
from assistant.game.names import folded, tidy
from assistant.game.notation.header import read_deck
from assistant.tui.dialogs.dialog import Dialog
from assistant.tui.setup.fields import choice, row
from assistant.tui.setup.form import Form
from assistant.tui.text import QUIET, button, styled


class DeckDialog(Dialog[tuple[str, Deck]]):
    """Closes with the deck, and the name to keep it under: the edition's own, by default."""

    SECRECY = ""
    AUTO_FOCUS = "Input"

    def __init__(self, form: Form, name: str) -> None:
        hint = "Rename, swap, add or remove cards. An empty line brings back the edition's list."
        super().__init__("The cards in your box", styled(hint, QUIET))
        self.form = form
        self.lists = {
            f"{kind}s": Input(", ".join(cards), compact=True, select_on_focus=False)
            for kind, cards in form.deck.kinds.items()
        }
        self.deck_name = Input(
            "" if name in EDITIONS else name,
            placeholder="a name, for a deck of your own (optional)",
            max_length=30,
            compact=True,
        )

    def contents(self) -> Iterable[Widget]:
        yield from (row(kind.capitalize(), field) for kind, field in self.lists.items())
        yield from (row("Keep as", self.deck_name), self.text)

    def buttons(self) -> Iterable[Content]:
        yield button("Enter", "use this deck", "done")
        yield button("esc", "cancel", "close")

    def on_input_submitted(self) -> None:
        self.action_done()

    def action_done(self) -> None:
        name, edition = tidy(self.deck_name.value), self.form.edition
        try:
            if folded(name) in EDITIONS or any(map(is_control, name)):
                raise Unreadable("Choose another name for the deck.")
            deck = read_deck({kind: field.value for kind, field in self.lists.items()}, edition)
        except Unreadable as error:
            self.text.show(styled(f"✗ {error.message}", "bold $text-error"))
        else:
            self.dismiss((name or edition.name, deck))


class HouseRulesDialog(Dialog[None]):
    """Writes to the form as it closes."""

    SECRECY = ""
    AUTO_FOCUS = "Select"

    def __init__(self, form: Form) -> None:
        super().__init__("House rules")
        self.form = form
        usual = ("as the edition has it", "")
        self.direction = choice(
            [("to the left", "left"), ("to the right", "right")], form.direction
        )
        self.answers = choice(
            [usual, ("the first who can", "first"), ("everyone who can", "all")], form.answers or ""
        )
        ways = [("are dealt", "dealt"), ("lie face up", "face up"), ("lie face down", "face down")]
        self.leftovers = choice([usual, *ways], form.leftovers or "")
        self.put_aside, self.turned_up = (
            Input(
                "" if number is None else str(number),
                placeholder="cards, before the deal",
                restrict=r"[0-9]{0,2}",
                compact=True,
            )
            for number in (form.put_aside, form.turned_up)
        )

    def contents(self) -> Iterable[Widget]:
        yield row("Play goes", self.direction)
        yield row("Who shows", self.answers)
        yield row("Leftovers", self.leftovers)
        yield row("Face down", self.put_aside)
        yield row("Face up", self.turned_up)

    def buttons(self) -> Iterable[Content]:
        yield button("esc", "done", "close")

    def on_input_submitted(self) -> None:
        self.action_close()

    def action_close(self) -> None:
        form, dealt = self.form, self.form.dealt
        form.direction = self.direction.selection or "left"
        form.answers, form.leftovers = (
            self.answers.selection or None,
            self.leftovers.selection or None,
        )
        form.put_aside, form.turned_up = (
            int(field.value) if field.value else None for field in (self.put_aside, self.turned_up)
        )
        if form.dealt != dealt:
            form.sizes = None
        super().action_close()
