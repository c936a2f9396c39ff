"""The main screen's state, and where each of its keys goes."""

from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.game.deck import Card
from assistant.game.entries import Entry, Glimpse
from assistant.game.errors import Hedge, OtherEdition
from assistant.game.game import Game
from assistant.game.setup import Holder
from assistant.play import keys
from assistant.play.actions import LINE, Action, Do, Key, Paste, Point, Press, Select, Type, Write
from assistant.play.drafts.draft import Draft, Moment
from assistant.play.drafts.practice import practice_turn
from assistant.play.drafts.question import new_turn
from assistant.play.drafts.seen import VERBS
from assistant.play.lookback import MENDING_KEYS, Lookback
from assistant.play.pages.correcting import CorrectingPage
from assistant.play.pages.why import WhyPage
from assistant.play.privacy import Refused
from assistant.play.prompt import WORDS, Prompt
from assistant.play.study import Study
from assistant.play.views import Text, Tone
from assistant.play.what_if import WhatIf

if TYPE_CHECKING:
    from assistant.play.window import Window

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
COMMAND_SIGNS, ON_AN_EMPTY_LINE = "=;@*", " /~("
SUPPOSING = {"(": True, ")": False}  # on a cell: whether it has the card
PAUSED = "Practice waits while the screen is hidden."
SKIPPED = "A key made no sense, and was left out."


