"""The text form of a game: one parser and one writer, for files and typed lines alike."""

from assistant.game.notation.entry import MAX_ENTRY_LENGTH, read_entry, write_entry
from assistant.game.notation.file import MAX_BYTES, decode, read_game, write_game
from assistant.game.notation.lists import read_names, read_players, write_names
from assistant.game.notation.prompting import Correction, completions, correction, read_so_far
from assistant.game.notation.reading.messages import BLANK, Unfinished

__all__ = [
    "BLANK",
    "MAX_BYTES",
    "MAX_ENTRY_LENGTH",
    "Correction",
    "Unfinished",
    "completions",
    "correction",
    "decode",
    "read_entry",
    "read_game",
    "read_names",
    "read_players",
    "read_so_far",
    "write_entry",
    "write_game",
    "write_names",
]
