"""A line of text that edits as Textual's Input does.

A mounted Input takes its keys from a queue of its own, where a burst can overtake an Enter. So
each editing key is tried on a spare one, here and now.
"""

import re
from typing import NamedTuple

from textual.actions import parse
from textual.binding import Binding
from textual.widgets import Input
from textual.widgets.input import Selection

from assistant.game.errors import is_control

ACTIONS = {each.key: each.action for each in Binding.make_bindings(Input.BINDINGS)}


class Typed(NamedTuple):
    text: str = ""
    anchor: int = 0  # the other end of the selection
    cursor: int = 0

    @classmethod
    def of(cls, text: str) -> "Typed":
        return cls(text, len(text), len(text))

    def inserting(self, text: str) -> "Typed":
        clean = "".join(char for char in re.sub(r"\s", " ", text) if not is_control(char))
        start, end = sorted((self.anchor, self.cursor))
        cursor = start + len(clean)
        return Typed(self.text[:start] + clean + self.text[end:], cursor, cursor)

    def edited(self, key: str) -> "Typed | None":
        """None for a key that does no editing, or that has none to do and is also a command."""
        idle = {"ctrl+c": self.anchor == self.cursor, "ctrl+e": self == Typed.of(self.text)}
        if key not in ACTIONS or key == "enter" or idle.get(key):
            return None
        spare = Input(self.text)
        spare.selection = Selection(self.anchor, self.cursor)
        _, action, arguments = parse(ACTIONS[key])
        getattr(spare, f"action_{action}")(*arguments)
        return Typed(spare.value, *spare.selection)
