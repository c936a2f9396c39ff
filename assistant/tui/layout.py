"""Sharing the window out among the parts of a view."""

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.geometry import Size

from assistant.phone_link import TOO_SMALL, painted
from assistant.play.intents import Command, PencilIn, Saw, Sign, Suppose, Why
from assistant.play.menu import ITEMS
from assistant.play.own_work import STROKES
from assistant.play.views import Button, GameView, PageView, Prompt, Text, View
from assistant.play.wording import MASK
from assistant.tui.editing import Typed
from assistant.tui.keyboard import Keyboard
from assistant.tui.lines import Lines
from assistant.tui.own_pages import PhonePage
from assistant.tui.page import draw_foot, draw_page
from assistant.tui.panels import (
    DrawnPrompt,
    draw_banner,
    draw_commands,
    draw_log,
    draw_panels,
    draw_prompt,
)
from assistant.tui.sheet import Widths, draw_sheet
from assistant.tui.spans import Line, Span, beside, paragraph

SMALLEST = Size(45, 24)
SIDE_LEAST, SIDE_WISHED, SIDE_FOR_TWO_COLUMNS = 25, 32, 68
ROOMY_HEIGHT, WIDEST_PAGE, PROMPT_HEIGHT = 28, 100, 3
PARTS = "top notices page head sheet corner panels log overflow line hint foot"
AT_HAND = {
    Command.UNDO: "undo",
    Command.REDO: "redo",
    Command.WHY: "why",
    Command.LOOK_BACK: "log",
    Command.HIDE: "hide",
    Command.SHOW: "show",
    Command.MENU: "menu",
    Command.HELP: "help",
}


