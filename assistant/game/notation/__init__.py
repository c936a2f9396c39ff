"""The text form of a game: one parser and one writer, for files and typed lines alike."""

from assistant.game.notation.entry import read_entry, write_entry
from assistant.game.notation.file import MAX_BYTES, decode, read_game, write_game

__all__ = ["MAX_BYTES", "decode", "read_entry", "read_game", "write_entry", "write_game"]
