"""The one widget: lines that scroll, and that repaint only where they have changed."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from assistant.game.errors import printable
from assistant.tui.spans import Line, Target
from assistant.tui.themes import style_of


class Lines(ScrollView, can_focus=False):
    lines: var[Sequence[Line]] = var(())
    rows = 0  # how high the layout means it to be, which Textual learns later
    _paper = Style(), True, 0  # looked up once for each paint, not for each line

    class Clicked(Message):
        def __init__(self, target: Target, repeated: bool) -> None:
            super().__init__()
            self.target, self.repeated = target, repeated

    def watch_lines(self, old: Sequence[Line], new: Sequence[Line]) -> None:
        if len(old) != len(new):
            self.virtual_size = Size(0, len(new))
        top, (width, height) = self.scroll_offset.y, self.size
        changed = [y - top for y in range(top, top + height) if old[y : y + 1] != new[y : y + 1]]
        if changed:
            self.refresh(Region(0, changed[0], width, changed[-1] - changed[0] + 1))

    @property
    def max_scroll_y(self) -> int:
        """Textual may lay it out once more at its old height, which would pull it back a line."""
        return max(0, len(self.lines) - self.rows) if self.rows else 0

    def reveal(self, first: int, last: int) -> None:
        """Scroll those lines into view in the very next frame."""
        top = min(first, max(self.scroll_offset.y, last + 1 - self.rows), self.max_scroll_y)
        if top != self.scroll_offset.y:
            self.set_scroll(None, top)
            self.scroll_target_y = self.vertical_scrollbar.position = top
            self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._paper = self.rich_style, self.app.current_theme.dark, self.size.width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return _painted(self._line(y), *self._paper)

    def on_click(self, event: Click) -> None:
        if offset := event.get_content_offset(self):
            x = offset.x
            for text, _, target in self._line(offset.y):
                if 0 <= x < cell_len(text) and target:
                    self.post_message(self.Clicked(target, event.chain > 1))
                x -= cell_len(text)

    def _line(self, y: int) -> Line:
        y += self.scroll_offset.y
        return self.lines[y] if y < len(self.lines) else ()


@lru_cache(maxsize=512)
def _painted(line: Line, paper: Style, dark: bool, width: int) -> Strip:
    """Neighbours in the same ink are joined, since every segment costs time further on."""
    runs = groupby((span for span in line if span.text), lambda span: span.ink)
    segments = (
        Segment(printable("".join(span.text for span in run)), paper + style_of(ink, dark))
        for ink, run in runs
    )
    return Strip(segments).adjust_cell_length(width, paper)