class Layout(Vertical):
    DEFAULT_CSS = """
    Lines { height: auto; padding: 0 1; overflow: hidden; background: $background; }
    Lines { scrollbar-background: $background; scrollbar-color: $panel; }
    #top, #corner, #line { background: $panel; }
    #top.alert, #corner.alert { background: $warning; color: $background; }
    #top.clash, #corner.clash { background: $error; color: $background; }
    #top.past, #corner.past, #top.puzzle, #corner.puzzle { background: $secondary 25%; }
    #notices, #foot { background: $surface; }
    #head, #sheet { padding: 0; }
    #page, #sheet, #log { height: 1fr; overflow-y: auto; scrollbar-size-vertical: 1; }
    #body { height: 1fr; layout: horizontal; }
    #side { width: 1fr; border-left: solid $panel; }
    #overflow { dock: bottom; background: $surface; }
    #corner, #panels, #log, #overflow { padding: 0 0 0 1; }
    Layout.wide #side { layout: horizontal; }
    Layout.wide #panels { width: 1fr; }
    Layout.wide #log { width: 1fr; border-left: solid $panel; }
    Layout.narrow #body { layout: vertical; }
    Layout.narrow #side { height: 1fr; border: none; }
    """

    def __init__(self, keyboard: Keyboard) -> None:
        super().__init__()
        self.keyboard = keyboard
        self.view: View | None = None
        self.parts = {name: Lines(id=name) for name in PARTS.split()}
        self.left = Vertical(self.parts["head"], self.parts["sheet"])
        beside_it = (self.parts[name] for name in ("corner", "panels", "log", "overflow"))
        side = Container(*beside_it, id="side")
        self.body = Container(self.left, side, id="body")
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
        if self.view:
            self.show(self.keyboard.window.view())

    def show(self, view: View) -> None:
        self.view, (width, height) = view, self.app.size
        if width < SMALLEST.width or height < SMALLEST.height:
            small = f"Make this window bigger: at least {SMALLEST.width}×{SMALLEST.height}."
            self._show(page=paragraph(Text(small), max(1, width - 3)))
        elif page := self.keyboard.page():
            self._page(page, view.message, min(WIDEST_PAGE, width - 3), height)
        elif view.game:
            self._game(view.game, width, height)

    def show_prompt(self) -> bool:
        """Only the prompt, if it fits where the last one was."""
        parts = self.parts["line"], self.parts["hint"]
        line, read_back, hint = self._prompt(self.keyboard.window.prompt(), self.app.size.width - 2)
        drawn = line + read_back, hint
        if fits := all(len(part.lines) == len(new) for part, new in zip(parts, drawn, strict=True)):
            parts[0].lines, parts[1].lines = drawn
        return fits

    def _prompt(self, prompt: Prompt, width: int) -> DrawnPrompt:
        window, line = self.keyboard.window, self.keyboard.line
        pad = window.state.pad
        if (cursor := self.keyboard.cursor) and (prompt.logging or pad.puzzle) and not line.text:
            holder, card = cursor
            offers = (
                Button("what if it's here?", Suppose(card, holder, True)),
                Button("I saw it here", Saw(card, holder, True)),
                Button("I know it's not", Saw(card, holder, False)),
            )
            pencil = (Button(name, PencilIn(card, holder, verb)) for verb, name in STROKES.items())
            why = Button("why", Why(card, holder))
            if pad.own_work:
                prompt = prompt._replace(hint=Text("Pencil in:", buttons=(*pencil, why)))
            elif not prompt.started:
                prompt = prompt._replace(hint=Text("This mark:", buttons=(why, *offers)))
        if prompt.words and prompt.finish:  # where a sign would be read as part of the words
            others = (each for each in prompt.hint.buttons if not isinstance(each.intent, Sign))
            prompt = prompt._replace(hint=prompt.hint._replace(buttons=tuple(others)))
        if pad.browsing and not prompt.logging:
            prompt = prompt._replace(meaning=f"{prompt.meaning} ↑ and ↓ choose a turn.")
        if line.text and window.state.privacy != "open":
            line = Typed.of(MASK)  # its length would give the card away
        return draw_prompt(prompt, line, window.message(), pad.setup, width)

    def _commands(self) -> list[Button]:
        state = self.keyboard.window.state
        redo = self.view and self.view.redo
        useless = Command.HIDE if state.hidden else Command.SHOW, None if redo else Command.REDO
        at_hand = (c for c in AT_HAND if ITEMS[c].anywhere or not state.pages)
        return [Button(AT_HAND[command], command) for command in at_hand if command not in useless]

    def _page(self, page: PageView, message: Text | None, width: int, height: int) -> None:
        foot = paragraph(message, width) if message else []
        foot += draw_foot(page, self.keyboard.focus(page), self._commands(), width)
        height -= 1 + len(foot)
        front = self.keyboard.window.state.page
        rows = painted(front.link.status().code) if isinstance(front, PhonePage) else []
        if rows and (len(rows) > height or len(rows[0]) + SIDE_LEAST > width):
            page, rows = page._replace(blocks=(Text(TOO_SMALL), *page.blocks)), []
        code: list[Line] = [(*(Span(*cell) for cell in row), Span("  ")) for row in rows]
        lines, focus = draw_page(page, self.keyboard, width - len(rows[0]) - 2 if rows else width)
        if code:
            lines = beside(code, lines)
        elif len(lines) < height:
            lines, focus = [(), *lines], [at + 1 for at in focus]
        self._show(top=[(Span(page.title, "bold"),)], page=lines, foot=foot)
        self._reveal("page", focus or [0], height, page.title)

    def _game(self, game: GameView, width: int, height: int) -> None:
        top = draw_banner(game.banner, width - 2)
        notices = [line for notice in game.notices for line in paragraph(notice, width - 2)]
        least, cards = Widths.comfortable(game.sheet), len(game.sheet.rows)
        narrow = width - least < SIDE_LEAST
        # The banner and the commands move beside the sheet, if every card is then in view.
        cornered = not narrow and cards + 3 <= height < cards + 6
        top = [] if cornered else top
        height -= len(top + notices)

        # The sheet's room does not depend on the prompt, so it stays still while a turn is made.
        wished = min(width - SIDE_WISHED, max(width // 2, width - 100, least + 12))
        for_sheet = width if narrow else max(least, wished)
        rows = height - 1 - (2 if cornered else PROMPT_HEIGHT)
        if narrow:  # its headings give way to the advice and two lines of the log
            rows = min(cards + 3, max(min(cards, rows - 3), rows - 5))
        scrollbar = rows < cards
        widths = Widths.within(game.sheet, for_sheet - scrollbar)
        setup, cursor = self.keyboard.window.state.pad.setup, self.keyboard.cursor
        sheet = draw_sheet(game.sheet, setup, cursor, widths, rows)
        side = width if narrow else width - widths.total - scrollbar - 1
        wide = side >= SIDE_FOR_TWO_COLUMNS and not (narrow or cornered)
        side = (side // 2 if wide else side) - 1
        corner = draw_banner(game.banner, side) if cornered else []
        corner += draw_commands(self._commands(), side) if cornered else []
        room = height - 1 - min(rows, len(sheet.lines))
        line, hint, overflow = self._prompt_within(game.prompt, width - 2, room, side)
        spare = room - len(line + hint) > (4 if narrow else 0) and not cornered
        foot = draw_commands(self._commands(), width - 2) if spare else []
        height -= len(line + hint + foot)
        for_sheet = min(rows, height - 1)
        height -= rows + 1 if narrow else len(corner)
        height -= len(overflow)

        for_panels = height if wide else height - (2 if narrow else max(5, height // 3))
        panels = draw_panels(game, side, for_panels, wide or height >= ROOMY_HEIGHT)
        if panels and not wide and (len(panels) < for_panels or not narrow):
            panels.append((Span("─" * side, "rule"),))
        for_log = height if wide else height - len(panels)
        log, first, last = draw_log(game, side - 2 if wide else side - 1, for_log)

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
            corner=corner,
            panels=panels,
            log=log,
            overflow=overflow,
            line=line,
            hint=hint,
            foot=foot,
        )
        self._reveal("sheet", sheet.attention if scrollbar else [], for_sheet)
        self._reveal("log", [first, last], for_log)

    def _prompt_within(
        self, prompt: Prompt, width: int, room: int, side: int
    ) -> tuple[list[Line], list[Line], list[Line]]:
        """The line with its read-back, the hint, and whatever must stand beside the sheet."""
        line, read_back, hint = self._prompt(prompt, width)
        if len(line + read_back + hint) <= room:
            return line + read_back, hint, []
        narrower = self._prompt(prompt, side)
        if len(line + read_back) <= room:
            return line + read_back, [], narrower.hint
        return line[-room:], [], narrower.read_back + narrower.hint

    def _show(self, look: str = "plain", **drawn: list[Line]) -> None:
        self.body.display = "sheet" in drawn
        if "log" in drawn and not self.parts["log"].lines:
            self._revealed.clear()  # a widget that was put away comes back scrolled to its top
        banner = self.parts["corner" if drawn.get("corner") else "top"]
        if not banner.has_class(look):
            banner.set_classes(look)
        for name, part in self.parts.items():
            part.lines = drawn.get(name, [])
            part.display = bool(part.lines)

    def _reveal(self, name: str, lines: list[int], height: int, title: str = "") -> None:
        """Only when there is a new reason to, so that the user's own scrolling is left alone."""
        self.parts[name].rows = height
        if self._revealed.get(name) != (lines, height, title):
            self._revealed[name] = lines, height, title
            if lines:
                self.parts[name].reveal(lines[0], lines[-1])
