"""Everything on the main screen, laid out for the window and painted from the desk."""

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.widgets import Input

from assistant.tui.play.banner import banner, banner_look, file_warning
from assistant.tui.play.columns import Columns
from assistant.tui.play.desk import Desk
from assistant.tui.play.entry_line import entry_line, prompt, typing_prompt
from assistant.tui.play.lessons import lesson
from assistant.tui.play.log_view import LogView
from assistant.tui.play.panels import advice_panel, hand_panel, is_gamble, rivals_panel, shows_panel
from assistant.tui.play.sheet_view import SheetView
from assistant.tui.play.typed_line import TypedLine
from assistant.tui.text import flowed, styled
from assistant.tui.widgets import Text

MIN_WIDTH, MIN_HEIGHT = 45, 24
SIDE_LEAST, SIDE_WISHED, SIDE_FOR_TWO_COLUMNS = 23, 31, 72
ROOMY_HEIGHT = 32


class Board(Vertical):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.sheet, self.log_view, self.typed = SheetView(desk), LogView(desk), TypedLine(desk)
        names = [
            "small",
            "banner",
            "warning",
            "hand",
            "lesson",
            "advice",
            "rivals",
            "shows",
            "entry",
            "prompt",
        ]
        self._texts = {name: Text(id=name) for name in names}

    def compose(self) -> ComposeResult:
        texts = self._texts
        yield from (texts["small"], texts["banner"], texts["warning"])
        with Container(id="body"):
            yield self.sheet
            with Container(id="side"):
                with Vertical(id="panels"):
                    yield from (texts[n] for n in ("hand", "lesson", "advice", "rivals", "shows"))
                yield self.log_view
        yield from (texts["entry"], self.typed, texts["prompt"])

    def on_resize(self) -> None:
        self.paint()

    def on_input_changed(self, _: Input.Changed) -> None:
        if self.typed.value != self.typed.submitted:  # or this is old news, overtaken by Enter
            self.desk.complaint = ""
        self.paint()

    def paint(self) -> None:
        desk, texts, typing = self.desk, self._texts, self.typed.display
        width, height = self.app.size
        side = self._arrange(width, height)
        small = (
            f"This window is {width}×{height}. The game needs at least {MIN_WIDTH}×{MIN_HEIGHT}."
        )
        wanted = typing_prompt(desk, self.typed.value) if typing else prompt(desk)
        contents = {
            "small": styled(small if self.has_class("-small") else ""),
            "banner": banner(desk, width - 2),
            "warning": file_warning(desk),
            "hand": hand_panel(desk),
            "lesson": styled("" if desk.selected is not None else lesson(desk)),
            "advice": advice_panel(desk, side - 2 - is_gamble(desk)),
            "rivals": rivals_panel(desk, side - 2),
            "shows": shows_panel(desk) if self.has_class("-roomy") else styled(""),
            "entry": styled("") if typing else entry_line(desk, width - 2),
            "prompt": flowed(wanted, width - 2),
        }
        for name, content in contents.items():
            texts[name].show(content)
        texts["banner"].set_classes(banner_look(desk))
        texts["advice"].set_class(is_gamble(desk), "-gamble")
        self.typed.password = not desk.secrets
        self.sheet.refresh()
        self.log_view.refresh()

    def _arrange(self, width: int, height: int) -> int:
        """Put the panels beside the sheet or under it. Returns their width."""
        setup = self.desk.game.setup
        least = Columns.comfortable(setup).width
        narrow = width - least < SIDE_LEAST
        sheet = width if narrow else Columns.within(setup, max(least, width - SIDE_WISHED)).width
        wide = width - sheet >= SIDE_FOR_TWO_COLUMNS
        self.sheet.styles.width = sheet
        self.sheet.styles.height = min(self.sheet.full_height, height - 8) if narrow else "100%"
        self.update_classes(
            {
                "-small": width < MIN_WIDTH or height < MIN_HEIGHT,
                "-narrow": narrow,
                "-wide": wide,
                "-roomy": wide or (height >= ROOMY_HEIGHT and not narrow),
                "-in-log": self.desk.selected is not None,
            }
        )
        return width if narrow else (width - sheet) // (1 + wide)
