"""The text form of a game: one parser and one writer, for files and typed lines alike."""

from assistant.game.notation.entry import read_entry, write_entry
from assistant.game.notation.file import MAX_BYTES, decode, read_game, write_game
from assistant.game.notation.lists import read_names, read_players, write_names
from assistant.game.notation.prompting import completions, read_so_far

__all__ = [
    "MAX_BYTES",
    "completions",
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
