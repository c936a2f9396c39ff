"""Proofs on the screen."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from textual.binding import Binding
from textual.content import Content

from assistant.explain.news import newly_proved
from assistant.explain.voice import Voice, sentence
from assistant.explain.why import Explanation, safety, why_cell, why_envelope
from assistant.game.entries import Glimpse
from assistant.game.notation import write_entry
from assistant.tui.background import in_background
from assistant.tui.dialogs.dialog import Dialog
from assistant.tui.play.desk import Cell
from assistant.tui.play.position import Position
from assistant.tui.text import QUIET, button, stacked, styled


class WhyDialog(Dialog[Glimpse]):
    """For a cell, it can also log that the holder has the card, or lacks it."""

    BINDINGS = [Binding("plus", "mark('has')"), Binding("minus", "mark('lacks')")]

    def __init__(self, explain: Callable[[], Content], cell: Cell | None = None) -> None:
        super().__init__("Why?")
        self.explain, self.cell = explain, cell

    async def fill(self) -> None:
        self.text.show(await in_background(self.explain))

    def buttons(self) -> Iterable[Content]:
        if self.cell:
            yield button("+", "log: has it", "mark('has')")
            yield button("-", "log: lacks it", "mark('lacks')")
        yield from super().buttons()

    def action_mark(self, verb: Literal["has", "lacks"]) -> None:
        if self.cell:
            self.dismiss(Glimpse(self.cell.holder, verb, (self.cell.card,)))


def about_cell(position: Position, cell: Cell) -> Content:
    return _written(why_cell(position.game, position.sheet, *cell))


def about_alert(position: Position) -> Content:
    game, cards = position.game, position.solution or ()
    weak_links, verdict = safety(game, cards)
    advice = " Think back before you accuse:" * bool(weak_links)
    return stacked(
        [
            _written(why_envelope(game, cards)),
            Content.assemble(("\nHow safe is it? ", "bold"), verdict + advice),
            *(styled(f"{at + 1:3}  {write_entry(game.entries[at])}", QUIET) for at in weak_links),
        ]
    )


def about_entry(position: Position) -> Content:
    """All that the position's last entry proved, with a proof for each card that it placed."""
    game, sheet = position.game, position.sheet
    facts = newly_proved(position.before or sheet, sheet)
    summary = sentence(Voice(game.setup).facts(facts) or "it proved nothing new by itself")
    proofs = [about_cell(position, Cell(f.holder, f.cards[0])) for f in facts if f.claim == "has"]
    return Content("\n\n").join([styled(f"Turn {len(game.entries)}. {summary}"), *proofs])


def numbered(steps: Sequence[str]) -> Content:
    return stacked(Content.assemble((f"{n:2} ", QUIET), step) for n, step in enumerate(steps, 1))


def _written(explanation: Explanation) -> Content:
    return stacked([styled(explanation.claim, "bold $text-success"), numbered(explanation.steps)])
