"""The main screen's core: taking a changed game, and working out what follows from it."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Footer

from assistant.coach.briefing import brief
from assistant.deduce.effort import Budget
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import QUICK_SEARCH, search_fits
from assistant.explain.news import news
from assistant.explain.why import safety
from assistant.game.edits import commented_out, misfits
from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.tui.background import in_a_blink, in_background, run_soon
from assistant.tui.dialogs.conflict import ConflictDialog
from assistant.tui.dialogs.ending import EndingDialog
from assistant.tui.dialogs.simple import misfits_dialog
from assistant.tui.play.board import Board
from assistant.tui.play.desk import Desk
from assistant.tui.play.position import Position


class DeskScreen(Screen[None]):
    AUTO_FOCUS = ""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.board = desk, Board(desk)
        self._alerted = False

    def compose(self) -> ComposeResult:
        yield self.board
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.think()

    def complain(self, complaint: str) -> None:
        self.desk.complaint = complaint
        self.board.paint()

    def propose(
        self, game: Game, entered: bool = False, settled: Callable[[bool], None] = lambda _: None
    ) -> None:
        """Take the game, asking first if that costs entries or brings a contradiction.

        `entered`: the change is the entry being made, which is kept until it has been taken.
        `settled` is told whether the user went through with it.
        """

        def go_on(agreed: bool | None) -> None:
            if agreed:
                self.propose(commented_out(game, unreadable), entered, settled)
            else:
                settled(False)

        def take(chosen: Game | None) -> None:
            self.take(chosen, entered)
            settled(chosen is not None)

        if unreadable := misfits(game):
            self.app.push_screen(misfits_dialog(unreadable), go_on)
        elif _plainly_impossible(game) and not _plainly_impossible(self.desk.game):
            self.app.push_screen(ConflictDialog(game, logged=False), take)
        else:
            take(game)

    def take(self, game: Game | None, entered: bool = False) -> None:
        if game is None:
            return
        ended = self.desk.game.progress.ended
        try:
            self.desk.game_file.change(game)
        except Unreadable as error:
            self.complain(error.message)
            return
        if entered:
            self.desk.entered()
            self.board.typed.close()
        self.follow_game()
        if game.progress.ended and not ended:
            self.app.push_screen(EndingDialog(self.desk), self._after_ending)

    def follow_game(self) -> None:
        self.desk.follow_game()
        self.desk.complaint = ""
        self.board.log_view.scrolled_back = 0
        self.board.sheet.follow_question()
        self.post_message(self.Changed())
        self.think()

    def think(self) -> None:
        """Show the position now if that is quick, and leave the rest to the background."""
        desk, game = self.desk, self.desk.shown_game
        desk.briefing = desk.safety = None
        self._show(in_a_blink(partial(Position.of, game)) or Position.quick(game))
        run_soon(self, partial(self._think_on, game))  # so nothing older can arrive

    async def _think_on(self, game: Game) -> None:
        desk = self.desk
        if desk.position.working:
            self._show(await in_background(partial(Position.of, game)))
        if desk.selected is None and desk.preferences.advice:
            desk.briefing = await in_background(partial(brief, game, list(desk.rooms) or None))
            self.board.paint()
        if solution := desk.position.solution:
            desk.safety = await in_background(partial(safety, game, solution))
            self.board.paint()
        notes = news(desk.game, start=len(desk.news))
        desk.news += await in_background(partial(list, notes))
        self.board.paint()

    def _show(self, position: Position) -> None:
        self.desk.position = position
        if self.desk.selected is None and not position.working:
            if position.alerting and not self._alerted and self.desk.preferences.bell:
                self.app.bell()
            self._alerted = position.alerting
        self.board.paint()

    async def _after_ending(self, action: str | None) -> None:
        if action:
            await self.run_action(action)

    class Changed(Message):
        """The game, or the file that it is in, has changed."""


def _plainly_impossible(game: Game) -> bool:
    """A contradiction too deep for this quick search shows up a moment later, as doubt."""
    return search_fits(Knowledge.of_game(game), Budget(QUICK_SEARCH)) is False
