"""A line of text and its cursor.

Widgets edit text in a queue of their own, where a burst of keys can overtake an Enter.
"""

import re
from typing import NamedTuple

from assistant.game.errors import is_control

LONGEST = 2500


class Line(NamedTuple):
    before: str = ""
    after: str = ""

    @property
    def text(self) -> str:
        return self.before + self.after

    def typed(self, text: str) -> "Line":
        clean = "".join(c for c in re.sub(r"\s", " ", text[:LONGEST]) if not is_control(c))
        return Line(self.before + clean[: LONGEST - len(self.text)], self.after)

    def edited(self, key: str) -> "Line | None":
        """None for a key that does no editing."""
        before, after = self
        return {
            "backspace": Line(before[:-1], after),
            "delete": Line(before, after[1:]),
            "left": Line(before[:-1], before[-1:] + after),
            "right": Line(before + after[:1], after[1:]),
            "home": Line("", before + after),
            "end": Line(before + after, ""),
            "ctrl+u": Line("", after),
            "ctrl+w": Line(before[: before.rstrip().rfind(" ") + 1], after),
        }.get(key)
