"""The one widget: a screenful of lines, repainted only where they have changed.

Textual would style and lay out a tree of widgets afresh at many turns, which takes far longer.
"""

from collections.abc import Sequence
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from textual.events import Click
from textual.filter import ANSIToTruecolor
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from assistant.game.errors import printable
from assistant.tui.spans import Line, Target
from assistant.tui.themes import style_of


class Lines(Widget, can_focus=False, inherit_css=False):
    class Clicked(Message):
        def __init__(self, target: Target, repeated: bool) -> None:
            super().__init__()
            self.target, self.repeated = target, repeated

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        self._strips: dict[int, Strip] = {}  # the lines that have been painted
        self._dark = True

    def show(self, new: Sequence[Line]) -> None:
        old, self.lines, dark = self.lines, new, self.app.current_theme.dark
        if len(old) != len(new) or dark != self._dark:
            self._dark, self._strips = dark, {}
            self.refresh()
        elif changed := [y for y, line in enumerate(new) if line != old[y]]:
            self._strips = {y: strip for y, strip in self._strips.items() if y not in changed}
            self.refresh(Region(0, changed[0], self.app.size.width, changed[-1] + 1 - changed[0]))

    def render_lines(self, crop: Region) -> list[Strip]:
        """With no border, padding or tint to add, Textual's own pass over each line is spared."""
        _, paper = self.background_colors
        # Our inks are true colours already, so only a filter such as NO_COLOR's has work to do.
        filters = [f for f in self.get_line_filters() if not isinstance(f, ANSIToTruecolor)]
        for y in {*crop.line_range} - self._strips.keys():
            self._strips[y] = _painted(self._line(y), self._dark)
            for each in filters:
                self._strips[y] = self._strips[y].apply_filter(each, paper)
        return [self._strips[y].crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def on_click(self, event: Click) -> None:
        x = event.x
        for text, _, target in self._line(event.y):
            if 0 <= x < cell_len(text) and target:
                self.post_message(self.Clicked(target, event.chain > 1))
            x -= cell_len(text)

    def _line(self, y: int) -> Line:
        return self.lines[y] if y < len(self.lines) else ()


def _painted(line: Line, dark: bool) -> Strip:
    """Neighbours in the same ink are joined, since every segment costs time further on."""
    runs = groupby((span for span in line if span.text), lambda span: span.ink)
    return Strip(
        Segment(printable("".join(span.text for span in run)), style_of(ink, dark))
        for ink, run in runs
    )
