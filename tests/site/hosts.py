"""A static host on loopback, and a phone whose browser keeps the games."""

import asyncio
import os
import time
from contextlib import asynccontextmanager, suppress
from functools import partial
from http.server import ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from threading import Thread

import psutil
import pytest
from playwright.async_api import expect

from assistant.game.notation import read_game, write_entry
from assistant.site.build import Files, Unavailable, build
from tests.phone.devices import ANSWERED, CHROMIUM, OFFLINE, PATIENCE, SIZE, Phone, new_phone
from tests.phone.webkit import WebKit

PATH = "/some/path/"
START = 90_000  # ms for Python to start on a busy machine
BUILD = 900  # seconds
GAME = "file:games/game.clue"

# Stores the records that it is given, and gives all that there are.
RECORDS = """(records) => new Promise((done) => {
    const opening = window.reallyOpen?.("clue-assistant", 1) ?? indexedDB.open("clue-assistant", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    opening.onsuccess = () => {
        const store = opening.result.transaction("records", "readwrite").objectStore("records");
        for (const [key, value] of Object.entries(records ?? {})) store.put(value, key);
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        store.transaction.oncomplete = () =>
            done(Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]])));
        opening.result.close();
    };
})"""
# Keeps `window.thinking` true while the worker has slow work left.
THINKING = """
    window.Worker = class extends Worker {
        constructor(...parts) {
            super(...parts);
            this.addEventListener("message", ({data}) => {
                window.thinking = JSON.parse(data).working ?? window.thinking;
            });
        }
    };
"""
# A worker that never rests listens for a while, asks for the bell to be rung, and listens on.
BELL = """async () => {
    const source = new URL("bell.js", location).href, { newBell, ring } = await import(source);
    const code = `import { LISTEN, listenTo } from "${source}";
        onmessage = ({data}) => {
            const hasRung = listenTo(data), until = performance.now() + 10 * LISTEN;
            while (performance.now() < until) if (hasRung()) return postMessage("too soon");
            postMessage("ring");
            while (!hasRung());
            postMessage("heard");
        };`;
    const script = URL.createObjectURL(new Blob([code], {type: "text/javascript"}));
    const [worker, bell] = [new Worker(script, {type: "module"}), newBell()];
    worker.postMessage(bell);
    return new Promise((done) => {
        worker.onmessage = ({data}) => (data === "ring" ? ring(bell) : done(data));
    });
}"""


def built_site(tmp_path_factory):
    """The folder that CLUE_SITE names, or else one build for all of a test run's processes."""
    if named := os.environ.get("CLUE_SITE"):
        return Path(named)
    base = tmp_path_factory.getbasetemp()
    work = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "the-site"
    try:
        work.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + BUILD
        while not (work / "ended").exists() and time.monotonic() < deadline:
            time.sleep(0.2)
    else:
        try:
            build(work / "site")
        except Unavailable as error:
            (work / "unavailable").write_text(error.message.splitlines()[0], "utf-8")
        finally:
            (work / "ended").touch()
    if (work / "unavailable").exists():
        pytest.skip(f"The site is not tested. {(work / 'unavailable').read_text('utf-8')}")
    assert (work / "site").exists(), "the build failed"
    return work / "site"


class Host:
    """It serves a folder under a path, as GitHub Pages does."""

    def __init__(self, folder):
        self.folder, self.port, self.missing, self.asked = folder, 0, set(), []
        self.extra = {}  # scripts that are not in the folder, by name
        self.start()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_UnderPath, self))
        self._server.handle_error = lambda *_: None  # a browser may hang up at any time
        self.port = self._server.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.link = self.origin + PATH
        self.blank = f"{self.link}licences.txt"  # of the same origin, but with no script
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _UnderPath(Files):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def send_head(self):
        if not (script := self.host.extra.get(self.path.removeprefix(PATH))):
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        return BytesIO(script.encode())

    def translate_path(self, path):
        name = path.partition("?")[0].removeprefix(PATH)
        self.host.asked.append(name)
        served = path.startswith(PATH) and name not in self.host.missing
        return super().translate_path(name if served else "nothing")


class Keeps:
    """For a phone of either engine."""

    async def open(self, link):
        """Until there is a stored view, which on a first visit means that Python is ready."""
        await self.go(link)
        return await self.started()

    async def started(self):
        await self.until(lambda records: records.get("opening"))
        await self.wait("() => document.querySelector('.game, .page') !== null")
        return self

    async def stored(self, records=None):
        return await self.run(RECORDS, records)

    async def until(self, condition):
        deadline = time.monotonic() + START / 1000
        while not condition(await self.stored()):
            assert time.monotonic() < deadline, "the browser never stored it"
            await asyncio.sleep(0.05)

    async def keep(self, host, game):
        """Put the game in the browser's storage, as an earlier visit would have."""
        await self.go(host.blank)
        await self.stored({GAME: {"text": game, "modified": time.time()}})

    async def log(self):
        """Of the stored game that was changed last."""
        games = [file for key, file in (await self.stored()).items() if key.endswith(".clue")]
        text = max(games, key=lambda game: game["modified"])["text"]
        return [write_entry(entry) for entry in read_game(text).entries]


class OwnWebKit(Keeps, WebKit):
    pass


class OwnPhone(Keeps, Phone):
    async def answered(self):
        await asyncio.wait_for(self.page.evaluate(ANSWERED), START / 1000)

    async def tap_ahead(self, *names):
        """Without waiting for the answers."""
        for name in names:
            await self.button(name).dispatch_event("click")


@asynccontextmanager
async def restarted(playwright, profile, flags=()):
    """A browser of its own, which keeps what it stores in that folder."""
    width, height = SIZE
    context = await playwright.chromium.launch_persistent_context(
        profile,
        executable_path=CHROMIUM,
        args=[*OFFLINE, *flags],
        viewport={"width": width, "height": height},
        is_mobile=True,
        has_touch=True,
    )
    expect.set_options(timeout=PATIENCE)
    try:
        yield OwnPhone(context.pages[0])
    finally:
        await context.close()


def browser_processes(profile):
    """Of the browser that this process started with that profile: its own, then its children."""
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if f"--user-data-dir={profile}" in " ".join(process.cmdline()):
                return [process, *process.children(recursive=True)]
    raise LookupError(profile)


async def own_phone(browser, **options):
    return OwnPhone((await new_phone(browser, **options)).page)
