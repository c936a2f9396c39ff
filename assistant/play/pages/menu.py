"""Every command by name, and the help."""

from collections.abc import Iterable
from functools import partial
from importlib.resources import files
from typing import TYPE_CHECKING

from assistant.play.pages.page import Page
from assistant.play.views import Block, Button, Text, Tone

if TYPE_CHECKING:
    from assistant.play.window import Window

FIND = "Find"


class MenuPage(Page):
    """The way in to every command that needs no key that a terminal or a layout might keep."""

    title = "Menu"
    has_secrets, has_focus = False, True

    def __init__(self, window: "Window", commands: list[Button]) -> None:
        super().__init__(window)
        self.commands = commands

    def public(self) -> Iterable[Block]:
        if not self.window.remote:
            yield self.field(FIND, hint="type a few letters, then Enter")
        for at, command in enumerate(self._found()):
            button = self.button(command.label, partial(self._run, command))
            first = at == 0 and self.focus == FIND and bool(self.lines[FIND].text)
            yield button._replace(
                key=command.key, detail=command.detail, focused=button.focused or first
            )

    def submit(self) -> None:
        if FIND in self.lines and self.lines[FIND].text and (found := self._found()):
            self._run(found[0])

    def _found(self) -> list[Button]:
        typed = self.lines[FIND].text.casefold().split() if FIND in self.lines else []
        found = [
            each for each in self.commands if all(word in each.label.casefold() for word in typed)
        ]
        return sorted(found, key=lambda each: not each.label.casefold().startswith(" ".join(typed)))

    def _run(self, command: Button) -> None:
        self.close()
        self.window.do(command.action)


class HelpPage(Page):
    title = "Help"
    has_secrets = False

    def public(self) -> Iterable[Block]:
        """In the file, `#` starts a heading, and two spaces end a key."""
        how = "taps" if self.window.remote else "keys"
        for part in (how, "rules"):
            for line in (
                files("assistant.play").joinpath(f"help/{part}.txt").read_text("utf-8").splitlines()
            ):
                margin, gap, text = line.partition("  ")
                if line.startswith("# "):
                    yield Text(line[2:], Tone.HEADING)
                elif line:
                    yield Text(text.strip(), margin=margin) if gap else Text(line)
