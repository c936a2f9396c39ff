"""Suppositions, and all that would follow from them. They belong to a window, and to no file."""

from assistant.game.entries import Entry
from assistant.play.background import Job
from assistant.play.study import Study


class WhatIf:
    def __init__(self, real: Study, entries: tuple[Entry, ...] = ()) -> None:
        self.game, self.entries = real.game, entries
        self.analysis = Study(real.game.then(*entries), real).analysis if entries else real.analysis
        self.why_not = Job(self._why_not)

    def read(self, words: str) -> Entry:
        """Raises Unreadable."""
        from assistant.explain.what_if import read_supposition

        return read_supposition(words, self.game)

    def _why_not(self) -> str:
        from assistant.explain.what_if import why_not

        return why_not(self.game, self.entries)
