"""The site's memory, in a Chromium with no Playwright, which keeps each request in the tab."""

import asyncio
import json
import sys
from asyncio.subprocess import DEVNULL
from contextlib import asynccontextmanager

import psutil
import pytest
from aiohttp import ClientSession

from assistant.game.game import Game
from assistant.game.notation import write_entry, write_game
from tests.phone.devices import CHROMIUM, OFFLINE
from tests.simulate import simulate
from tests.site.hosts import THINKING, Host, browser_processes, built_site

pytestmark = pytest.mark.skipif(not CHROMIUM or sys.platform != "linux", reason="needs /proc")

USER = """
    window.until = async (found) => {
        while (!found()) await new Promise((done) => setTimeout(done, 50));
        return found();
    };
    const settled = () => until(() => !thinking && document.querySelector('[aria-busy="false"]'));
    const all = (selector) => [...document.querySelectorAll(selector)];
    const tap = async (name) => {
        (await until(() => all("button").find((each) => each.textContent === name))).click();
        await settled();
    };
    window.play = async (first, header, lines) => {
        HTMLInputElement.prototype.click = function () {
            const chosen = new DataTransfer();
            chosen.items.add(new File([header], "a.clue"));
            this.files = chosen.files;
            this.onchange();
        };
        await tap(first);
        await tap("Open games from a file");
        await until(() => document.querySelector(".game:not([inert]) .said"));
        for (const line of lines) {
            const field = Object.assign(document.querySelector("form input"), {value: line});
            field.dispatchEvent(new Event("input", {bubbles: true}));
            await settled();
            await tap("Log turn");
        }
        await tap("Log");
        const turns = all(".log li").length;
        await tap("Cards");
        return turns;
    };
"""


@asynccontextmanager
async def bare_chromium(profile):
    """Gives a function that sends one DevTools command to its tab."""
    options = "--headless", "--no-sandbox", "--remote-debugging-port=0", "--window-size=390,760"
    browser = await asyncio.create_subprocess_exec(
        CHROMIUM, *OFFLINE, *options, f"--user-data-dir={profile}", "about:blank", stderr=DEVNULL
    )
    try:
        await asyncio.sleep(3)
        port = (profile / "DevToolsActivePort").read_text("ascii").split()[0]
        async with ClientSession(f"http://127.0.0.1:{port}") as http:
            tab = next(t for t in await (await http.get("/json")).json() if t["type"] == "page")
            socket = await http.ws_connect(f"/devtools/page/{tab['id']}")

            async def command(method, **params):
                await socket.send_json({"id": 1, "method": method, "params": params})
                while "id" not in (answer := await socket.receive_json(timeout=120)):
                    pass
                return answer["result"]

            yield command
    finally:
        browser.terminate()
        await browser.wait()


def megabytes(profile):
    """Of the process that holds the page and its worker, without the browser's shared code."""
    tabs = (p for p in browser_processes(profile) if "--type=renderer" in " ".join(p.cmdline()))
    return max(psutil.Process(tab.pid).memory_full_info().uss for tab in tabs) // 10**6


async def test_memory_over_twenty_games(tmp_path, tmp_path_factory):
    """Simulated six-player classic, twelve turns each, said in words, with the advice awaited."""

    async def run(code):
        answer = await command("Runtime.evaluate", expression=code, awaitPromise=True)
        return answer["result"].get("value")

    host, sizes = Host(built_site(tmp_path_factory)), []
    for visit in "first", "later":  # the first visit's download would still be in memory
        async with bare_chromium(tmp_path) as command:
            await command("Page.enable")
            await command("Page.addScriptToEvaluateOnNewDocument", source=THINKING + USER)
            await command("Page.navigate", url=host.link)
            await run("until(() => window.thinking === false)")
            for seed in range(20 if visit == "later" else 0):
                game, _ = simulate(seed, "classic", 6, 12)
                header, lines = write_game(Game(game.setup)), [*map(write_entry, game.entries)]
                arguments = json.dumps(["Menu" if seed else "Back", header, lines])
                assert await run(f"play(...{arguments})") == len(lines)
                sizes.append(megabytes(tmp_path))
    host.stop()
    print(f"The tab's own memory after each game, in MB: {sizes}")
