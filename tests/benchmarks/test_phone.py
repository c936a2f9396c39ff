"""The real command, and its page in Chromium with the CPU slowed four times."""

import asyncio
import subprocess
import sys
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from statistics import median
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from assistant.game.notation import write_game
from tests.phone.devices import CHROMIUM, DEMO, NO_BROWSER, chromium, new_phone
from tests.phone.wire import Client
from tests.simulate import simulate

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads memory from /proc")
in_a_browser = pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)

SLOWDOWN = 4
# By the page's own clock, each until the frame that shows the result has been painted.
STOPWATCH = """
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const drawn = (selector) => new Promise((done) => {
        const watcher = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            watcher.disconnect();
            painted().then(() => done(performance.now()));
        });
        watcher.observe(document, {subtree: true, childList: true, attributes: true});
    });
    window.loaded = drawn(".card");
    addEventListener("pointerup", ({timeStamp}) => {
        window.shown = drawn('[aria-busy="false"]').then((now) => now - timeStamp);
    }, true);
"""
WEIGHT = (
    """() => performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"""
)


@asynccontextmanager
async def serving(folder, game):
    (path := folder / "game.clue").write_text(game, "utf-8")
    options = ["--host", "127.0.0.1", "--port", "0", "--new-link"]
    command = [sys.executable, "-m", "assistant", "phone", path, *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            link = process.stdout.readline().strip()
            _, address, _, _, key = urlsplit(link)
            yield SimpleNamespace(pid=process.pid, link=link, origin=f"http://{address}", key=key)
        finally:
            process.kill()


async def slow_phone(browser):
    phone = await new_phone(browser, device_scale_factor=2)
    await phone.page.add_init_script(STOPWATCH)
    devtools = await phone.page.context.new_cdp_session(phone.page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return phone


def summary(times):
    return f"median {median(times):.0f} ms, worst {max(times):.0f} ms, of {len(times)}"


def megabytes(server, figure):
    status = Path(f"/proc/{server.pid}/status").read_text("utf-8")
    return int(status.partition(f"{figure}:")[2].split()[0]) * 1024 / 1e6


@in_a_browser
async def test_first_load(tmp_path):
    """A new server and a new browser profile each time, pairing included."""
    times = []
    async with chromium() as browser:
        for _ in range(11):
            async with serving(tmp_path, DEMO) as server:
                phone = await slow_phone(browser)
                await asyncio.sleep(2)  # the user is scanning the code
                await phone.page.goto(server.link)
                times.append(await phone.page.evaluate("window.loaded"))
                weight = await phone.page.evaluate(WEIGHT)
                await phone.page.context.close()
    print(f"From the link to the cards: {summary(times)}. The page weighs {weight / 1000:.0f} KB.")


@in_a_browser
@pytest.mark.parametrize(
    ("edition", "players", "logged"),
    [("suspect-advanced", 4, 4), ("suspect-advanced", 4, 500), ("master-detective", 10, 10)],
)
async def test_tap_to_painted(tmp_path, edition, players, logged):
    """Ten turns of a simulated game, at a tap every third of a second."""
    game, _ = simulate(0, edition, players, logged + 10)
    taps, turns = [], []
    async with serving(tmp_path, write_game(game.until(logged))) as server, chromium() as browser:
        phone = await (await slow_phone(browser)).open(server.link)
        await asyncio.sleep(3)  # the user is picking up their cards
        for entry in game.entries[logged:]:
            answers = [name for show in entry.shows for name in (show.player, show.card) if name]
            for name in [*entry.cards, *(answers or ["Nobody"]), "Log turn"]:
                await phone.tap(name)
                shown = await phone.page.evaluate("window.shown")
                (turns if name == "Log turn" else taps).append(shown)
                await asyncio.sleep(0.3)
        peak = megabytes(server, "VmHWM")
    print(f"A card or a player: {summary(taps)}. Log turn: {summary(turns)}.")
    print(f"The server's peak memory: {peak:.0f} MB.")


async def test_memory_over_taps_and_reconnections(tmp_path):
    """Each tap has a connection of its own. A turn is logged and undone, over and over."""
    turn = [("PickCard", "Green"), ("PickCard", "Rope"), ("Sign", "nobody")]
    turn += [("Command", "log_turn"), ("Command", "undo")]
    names, sizes = count(), []
    async with serving(tmp_path, DEMO) as server, (client := Client(server)).http:
        await client.pair()
        for _ in range(3):
            for intent in turn * 200:
                page = await client.connect(next(names))
                assert not (await page.do(*intent))["refused"]
                if intent == turn[-1] and not page.view["game"]["tip"]:
                    await page.until(lambda view: view["game"]["tip"])  # the coach's work counts
                await page.socket.close()
            sizes.append(f"{megabytes(server, 'VmRSS'):.1f}")
        peak = megabytes(server, "VmHWM")
    print(f"After 1,000, 2,000 and 3,000: {', '.join(sizes)} MB. Peak: {peak:.0f} MB.")
