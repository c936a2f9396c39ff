"""A phone-sized window of WebKit, which is Safari's engine, driven by WebDriver on loopback."""

import asyncio
import os
import shutil
import signal
from base64 import b64decode
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil
from aiohttp import ClientConnectionError, ClientSession
from aiohttp.test_utils import unused_port

from tests.phone.devices import AIM, ANSWERED

PROGRAMS = ["xvfb-run", "dbus-launch", "WebKitWebDriver"]
MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
WEBKIT = bool(MINI_BROWSER) and all(map(shutil.which, PROGRAMS))
NO_WEBKIT = "WebKit needs Debian's webkit2gtk-driver, xvfb, xauth and dbus-x11"
WEBKIT_REQUIRED = os.environ.get("CLUE_REQUIRE_WEBKIT") == "1"
PATIENCE = 60  # seconds
ZOOM = 1.5  # the window cannot be made as narrow as a phone, so the page is made larger
# Imitating a graphics card, and optimising Pyodide, would take two thirds of the time.
THRIFTY = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1"}
THRIFTY |= {"JSC_useOMGJIT": "false", "JSC_useFTLJIT": "false"}

FIND = """(selector, name) => {
    const front = document.querySelector(".page") ?? document;
    const named = (each) => (each.ariaLabel ?? each.textContent) === name;
    return [...front.querySelectorAll(selector)].find(named);
}"""


class WebKit:
    """It has most of the methods of Chromium's `Phone`."""

    def __init__(self, http, session):
        self.http, self.session = http, session
        self._last_x = 0

    async def call(self, method, path, **body):
        sent = body if method == "POST" else None
        async with self.http.request(method, self.session + path, json=sent) as response:
            value = (await response.json())["value"]
            assert response.ok, value
            return value

    async def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return await self.call("POST", "/execute/sync", script=script, args=arguments)

    async def wait(self, function, *arguments):
        """What the function returns, once that is true."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while not (found := await self.run(function, *arguments)):
                    await asyncio.sleep(0.05)
                return found
        page = await self.run("() => document.body.innerText")
        raise AssertionError(f"{function} never held for {arguments}. The page says:\n{page}")

    async def hold(self, size):
        frame = await self.run("(zoom) => outerHeight - innerHeight * zoom", ZOOM)
        width, height = (round(side * ZOOM) for side in size)
        await self.call("POST", "/window/rect", width=width, height=height + round(frame))

    async def new_window(self):
        window = await self.call("POST", "/window/new", type="window")
        await self.call("POST", "/window", handle=window["handle"])

    async def go(self, link):
        await self.call("POST", "/url", url=link)

    async def open(self, link):
        await self.go(link)
        await self.wait("() => document.querySelector('.game, .page')")
        return self

    async def tap(self, *names):
        for name in names:
            x, y = await self.run(AIM, await self.wait(FIND, "button:enabled", name), self._last_x)
            self._last_x = x
            move = {"type": "pointerMove", "x": round(x * ZOOM), "y": round(y * ZOOM)}
            press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            mouse = {"type": "pointer", "id": "mouse", "actions": [move, *press]}
            await self.call("POST", "/actions", actions=[mouse])
            await self.run(ANSWERED)

    tab = tap

    async def write(self, label, text):
        [field] = (await self.wait(FIND, "input, textarea", label)).values()
        await self.call("POST", f"/element/{field}/value", text=text)
        await self.run(ANSWERED)

    async def shows(self, *texts):
        for text in texts:
            await self.wait("(text) => document.body.textContent.includes(text)", text)

    async def lacks(self, *texts):
        for text in texts:
            await self.wait("(text) => !app.textContent.includes(text)", text)

    @asynccontextmanager
    async def frozen(self):
        """Its pages' processes are stopped, as an iPhone stops them."""
        ours = psutil.Process().children(recursive=True)
        pages = [process for process in ours if process.name().startswith("WebKitWebProc")]
        assert pages
        for process in pages:
            process.suspend()
        try:
            yield
        finally:
            for process in pages:
                process.resume()

    async def picture(self):
        return b64decode(await self.call("GET", "/screenshot"))


@asynccontextmanager
async def webkit(size=(360, 640)):
    """A new browser, with nothing stored."""
    port = unused_port()
    driver = await asyncio.create_subprocess_exec(
        *("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1280x24"),
        *("dbus-launch", "--exit-with-x11", "WebKitWebDriver", f"--port={port}"),
        env=os.environ | THRIFTY | {"GDK_DPI_SCALE": str(ZOOM)},
        stderr=asyncio.subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        async with ClientSession(f"http://127.0.0.1:{port}") as http:
            browser = WebKit(http, f"/session/{await _new_session(WebKit(http, '/session'))}")
            await browser.hold(size)
            yield browser
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()


async def _new_session(driver):
    options = {"binary": str(MINI_BROWSER), "args": ["--automation"]}
    wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(ClientConnectionError):
                return (await driver.call("POST", "", capabilities=wanted))["sessionId"]
            await asyncio.sleep(0.1)
