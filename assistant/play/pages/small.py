"""Pages that ask one thing: yes or no, a note, a file's name."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.game.edits import note_of, noted
from assistant.game.errors import printable
from assistant.play.actions import Action, Paste, Type
from assistant.play.pages.page import Page, Run
from assistant.play.privacy import Refused
from assistant.play.telling import told
from assistant.play.views import Block, Button, Text, Tone

if TYPE_CHECKING:
    from assistant.play.window import Window


class ConfirmPage(Page):
    def __init__(
        self, window: "Window", title: str, why: list[Text], yes: str, run: Run, secret: bool = True
    ) -> None:
        super().__init__(window)
        self.title, self.has_secrets, self.why, self.yes, self.run = title, secret, why, yes, run

    def public(self) -> Iterable[Block]:
        return () if self.has_secrets else self.why

    def secret(self) -> Iterable[Block]:
        return self.why if self.has_secrets else ()

    def buttons(self) -> Iterable[Button]:
        yield self.button(self.yes, self._agree, "y")

    def _agree(self) -> None:
        self.close()
        self.run()


def leave_game(window: "Window", leave: Run) -> None:
    """Leave the game in play, asking first if some of it is not on disk."""
    file = window.play.file
    if file and not file.saved:
        file.save()
    if window.play.saved:
        leave()
    else:
        why = [Text("Its last turns would be lost. Go back, and save it somewhere else first.")]
        window.open(
            ConfirmPage(window, "This game is not saved", why, "leave it anyway", leave, False)
        )


class NotePage(Page):
    title = "A note"
    has_focus = True

    def __init__(self, window: "Window", at: int) -> None:
        super().__init__(window)
        self.at = at

    def secret(self) -> Iterable[Block]:
        entry = self.play.game.entries[self.at]
        yield Text(f"Turn {self.at + 1}: {told(entry, self.play.game.setup)}", Tone.QUIET)
        yield self.field("Note", note_of(entry), "he hesitated")

    def buttons(self) -> Iterable[Button]:
        yield self.button("keep the note", self.submit, "enter")._replace(main=True)

    def submit(self) -> None:
        self.play.change(noted(self.play.game, self.at, self.lines["Note"].text))


class FileNamePage(Page):
    """It stays open, with the reason, if `save` raises OSError."""

    has_secrets, has_focus = False, True

    def __init__(
        self, window: "Window", title: str, usual: Path, save: Callable[[Path], object]
    ) -> None:
        super().__init__(window)
        self.title, self.usual, self.save = title, usual, save

    def public(self) -> Iterable[Block]:
        yield self.field("File", hint=printable(str(self.usual)))

    def buttons(self) -> Iterable[Button]:
        yield self.button("save", self.submit, "enter")._replace(main=True)

    def do(self, action: Action) -> bool:
        return super().do(Paste("/") if action == Type("/") else action)  # not the menu's key here

    def submit(self) -> None:
        try:
            path = Path(self.lines["File"].text.strip() or self.usual).expanduser()
            self.save(path)
        except (OSError, RuntimeError, ValueError) as error:
            raise Refused(f"Not saved: {getattr(error, 'strerror', None) or error}.") from None
        self.close()
        self.play.remember()
        self.window.message = Text(f"Saved as {printable(str(path))}")


def save_elsewhere(window: "Window") -> None:
    if file := window.play.file:
        usual = Path.home() / file.path.name
        window.open(FileNamePage(window, "Save the game as", usual, file.save_as))
