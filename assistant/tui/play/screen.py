"""The main screen: its commands, on top of the keys that log turns."""

from functools import partial
from pathlib import Path

from assistant.game.deck import Card
from assistant.game.edits import with_setup
from assistant.game.entries import Glimpse
from assistant.game.setup import Setup
from assistant.tui.dialogs.advice import AdviceDialog, RoomsDialog
from assistant.tui.dialogs.conflict import ConflictDialog
from assistant.tui.dialogs.review import ReviewDialog
from assistant.tui.dialogs.simple import FileNameDialog
from assistant.tui.dialogs.why import WhyDialog, about_alert, about_cell, about_entry
from assistant.tui.play.bindings import BINDINGS, WHILE_TYPING
from assistant.tui.play.desk import Cell
from assistant.tui.play.tips import my_question
from assistant.tui.play.turns import IN_PRACTICE, TurnsScreen
from assistant.tui.setup.form import Form
from assistant.tui.setup.screen import SetupScreen


class GameScreen(TurnsScreen):
    BINDINGS = BINDINGS

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in WHILE_TYPING or not self.board.typed.display

    def action_move(self, down: int, right: int) -> None:
        if self.desk.selected is not None:
            self.action_select(self.desk.selected + down + right)
        else:
            self.board.sheet.move_cursor(down, right)
            self.complain("")

    def action_page(self, down: int, right: int) -> None:
        self.board.sheet.page(down, right)

    def action_cell(self, holder: int, card: int) -> None:
        setup = self.desk.game.setup
        self._explain(Cell(setup.holders[holder], setup.deck.cards[card]))

    def action_why(self) -> None:
        desk = self.desk
        if desk.browsing and desk.selected and desk.position.trusted:
            self.app.push_screen(WhyDialog(partial(about_entry, desk.position)))
        elif desk.cursor:
            self._explain(desk.cursor)
        elif desk.position.solution or desk.position.in_doubt:
            self.action_why_alert()
        else:
            self.action_move(0, 0)

    def action_why_alert(self) -> None:
        if self.desk.position.solution:
            self.app.push_screen(WhyDialog(partial(about_alert, self.desk.position)))
        else:
            self.action_repair()

    def action_repair(self) -> None:
        if self.desk.position.in_doubt:
            self.app.push_screen(ConflictDialog(self.desk.game, logged=True), self.take)
        else:
            self.complain("There is no contradiction to repair.")

    def action_correct_setup(self) -> None:
        if self.desk.practice:
            self.complain(IN_PRACTICE)
        else:
            self._correct(Form.of(self.desk.game.setup))

    def action_more_advice(self) -> None:
        def ask(cards: tuple[Card, ...] | None) -> None:
            if cards and (draft := my_question(self.desk, cards)):
                self.desk.drafts.append(draft)
                self.complain("")

        if self.desk.selected is None:
            self.app.push_screen(AdviceDialog(self.desk), ask)

    def action_rooms(self) -> None:
        def choose(rooms: tuple[Card, ...] | None) -> None:
            if rooms is not None:
                self.desk.rooms = rooms
                self.think()

        if self.desk.game.setup.rules.any_two_cards:
            self.complain("The card game has no rooms to walk to.")
        else:
            self.app.push_screen(RoomsDialog(self.desk), choose)

    def action_review(self) -> None:
        self.app.push_screen(ReviewDialog(self.desk.game, self.desk.game_file.path))

    def action_save_as(self) -> None:
        def saved(_: Path | None) -> None:
            self.post_message(self.Changed())
            self.board.paint()

        game_file = self.desk.game_file
        suggestion = Path.home() / game_file.path.name
        self.app.push_screen(
            FileNameDialog("Save the game as", suggestion, game_file.save_as), saved
        )

    async def action_switch(self, name: str) -> None:
        preferences = self.desk.preferences
        preferences.change(name, on := not getattr(preferences, name))
        self.notify(f"{name.capitalize()}: {'on' if on else 'off'}", timeout=2)
        if name == "drill" and self.desk.practice:
            self.desk.restart_turn()
        await self.run_action("app.apply_privacy")
        self.think()

    def _correct(self, form: Form) -> None:
        def correct(setup: Setup | None) -> None:
            if setup == self.desk.game.setup:
                settled(True)
            elif setup:
                self.propose(with_setup(self.desk.game, setup), settled=settled)

        def settled(taken: bool) -> None:
            if taken:
                screen.remember_deck()
            else:
                self._correct(form)

        screen = SetupScreen(form, self.desk.preferences, correcting=True)
        self.app.push_screen(screen, correct)

    def _explain(self, cell: Cell) -> None:
        def log(glimpse: Glimpse | None) -> None:
            if glimpse:
                self.propose(self.desk.game.then(glimpse))

        position = self.desk.position
        if position.in_doubt:
            self.action_repair()
        elif position.trusted:
            markable = self.desk.selected is None and not self.desk.practice
            dialog = WhyDialog(partial(about_cell, position, cell), cell if markable else None)
            self.app.push_screen(dialog, log)
