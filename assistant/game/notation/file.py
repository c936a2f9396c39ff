"""A whole game file, read and written."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from assistant.game.deck import KINDS
from assistant.game.entries import NO_COMMENTS, Accusations, Comments, Entry, Leaves, Question
from assistant.game.errors import Faults, Unreadable, is_control, quoted
from assistant.game.game import MAX_ENTRIES, Game
from assistant.game.names import MARKS, folded, tidy
from assistant.game.notation.entry import MAX_ENTRY_LENGTH, read_entry
from assistant.game.notation.header import (
    BadHeader,
    misspelt_key,
    read_format,
    read_header,
    read_key,
    write_header,
    written_log,
)
from assistant.game.notation.lists import read_cards
from assistant.game.notation.reading.scanner import Scan, scan
from assistant.game.notation.reading.vocabulary import Role
from assistant.game.progress import Progress
from assistant.game.setup import Setup
from assistant.game.spelling import close_names

MAX_BYTES = 1_000_000
MAX_FAULTS = 20  # after that many, the rest of a file is not looked at
TOO_LARGE = "A game file has at most 1 MB."
DECK_KEYS = {f"{kind}s" for kind in KINDS}
GAME_VERBS = {"asks", "accuses", "shows", "has", "lacks", "reveals", "passes"}


class FileLine(NamedTuple):
    number: int
    text: str
    comments: Comments

    @property
    def head(self) -> str:
        """What stands before a colon."""
        return self.text.partition(":")[0].strip() if ":" in self.text else ""

    @property
    def value(self) -> str:
        return self.text.partition(":")[2].strip()


def decode(data: bytes) -> str:
    """The text of a game file."""
    if len(data) > MAX_BYTES:
        raise Unreadable(TOO_LARGE)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable("The file is not UTF-8 text. Save it again as UTF-8.", [line]) from None


def read_game(text: str) -> Game:
    """The game that the text of a `.clue` file describes. Raises Unreadable, for all its faults."""
    if len(text) > MAX_BYTES:
        raise Unreadable(TOO_LARGE)
    *lines, end = _lines(text)
    faults: list[Unreadable] = []
    header, log = _sorted(lines, faults)
    setup = _setup(header, log, faults)
    comments = {key: line.comments for key, line in header.items()} | {"end": end.comments}
    title = ""
    if setup and log and log[0] is lines[0] and not misspelt_key(log[0].head):
        top = log.pop(0)
        with _noting(top, faults):
            if _is_title(top.text, setup, "format" in header, _starts_as_saved(lines, header)):
                _, title, comments["title"] = top
            else:
                log.insert(0, top)
    if len(log) > MAX_ENTRIES:
        raise Unreadable(f"A game has at most {MAX_ENTRIES:,} entries.", [log[MAX_ENTRIES].number])
    entries = tuple(_entries(log, setup, faults)) if setup else ()
    if faults or not setup:
        raise faults[0] if len(faults) == 1 else Faults(faults[:MAX_FAULTS])
    return Game(setup, entries, title, comments)


def write_game(game: Game) -> str:
    log, header = written_log(game), write_header(game.setup)
    lines = _commented(game.title, game.comments.get("title", NO_COMMENTS))
    for key, value in header.items():
        lines += _commented(value and f"{key}: {value}", game.comments.get(key, NO_COMMENTS))
    lines.append("")
    for text, entry in zip(log, game.entries, strict=True):
        lines += [text] if entry.comments == NO_COMMENTS else _commented(text, entry.comments)
    lines += _commented("", game.comments.get("end", NO_COMMENTS))
    return "\n".join(lines) + "\n"


def _lines(text: str) -> Iterator[FileLine]:
    """The lines that say something, then an empty one that carries the last comments."""
    above: list[str] = []
    for number, raw in enumerate(re.split(r"\r{0,3}\n|\r", text), 1):
        said, sign, comment = raw.partition("#")
        if not (MARKS | {" "}).issuperset(said := tidy(said)):
            yield FileLine(number, said, Comments(tuple(above), sign + comment.rstrip()))
            above = []
        elif sign:
            above.append(sign + comment.rstrip())
    yield FileLine(0, "", Comments(tuple(above)))


def _sorted(
    lines: list[FileLine], faults: list[Unreadable]
) -> tuple[dict[str, FileLine], list[FileLine]]:
    """The header's lines by their keys, and the other lines."""
    keys = [read_key(line.head) for line in lines]
    if keys[:1] == ["edition"] and keys.count("edition") > 1 and folded(lines[0].head) == "game":
        keys[0] = None  # `Game: the rematch` is a title
    header: dict[str, FileLine] = {}
    log = []
    for line, key in zip(lines, keys, strict=True):
        if key == "format":  # in a newer format nothing else can be trusted
            try:
                line = line._replace(text=f"format: {read_format(line.value)}")
            except Unreadable as error:
                raise Unreadable(error.message, [line.number]) from None
        if key is None or (key == "me" and key in header and " " in line.value):
            log.append(line)  # `Me: Plum + Spa > Bob` is an entry
        elif key in header:
            again = f"“{key}” was given on line {header[key].number}."
            faults.append(Unreadable(again, [line.number]))
        elif len(line.text) > MAX_ENTRY_LENGTH:
            raise Unreadable(f"A line has at most {MAX_ENTRY_LENGTH:,} characters.", [line.number])
        else:
            header[key] = line
    return header, log


