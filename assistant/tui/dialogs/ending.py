"""The end of a game."""

from collections.abc import Iterable

from textual.binding import Binding
from textual.content import Content

from assistant.game.progress import Progress
from assistant.game.words import counted
from assistant.tui.dialogs.dialog import Dialog
from assistant.tui.play.desk import Desk
from assistant.tui.text import QUIET, button, stacked, styled


class EndingDialog(Dialog[str]):
    """Closes with the action that the main screen should take."""

    BINDINGS = [
        Binding("n,ctrl+n", "dismiss('app.new_game')"),
        Binding("r,f4", "dismiss('review')"),
        Binding("ctrl+z", "dismiss('undo')"),
    ]

    def __init__(self, desk: Desk) -> None:
        envelope = desk.practice.envelope if desk.practice else desk.position.solution
        lines = [styled(outcome(desk.game.progress), "bold $text-warning")]
        if envelope:
            lines += [styled("\nThe envelope held", QUIET), styled(", ".join(envelope), "bold")]
        lines.append(styled(f"\nThe log has {counted(len(desk.game.entries), 'entry')}.", QUIET))
        super().__init__("Case closed", stacked(lines))

    def buttons(self) -> Iterable[Content]:
        yield button("n", "new game", "dismiss('app.new_game')")
        yield button("r", "review", "dismiss('review')")
        yield button("^z", "undo", "dismiss('undo')")
        yield button("esc", "the sheet", "close")


def outcome(progress: Progress) -> str:
    if progress.winner is None:
        return "Nobody was right: the criminal gets away."
    return "You win!" if progress.winner == progress.setup.me else f"{progress.winner} wins."
