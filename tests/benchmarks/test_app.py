"""The real program in a pseudo-terminal: launching it, a key press, and its memory."""

import os
import subprocess
import sys
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from time import sleep

import pytest

from assistant.game.notation import write_game
from tests.simulate import hard_log, simulate

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads memory from /proc")


@contextmanager
def running(*arguments):
    """The process, and a function that sends it keys and waits for some words."""
    terminal, line = os.openpty()
    command = [sys.executable, "-m", "assistant", *arguments]
    size = {"COLUMNS": "80", "LINES": "24", "TERM": "xterm-256color"}
    app = subprocess.Popen(command, stdin=line, stdout=line, stderr=line, env=os.environ | size)
    os.close(line)

    def expect(words, keys=""):
        os.write(terminal, keys.encode())
        output = b""
        while words.encode() not in output:
            output += os.read(terminal, 65536)

    try:
        yield app, expect
    finally:
        app.kill()
        app.wait()
        os.close(terminal)


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) // 1000


@pytest.mark.benchmark(group="the app")
@pytest.mark.parametrize(("arguments", "words"), [((), "SUSPECTS"), (("demo",), "Best guess")])
def test_launch_to_first_screen(benchmark, arguments, words):
    def launch():
        with running(*arguments) as (app, expect):
            expect(words)
            return peak_megabytes(app)

    print(f"Peak memory: {benchmark.pedantic(launch, rounds=10, warmup_rounds=1)} MB.")


@pytest.mark.benchmark(group="the app")
@pytest.mark.parametrize(
    "game",
    [
        pytest.param(simulate(0, "suspect-advanced", 4, 8)[0], id="8 entries"),
        pytest.param(simulate(0, "suspect-advanced", 4, 500)[0], id="500 entries"),
        pytest.param(hard_log(1, cards=30, players=10, shows=5)[0], id="hard, 30 cards"),
        pytest.param(hard_log(1, cards=52, players=10, shows=120)[0], id="hard, 52 cards"),
    ],
)
def test_entry_to_saved_and_shown(benchmark, tmp_path, game):
    """One key logs a missed turn, and the screen moves on to the next asker."""
    (path := tmp_path / "game.clue").write_text(write_game(game))
    askers = cycle("You ask" if p == game.setup.me else f"{p} asks" for p in game.progress.order)
    with running(str(path)) as (app, expect):
        expect(next(askers))
        benchmark.pedantic(lambda: expect(next(askers), "."), setup=lambda: sleep(0.3), rounds=20)
        sleep(5)  # for the background work to reach its peak
        print(f"Peak memory: {peak_megabytes(app)} MB.")