def _setup(
    header: dict[str, FileLine], log: list[FileLine], faults: list[Unreadable]
) -> Setup | None:
    """The set-up or, once its faults are noted, any table at which the log can be checked."""
    try:
        return read_header(tuple((key, line.value) for key, line in header.items()))
    except BadHeader as bad:
        misspelt = {misspelt_key(line.head): line for line in log[:MAX_FAULTS]}
        slips = [line for key, line in misspelt.items() if key and key not in header]
        faults += [Unreadable(_no_such_key(line), [line.number]) for line in slips]
        for fault in [] if slips else bad.faults:  # a misspelt key is likely their cause
            nearest = (fault.key, "me" if fault.key == "hand" else "players", "players", *header)
            line = next((header[key].number for key in nearest if key in header), 1)
            faults.append(Unreadable(fault.message, [line]))
        return None if slips else bad.stand_in


def _entries(log: list[FileLine], setup: Setup, faults: list[Unreadable]) -> Iterator[Entry]:
    progress = Progress(setup)
    for line in log:
        if len(faults) >= MAX_FAULTS:
            return
        with _noting(line, faults):
            entry = _entry(line, setup)
            progress = progress.after(entry)
            yield replace(entry, line=line.number, comments=line.comments)


def _entry(line: FileLine, setup: Setup) -> Entry:
    if not line.text.isprintable() and any(map(is_control, {*line.text} - MARKS)):
        raise Unreadable(f"{quoted(line.text)} has a control character in it.")
    try:
        return read_entry(line.text, setup)
    except Unreadable:
        is_key = line.head.isalpha() and folded(line.head) not in map(folded, setup.players)
        if is_key or misspelt_key(line.head):
            raise Unreadable(_no_such_key(line)) from None
        raise


def _no_such_key(line: FileLine) -> str:
    key = misspelt_key(line.head)
    hint = f"Did you mean “{key}”?" if key else "Mend it, or put # before it to make it a comment."
    return f"{quoted(line.head)} is not a header key, nor the start of an entry. {hint}"


@contextmanager
def _noting(line: FileLine, faults: list[Unreadable]) -> Iterator[None]:
    try:
        yield
    except Unreadable as fault:
        fault.lines = [line.number]
        faults.append(fault)


def _commented(text: str, comments: Comments) -> list[str]:
    line = "  ".join(filter(None, (text, comments.beside)))
    return [*comments.above, *filter(None, [line])]


def _starts_as_saved(lines: list[FileLine], header: dict[str, FileLine]) -> bool:
    """Whether the app may have written the top line. It never saves an entry there."""
    if read_key(lines[1].head) != "format" or not header.keys() >= DECK_KEYS:
        return False
    return ":" not in lines[0].text or header["format"].value != "1"


def _is_title(text: str, setup: Setup, has_format: bool, is_saved: bool) -> bool:
    """Whether the top line is a title. Raises Unreadable if it may be an entry, or has a slip."""
    # The first release took any top line with no colon for the title.
    was_title = has_format and ":" not in text
    if was_title and is_saved:
        return True
    scanned = scan(text[:MAX_ENTRY_LENGTH], setup)
    try:
        entry = read_entry(text, setup)
    except Unreadable as fault:
        is_slip = _looks_like_entry(scanned, setup, not is_saved) or _lists_cards(text, setup)
        if was_title or not is_slip:
            return True
        raise Unreadable(f"{fault.message} If the line is a title, put # before it.") from None
    if ":" in text:
        return is_saved and not _looks_like_entry(scanned, setup, misspelt=False)
    is_missed = isinstance(entry, Question) and not entry.heard
    is_possessive = scanned.whole(Role.VERB) == {"'s"}
    if not (isinstance(entry, Accusations | Leaves) or is_missed or is_possessive):
        return False
    if was_title:  # `Ann wins`, `Dad's kitchen`
        return True
    raise Unreadable("Is this a title or an entry? Put # before it, or move it below the header.")


def _looks_like_entry(scanned: Scan, setup: Setup, misspelt: bool) -> bool:
    """With `misspelt`, a near miss for a card counts too."""
    verbs = GAME_VERBS & {*scanned.whole(Role.VERB), *(piece.key for piece in scanned.pieces)}
    first = {each.role for each in scanned.stretches[0] if each.whole}
    starts_with_player = bool(first & {Role.PLAYER, Role.ME}) or 0 in scanned.find(setup.players)
    if scanned.whole(Role.CARD) or scanned.find(setup.deck.cards):
        return starts_with_player or bool(verbs)
    words = (piece.key for piece in scanned.pieces[:12] if len(piece.key) > 3)
    has_slip = misspelt and bool(verbs) and any(close_names(w, setup.deck.cards) for w in words)
    return starts_with_player and (has_slip or bool(verbs & {"asks", "accuses"}))


def _lists_cards(text: str, setup: Setup) -> bool:
    """`Showing: Plum` is a header line with a key that we do not know."""
    value = text[:MAX_ENTRY_LENGTH].partition(":")[2].strip()
    try:
        return len(value) > 2 and bool(read_cards(value, setup.deck))
    except Unreadable:
        return False
