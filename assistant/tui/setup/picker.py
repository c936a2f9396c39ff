"""The deck, for picking the user's hand and the face-up cards by key or by click."""

from itertools import zip_longest

from textual.content import Content
from textual.events import Key
from textual.message import Message
from textual.widget import Widget

from assistant.game.deck import Card
from assistant.tui.setup.form import Form
from assistant.tui.text import KEY, clickable, fitted, stacked, styled


class CardPicker(Widget, can_focus=True):
    class Picked(Message):
        """A card has been picked or put back."""

    class Submitted(Message):
        """Enter has been pressed."""

    def __init__(self, form: Form) -> None:
        super().__init__()
        self.form = form
        self.auto_links = False

    def render(self) -> Content:
        kinds, width = self.form.deck.kinds, max(14, self.size.width // 3)
        columns = [
            [
                styled(f"{kind.upper()}S", "bold $text-primary"),
                *(self._card(c, width) for c in cards),
            ]
            for kind, cards in kinds.items()
        ]
        rows = zip_longest(*columns, fillvalue=Content())
        return stacked(Content.assemble(*(fitted(cell, width) for cell in row)) for row in rows)

    def on_key(self, event: Key) -> None:
        picked = self.form.hand + self.form.table
        if event.key == "enter":
            self.post_message(self.Submitted())
        elif event.key == "backspace" and picked:
            self.pick(self.form.card_keys[picked[-1]])
        elif event.character:
            self.pick(event.character)

    def pick(self, key: str) -> None:
        for card, its_key in self.form.card_keys.items():
            if key == its_key:
                self.form.pick(card)
                self.post_message(self.Picked())

    def _card(self, card: Card, width: int) -> Content:
        key, name = self.form.card_keys[card], Content(card)
        if not self.app.has_class("-hidden") and card in self.form.hand + self.form.table:
            mine = card in self.form.hand
            sign = ("✓ hand" if mine else "↑ face up")[: 1 if width < 24 else None]
            style = "bold reverse " + ("$text-success" if mine else "$text-secondary")
            name = styled(name.truncate(width - len(sign) - 4).plain + f" {sign}", style)
        return clickable(Content.assemble((f"{key} ", KEY), name), f"pick({key!r})")
