"""Widgets that several screens use."""

import re

from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

MARGIN = re.compile(r"^ *(\d+ +|\S.{0,10}  +)?")  # an indent, with any number or short label


class Text(Static):
    """Text that is never read as markup, and whose clickable parts keep their own style."""

    def __init__(
        self, text: Content | str = "", *, id: str | None = None, classes: str = ""
    ) -> None:
        self.shown = Content.from_text(text, markup=False)
        super().__init__(self.shown, id=id, classes=classes)
        self.auto_links = False

    def show(self, text: Content) -> None:
        """Empty text takes no room."""
        self.display = bool(text)
        if not self.shown.is_same(text):
            self.shown = text
            self.update(text)


class Paragraphs(Text):
    """Text whose numbered, labelled or indented lines keep their indent as they wrap."""

    def render(self) -> Content:
        return self._wrapped(self.size.width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._wrapped(width).plain.count("\n") + 1

    def _wrapped(self, width: int) -> Content:
        lines = []
        for line in self.shown.split(allow_blank=True):
            indent = min(width // 2, len(line) - len(MARGIN.sub("", line.plain)))
            first, *rest = line[indent:].wrap(max(1, width - indent)) or [Content()]
            lines += [line[:indent] + first, *(Content(" " * indent) + more for more in rest)]
        return Content("\n").join(lines)
