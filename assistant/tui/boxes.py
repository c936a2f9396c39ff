"""Rectangles of the screen: lines cut or padded to a size, on their own paper, and scrolling."""

from typing import NamedTuple

from rich.cells import set_cell_size

from assistant.tui.spans import Line, Span, cell_len, width_of


class Scroller(NamedTuple):
    """Lines that may be more than there is room for."""

    top: int = 0
    wanted: object = None  # what it was last asked to bring into view

    def revealing(self, lines: list[int], height: int, title: str = "") -> "Scroller":
        """It moves only for a new reason, so that the user's own scrolling is left alone."""
        if self.wanted == (wanted := (lines, height, title)):
            return self
        top = min(lines[0], max(self.top, lines[-1] + 1 - height)) if lines else self.top
        return Scroller(top, wanted)

    def within(self, count: int, height: int) -> "Scroller":
        return self._replace(top=max(0, min(self.top, count - height)))

    def drawn(self, lines: list[Line], width: int, height: int, pad: int = 1) -> list[Line]:
        if len(lines) <= height or height < 1:
            return boxed(lines, width, height, pad=pad)
        size = max(1, height * height // len(lines))
        start = round((height - size) * self.top / (len(lines) - height))
        shown = boxed(lines[self.top : self.top + height], width - 1, height, pad=pad)
        return [
            (*line, Span("▐" if start <= y < start + size else " ", "rule"))
            for y, line in enumerate(shown)
        ]


def boxed(
    lines: list[Line], width: int, height: int | None = None, paper: str = "", pad: int = 1
) -> list[Line]:
    """Exactly that size, with a margin of `pad` on the left."""
    lines = lines if height is None else (lines + [()] * height)[: max(0, height)]
    return [_fitted(line, width, paper, pad) for line in lines]


def _fitted(line: Line, width: int, paper: str, pad: int) -> Line:
    line = (Span(" " * pad), *line)
    while (over := width_of(line) - max(0, width)) > 0:
        *rest, last = line
        kept = cell_len(last.text) - over
        line = (*rest, last._replace(text=set_cell_size(last.text, kept))) if kept > 0 else (*rest,)
    line += (Span(" " * -over),)
    return tuple(Span(text, f"{paper} {ink}", to) for text, ink, to in line) if paper else line
