"""Use an installed copy as a user would: log a turn in a terminal, and load the phone's page.

Usage: python play_installed.py PATH/TO/clue-assistant
"""

import os
import pty
import re
import select
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urldefrag, urljoin
from urllib.request import ProxyHandler, build_opener

HEADER = "edition: suspect\nplayers: Ann, Bob, Cat\nme: Ann\nhand: Plum, Knife, Spa\n"
ENTRY = "Ann asks Green, Rope: Cat shows Rope"
LINK = re.compile(r"""(?:\b(?:src|href)=|\b(?:from|import)\s*\(?|\burl\()["']([\w./-]+\.\w+)["']""")
PATIENCE = 60  # seconds


def log_a_turn(program: str, game: Path) -> None:
    keyboard, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    screen = bytearray()

    def wait_for(what: str, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not done():
            if app.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"Waited in vain for {what}. The app wrote: {bytes(screen[-3000:])!r}")
            if select.select([keyboard], [], [], 0.05)[0]:
                screen.extend(os.read(keyboard, 65536))

    with running([program, game], stdin=terminal, stdout=terminal, stderr=terminal) as app:
        wait_for("the sheet", lambda: b"Mustard" in screen)
        os.write(keyboard, f":{ENTRY}\r".encode())
        wait_for("the entry to be saved", lambda: ENTRY in game.read_text("utf-8"))
    print("The installed app logs a turn.")


def load_the_page(program: str, game: Path) -> None:
    command = [program, "phone", game, "--host", "127.0.0.1", "--port", "0"]
    with running(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as server:
        ready = select.select([server.stdout], [], [], PATIENCE)[0]
        link = re.search(r"http://127\.0\.0\.1:\d+/\S*", server.stdout.readline() if ready else "")
        if not link:
            sys.exit("The phone command's first line is not its link.")
        files = fetch_all(urldefrag(link[0]).url)
    if not {".css", ".js"} <= {Path(url).suffix for url in files}:
        sys.exit(f"The page lacks its styles or its script: it has only {files}.")
    print(f"The installed server sends the page's {len(files)} files.")


def fetch_all(page: str) -> list[str]:
    """The page and all that it links, however indirectly. Raises HTTPError if one is missing."""
    opener, urls = build_opener(ProxyHandler({})), [page]
    for url in urls:
        with opener.open(url, timeout=PATIENCE) as response:
            text = response.read().decode(errors="replace")
        linked = dict.fromkeys(urljoin(url, name) for name in LINK.findall(text))
        urls += [each for each in linked if each.startswith(page) and each not in urls]
    return urls


@contextmanager
def running(command: list[str | Path], **options: Any) -> Iterator[subprocess.Popen[Any]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


if __name__ == "__main__":
    installed = str(Path(sys.argv[1]).absolute())
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(CLUE_ASSISTANT_HOME=str(Path(folder, "home")), TERM="xterm-256color")
        (game := Path("game.clue")).write_text(HEADER, "utf-8")
        log_a_turn(installed, game)
        load_the_page(installed, game)
