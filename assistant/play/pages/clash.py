"""Entries that cannot all be true: the cause, and the repairs."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from assistant.play.background import Job
from assistant.play.pages.page import WORKING, Page
from assistant.play.pages.why import numbered
from assistant.play.views import Block, Button, Text, Tone

if TYPE_CHECKING:
    from assistant.explain.repairs import Repair
    from assistant.play.window import Window

NO_REPAIR = "No small change fixes it. Look back through the log, and check your own cards."


class ClashPage(Page):
    title = "Fix turns that clash"

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self.study, self.in_full = self.play.study, False
        self.repairs, self.steps = Job(self._repairs), Job(self._steps)

    def secret(self) -> Iterable[Block]:
        need = self.window.need
        analysis = need(self.study.analysis)
        if analysis and not analysis.clashes:
            yield Text("Nothing clashes: all the turns can be true.")
            return
        if not (analysis and (conflict := need(self.study.conflict))):
            yield WORKING
            return
        yield from (Text(conflict.cause, Tone.TROUBLE), Text(""))
        if self.in_full:
            yield from numbered(steps) if (steps := need(self.steps)) else [WORKING]
        elif (repairs := need(self.repairs)) is None:
            yield WORKING
        else:
            yield Text(
                "What really happened? Likeliest first." if repairs else NO_REPAIR, Tone.QUIET
            )
            for number, repair in enumerate(repairs, 1):
                yield self.button(
                    repair.description, partial(self.play.change, repair.game), str(number)
                )

    def buttons(self) -> Iterable[Button]:
        if self.study.conflict.done:
            label = "the fixes" if self.in_full else "every step"
            yield self.button(label, partial(setattr, self, "in_full", not self.in_full), "=")

    def _repairs(self) -> "list[Repair]":
        from assistant.explain.repairs import find_repairs

        assert self.study.conflict.result
        return find_repairs(self.study.game, self.study.conflict.result)

    def _steps(self) -> list[str]:
        from assistant.explain.proof import refute

        assert self.study.conflict.result
        return refute(self.study.game, self.study.conflict.result.entries)
