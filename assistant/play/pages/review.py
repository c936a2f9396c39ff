"""Looking back over a game."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.play.background import Job
from assistant.play.pages.page import WORKING, Page
from assistant.play.pages.small import FileNamePage
from assistant.play.views import Bar, Block, Button, Text, Tone
from assistant.storage.files import free_names

if TYPE_CHECKING:
    from assistant.coach.review import Review
    from assistant.play.window import Window


class ReviewPage(Page):
    title = "Review"

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self.game, self.review = self.play.game, Job(self._review)

    def secret(self) -> Iterable[Block]:
        if (review := self.window.need(self.review)) is None:
            yield WORKING
            return
        yield Text(review.verdict, Tone.STRONG)
        yield from (Text(gap, Tone.QUIET) for gap in review.gaps)
        yield Text("Envelopes still possible after each turn", Tone.HEADING)
        most, me = max(count or 1 for count in review.envelopes), self.game.setup.me
        names = ["", *(entry.whose_turn or "(no turn)" for entry in self.game.entries)]
        for turn, (name, count) in enumerate(zip(names, review.envelopes, strict=False)):
            label = f"{turn} {'You' if name == me else name}" if turn else "The deal"
            figure = ("?" if count is None else str(count)) + " ★ known" * (
                turn == review.solved_at
            )
            yield Bar(label, count and count / most, figure)
        if review.questions:
            yield Text("Your questions", Tone.HEADING)
        for turn, asked, advice in review.questions:
            coach = f"The coach would {advice.action} {' + '.join(advice.cards)}."
            if advice.action == "ask" and set(advice.cards) == set(asked):
                coach = "So would the coach."
            mine = " + ".join(card or "?" for card in asked)
            yield Text(f"You asked {mine}. {coach * (advice.action != 'none')}", margin=str(turn))

    def buttons(self) -> Iterable[Button]:
        if not self.window.remote and self.review.done and (review := self.review.result):
            yield self.button("copy", partial(self._copy, review), "c")
            yield self.button("save to a file", partial(self._save, review), "s")

    def _review(self) -> "Review":
        from assistant.coach.review import review

        return review(self.game, self.play.history)

    def _copy(self, review: "Review") -> None:
        self.window.requests.copy(review.markdown())
        self.window.message = Text("Asked the terminal to copy it. Not all can: if so, save it.")

    def _save(self, review: "Review") -> None:
        def save(path: Path) -> None:
            with path.open("x", encoding="utf-8") as stream:
                stream.write(review.markdown())

        usual = next(free_names(Path(f"{self.play.path and self.play.path.stem}-review.md")))
        self.window.open(FileNamePage(self.window, "Save the review as", usual, save))