class Notepad:
    def __init__(self, window: "Window") -> None:
        self.window, self.play = window, window.play
        self.lookback, self.what_if = Lookback(window), WhatIf(self.play.study)
        self.cursor: tuple[Holder, Card] | None = None
        self.alerting, self.bells = False, 0
        self._prompt = Prompt(new_turn(Moment(self.game.progress)))
        self._basis: object = None  # what the prompt's first draft was made from

    @property
    def game(self) -> Game:
        return self.play.game

    @property
    def study(self) -> Study:
        """Of the moment that the sheet shows."""
        return self.lookback.past or self.play.study

    @property
    def paused(self) -> bool:
        """What a practice game does next depends on its secrets."""
        return bool(self.play.practice) and not self.window.secrets

    @property
    def prompt(self) -> Prompt:
        blind = not self.window.secrets
        if mending := self.lookback.mending:
            start = mending.prompt.start
            mending.prompt.start = replace(start, at=start.at._replace(blind=blind))
            return mending.prompt
        if (basis := (self.play.study, blind, self.play.preferences.log_rivals)) != self._basis:
            self._basis, self._prompt.start = basis, self._first_draft(blind)
        return self._prompt

    def do(self, action: Action) -> bool:
        """False if the action is not the notepad's, and may be a command."""
        browsing, setup = self.lookback.browsing, self.game.setup
        match action:
            case Type(char):
                return self._type(char)
            case Key(name):
                return self._move(name)
            case Press(key):
                if not self._on_cell(key):
                    self._writing().press(key)
            case Paste(text):
                self._writing().paste(text)
            case Write(field, text) if field == LINE:
                self.start_line(text and WORDS + text.removeprefix(WORDS))
            case Point(holder, card) if holder in keys.holder_keys(setup):
                if card in setup.deck.cards:
                    self.window.open(WhyPage(self.window, (holder, card)))
            case Select(turn) if not self.lookback.mending:
                self.lookback.select(turn)
            case Do.ENTER if not browsing:
                self._enter()
            case Do.BACK if not browsing:
                self.prompt.back()
            case Do.TAB if self.prompt.in_words and not browsing:
                self._tab()
            case Do.TAB | Do.LOG if not self.lookback.past:
                self.lookback.select(len(self.game.entries))
            case Do.CANCEL | Do.TAB | Do.LOG:
                self._cancel()
            case Do.CLEAR_WHAT_IF:
                self.suppose()
            case _:
                return isinstance(action, Do) and self.lookback.do(action)
        return True

    def start_line(self, text: str) -> None:
        self._writing().set(text)

    def suppose(self, *entries: Entry) -> None:
        """Those, in place of any others."""
        self.what_if, self.cursor = WhatIf(self.play.study, entries), None
        self.window.stamp += 1

    def note_alert(self, alerting: bool) -> None:
        self.bells += alerting and not self.alerting and self.play.preferences.bell
        self.alerting = alerting

    def game_changed(self, old: Game) -> None:
        if self.play.practice or old.progress != self.game.progress:
            self._prompt.set("")
        self.suppose(*self.what_if.entries * (old.setup == self.game.setup))
        if (selected := self.lookback.selected) is not None:
            self.lookback.select(selected)

    def _first_draft(self, blind: bool) -> Draft:
        game, practice = self.game, self.play.practice
        if not (practice and game.progress.turn) or blind:
            return new_turn(Moment(game.progress, blind))
        return practice_turn(practice, game, game.progress.turn, self.play.preferences.log_rivals)

    def _writing(self) -> Prompt:
        """The prompt, made ready to be written in."""
        if self.paused:
            raise Refused(PAUSED)
        if self.lookback.browsing:
            self.lookback.leave()
        self.cursor = None
        return self.prompt

    def _cancel(self) -> None:
        """Leave the innermost thing that is under way."""
        if self.lookback.past:
            self.lookback.leave()
        elif self._prompt.text:
            self._prompt.clear(all_lines=True)
        else:
            self.suppose()

    def _type(self, char: str) -> bool:
        browsing = self.lookback.browsing
        if browsing and char.lower() in MENDING_KEYS:
            return self.lookback.do(MENDING_KEYS[char.lower()])
        if self._on_cell(char):
            return True
        idle = browsing or not self.prompt.text
        if char in COMMAND_SIGNS * (idle or not self.prompt.in_words) + ON_AN_EMPTY_LINE * idle:
            return False
        # "2." is a missed turn, but "2. Mum asks" is a numbered line: the next key decides.
        text = self._writing().text
        if char != " " and text.endswith(keys.MISSED_TURN) and text[:-1].isdigit():
            self._enter()
        self._writing().type(char)
        if self.prompt.text == keys.MISSED_TURN:
            self._enter()
        return True

    def _on_cell(self, sign: str) -> bool:
        """Whether the sign was about the cell under the cursor."""
        if not self.cursor or self.prompt.text or self.lookback.past:
            return False
        (holder, card), setup = self.cursor, self.game.setup
        if sign in SUPPOSING:
            entry = Glimpse(holder, "has" if SUPPOSING[sign] else "lacks", (card,))
            self.suppose(*self.what_if.entries, entry)
        elif sign in VERBS:
            card_key = keys.card_keys(setup.deck, setup.edition)[card]
            self.start_line(sign + keys.holder_keys(setup)[holder] + card_key)
        return self.cursor is None

    def _move(self, name: str) -> bool:
        prompt, lookback = self.prompt, self.lookback
        if prompt.in_words and not lookback.browsing and prompt.edit(name):
            return True
        if name == "delete":
            lookback.do(Do.DELETE)
        elif name not in ARROWS or lookback.mending:
            return False
        elif lookback.selected is not None:
            lookback.select(lookback.selected + sum(ARROWS[name]))
        else:
            holders, cards = [*keys.holder_keys(self.game.setup)], self.game.setup.deck.cards
            row, column, (down, right) = 0, -1, ARROWS[name]
            if self.cursor:
                row = (cards.index(self.cursor[1]) + down) % len(cards)
                column = (holders.index(self.cursor[0]) + right) % len(holders)
            self.cursor = holders[column], cards[row]
        return True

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
        prompt = self._writing()
        reading = prompt.read()
        if reading.supposing:
            self.suppose(*self.what_if.entries, self.what_if.read(reading.said or ""))
            prompt.clear()
        elif reading.entry and self.lookback.mending:
            self.lookback.place(reading.entry)
        elif entry := reading.entry:
            self.game.progress.after(entry)
            self.play.change(self.game.then(entry))
            prompt.clear()
            if reading.skipped:
                self.window.say(Text(f"{SKIPPED} Check the last turn.", Tone.TROUBLE))
        elif reading.said == "" and reading.note:
            self.lookback.note_last(reading.note)
            prompt.clear()
        elif reading.said == "":
            self._cancel()
        elif reading.said and reading.fault:
            raise reading.fault
        elif prompt.text:
            raise Refused(f"Not yet. {reading.draft.wants()}")
