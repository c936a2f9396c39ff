"""The app: moving between screens, and what is secret on all of them."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.screen import Screen

from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.game.setup import Setup
from assistant.storage.files import new_game_path
from assistant.storage.game_file import GameFile
from assistant.storage.preferences import Preferences
from assistant.tui.dialogs.simple import ConfirmDialog, HelpDialog
from assistant.tui.home import HomeScreen
from assistant.tui.play.bindings import COMMANDS
from assistant.tui.play.desk import Desk, Privacy
from assistant.tui.play.screen import GameScreen
from assistant.tui.setup.form import DEFAULT, Form
from assistant.tui.setup.screen import SetupScreen
from assistant.tui.text import styled
from assistant.tui.themes import MANOR, PARCHMENT


class ClueApp(App[None]):
    TITLE = "Clue Assistant"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-slim"), (64, "-broad")]
    BINDINGS = [
        Binding("f2", "hide", "hide", priority=True, tooltip="Hide everything secret, or show it"),
        Binding("f1", "help", "help", priority=True, tooltip="The keys and the rules"),
        Binding("ctrl+q", "quit", show=False, priority=True),
    ]

    def __init__(self, start: GameFile | Path | None = None, remembered: bool = True) -> None:
        """Start in an open game, or set up one for a new file, or offer the choice.

        A game that is not `remembered` stays off the list of earlier games.
        """
        super().__init__()
        self.preferences = Preferences.load()
        self.playing: GameScreen | None = None
        self.concealed = self.peeking = False
        self._start, self._passing = start, None if remembered else start

    def on_mount(self) -> None:
        for theme in (MANOR, PARCHMENT):
            self.register_theme(theme)
        known = self.preferences.theme in self.available_themes
        self.theme = self.preferences.theme if known else MANOR.name
        self.theme_changed_signal.subscribe(self, self._remember_theme)
        if isinstance(self._start, GameFile):
            self._play(self._start)
        elif self._start is None and self.preferences.saved_games():
            self.action_open_game()
        else:
            self._set_up(self._start)

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        if isinstance(screen, GameScreen) and not screen.board.typed.display:
            for key, action, _, name in COMMANDS:
                hint = self.get_key_display(Binding(key, action))
                yield SystemCommand(name, hint, partial(self.run_action, action, screen))
            yield SystemCommand("Practice", "A game against simulated rivals", self.action_practice)
        yield SystemCommand("Light or dark theme", "", self.action_toggle_dark)
        yield SystemCommand("Hide or show secrets", "f2", self.action_hide)
        yield SystemCommand("Help", "f1", self.action_help)
        yield SystemCommand("Quit", "^q", self.action_quit)

    def action_toggle_dark(self) -> None:
        self.theme = PARCHMENT.name if self.current_theme.dark else MANOR.name

    def action_help(self) -> None:
        if isinstance(self.screen, HelpDialog):
            self.screen.action_close()
        else:
            self.push_screen(HelpDialog())

    def action_hide(self) -> None:
        self.concealed, self.peeking = not self.concealed, False
        self.action_apply_privacy()
        self._remember_game()

    def action_peek(self) -> None:
        self.peeking = not self.peeking
        self.action_apply_privacy()

    def action_apply_privacy(self) -> None:
        discreet = self.preferences.discreet and not self.peeking
        self.update_classes({"-hidden": self.concealed, "-discreet": discreet})
        if self.playing:
            unhidden = Privacy.DISCREET if discreet else Privacy.OPEN
            self.playing.desk.privacy = Privacy.HIDDEN if self.concealed else unhidden
            self.playing.board.paint()
        for screen in self.screen_stack:
            screen.query("CardPicker").refresh()

    def on_desk_screen_changed(self) -> None:
        self.peeking = False
        self.action_apply_privacy()
        self._remember_game()

    def action_new_game(self) -> None:
        self._set_up(None)

    def action_practice(self) -> None:
        self._begin(None, Form().practice())

    def action_open_game(self) -> None:
        self.push_screen(HomeScreen(self.preferences.saved_games()), self._chosen)

    async def action_quit(self) -> None:
        self._leave_game(self.exit)

    async def _chosen(self, choice: Path | str | None) -> None:
        if isinstance(choice, str):
            await self.run_action(choice)
        elif choice:
            self._open(choice)
        elif not self.playing:
            self.exit()

    def _open(self, path: Path) -> None:
        if self.playing and self.playing.desk.game_file.path == path:
            return
        try:
            game_file = GameFile.open(path)
            if game_file:
                self._play(game_file)
            else:
                self._set_up(path)
        except Unreadable as error:
            self.notify(
                str(error), title="Left unopened", severity="error", timeout=15, markup=False
            )
            self.action_open_game()

    def _set_up(self, path: Path | None) -> None:
        table = self.preferences.table()
        form = (
            Form.of(table, cards=False) if table else Form(*self.preferences.all_decks()[DEFAULT])
        )
        self.push_screen(SetupScreen(form, self.preferences), partial(self._begin, path))

    def _begin(self, path: Path | None, setup: Setup | None) -> None:
        if setup is None:
            if not self.playing:
                self.action_open_game()
            return
        if setup.practice is None:
            self.preferences.remember_table(setup)
        self._play(GameFile(Game(setup), path or new_game_path()))

    def _play(self, game_file: GameFile) -> None:
        screen = GameScreen(Desk(game_file, self.preferences))

        def switch() -> None:
            if not game_file.saved:
                game_file.save()
            self.concealed |= self.preferences.left_hidden(game_file.path)
            (self.switch_screen if self.playing else self.push_screen)(screen)
            self.playing = screen
            self.on_desk_screen_changed()

        self._leave_game(switch)

    def _leave_game(self, leave: Callable[[], None]) -> None:
        if self.playing and not self.playing.desk.game_file.saved:
            self.playing.desk.game_file.save()
        if self.playing is None or self.playing.desk.game_file.saved:
            leave()
            return
        text = styled("Its latest entries would be lost. Go back, and Ctrl+S saves it elsewhere.")
        dialog = ConfirmDialog("This game is not saved", text, "leave it all the same")
        self.push_screen(dialog, lambda agreed: leave() if agreed else None)

    def _remember_game(self) -> None:
        if self.playing and (game_file := self.playing.desk.game_file) is not self._passing:
            self.preferences.remember_game(game_file.path, self.concealed)

    def _remember_theme(self, _: object) -> None:
        if self.preferences.theme != self.theme:
            self.preferences.change("theme", self.theme)
