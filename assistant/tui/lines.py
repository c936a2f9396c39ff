"""The one widget: lines that scroll, and that repaint only where they have changed."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.segment import Segment
from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from assistant.play.actions import Action
from assistant.tui.spans import Line
from assistant.tui.themes import style_of


class Lines(ScrollView, can_focus=False):
    lines: var[Sequence[Line]] = var(())

    class Clicked(Message):
        def __init__(self, action: Action, repeated: bool) -> None:
            super().__init__()
            self.action, self.repeated = action, repeated

    def watch_lines(self, old: Sequence[Line], new: Sequence[Line]) -> None:
        if len(old) != len(new):
            self.virtual_size = Size(0, len(new))
        top, (width, height) = self.scroll_offset.y, self.size
        changed = [y - top for y in range(top, top + height) if old[y : y + 1] != new[y : y + 1]]
        if changed:
            self.refresh(Region(0, changed[0], width, changed[-1] - changed[0] + 1))

    def reveal(self, first: int, last: int) -> None:
        """Scroll those lines into view, once the widget has its new size."""
        region = Region(0, first, 1, last - first + 1)
        self.call_after_refresh(self.scroll_to_region, region, animate=False, immediate=True)

    def render_line(self, y: int) -> Strip:
        paper, dark = self.rich_style, self.app.current_theme.dark
        segments = [Segment(text, paper + style_of(ink, dark)) for text, ink, _ in self._line(y)]
        return Strip(segments).adjust_cell_length(self.size.width, paper)

    def on_click(self, event: Click) -> None:
        if offset := event.get_content_offset(self):
            x = offset.x
            for text, _, action in self._line(offset.y):
                if 0 <= x < cell_len(text) and action:
                    self.post_message(self.Clicked(action, event.chain > 1))
                x -= cell_len(text)

    def _line(self, y: int) -> Line:
        y += self.scroll_offset.y
        return self.lines[y] if y < len(self.lines) else ()
