"""A whole game file, read and written."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from assistant.game.entries import NO_COMMENTS, Comments, Entry
from assistant.game.errors import BadSetup, Unreadable, is_control, quoted
from assistant.game.game import MAX_ENTRIES, Game
from assistant.game.names import folded, tidy
from assistant.game.notation.entry import has_verb, read_entry, write_entry
from assistant.game.notation.header import KEYS, check_format, read_header, write_header
from assistant.game.progress import Progress
from assistant.game.setup import Setup

MAX_BYTES = 1_000_000
TOO_LARGE = "A game file has at most 1 MB."


class Line(NamedTuple):
    number: int
    text: str
    comments: Comments

    @property
    def key(self) -> str | None:
        key, colon, _ = self.text.partition(":")
        return folded(key) if colon and folded(key) in KEYS else None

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
    """The game that the text of a `.clue` file describes. Raises Unreadable."""
    if len(text) > MAX_BYTES:
        raise Unreadable(TOO_LARGE)
    *lines, end = _lines(text)
    comments, title = {"end": end.comments}, ""
    if lines and ":" not in lines[0].text:
        _, title, comments["title"] = lines.pop(0)
    header = _header([line for line in lines if line.key])
    log = [line for line in lines if not line.key]
    _check_log(log)
    comments |= {key: line.comments for key, line in header.items()}
    setup = _setup(header)
    return Game(setup, tuple(_entries(log, setup)), title, comments)


def write_game(game: Game) -> str:
    header = {key: value and f"{key}: {value}" for key, value in write_header(game.setup).items()}
    lines: list[str] = []
    for key, text in ({"title": game.title} | header).items():
        lines += _commented(text, game.comments.get(key, NO_COMMENTS))
    lines.append("")
    for entry in game.entries:
        lines += _commented(write_entry(entry), entry.comments)
    lines += _commented("", game.comments.get("end", NO_COMMENTS))
    return "\n".join(lines) + "\n"


def _lines(text: str) -> Iterator[Line]:
    """The lines that say something, then an empty one that carries the last comments."""
    above: list[str] = []
    for number, raw in enumerate(re.split(r"\r*\n|\r", text), 1):
        said, sign, comment = raw.partition("#")
        if said := tidy(said):
            yield Line(number, said, Comments(tuple(above), sign + comment.rstrip()))
            above = []
        elif sign:
            above.append(sign + comment.rstrip())
    yield Line(0, "", Comments(tuple(above)))


def _header(lines: list[Line]) -> dict[str, Line]:
    header: dict[str, Line] = {}
    # The format comes first: in a newer one, nothing else can be trusted.
    for line in sorted(lines, key=lambda line: line.key != "format"):
        with _blaming(line):
            if line.key == "format":
                check_format(line.value)
            if line.key in header:
                raise Unreadable(f"“{line.key}” was given on line {header[line.key].number}.")
        header[str(line.key)] = line
    return header


def _check_log(log: list[Line]) -> None:
    if len(log) > MAX_ENTRIES:
        raise Unreadable(f"A game has at most {MAX_ENTRIES:,} entries.", [log[MAX_ENTRIES].number])
    for line in log:
        if not line.text.isprintable() and any(map(is_control, line.text)):
            raise Unreadable(f"{quoted(line.text)} has a control character in it.", [line.number])
        head, colon, _ = line.text.partition(":")
        if not has_verb(head.removesuffix(".")):
            what = "a header key, nor the start of an entry" if colon else "an entry"
            raise Unreadable(
                f"{quoted(head)} is not {what}. Mend it, or put # before it to make it a comment.",
                [line.number],
            )


def _setup(header: dict[str, Line]) -> Setup:
    try:
        return read_header({key: line.value for key, line in header.items()})
    except BadSetup as error:
        nearest = (error.key, "me" if error.key == "hand" else "players", *header)
        line = next((header[key].number for key in nearest if key in header), 1)
        raise Unreadable(error.message, [line]) from None


def _entries(log: list[Line], setup: Setup) -> Iterator[Entry]:
    progress = Progress(setup)
    for line in log:
        with _blaming(line):
            entry = read_entry(line.text, setup)
            progress = progress.after(entry)
        yield replace(entry, line=line.number, comments=line.comments)


@contextmanager
def _blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Unreadable(error.message, [line.number]) from None


def _commented(text: str, comments: Comments) -> list[str]:
    line = "  ".join(filter(None, (text, comments.beside)))
    return [*comments.above, *filter(None, [line])]
