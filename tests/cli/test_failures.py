"""What the real process does when its streams, its arguments or its user let it down."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games import EXAMPLES, THREE

ROOT = Path(__file__).parents[2]
PROGRAM = [sys.executable, "-m", "assistant"]
SOLVED = str(EXAMPLES / "solved-on-a-rivals-turn.clue")
CONTRADICTION = str(EXAMPLES / "contradiction.clue")
ARENA = [
    "arena",
    "--table=suspect:3",
    "--rivals=casual",
    "--player=notepad",
    "--games=1",
    "--jobs=1",
]

needs_dev_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture(autouse=True)
def buffered(monkeypatch):
    """As for a user: text left in a buffer is tried again at exit."""
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def run(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([*PROGRAM, *arguments], cwd=ROOT, timeout=60, check=False, **options)


def assert_fails(result, words):
    (line,) = result.stderr.decode().splitlines()
    assert (result.returncode, words in line) == (2, True), line


@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["solve", "--help"],
        ["solve", SOLVED],
        ["solve", CONTRADICTION, "--json"],
        ["why", SOLVED, "Rope"],
        ["advise", SOLVED],
        ARENA,
    ],
)
def test_a_closed_pipe(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert_fails(run(*arguments, stdout=pipe), "Cannot write the output")


@needs_dev_full
@pytest.mark.parametrize("arguments", [["--help"], ["solve", SOLVED, "--each"]])
def test_a_full_disk(arguments):
    with Path("/dev/full").open("wb") as full:
        assert_fails(run(*arguments, stdout=full), "No space left")


@needs_dev_full
@pytest.mark.parametrize("arguments", [["solve", SOLVED], ["solve", CONTRADICTION], ["--fast"]])
def test_not_even_the_message_can_be_written(arguments):
    with Path("/dev/full").open("wb") as full:
        assert run(*arguments, stdout=full, stderr=full).returncode == 2


@pytest.mark.posix
@pytest.mark.parametrize(("stream", "words"), [(0, "read standard input"), (1, "write the output")])
def test_a_closed_stream(stream, words):
    assert_fails(run("solve", "-", preexec_fn=lambda: os.close(stream)), words)


@pytest.mark.posix
@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", b"caf\xe9.clue"],
        ["why", SOLVED, b"Caf\xe9"],
        ["solve", SOLVED, "--if", b"Ren\xe9 has Rope"],
    ],
)
def test_a_latin_1_byte_in_an_argument(arguments):
    assert_fails(run(*arguments), "Unreadable")


def test_a_pipe_whose_encoding_lacks_a_names_letters(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    result = run("solve", "-", input=THREE.replace("Bob", "Zoë").replace("Cat", "Łucja").encode())
    assert (result.returncode, result.stderr) == (0, b"")
    assert "Ann Zoë ?ucja" in " ".join(result.stdout.decode("cp1252").split())


@pytest.mark.posix
def test_ctrl_c(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    command = subprocess.Popen(
        [*PROGRAM, "solve", pipe],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a script may ignore it
    )
    with pipe.open("wb"):  # returns once the command has opened the other end
        command.send_signal(signal.SIGINT)
    _, said = command.communicate(timeout=60)
    assert (command.returncode, said) == (130, b"Stopped by Ctrl+C.\n")


@pytest.mark.parametrize("module", ["assistant", "assistant.cli"])
def test_importing_loads_nothing_slow(module):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"numpy", "textual", "rich", "aiohttp", "constraint", "filelock"} & set(loaded)
