"""Looking back over a game."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from textual.binding import Binding
from textual.content import Content

from assistant.coach.review import Review, review
from assistant.game.entries import turn_taker
from assistant.game.game import Game
from assistant.storage.files import free_names
from assistant.tui.background import in_background
from assistant.tui.dialogs.dialog import Dialog
from assistant.tui.dialogs.simple import FileNameDialog
from assistant.tui.text import QUIET, bar, button, fitted, stacked, styled


class ReviewDialog(Dialog[None]):
    BINDINGS = [Binding("c", "copy"), Binding("s", "save")]

    def __init__(self, game: Game, path: Path) -> None:
        super().__init__("Review")
        self.game, self.path = game, path
        self.markdown = ""

    def buttons(self) -> Iterable[Content]:
        yield button("c", "copy", "copy")
        yield button("s", "save as Markdown", "save")
        yield from super().buttons()

    async def fill(self) -> None:
        found = await in_background(partial(review, self.game))
        self.markdown = found.markdown()
        self.text.show(stacked([*self._chart(found), *self._questions(found)]))

    def _chart(self, found: Review) -> Iterator[Content]:
        yield styled(found.summary, "bold")
        yield styled("\nPossible envelopes, turn by turn", QUIET)
        most, width = max(count or 1 for count in found.envelopes), min(40, self.size.width - 30)
        names = ["start", *(turn_taker(entry) or "" for entry in self.game.entries)]
        for turn, (name, count) in enumerate(zip(names, found.envelopes, strict=False)):
            yield Content.assemble(
                (f"{turn:3} ", QUIET),
                fitted(Content("You" if name == self.game.setup.me else name), 7),
                (bar(count / most, max(1, width)) if count else "", "$primary"),
                " ?" if count is None else f" {count}",
                (" ★ known" * (turn == found.solved_at), "bold $text-warning"),
            )

    def _questions(self, found: Review) -> Iterator[Content]:
        if found.questions:
            yield styled("\nYour questions, beside the coach's choice", QUIET)
        for each in found.questions:
            asked, advice = [card or "?" for card in each.asked], each.advice
            coach = f"coach: {advice.action} {', '.join(advice.cards)}"
            if advice.action == "ask" and set(advice.cards) == set(asked):
                coach = "✓ the coach's choice too"
            elif advice.action == "none":
                coach = "no advice"
            mine = Content(", ".join(asked).ljust(26))
            yield Content.assemble(
                (f"{each.turn:3} ", QUIET), mine, (f" {coach}", "$text-secondary")
            )

    def action_copy(self) -> None:
        if self.markdown:
            self.app.copy_to_clipboard(self.markdown)
            self.notify("Sent to the terminal's clipboard.", timeout=3)

    def action_save(self) -> None:
        def save(path: Path) -> None:
            with path.open("x", encoding="utf-8") as stream:
                stream.write(self.markdown)

        if self.markdown:
            suggestion = next(free_names(Path.cwd() / f"{self.path.stem}-review.md"))
            self.app.push_screen(FileNameDialog("Save the review as", suggestion, save))
