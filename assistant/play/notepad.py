"""The main screen's state, and what its keys do: logging a turn, and mending the log."""

from typing import TYPE_CHECKING, NamedTuple

from assistant.game.deck import Card
from assistant.game.edits import deleted, inserted, misfits, replaced, set_aside
from assistant.game.entries import Accusations, Entry, Glimpse
from assistant.game.errors import Hedge, OtherEdition, Unreadable
from assistant.game.game import Game
from assistant.game.notation import write_entry
from assistant.game.setup import Holder
from assistant.play import keys
from assistant.play.actions import LINE, Action, Do, Key, Paste, Point, Press, Select, Type, Write
from assistant.play.drafts.draft import Draft, Moment
from assistant.play.drafts.practice import practice_turn
from assistant.play.drafts.question import new_turn
from assistant.play.drafts.seen import VERBS
from assistant.play.pages.correcting import CorrectingPage, propose
from assistant.play.pages.small import NotePage
from assistant.play.pages.why import WhyPage
from assistant.play.privacy import Refused
from assistant.play.prompt import WORDS, Prompt
from assistant.play.study import Study
from assistant.play.views import Text
from assistant.play.what_if import WhatIf

if TYPE_CHECKING:
    from assistant.play.window import Window

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
COMMAND_SIGNS, ON_AN_EMPTY_LINE = "=;@*", " /~("
SUPPOSING = {"(": True, ")": False}  # on a cell: whether it has the card
IN_PRACTICE = "A practice game keeps its own log. Undo takes back a turn."
PAUSED = "Practice waits while the screen is hidden."


class Mending(NamedTuple):
    """Where in the log the entry being made will go."""

    at: int
    replacing: bool
    interrupted: str  # the turn that was half entered, to return to


