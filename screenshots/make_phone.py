"""Remake the phone's screenshots in Chromium's emulation. The games in them are simulated."""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser

from assistant.play.window import Window
from screenshots.make import SOLVED
from tests.phone.devices import DEMO, Computer, chromium, new_phone
from tests.phone.test_looks import family_game

CLASSIC, _ = family_game("classic")

# name: the game, light or dark, the tab, and the buttons to tap
SHOTS = {
    "phone": (DEMO, "dark", "Cards", []),
    "phone-sheet": (DEMO, "light", "Sheet", []),
    "phone-alert": (SOLVED, "dark", "Cards", []),
    "phone-classic": (CLASSIC, "light", "Cards", ["Green", "Knife"]),
}


async def shoot(browser: Browser, name: str, home: Path) -> None:
    game, scheme, tab, taps = SHOTS[name]
    os.environ["CLUE_ASSISTANT_HOME"] = str(home)
    computer = await Computer(home / "game.clue").start(game)
    Window(computer.play).settled()  # or the picture may lack the advice
    phone = await new_phone(browser, (360, 640), color_scheme=scheme, device_scale_factor=1.5)
    await phone.open(computer.link)
    if tab != "Cards":
        await phone.tab(tab)
    await phone.tap(*taps)
    await phone.page.screenshot(path=Path(__file__).with_name(f"{name}.png"))
    await phone.page.context.close()
    await computer.stop()


async def main() -> None:
    async with chromium() as browser:
        for name in SHOTS:
            with TemporaryDirectory() as home:
                await shoot(browser, name, Path(home))


if __name__ == "__main__":
    asyncio.run(main())
