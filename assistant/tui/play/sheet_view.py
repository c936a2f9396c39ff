"""The sheet. Its cells scroll under fixed names and a fixed envelope column."""

from textual.content import Content
from textual.events import MouseScrollDown, MouseScrollUp
from textual.widget import Widget

from assistant.game.deck import Card
from assistant.game.setup import ENVELOPE
from assistant.tui.play.columns import Columns, hand_columns
from assistant.tui.play.desk import Cell, Desk
from assistant.tui.play.sheet_rows import SheetRows
from assistant.tui.text import KEY, clickable, stacked, styled


class SheetView(Widget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.auto_links = False
        self._top = self._left = 0  # the first row and the first hand in view

    @property
    def full_height(self) -> int:
        deck = self.desk.game.setup.deck
        return 1 + len(deck.kinds) + len(deck.cards)

    def render(self) -> Content:
        setup, outline = self.desk.game.setup, self._outline()
        columns, hands = Columns.within(setup, self.size.width), hand_columns(setup)
        spare_rows, spare_hands = len(outline) - self._room, len(hands) - columns.hands
        self._top = max(0, min(self._top, spare_rows))
        self._left = max(0, min(self._left, spare_hands))
        arrows = (
            (" ▲ ", "page(-1, 0)", self._top > 0),
            (" ▼ ", "page(1, 0)", self._top < spare_rows),
            (" ◀ ", "page(0, -1)", self._left > 0),
            (" ▶ ", "page(0, 1)", self._left < spare_hands),
        )
        corner = [clickable(styled(sign, KEY), action) for sign, action, more in arrows if more]
        rows = SheetRows(self.desk, columns, hands[self._left :][: columns.hands])
        lines = (
            rows.row(card) if card else rows.heading(kind) if kind else Content()
            for kind, card in outline[self._top :][: self._room]
        )
        return stacked([rows.head(Content.assemble(*corner)), *lines])

    def page(self, down: int, right: int) -> None:
        self._top += down * max(1, self._room - 2)
        self._left += right * 2
        self.refresh()

    def move_cursor(self, down: int, right: int) -> None:
        setup, cursor = self.desk.game.setup, self.desk.cursor
        holders, cards = [*hand_columns(setup), ENVELOPE], setup.deck.cards
        row, column = 0, len(holders) - 1
        if cursor:
            row = (cards.index(cursor.card) + down) % len(cards)
            column = (holders.index(cursor.holder) + right) % len(holders)
        self.desk.cursor = Cell(holders[column], cards[row])
        self.reveal(cards[row])
        if holders[column] != ENVELOPE:
            in_view = Columns.within(setup, self.size.width).hands
            self._left = max(min(self._left, column), column - in_view + 1)

    def reveal(self, card: Card) -> None:
        row = [named for _, named in self._outline()].index(card)
        self._top = max(min(self._top, row - 1), row - self._room + 1)

    def follow_question(self) -> None:
        """On a sheet that scrolls, bring up the keys of the kind that is wanted next."""
        draft, setup = self.desk.draft, self.desk.game.setup
        if draft and not setup.rules.any_two_cards:
            wanted = (
                cards for cards in setup.deck.kinds.values() if not {*cards} & {*draft.named()}
            )
            for card in reversed(next(wanted, ())):
                self.reveal(card)

    def on_mouse_scroll_down(self, _: MouseScrollDown) -> None:
        self._top += 1
        self.refresh()

    def on_mouse_scroll_up(self, _: MouseScrollUp) -> None:
        self._top -= 1
        self.refresh()

    @property
    def _room(self) -> int:
        return max(1, self.size.height - 1)

    def _outline(self) -> list[tuple[str, Card]]:
        """Each row's kind or card. Headings give way if that is enough to show every card."""
        deck, height = self.desk.game.setup.deck, self.size.height
        headings = not len(deck.cards) < height < self.full_height
        gaps = height >= self.full_height + len(deck.kinds)
        rows = []
        for kind, cards in deck.kinds.items():
            rows += [("", "")] * gaps + [(kind, "")] * headings + [("", card) for card in cards]
        return rows