class Notepad:
    def __init__(self, window: "Window") -> None:
        self.window, self.play = window, window.play
        self.cursor: tuple[Holder, Card] | None = None
        self.past: Study | None = None  # while in the log: the game up to the selected turn
        self.mending: Mending | None = None
        self.what_if = WhatIf(self.play.study)
        self.alerting, self.bells = False, 0
        self._basis: object = None
        self._prompt = Prompt(new_turn(Moment(self.game.progress)))

    @property
    def game(self) -> Game:
        return self.play.game

    @property
    def study(self) -> Study:
        """Of the moment that the sheet shows."""
        return self.past or self.play.study

    @property
    def selected(self) -> int | None:
        return len(self.past.game.entries) if self.past else None

    @property
    def browsing(self) -> bool:
        return self.past is not None and self.mending is None

    @property
    def prompt(self) -> Prompt:
        basis = (
            self.play.study,
            self.mending,
            self.window.secrets,
            self.play.preferences.log_rivals,
        )
        if basis != self._basis:
            self._basis, self._prompt.start = basis, self._first_draft()
        return self._prompt

    def do(self, action: Action) -> bool:
        """False if the action is not the notepad's, and may be a command."""
        match action:
            case Type(char):
                return self._type(char)
            case Key(name):
                return self._move(name)
            case Press(key):
                self._press(key)
            case Paste(text):
                self._start_typing()
                self.prompt.paste(text)
            case Write(field, text) if field == LINE:
                self._start_typing()
                self.prompt.set(text and WORDS + text.removeprefix(WORDS))
            case Point(holder, card) if (
                holder in self._columns() and card in self.game.setup.deck.cards
            ):
                self.window.open(WhyPage(self.window, (holder, card)))
            case Select(turn) if not self.mending:
                self.select(turn)
            case Do.ENTER if not self.browsing:
                self._enter()
            case Do.BACK if not self.browsing:
                self.prompt.back()
            case Do.CANCEL:
                self.cancel()
            case Do.CLEAR_WHAT_IF:
                self.what_if = WhatIf(self.play.study)
            case Do.TAB if self.prompt.in_words and not self.browsing:
                self._tab()
            case _:
                return False
        return True

    def cancel(self) -> None:
        """Leave the innermost thing that is under way."""
        if self.mending:
            self._prompt.set(self.mending.interrupted)
            self.mending = None
        elif self.past:
            self.past = None
        elif self._prompt.text:
            self._prompt.clear(all_lines=True)
            return
        elif self.what_if.entries:
            self.what_if = WhatIf(self.play.study)
        else:
            self.cursor = None
        self.window.stamp += 1

    def select(self, turn: int) -> None:
        count = max(0, min(turn, len(self.game.entries)))
        self.past = Study(self.game.until(count), self.play.study)
        self.window.stamp += 1

    def note_alert(self, alerting: bool) -> None:
        self.bells += alerting and not self.alerting and self.play.preferences.bell
        self.alerting = alerting

    def start_line(self, text: str) -> None:
        self._start_typing()
        self.prompt.set(text)

    def suppose(self, entry: Entry) -> None:
        self.what_if = WhatIf(self.play.study, (*self.what_if.entries, entry))
        self.cursor = None
        self.window.stamp += 1

    def set_aside(self) -> None:
        at = self._chosen_entry()
        propose(self.window, set_aside(self.game, at, not self.game.entries[at].aside))

    def add_note(self) -> None:
        self.window.open(NotePage(self.window, self._chosen_entry(mending=False)))

    def game_changed(self, old: Game) -> None:
        if self.mending:
            self.cancel()
        if self.play.practice or old.progress != self.game.progress:
            self._prompt.set("")
        same_table = old.setup == self.game.setup
        self.what_if = WhatIf(self.play.study, self.what_if.entries if same_table else ())
        self.cursor = None
        if self.selected is not None:
            self.select(self.selected)

    def _first_draft(self) -> Draft:
        game, practice, blind = self.game, self.play.practice, not self.window.secrets
        if practice and game.progress.turn and not blind:
            log_rivals = self.play.preferences.log_rivals
            return practice_turn(practice, game, game.progress.turn, log_rivals)
        if self.mending is None:
            return new_turn(Moment(game.progress, blind))
        at, replacing, _ = self.mending
        player = game.entries[at].whose_turn if replacing else None
        return new_turn(Moment(game.until(at).progress, blind), player)

    def _type(self, char: str) -> bool:
        prompt = self.prompt
        if self.browsing and self._mend(char.lower()):
            return True
        idle = self.browsing or not prompt.text
        if self.cursor and idle and not self.past and self._on_cell(char):
            return True
        if char in COMMAND_SIGNS and (idle or not prompt.in_words):
            return False
        if char in ON_AN_EMPTY_LINE and idle:
            return False
        self._start_typing()
        # "2." is a missed turn, but "2. Mum asks" is a numbered line: the next key decides.
        if char != " " and prompt.text.endswith(keys.MISSED_TURN) and prompt.text[:-1].isdigit():
            self._enter()
        prompt.type(char)
        if prompt.text == keys.MISSED_TURN:
            self._enter_missed_turn()
        return True

    def _press(self, key: str) -> None:
        if self.browsing and key.startswith("log "):
            self._mend(key.removeprefix("log "))
        elif not (self.cursor and not self.prompt.text and self._on_cell(key)):
            self._start_typing()
            self.prompt.press(key)

    def _enter_missed_turn(self) -> None:
        try:
            self._enter()
        finally:
            self._prompt.set("")

    def _start_typing(self) -> None:
        if self.play.practice and not self.window.secrets:
            raise Refused(PAUSED)
        if self.browsing:
            self.cancel()
        self.cursor = None

    def _on_cell(self, sign: str) -> bool:
        assert self.cursor
        holder, card = self.cursor
        if sign in SUPPOSING:
            self.suppose(Glimpse(holder, "has" if SUPPOSING[sign] else "lacks", (card,)))
        elif sign in VERBS:
            setup = self.game.setup
            card_key = keys.card_keys(setup.deck, setup.edition)[card]
            self.start_line(sign + keys.holder_keys(setup)[holder] + card_key)
        return self.cursor is None

    def _columns(self) -> list[Holder]:
        return [*keys.holder_keys(self.game.setup)]

    def _move(self, name: str) -> bool:
        prompt = self.prompt
        if prompt.in_words and not self.browsing and (line := prompt.line.edited(name)):
            prompt.line = line
        elif name == "delete" and self.browsing:
            self._mend("d")
        elif name not in ARROWS or self.mending:
            return False
        elif self.selected is not None:
            self.select(self.selected + sum(ARROWS[name]))
        else:
            self.move_cursor(*ARROWS[name])
        return True

    def move_cursor(self, down: int, right: int) -> None:
        holders, cards = self._columns(), self.game.setup.deck.cards
        row, column = 0, len(holders) - 1
        if self.cursor:
            row = (cards.index(self.cursor[1]) + down) % len(cards)
            column = (holders.index(self.cursor[0]) + right) % len(holders)
        self.cursor = holders[column], cards[row]

    def _tab(self) -> None:
        """Take up what the line's fault offers, or else complete its last word."""
        reading = self.prompt.read()
        if not self.window.secrets:
            return
        if isinstance(reading.fault, Hedge) and not reading.supposing:
            self.prompt.set(f"what if {reading.fault.supposition}")
        elif isinstance(reading.fault, OtherEdition) and not self.play.practice:
            self.window.open(CorrectingPage(self.window, reading.fault.edition))
        else:
            self.prompt.complete()

    def _enter(self) -> None:
        if self.play.practice and not self.window.secrets:
            raise Refused(PAUSED)
        prompt, reading = self.prompt, self.prompt.read()
        if reading.supposing:
            self.suppose(self.what_if.read(reading.said or ""))
            prompt.clear()
        elif entry := reading.entry:
            self._log(entry)
        elif reading.said == "":
            self.cancel()
        elif reading.said and reading.fault:
            raise reading.fault
        elif prompt.text:
            raise Refused(f"Not yet. {reading.draft.wants()}")

    def _log(self, entry: Entry) -> None:
        if self.mending is None:
            self.game.progress.after(entry)
            self.play.change(self.game.then(entry))
            self._prompt.clear()
            return
        at, replacing, _ = self.mending
        game = (replaced if replacing else inserted)(self.game, at, entry)
        for misfit in misfits(game.until(at + 1)):
            raise Unreadable(misfit.reason)
        propose(self.window, game, then=lambda: self.select(at + 1))

    def _mend(self, key: str) -> bool:
        """A key in the log. False for any other, which goes back to the game."""
        if key == "n":
            self.add_note()
        elif key in ("a", "~"):
            self.set_aside()
        elif key == "d":
            at = self._chosen_entry()
            propose(self.window, deleted(self.game, at))
            self.window.message = Text(f"Turn {at + 1} is deleted. Undo brings it back.")
        elif key in ("e", WORDS, "i"):
            replacing = key != "i" and bool(self.selected)
            at = (
                self._chosen_entry()
                if replacing or self.play.practice
                else max(0, (self.selected or 0) - 1)
            )
            self.mending = Mending(at, replacing, self._prompt.text)
            self._prompt.set(self._opening(self.game.entries[at], key) if replacing else "")
            self.window.stamp += 1
        else:
            return False
        return True

    def _opening(self, old: Entry, key: str) -> str:
        """What the line starts as, to change that entry."""
        if key == WORDS:
            return WORDS + (write_entry(old) if self.window.secrets else "")
        if isinstance(old, Glimpse) and self.window.secrets:
            sign = next(sign for sign, verb in VERBS.items() if verb == old.verb)
            return sign + keys.holder_keys(self.game.setup)[old.holder]
        return keys.ACCUSES if isinstance(old, Accusations) else ""

    def _chosen_entry(self, mending: bool = True) -> int:
        """The selected entry, or else the last, from 0."""
        count = len(self.game.entries) if self.selected is None else self.selected
        if mending and self.play.practice:
            raise Refused(IN_PRACTICE)
        if not count:
            raise Refused("There is no turn here yet.")
        return count - 1
