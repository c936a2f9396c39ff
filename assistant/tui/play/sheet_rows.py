"""The rows of the sheet. Each mark has its own shape, so none depends on colour."""

from dataclasses import dataclass

from textual.content import Content

from assistant.game.deck import Card
from assistant.game.setup import ENVELOPE, FACE_DOWN, Holder
from assistant.game.words import percent
from assistant.tui import keys
from assistant.tui.play.columns import KEY_WIDTH, Columns
from assistant.tui.play.desk import Cell, Desk, Privacy
from assistant.tui.play.position import MORE
from assistant.tui.text import FAINT, KEY, QUIET, bar, clickable, fitted, styled

HAS, LACKS, JUST_LACKS, VEILED = "✓", "·", "×", "░░"
SOLVED = "bold $text-warning"


@dataclass
class SheetRows:
    desk: Desk
    columns: Columns
    holders: list[Holder]  # the hands in view

    def head(self, corner: Content) -> Content:
        width = self.columns.envelope
        envelope = styled(" Envelope" if width > 8 else " Env.", "bold")
        return Content.assemble(
            fitted(corner, KEY_WIDTH + self.columns.name),
            *map(self._hand_head, self.holders),
            clickable(fitted(envelope, width), f"press({keys.IN_ENVELOPE!r})"),
        )

    def heading(self, kind: str) -> Content:
        position, deck = self.desk.position, self.desk.game.setup.deck
        solved = kind in map(deck.kind_of.get, position.sheet.held_by(ENVELOPE))
        note = " ★ solved" if solved and position.trusted and self.desk.secrets else ""
        text = Content.assemble((f" {kind.upper()}S", "bold $text-primary"), (note, SOLVED), " ")
        return text + styled("─" * (self.columns.width - text.cell_length - 1), "$foreground 15%")

    def row(self, card: Card) -> Content:
        setup = self.desk.game.setup
        key = keys.card_keys(setup.deck, setup.edition)[card]
        name = Content.assemble((f" {key} ", KEY), styled(card, self._name_style(card)))
        cells = [self._hand_cell(holder, card) for holder in self.holders]
        cells.append(self._envelope_cell(card))
        return Content.assemble(
            clickable(fitted(name, KEY_WIDTH + self.columns.name), f"press({key!r})"),
            *(
                self._pointable(cell, holder, card)
                for cell, holder in zip(cells, [*self.holders, ENVELOPE], strict=True)
            ),
        )

    def _hand_head(self, holder: Holder) -> Content:
        game, width = self.desk.position.game, self.columns.hand
        key = keys.seat_keys(game.setup).get(holder, keys.IS_FACE_DOWN)
        name = {game.setup.me: "You", FACE_DOWN: "Down"}.get(holder, holder)
        style = "bold underline" if holder == game.progress.turn else "bold"
        if holder in game.progress.out:
            style = f"strike {QUIET}"
        gap = " " * (width > 5)
        text = Content.assemble(" ", (key, KEY), gap, styled(name, style))
        return clickable(text.truncate(width, pad=True), f"press({key!r})")

    def _name_style(self, card: Card) -> str:
        draft, odds = self.desk.draft, self.desk.position.odds[card][ENVELOPE]
        if draft and card in draft.named():
            return "bold reverse"
        if not self.desk.secrets:
            return ""
        return SOLVED if odds == 1 and self.desk.position.trusted else QUIET if odds == 0 else ""

    def _hand_cell(self, holder: Holder, card: Card) -> Content:
        position, width = self.desk.position, self.columns.hand
        indent = " " * (1 if width < 6 else 2)
        odds = position.odds[card][holder]
        # Discreet mode veils the dots too: a whole row of them would point to the answer.
        rivals_card = odds == 1 and holder != position.game.setup.me
        if not (self.desk.secrets or (rivals_card and self.desk.privacy is Privacy.DISCREET)):
            return fitted(styled(indent + VEILED, "$foreground 12%"), width)
        if odds in (0, 1):
            return fitted(Content(indent) + self._mark(holder, card), width)
        room = width - len(indent) - 2
        markers = "".join(
            show.marker
            for show in position.open_shows
            if show.holder == holder and card in show.cards
        )
        if len(markers) > room:
            markers = markers[: room - 1] + MORE
        number = " ?" if odds is None else f"{percent(odds):2}"
        text = Content.assemble(indent, (number, QUIET), (markers, "bold $text-secondary"))
        return fitted(text, width)

    def _envelope_cell(self, card: Card) -> Content:
        position, width = self.desk.position, self.columns.envelope
        odds = position.odds[card][ENVELOPE]
        if card in position.game.setup.table:
            text = styled("face up" if width > 8 else "up", QUIET)
        elif not self.desk.secrets:
            text = styled(" " + VEILED, "$foreground 12%")
        elif odds == 1:
            label = "★ ENVELOPE" if width > 10 else "★ HERE" if width > 7 else "★"
            changed = " reverse" * position.changed(ENVELOPE, card)
            text = styled(label, SOLVED + changed) if position.trusted else styled(" ★?", QUIET)
        elif odds == 0:
            text = self._mark(ENVELOPE, card)
        elif odds is None:
            text = styled(" ?", QUIET)
        else:
            text = Content.assemble(f"{percent(odds):2} ", (bar(odds, width - 4), "$primary"))
        return fitted(Content(" ") + text, width)

    def _mark(self, holder: Holder, card: Card) -> Content:
        changed = self.desk.position.changed(holder, card)
        if self.desk.position.odds[card][holder]:
            return styled(f" {HAS} ", "bold $text-success" + " reverse" * changed)
        return (
            styled(f" {JUST_LACKS}", "bold $text-accent") if changed else styled(f" {LACKS}", FAINT)
        )

    def _pointable(self, text: Content, holder: Holder, card: Card) -> Content:
        setup = self.desk.game.setup
        if self.desk.cursor == Cell(holder, card):
            text = styled(text.plain, "bold reverse $text-primary")
        return clickable(
            text, f"cell({setup.holders.index(holder)}, {setup.deck.cards.index(card)})"
        )
