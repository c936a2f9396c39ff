"""One line of the log, read and written. The steps are in the package `reading`."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import product

from assistant.game.entries import Comments, Entry, Question
from assistant.game.errors import Hedge, Unreadable
from assistant.game.legality import check_entry
from assistant.game.names import tidy
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.clean import clean_entry, name_in_place, with_whole_names
from assistant.game.notation.reading.grammar import BINDING, Sentence, extended
from assistant.game.notation.reading.meaning import meaning
from assistant.game.notation.reading.messages import BLANK, Unfinished
from assistant.game.notation.reading.refusals import unknown_word, without_hedges
from assistant.game.notation.reading.scanner import Scan, scan
from assistant.game.notation.reading.vocabulary import Role
from assistant.game.setup import Player, Setup
from assistant.game.spelling import plain_words

MAX_ENTRY_LENGTH = 2500
MAX_READINGS = 200  # followed at once, which keeps the time linear
LOOSE_ENDS = BINDING | {"and", "but", "in", "for"}
TWO_MEANINGS = "That can be read in two ways. Spell it out, like “Bob asks Plum, Spa: Dan shows”."
# A whole line, as plain words, that says that a turn was not heard.
MISSED_TURN = (
    r"(?:(?:sorry|oops|ok),? )?(?:i )?(?:missed|(?:didnt|did not|couldnt) (?:catch|hear|get)) "
    r"(?:that|it|(?:(?:that|this|the)(?: whole| last)? (?:turn|go|one|question))"
    r"|(?P<whose>.+)s (?:turn|go|question)|what (?P<who>.+) (?:asked|said))(?:,? sorry)?!?"
)


def read_entry(text: str, setup: Setup, turn: Player | None = None) -> Entry:
    """The entry that a line means at this table. Raises Unreadable.

    `turn` is the asker of a question that names none.
    """
    said, sign, note = tidy(text).partition("#")
    if len(said) > MAX_ENTRY_LENGTH:
        raise Unreadable(f"An entry has at most {MAX_ENTRY_LENGTH:,} characters.")
    line = said.removeprefix("~").strip()
    entry = clean_entry(line, setup) or _missed_turn(line, setup, turn) or _said(line, setup, turn)
    if said.startswith("~") or sign:
        return replace(entry, aside=said.startswith("~"), comments=Comments(beside=sign + note))
    return entry


def write_entry(entry: Entry) -> str:
    return entry.text


def _missed_turn(line: str, setup: Setup, turn: Player | None) -> Question | None:
    """`I didn't catch that turn`, `didn't hear Bob's turn`. The `I` is not the asker."""
    if (found := re.fullmatch(MISSED_TURN, " ".join(plain_words(line)))) is None:
        return None
    if name := found["whose"] or found["who"]:
        turn = None
        with suppress(Unreadable):
            turn = name_in_place(name, Role.PLAYER, setup)
    if turn is None:
        raise Unreadable(messages.WHOSE_TURN)
    return Question(turn, (None,) * setup.rules.question_size, missed=True)


def _said(line: str, setup: Setup, turn: Player | None) -> Entry:
    """The entry that a line in the user's own words means, or else the refusal that helps most."""
    scanned = scan(with_whole_names(line, setup), setup)
    try:
        return _entry(scanned, setup, turn)
    except Unreadable:
        if (unhedged := without_hedges(scanned)) is not None:
            supposition = ""
            with suppress(Unreadable):
                supposition = _entry(scan(tidy(unhedged), setup), setup, turn).written()
            raise Hedge(messages.NOT_SURE, supposition) from None
        # `Dan showed a card when Bob asked for Plum and Spa`
        answer, when, asked = scanned.line.partition(" when ")
        if when:
            with suppress(Unreadable):
                if isinstance(entry := _entry(scan(f"{asked}: {answer}", setup), setup), Question):
                    return entry
        raise


def _entry(scanned: Scan, setup: Setup, turn: Player | None = None) -> Entry:
    """The one entry on which all readings agree."""
    if clean := clean_entry(scanned.line, setup):  # once its names are whole, or its hedge is cut
        return clean
    entries: list[Entry] = []
    faults: list[Unreadable] = []
    for sentence in _sentences(scanned, setup):
        try:
            entries.append(_finished(sentence, setup, turn))
        except Unreadable as fault:
            faults.append(fault)
    if not entries:
        raise next((fault for fault in faults if isinstance(fault, Unfinished)), faults[0])
    if len({*entries}) > 1:
        raise Unreadable(TWO_MEANINGS)
    return entries[0]


def _finished(sentence: Sentence, setup: Setup, turn: Player | None) -> Entry:
    entry = meaning(sentence.clauses, setup, turn)
    check_entry(setup, entry)
    if sentence.gap & LOOSE_ENDS:
        so_far = f"{entry.written()} {'or ' if 'or' in sentence.gap else ''}{BLANK}"
        raise Unfinished("The line stops short. Finish it.", so_far)
    return entry


def _sentences(scanned: Scan, setup: Setup) -> list[Sentence]:
    """Each way to place every word. All are followed at once, left to right."""
    reached: list[list[Sentence]] = [[Sentence()], *([] for _ in scanned.pieces)]
    furthest, fault = 0, None
    for at, stretches in enumerate(scanned.stretches):
        if not (so_far := dict.fromkeys(reached[at])):
            continue
        if len(so_far) > MAX_READINGS:
            raise Unreadable(TWO_MEANINGS)
        furthest, fault = at, None
        for sentence, stretch in product(so_far, stretches):
            sentences = [sentence]
            try:
                for word in stretch.words:
                    sentences = [new for old in sentences for new in extended(old, word, setup)]
                reached[stretch.end] += sentences
            except Unreadable as error:
                fault = fault or error
    if not reached[-1]:
        raise fault or unknown_word(scanned, furthest, reached[furthest][0], setup)
    return reached[-1]
