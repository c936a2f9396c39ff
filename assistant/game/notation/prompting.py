"""Help with a line that is still being typed."""

import re
from typing import NamedTuple

from assistant.game.errors import Hedge, Unreadable
from assistant.game.names import tidy
from assistant.game.notation.entry import MAX_ENTRY_LENGTH, read_entry, write_entry
from assistant.game.notation.reading.messages import BLANK, Unfinished
from assistant.game.notation.reading.scanner import PIECE, scan
from assistant.game.notation.reading.vocabulary import is_ordinary
from assistant.game.setup import ENVELOPE, Player, Setup
from assistant.game.spelling import TITLES, close_names, plain_words

WORDS = (
    *("asks", "shows", "passes", "skipped", "nobody", "has", "lacks", "reveals"),
    *("accuses", "right", "wrong", "leaves", ENVELOPE),
)
LOOK_BACK = 3  # words that may be the start of a name or a phrase


class Correction(NamedTuple):
    name: str
    line: str  # with the name in place of the slip


def read_so_far(text: str, setup: Setup, turn: Player | None) -> str:
    """The meaning of a line, with ▁ for what is still missing, or "" if nothing is understood."""
    line = tidy(text)
    if len(line) > MAX_ENTRY_LENGTH:
        return ""
    # The last word may be half typed, and the one before it half of a phrase.
    starts = [piece.start() for piece in re.finditer(PIECE, line)]
    for end in [len(line), *starts[:-3:-1]]:
        try:
            meant = write_entry(read_entry(line[:end], setup, turn))
        except Unfinished as unfinished:
            return unfinished.so_far
        except Hedge:
            return ""
        except Unreadable:
            continue
        return meant if end == len(line) else f"{meant} {BLANK}"
    return ""


def completions(line: str, setup: Setup) -> list[str]:
    """The line with its last word completed, in each way that fits: names, then other words."""
    if not line[-1:].strip() or line[-1] in ",:;":
        return []
    for piece in list(re.finditer(PIECE, line))[-LOOK_BACK:]:
        head, typed = line[: piece.start()], " ".join(plain_words(line[piece.start() :]))
        names = dict.fromkeys((*setup.players, *setup.deck.cards, *WORDS))
        found = [name for name in names if " ".join(plain_words(name)).startswith(typed)]
        if piece.end() == len(line):  # a surname
            found += [n for n in names if any(w.startswith(typed) for w in plain_words(n)[1:])]
        if typed and found and piece[0][0] not in "._-":
            return [head + name for name in dict.fromkeys(found)]
    return []


def correction(line: str, setup: Setup) -> Correction | None:
    """Mend the first finished word that is unknown, and is a near miss for just one name.

    A line with an unknown word is always refused, so a line that can be read has no correction.
    """
    if len(line) > MAX_ENTRY_LENGTH:
        return None
    scanned, known_to = scan(line.partition("#")[0], setup), 0
    for at, piece in enumerate(scanned.pieces):
        known_to = max([known_to, *(stretch.end for stretch in scanned.stretches[at])])
        if at < known_to or piece.end == len(line) or is_ordinary(piece.key) or piece.key in TITLES:
            continue
        close = close_names(piece.plain, (*setup.players, *setup.deck.cards))
        if len(close) == 1:
            # The name also takes the place of its other word: `dinning room`.
            near = scanned.pieces[max(at - 1, 0) : at + 2]
            slip = [each for each in near if each is piece or each.plain in plain_words(close[0])]
            return Correction(close[0], line[: slip[0].start] + close[0] + line[slip[-1].end :])
    return None
