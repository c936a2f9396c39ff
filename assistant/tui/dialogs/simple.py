"""Help, a yes-or-no question, and asking for a file name."""

from collections.abc import Callable, Iterable, Sequence
from importlib.resources import files
from pathlib import Path

from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input

from assistant.game.edits import Misfit
from assistant.game.errors import printable
from assistant.game.notation import write_entry
from assistant.tui.dialogs.dialog import Dialog
from assistant.tui.text import KEY, QUIET, button, stacked, styled


class HelpDialog(Dialog[None]):
    SECRECY = ""

    def __init__(self) -> None:
        lines = files("assistant.tui").joinpath("help.txt").read_text("utf-8").splitlines()
        super().__init__("Help", stacked(map(_help_line, lines)))

    def buttons(self) -> Iterable[Content]:
        yield styled("↑ ↓ scroll", QUIET)
        yield from super().buttons()


def _help_line(line: str) -> Content:
    """`# ` starts a heading, and two spaces end a key."""
    if line.startswith("# "):
        return styled(line[2:], "bold $text-primary")
    return Content(line).stylize(KEY, 0, max(0, line.find("  ")))


class ConfirmDialog(Dialog[bool]):
    BINDINGS = [Binding("y", "dismiss(True)"), Binding("n", "close")]

    def __init__(self, heading: str, text: Content, yes: str) -> None:
        super().__init__(heading, text)
        self.yes = yes

    def buttons(self) -> Iterable[Content]:
        yield button("y", self.yes, "dismiss(True)")
        yield button("esc", "go back", "close")


def misfits_dialog(misfits: Sequence[Misfit]) -> ConfirmDialog:
    lines = [
        stacked([styled(f"Turn {turn}: {write_entry(entry)}"), styled(f"  {reason}", QUIET)])
        for turn, entry, reason in misfits
    ]
    lines.append(styled("\nThey would leave the log, and stay in the file as comments."))
    return ConfirmDialog("This change makes other entries unreadable", stacked(lines), "go ahead")


class FileNameDialog(Dialog[Path]):
    """Stays open, with the reason, if `save` raises OSError."""

    SECRECY = ""
    AUTO_FOCUS = "Input"

    def __init__(self, heading: str, suggestion: Path, save: Callable[[Path], object]) -> None:
        super().__init__(heading, Content())
        self.save, self.field = save, Input(printable(str(suggestion)), compact=True)

    def contents(self) -> Iterable[Widget]:
        yield from (self.field, self.text)

    def buttons(self) -> Iterable[Content]:
        yield button("Enter", "save", "save")
        yield button("esc", "cancel", "close")

    def on_input_submitted(self) -> None:
        self.action_save()

    def action_save(self) -> None:
        try:
            self.save(path := Path(self.field.value.strip()).expanduser())
        except (OSError, RuntimeError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            self.text.show(styled(f"✗ Not saved: {reason}.", "bold $text-error"))
        else:
            self.dismiss(path)
