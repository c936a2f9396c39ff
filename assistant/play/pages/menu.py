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

    def __init__(self, window: "Window", groups: dict[str, list[Button]]) -> None:
        super().__init__(window)
        self.groups = groups

    def public(self) -> Iterable[Block]:
        if not self.window.remote:
            yield self.field(FIND, hint="type a few letters, then Enter")
        found = self._found()
        for heading, commands in (self.groups if found is None else {"Found": found}).items():
            yield from [Text(heading, Tone.HEADING)] * bool(commands)
            for command in commands:
                button = self.button(command.label, partial(self._run, command))
                focused = button.focused or (self.focus == FIND and [command] == (found or [])[:1])
                yield button._replace(key=command.key, detail=command.detail, focused=focused)

    def submit(self) -> None:
        if found := self._found():
            self._run(found[0])

    def _found(self) -> list[Button] | None:
        """Those that start with what was typed come first. None until something is typed."""
        typed = self.lines[FIND].text.casefold().strip() if FIND in self.lines else ""
        names = {each: each.label.casefold() for group in self.groups.values() for each in group}
        found = [each for each in names if all(word in names[each] for word in typed.split())]
        return sorted(found, key=lambda each: not names[each].startswith(typed)) if typed else None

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
