"""Resume the last game, start a new one, or reopen an earlier one."""

from datetime import datetime
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, OptionList

from assistant.game.errors import Unreadable, printable
from assistant.game.words import counted
from assistant.storage.game_file import GameFile
from assistant.tui.text import QUIET, stacked, styled
from assistant.tui.widgets import Text

DESCRIBED = 20  # older games go by their file's name, so that the list opens at once


class HomeScreen(Screen[Path | str]):
    """Closes with a game's file, or with the app's action to take."""

    BINDINGS = [
        Binding("n,ctrl+n", "dismiss('new_game')", "new game"),
        Binding("p", "dismiss('practice')", "practice"),
        Binding("escape", "dismiss", "back"),
    ]

    def __init__(self, games: list[Path]) -> None:
        super().__init__()
        self.choices: list[Path | str] = [*games[:1], "new_game", "practice", *games[1:]]

    def compose(self) -> ComposeResult:
        yield Text("Clue Assistant", id="title")
        yield OptionList(*(self._label(at, choice) for at, choice in enumerate(self.choices)))
        yield Footer(compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self.choices[event.option_index])

    def _label(self, at: int, choice: Path | str) -> Content:
        if choice == "new_game":
            name, about = "New game", "Set up the table in front of you"
        elif isinstance(choice, str):
            name, about = "Practice", "Learn the keys and the rules against simulated rivals"
        else:
            name = "Resume the last game" if at == 0 else printable(choice.name)
            about = _describe(choice) if at < DESCRIBED else ""
        return stacked([styled(name, "bold"), styled(f"  {about}", QUIET)])


def _describe(path: Path) -> str:
    try:
        game_file, saved = GameFile.open(path), datetime.fromtimestamp(path.stat().st_mtime)
    except (Unreadable, OSError):
        return "Cannot be read. Choose it to see why."
    if game_file is None:
        return "Empty"
    game = game_file.game
    name = "Practice" if game.setup.practice is not None else game.setup.edition.title
    stage = "over" if game.progress.ended else counted(len(game.entries), "entry")
    return f"{name} · {', '.join(game.setup.players)} · {stage} · {saved:%d %b %H:%M}"
