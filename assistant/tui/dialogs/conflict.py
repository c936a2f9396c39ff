"""A contradiction: its cause, and the repairs."""

from collections.abc import Iterable
from functools import partial

from textual.binding import Binding
from textual.content import Content

from assistant.explain.conflict import find_conflict
from assistant.explain.proof import refute
from assistant.explain.repairs import MAX_REPAIRS, Repair, find_repairs
from assistant.game.game import Game
from assistant.tui.background import in_background
from assistant.tui.dialogs.dialog import WORKING, Dialog
from assistant.tui.dialogs.why import numbered
from assistant.tui.text import KEY, QUIET, button, clickable, stacked, styled


class ConflictDialog(Dialog[Game]):
    """Closes with the game to go on with: a repaired one, or the doubtful one as it is."""

    SECRECY = "secret unasked"
    BINDINGS = [
        Binding("k", "keep"),
        *(Binding(str(at + 1), f"repair({at})") for at in range(MAX_REPAIRS)),
    ]

    def __init__(self, game: Game, logged: bool) -> None:
        super().__init__("The entries contradict each other" if logged else "That cannot be true")
        self.game, self.logged = game, logged
        self.repairs: list[Repair] = []

    def buttons(self) -> Iterable[Content]:
        if self.logged:
            yield button("esc", "play on in doubt", "close")
        else:
            yield button("k", "keep it and play on", "keep")
            yield button("esc", "go back to it", "close")

    async def fill(self) -> None:
        conflict = await in_background(partial(find_conflict, self.game))
        lines = [styled(conflict.cause, "bold $text-error"), Content()]
        self.text.show(stacked([*lines, WORKING]))

        self.repairs = await in_background(partial(find_repairs, self.game, conflict))
        none = "No simple repair fits. Tab steps through the log; Ctrl+E corrects the set-up."
        lines.append(styled("Repairs, likeliest first" if self.repairs else none, QUIET))
        lines += [
            clickable(Content.assemble((f" {at + 1} ", KEY), repair.description), f"repair({at})")
            for at, repair in enumerate(self.repairs)
        ]
        self.text.show(stacked(lines))

        steps = await in_background(partial(refute, self.game, conflict.entries))
        self.text.show(stacked([*lines, styled("\nStep by step", QUIET), numbered(steps)]))

    def action_keep(self) -> None:
        self.dismiss(None if self.logged else self.game)

    def action_repair(self, at: int) -> None:
        if at < len(self.repairs):
            self.dismiss(self.repairs[at].game)
