"""The keys that log a turn, and those that mend the log."""

from dataclasses import replace

from assistant.game.edits import deleted, set_aside
from assistant.game.entries import Comments, Entry
from assistant.game.errors import Unreadable
from assistant.game.notation import read_entry, write_entry
from assistant.tui import keys
from assistant.tui.drafts.draft import Refused
from assistant.tui.drafts.glimpse import VERBS, GlimpseDraft
from assistant.tui.play.base import DeskScreen
from assistant.tui.play.tips import current_tip

IN_PRACTICE = "A practice game keeps its own log. Ctrl+Z takes back a turn."


class TurnsScreen(DeskScreen):
    def action_press(self, key: str) -> None:
        self.desk.complaint = ""
        try:
            if self.desk.browsing or key == keys.SET_ASIDE:
                self._press_in_log(key)
            else:
                self._press_in_turn(key)
        except Refused as refusal:
            self.desk.complaint = str(refusal)
        self.board.paint()

    async def action_enter(self) -> None:
        desk = self.desk
        if self.board.typed.display:
            await self._enter_typed()
        elif desk.browsing:
            self.action_press("e")
        elif desk.draft and (entry := desk.draft.entry()):
            self._enter(entry)
        elif desk.draft and len(desk.drafts) > 1:
            self.complain(f"Not yet. {desk.draft.wants()}")

    def action_step_back(self) -> None:
        if not self.desk.browsing:
            self.desk.step_back()
        self.complain("")

    async def action_cancel(self) -> None:
        desk, was_in_log = self.desk, self.desk.browsing
        if self.board.typed.display:
            await self.board.typed.line()
            self.board.typed.close()
            if desk.mending:
                desk.cancel()
        else:
            desk.cancel()
        self.complain("")
        if was_in_log:
            self.think()

    def action_type(self) -> None:
        """In the log, the line starts as the entry to change."""
        desk = self.desk
        if desk.practice:
            self.complain(IN_PRACTICE)
            return
        if desk.browsing:
            desk.mend(max(0, (desk.selected or 0) - 1), replacing=bool(desk.selected))
        old = (
            desk.game.entries[desk.mending.at] if desk.mending and desk.mending.replacing else None
        )
        self.board.typed.open(write_entry(old) if old else "")
        self.complain("")

    def action_undo(self) -> None:
        if self.desk.game_file.undo():
            self.follow_game()
        else:
            self.complain("There is nothing to undo.")

    def action_redo(self) -> None:
        if self.desk.game_file.redo():
            self.follow_game()
        else:
            self.complain("There is nothing to redo.")

    async def action_toggle_log(self) -> None:
        if self.board.typed.display:
            await self.board.typed.complete()
        elif self.desk.selected is None:
            self.action_select(len(self.desk.game.entries))
        else:
            await self.action_cancel()

    def action_select(self, count: int) -> None:
        if not self.desk.mending:
            self.desk.select(count)
            self.desk.complaint = ""
            self.think()

    def action_delete(self) -> None:
        if self.desk.browsing:
            self.action_press("d")

    def _press_in_turn(self, key: str) -> None:
        desk, draft = self.desk, self.desk.draft
        if draft is None:
            raise Refused("The game is over. Ctrl+Z takes back the last entry.")
        if key == keys.TAKE_ADVICE:
            tip = current_tip(desk)
            if not (tip and tip.taken):
                raise Refused("There is no advice to take just now.")
            draft = tip.taken
        elif desk.cursor and key in VERBS and len(desk.drafts) == 1 and not desk.practice:
            draft = GlimpseDraft(draft.setup, VERBS[key], desk.cursor.holder, (desk.cursor.card,))
        else:
            draft = draft.press(key)
        if key == keys.MISSED_TURN and (entry := draft.entry()):
            self._enter(entry)
            return
        desk.drafts.append(draft)
        self.board.sheet.follow_question()

    def _press_in_log(self, key: str) -> None:
        desk = self.desk
        count = len(desk.game.entries) if desk.selected is None else desk.selected
        if desk.practice:
            raise Refused(IN_PRACTICE)
        if key == "i":
            desk.mend(max(0, count - 1), replacing=False)
        elif key not in ("e", "d", keys.SET_ASIDE) or desk.mending:
            raise Refused("In the log, press e, i, d or ~. Escape goes back to the game.")
        elif not count:
            raise Refused("There is no entry here. Ctrl+E corrects the set-up.")
        elif key == "e":
            desk.mend(count - 1, replacing=True)
        elif key == "d":
            self.propose(deleted(desk.game, count - 1))
        else:
            self.propose(set_aside(desk.game, count - 1, not desk.game.entries[count - 1].aside))

    async def _enter_typed(self) -> None:
        typed = self.board.typed
        typed.submitted = await typed.line()
        line, sign, comment = typed.submitted.partition("#")
        if not line.strip():
            await self.action_cancel()
            return
        try:
            entry = read_entry(line, self.desk.game.setup)
        except Unreadable as error:
            self.complain(error.message)
        else:
            self._enter(replace(entry, comments=Comments(beside=sign + comment)))

    def _enter(self, entry: Entry) -> None:
        try:
            self.propose(self.desk.with_entry(entry), entered=True)
        except Unreadable as error:
            self.complain(error.message if self.desk.secrets else "That cannot be logged here.")
