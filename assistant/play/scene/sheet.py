"""The sheet: with nothing on it, with what discreet mode promises, and with everything."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from assistant.game.deck import Card
from assistant.game.entries import Accusations, Entry, Glimpse, Question
from assistant.game.setup import ENVELOPE, FACE_DOWN, Holder
from assistant.game.words import percent
from assistant.play.analysis import Analysis
from assistant.play.keys import card_keys, holder_keys
from assistant.play.prompt import Reading
from assistant.play.study import OpenShow
from assistant.play.telling import kind_name
from assistant.play.views import Cell, Column, Mark, Row, SheetView

if TYPE_CHECKING:
    from assistant.play.notepad import Notepad

HIDDEN = Cell(Mark.HIDDEN)
PLACES: dict[Holder, tuple[str, Literal["player", "face down", "envelope"]]] = {
    FACE_DOWN: ("Face down", "face down"),
    ENVELOPE: ("Envelope", "envelope"),
}


def public_sheet(notepad: "Notepad", reading: Reading) -> SheetView:
    setup, progress = notepad.game.setup, notepad.study.game.progress
    holders, keys = holder_keys(setup), card_keys(setup.deck, setup.edition)
    sketch = reading.draft.sketch()
    asked, answering = (
        ((), ()) if notepad.lookback.browsing else _named(sketch, notepad.window.secrets)
    )

    def column(holder: Holder) -> Column:
        name, kind = PLACES.get(holder, ("You" if holder == setup.me else holder, "player"))
        gone = holder in progress.out | progress.left
        return Column(
            holder, name, holders[holder], kind, holder == progress.turn, gone, holder in answering
        )

    def row(card: Card) -> Row:
        last = Cell(Mark.FACE_UP) if card in setup.table else HIDDEN
        cells = (*[HIDDEN] * (len(holders) - 1), last)
        return Row(card, kind_name(setup.deck.kind_of[card]), keys[card], card in asked, cells)

    unasked = (kind for kind, cards in setup.deck.kinds.items() if not {*cards} & {*asked})
    asking = isinstance(sketch, Question) and not setup.rules.any_two_cards
    wanted = kind_name(next(unasked, "")) if asking else ""
    cell = notepad.cursor
    cursor = cell and (setup.deck.cards.index(cell[1]), [*holders].index(cell[0]))
    return SheetView(tuple(map(column, holders)), tuple(map(row, setup.deck.cards)), cursor, wanted)


def discreet_sheet(sheet: SheetView, analysis: Analysis) -> SheetView:
    """No dots: a whole row of them would point to the answer."""
    rivals = [column.holder for column in sheet.columns if column.kind == "player"]
    rivals = rivals[sheet.columns[0].holder != sheet.columns[0].name :]

    def cell(holder: Holder, card: Card) -> Cell:
        return Cell(Mark.HAS) if holder in rivals and analysis.odds[card][holder] == 1 else HIDDEN

    return _filled(sheet, cell)


def open_sheet(
    sheet: SheetView, analysis: Analysis, shows: list[OpenShow], supposed: Analysis | None
) -> SheetView:
    before, markers = analysis.before, dict[tuple[Holder, Card], str]()
    for holder, cards, marker, _ in shows:
        markers |= {(holder, card): markers.get((holder, card), "") + marker for card in cards}

    def cell(holder: Holder, card: Card) -> Cell:
        odds = analysis.odds[card][holder]
        if odds == 1 and holder == ENVELOPE and not analysis.trusted:
            return Cell(Mark.OPEN)  # a star is as good as the alert
        if odds in (0, 1):
            new = bool(before and before.may_hold(holder, card) and not before.holder(card))
            return Cell(Mark.HAS if odds else Mark.HAS_NOT, new=new)
        if supposed and (odds := supposed.odds[card][holder]) in (0, 1):
            return Cell(Mark.HAS if odds else Mark.HAS_NOT, supposed=True)
        share = None if odds is None else percent(odds)
        return Cell(Mark.OPEN, share, markers.get((holder, card), ""), supposed=bool(supposed))

    return _filled(sheet, cell)


def _named(sketch: Entry, secrets: bool) -> tuple[tuple[Card, ...], tuple[Holder, ...]]:
    """The cards and the holders to light up. Only a question's are said aloud."""
    match sketch:
        case Question():
            return sketch.heard, tuple(show.player for show in sketch.shows)
        case Glimpse() if secrets:
            return sketch.cards, (sketch.holder,)
        case Accusations(declared=[*_, last]) if secrets:
            return last.cards, (last.player,)
    return (), ()


def _filled(sheet: SheetView, cell: Callable[[Holder, Card], Cell]) -> SheetView:
    def filled(row: Row) -> Row:
        pairs = zip(sheet.columns, row.cells, strict=True)
        return row._replace(
            cells=tuple(cell(c.holder, row.card) if old == HIDDEN else old for c, old in pairs)
        )

    return sheet._replace(rows=tuple(map(filled, sheet.rows)))
