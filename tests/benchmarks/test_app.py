"""The real program in a pseudo-terminal: launching it, a key press, and its memory."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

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
@pytest.mark.parametrize("entries", [8, 500])
def test_key_press_to_saved_and_shown(benchmark, tmp_path, entries):
    (path := tmp_path / "game.clue").write_text(
        write_game(simulate(0, "suspect-advanced", 4, entries)[0])
    )
    turns = iter(range(entries + 2, entries + 99))
    with running(str(path)) as (app, expect):
        expect(f"turn {entries + 1}")
        benchmark.pedantic(lambda: expect(f"turn {next(turns)}", "."), rounds=30)
        print(f"Peak memory: {peak_megabytes(app)} MB.")


@pytest.mark.benchmark(group="the app")
@pytest.mark.parametrize(("cards", "shows"), [(30, 5), (52, 120)])
def test_key_press_during_hard_work(benchmark, tmp_path, cards, shows):
    game, _ = hard_log(1, cards=cards, players=10, shows=shows)
    (path := tmp_path / "game.clue").write_text(write_game(game))
    turns = iter(range(shows + 2, shows + 99))
    with running(str(path)) as (app, expect):
        expect("Working")
        benchmark.pedantic(lambda: expect(f"turn {next(turns)}", "."), rounds=10)
        time.sleep(10)  # for the background work to reach its peak
        print(f"Peak memory: {peak_megabytes(app)} MB.")
