"""The one line that takes quick keys and words alike. It keeps every character typed."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from assistant.game.entries import Comments, Entry
from assistant.game.errors import Unreadable
from assistant.game.names import folded
from assistant.game.notation import completions, read_entry
from assistant.play import keys
from assistant.play.drafts.draft import Draft
from assistant.play.line import Line
from assistant.play.privacy import Refused

WORDS = ":"  # first in a line, it makes words of what could be quick keys
NOTE = re.compile(r"^note:", re.IGNORECASE)  # another way to write #
WHAT_IF = re.compile(r"(what\s+if|if|suppose)\s", re.IGNORECASE)


class Reading(NamedTuple):
    draft: Draft  # for words that cannot be read, the draft before any key
    said: str | None = None  # the words, without a note; None for quick keys
    fault: Refused | Unreadable | None = None
    note: str = ""
    skipped: bool = False  # some quick key made no sense

    @property
    def entry(self) -> Entry | None:
        entry = None if self.said is not None and self.fault else self.draft.entry()
        return entry and replace(entry, comments=Comments(beside=self.note))

    @property
    def supposing(self) -> bool:
        return bool(self.said and WHAT_IF.match(self.said + " "))


class Prompt:
    def __init__(self, start: Draft, text: str = "", offered: str = "") -> None:
        """An `offered` line can be edited, or typed over: it then gives way to `text`."""
        self.start, self.line = start, Line(offered or text)
        self._offered, self._instead = offered, text
        self.waiting: list[str] = []  # the later lines of a paste
        self._taken = ("", "")  # keys that the app put in, and the same in words

    @property
    def text(self) -> str:
        return self.line.text

    @property
    def untouched(self) -> bool:
        return bool(self._offered) and self.text == self._offered

    @property
    def in_words(self) -> bool:
        return self._keys(self.text) is None

    def read(self) -> Reading:
        if (pressed := self._keys(self.text)) is not None:
            return self._read_keys(pressed)
        line = self.text.removeprefix(WORDS)
        if "note" not in map(folded, self.start.setup.players):
            line = NOTE.sub("#", line)
        said, sign, note = line.partition("#")
        reading = self._read_words(said.strip())
        if reading.fault and (pressed := self._keys(said.strip())):
            keyed = self._read_keys(pressed)  # such as `gw3 # he hesitated`
            if keyed.entry and not keyed.fault and not self.text.startswith(WORDS):
                reading = Reading(keyed.draft, reading.said)
        return reading._replace(note=(sign + note).strip())

    def type(self, text: str) -> None:
        self._type_over(text)
        self.line = self.line.typed(text)
        taken, words = self._taken
        if taken and self.text.startswith(taken) and self.in_words:
            self.set(words + self.text.removeprefix(taken).lstrip())

    def press(self, key: str) -> None:
        """A tap. Unlike a typed letter it cannot be the start of a word, so it may be refused."""
        self._type_over(key)
        if not self.in_words:
            self.read().draft.press(key)
            self.line = Line(self.text + key)
            return
        setup = self.start.setup
        names = keys.card_keys(setup.deck, setup.edition) | keys.seat_keys(setup)
        name = next((n for n, its in names.items() if its == key), None)
        if name is None and key != keys.NOBODY:
            raise Refused("Finish the words first, or clear them.")
        self.set(f"{self.text.rstrip()} {name or 'nobody'} ")

    def paste(self, text: str) -> None:
        first, *self.waiting = [line for line in text.splitlines() if line.strip()] or [""]
        self.type(first)

    def set(self, text: str, in_words: str = "") -> None:
        self.line, self._taken = Line().typed(text), (text * bool(in_words), in_words)
        self._offered = ""

    def edit(self, key: str) -> bool:
        """False for a key that does no editing."""
        if line := self.line.edited(key):
            self.line, self._offered = line, ""
        return line is not None

    def back(self) -> None:
        self.edit("backspace")
        if self.text.endswith(keys.MORE) and not self.in_words:
            self.set(self.text[:-1])

    def clear(self, all_lines: bool = False) -> None:
        self.waiting = [] if all_lines else self.waiting
        self.set(self.waiting.pop(0) if self.waiting else "")

    def complete(self) -> None:
        if found := completions(self.text.removeprefix(WORDS), self.start.setup):
            self.set(WORDS + found[0])

    def _type_over(self, more: str) -> None:
        """Start afresh, unless all that is added to the offered line is another answer."""
        if not self._offered:
            return
        since = self.text.removeprefix(self._offered)
        added, pressed = self._keys(since + more), self._keys(self.text + more)
        answer = added and len(added) <= 2 and added[0] in keys.SEATS + keys.NOBODY
        if since + more == " ":
            self._offered = ""
        elif not (answer and pressed) or self._read_keys(pressed).fault:
            self.set(self._instead + since, in_words=WORDS + since)

    def _keys(self, text: str) -> list[str] | None:
        setup = self.start.setup
        known = {
            *keys.card_keys(setup.deck, setup.edition).values(),
            *keys.seat_keys(setup).values(),
        }
        return keys.quick_keys(text, known)

    def _read_keys(self, pressed: list[str]) -> Reading:
        """A key that makes no sense is passed over, and named only while it is the last."""
        draft, fault, skipped = self.start, None, False
        for key in pressed:
            try:
                draft, fault = draft.press(key), None
            except Refused as refusal:
                fault, skipped = refusal, True
        return Reading(draft, fault=fault, skipped=skipped)

    def _read_words(self, said: str) -> Reading:
        try:
            return Reading(self._in_words(said), said)
        except (Unreadable, Refused) as fault:
            for ending in self.start.ENDINGS:
                with suppress(Unreadable, Refused):
                    return Reading(self._in_words(said + ending), said)
            return Reading(self.start, said, fault)

    def _in_words(self, said: str) -> Draft:
        turn = self.start.sketch().whose_turn
        return self.start.with_words(read_entry(said, self.start.setup, turn))
