"""Play a turn in an installed copy, which needs its styles, editions, help and demo game."""

import asyncio
import os
import sys
from importlib.resources import files
from pathlib import Path

import assistant
from assistant.storage.game_file import GameFile
from assistant.tui.app import ClueApp


async def play(path: Path) -> None:
    async with ClueApp(GameFile.open(path)).run_test() as pilot:
        await pilot.press("g", "h", "3", "h", "enter", "f1", "escape")


assert Path(assistant.__file__).is_relative_to(sys.prefix), "this is not the installed copy"
os.environ["CLUE_ASSISTANT_HOME"] = "home"
game = Path("game.clue")
game.write_bytes(files("assistant").joinpath("demo.clue").read_bytes())
asyncio.run(play(game))
assert game.read_text().endswith("Ann asks Green, Hall: Cat shows Hall\n")
print("The installed app logs a turn.")
