"""A game: its set-up and its log. Everything else is derived from these two."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Self

from assistant.game.entries import Comments, Entry
from assistant.game.progress import Progress
from assistant.game.setup import Setup

MAX_ENTRIES = 5000


@dataclass(frozen=True)
class Game:
    setup: Setup
    entries: tuple[Entry, ...] = ()
    title: str = ""
    # By header key, with "title" for the title's line and "end" for the foot of the file.
    comments: Mapping[str, Comments] = field(default_factory=dict, compare=False)

    @cached_property
    def progress(self) -> Progress:
        """Raises Unreadable if some entry cannot stand where it does."""
        return reduce(Progress.after, self.entries, Progress(self.setup))

    def then(self, *entries: Entry) -> Self:
        """The game with more entries at its end."""
        return replace(self, entries=self.entries + entries)

    def until(self, count: int) -> Self:
        """The game as it stood after that many entries."""
        return replace(self, entries=self.entries[:count])
