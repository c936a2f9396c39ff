"""Sharing the window out among the parts of a view."""

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.geometry import Size
from textual.reactive import var

from assistant.play.views import GameView, PageView, PromptView, Text, View
from assistant.tui.lines import Lines
from assistant.tui.page import draw_foot, draw_page
from assistant.tui.panels import draw_banner, draw_commands, draw_log, draw_panels, draw_prompt
from assistant.tui.sheet import Widths, draw_sheet
from assistant.tui.spans import Line, Span, paragraph

SMALLEST = Size(45, 24)
SIDE_LEAST, SIDE_WISHED, SIDE_FOR_TWO_COLUMNS = 25, 32, 68
ROOMY_HEIGHT, WIDEST_PAGE = 28, 100
PARTS = ("top", "notices", "page", "head", "sheet", "panels", "log", "line", "hint", "foot")


class Layout(Vertical):
    DEFAULT_CSS = """
    Lines { height: auto; padding: 0 1; overflow: hidden; background: $background; }
    Lines { scrollbar-background: $background; scrollbar-color: $panel; }
    #top, #line { background: $panel; }
    #top.alert { background: $warning; color: $background; }
    #top.clash { background: $error; color: $background; }
    #top.past { background: $secondary 25%; }
    #notices, #foot { background: $surface; }
    #head, #sheet { padding: 0; }
    #page, #sheet, #log { height: 1fr; overflow-y: auto; scrollbar-size-vertical: 1; }
    #body { height: 1fr; layout: horizontal; }
    #side { width: 1fr; border-left: solid $panel; }
    #panels, #log { padding: 0 0 0 1; }
    Layout.wide #side { layout: horizontal; }
    Layout.wide #panels { width: 1fr; }
    Layout.wide #log { width: 1fr; border-left: solid $panel; }
    Layout.narrow #body { layout: vertical; }
    Layout.narrow #side { height: 1fr; border: none; }
    """

    view: var[View | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self.parts = {name: Lines(id=name) for name in PARTS}
        self.parts["top"].set_classes("plain")
        self.left = Vertical(self.parts["head"], self.parts["sheet"])
        self.body = Container(
            self.left, Container(self.parts["panels"], self.parts["log"], id="side"), id="body"
        )
        self._revealed: dict[str, object] = {}

    def compose(self) -> ComposeResult:
        yield from (self.parts[name] for name in ("top", "notices", "page"))
        yield self.body
        yield from (self.parts[name] for name in ("line", "hint", "foot"))

    @property
    def scroller(self) -> Lines:
        """What Page Up and Page Down move."""
        return self.parts["sheet" if self.body.display else "page"]

    def on_resize(self) -> None:
        self.watch_view(self.view)

    def watch_view(self, view: View | None) -> None:
        width, height = self.app.size
        if view is None:
            return
        if width < SMALLEST.width or height < SMALLEST.height:
            small = f"Make this window bigger: at least {SMALLEST.width}×{SMALLEST.height}."
            self._show(page=paragraph(Text(small), max(1, width - 3)))
        elif view.page:
            self._page(view, view.page, min(WIDEST_PAGE, width - 3), height)
        elif view.game:
            self._game(view, view.game, width, height)

    def show_prompt(self, prompt: PromptView) -> bool:
        """Only the prompt, if it fits where the last one was."""
        parts = self.parts["line"], self.parts["hint"]
        drawn = draw_prompt(prompt, self.app.size.width - 2)
        if fits := all(len(part.lines) == len(new) for part, new in zip(parts, drawn, strict=True)):
            parts[0].lines, parts[1].lines = drawn
        return fits

    def _page(self, view: View, page: PageView, width: int, height: int) -> None:
        foot = draw_foot(page, view.commands, width)
        lines, focus = draw_page(page, width, height - 1 - len(foot))
        self._show(top=[(Span(page.title, "bold"),)], page=lines, foot=foot)
        self._reveal("page", focus or [0], height - 1 - len(foot), page.title)

    def _game(self, view: View, game: GameView, width: int, height: int) -> None:
        top = draw_banner(game.banner, width - 2)
        notices = [line for notice in game.notices for line in paragraph(notice, width - 2)]
        line, hint = draw_prompt(game.prompt, width - 2)
        least = Widths.comfortable(game.sheet)
        narrow = width - least < SIDE_LEAST
        height -= len(top + notices + line + hint)
        spare = height - len(game.sheet.rows) > 4 + 3 * narrow
        foot = draw_commands(view.commands, width - 2) * (len(line + hint) < 3 or spare)
        height -= len(foot)

        for_sheet = (
            width
            if narrow
            else max(least, min(width - SIDE_WISHED, max(width // 2, width - 100, least + 12)))
        )
        rows = _rows_above_the_log(game, width, height) if narrow else height - 1
        scrollbar = rows < len(game.sheet.rows)
        widths = Widths.within(game.sheet, for_sheet - scrollbar)
        sheet = draw_sheet(game.sheet, widths, rows)
        side = width if narrow else width - widths.total - scrollbar - 1
        wide = side >= SIDE_FOR_TWO_COLUMNS and not narrow
        side, height = side // (1 + wide) - 1, height - (rows + 1) * narrow

        for_panels = height if wide else height - (2 if narrow else max(5, height // 3))
        panels = draw_panels(game, side, for_panels, wide or height >= ROOMY_HEIGHT)
        if panels and not wide:
            panels += [(Span("─" * side, "rule"),)] * (len(panels) < for_panels or not narrow)
        log, first, last = draw_log(game, side - 1 - wide)

        self.left.styles.width = width if narrow else widths.total + scrollbar
        self.left.styles.height = rows + 1 if narrow else "100%"
        if (self.has_class("narrow"), self.has_class("wide")) != (narrow, wide):
            self.update_classes({"narrow": narrow, "wide": wide})
        self._show(
            game.banner.look,
            top=top,
            notices=notices,
            head=[sheet.head],
            sheet=sheet.lines,
            panels=panels,
            log=log,
            line=line,
            hint=hint,
            foot=foot,
        )
        self._reveal("sheet", sheet.attention * scrollbar, rows)
        self._reveal("log", [first, last], height - len(panels) * (not wide))

    def _show(self, look: str = "plain", **drawn: list[Line]) -> None:
        self.body.display = "sheet" in drawn
        if "log" in drawn and not self.parts["log"].lines:
            self._revealed.clear()  # a widget that was put away comes back scrolled to its top
        if not self.parts["top"].has_class(look):
            self.parts["top"].set_classes(look)
        for name, part in self.parts.items():
            part.lines = drawn.get(name, [])
            part.display = bool(part.lines)

    def _reveal(self, name: str, lines: list[int], height: int, title: str = "") -> None:
        """Only when there is a new reason to, so that the user's own scrolling is left alone."""
        if self._revealed.get(name) != (lines, height, title):
            self._revealed[name] = lines, height, title
            if lines:
                self.parts[name].reveal(lines[0], lines[-1], height)


def _rows_above_the_log(game: GameView, width: int, height: int) -> int:
    """In a narrow window the sheet's headings give way to the advice and two lines of the log."""
    cards, advice = len(game.sheet.rows), len(draw_panels(game, width - 1, 0, False))
    return min(cards + 3, max(min(cards, height - 5), height - advice - 3))
