"""One line of the log, read and written.

Every reading of a line is followed at once, left to right, and the line is read only if all those
that survive agree. The steps are in the package `reading`.
"""

from contextlib import suppress
from dataclasses import replace

from assistant.game.entries import Comments, Entry, Question
from assistant.game.errors import Hedge, Unreadable
from assistant.game.legality import check_entry
from assistant.game.names import tidy
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.clean import clean_question, with_whole_names
from assistant.game.notation.reading.grammar import BINDING, Sentence, extended
from assistant.game.notation.reading.meaning import meaning
from assistant.game.notation.reading.messages import BLANK, Unfinished
from assistant.game.notation.reading.refusals import hedges, unknown_word, without_hedges
from assistant.game.notation.reading.scanner import Scan, name_in_place, scan
from assistant.game.notation.reading.vocabulary import MISSED_TURN, Role
from assistant.game.setup import Player, Setup
from assistant.game.spelling import plain_words

MAX_ENTRY_LENGTH = 2500
MAX_READINGS = 200  # followed at once, which keeps the time linear
LOOSE_ENDS = BINDING | {"and", "but", "in", "for"}
TWO_MEANINGS = "That can be read in two ways. Spell it out, like “Bob asks Plum, Spa: Dan shows”."


def read_entry(text: str, setup: Setup, turn: Player | None = None) -> Entry:
    """The entry that a line means at this table. Raises Unreadable.

    `turn` is the asker of a question that names none.
    """
    said, sign, note = tidy(text).partition("#")
    if len(said) > MAX_ENTRY_LENGTH:
        raise Unreadable(f"An entry has at most {MAX_ENTRY_LENGTH:,} characters.")
    line = said.removeprefix("~").strip()
    entry = (
        clean_question(line, setup)
        or _missed_turn(line, setup, turn)
        or _explained(scan(with_whole_names(line, setup), setup), setup, turn)
    )
    if said.startswith("~") or sign:
        return replace(entry, aside=said.startswith("~"), comments=Comments(beside=sign + note))
    return entry


def write_entry(entry: Entry) -> str:
    return entry.text


def _missed_turn(line: str, setup: Setup, turn: Player | None) -> Question | None:
    """`I didn't catch that turn`, `didn't hear Bob's turn`. The `I` is not the asker."""
    if (found := MISSED_TURN.fullmatch(" ".join(plain_words(line)))) is None:
        return None
    if name := found["whose"] or found["who"]:
        turn = None
        with suppress(Unreadable):
            turn = name_in_place(name, Role.PLAYER, setup)
    if turn is None:
        raise Unreadable(messages.WHOSE_TURN)
    return Question(turn, (None,) * setup.rules.question_size, missed=True)


def _explained(scanned: Scan, setup: Setup, turn: Player | None) -> Entry:
    """The entry, or else the refusal that helps most."""
    try:
        return _entry(scanned, setup, turn)
    except Unreadable:
        if hedges(scanned):
            raise Hedge(messages.NOT_SURE, _supposition(scanned, setup, turn)) from None
        if (entry := _answer_first(scanned.line, setup)) is None:
            raise
        return entry


def _answer_first(line: str, setup: Setup) -> Entry | None:
    """`Dan showed a card when Bob asked for Plum and Spa`."""
    answer, when, asked = line.partition(" when ")
    with suppress(Unreadable):
        if when and isinstance(entry := _entry(scan(f"{asked}: {answer}", setup), setup), Question):
            return entry
    return None


def _supposition(scanned: Scan, setup: Setup, turn: Player | None) -> str:
    with suppress(Unreadable):
        return _entry(scan(tidy(without_hedges(scanned)), setup), setup, turn).written()
    return ""


def _entry(scanned: Scan, setup: Setup, turn: Player | None = None) -> Entry:
    entries: list[Entry] = []
    faults: list[Unreadable] = []
    for sentence, outranked in sorted(_sentences(scanned, setup), key=lambda reading: reading[1]):
        try:
            entry = _finished(sentence, setup, turn)
        except Unreadable as fault:
            if not outranked:
                faults.append(fault)
            continue
        if entry.written() == scanned.line:
            return entry  # the clean form means itself, whatever the names
        if not outranked and entry not in entries:
            entries.append(entry)
    if len(entries) > 1:
        raise Unreadable(TWO_MEANINGS)
    if entries:
        return entries[0]
    unfinished = [fault for fault in faults if isinstance(fault, Unfinished)]
    raise [*unfinished, *faults, Unreadable(TWO_MEANINGS)][0]


def _finished(sentence: Sentence, setup: Setup, turn: Player | None) -> Entry:
    entry = meaning(sentence.clauses, setup, turn)
    check_entry(setup, entry)
    if sentence.gap & LOOSE_ENDS:
        so_far = f"{entry.written()} {'or ' if 'or' in sentence.gap else ''}{BLANK}"
        raise Unfinished("The line stops short. Finish it.", so_far)
    return entry


def _sentences(scanned: Scan, setup: Setup) -> list[tuple[Sentence, bool]]:
    """Each way to place every word, and whether it took a stretch that was outranked."""
    reached: list[dict[tuple[Sentence, bool], None]] = [{} for _ in range(len(scanned.pieces) + 1)]
    reached[0][Sentence(), False] = None
    stuck: tuple[int, Sentence, Unreadable | None] = (-1, Sentence(), None)
    for at, stretches in enumerate(scanned.stretches):
        if len(reached[at]) > MAX_READINGS:
            raise Unreadable(TWO_MEANINGS)
        for sentence, outranked in reached[at]:
            if not outranked and at > stuck[0]:
                stuck = (at, sentence, None)
            for stretch in stretches:
                sentences = [sentence]
                try:
                    for word in stretch.words:
                        sentences = [new for old in sentences for new in extended(old, word, setup)]
                except Unreadable as fault:
                    if not (outranked or stretch.outranked or stuck[2]):
                        stuck = (at, sentence, fault)
                    continue
                for new in sentences:
                    reached[stretch.end][new, outranked or stretch.outranked] = None
    if not any(not outranked or _is_clean(scanned, d, setup) for d, outranked in reached[-1]):
        raise stuck[2] or unknown_word(scanned, stuck[0], stuck[1], setup)
    return list(reached[-1])


def _is_clean(scanned: Scan, sentence: Sentence, setup: Setup) -> bool:
    with suppress(Unreadable):
        return meaning(sentence.clauses, setup, None).written() == scanned.line
    return False
