"""Set up a private environment in .venv, then run the app or one of the project's tasks.

python run.py [ARGUMENT ...]    the app, with the arguments of clue-assistant
python run.py test              the tests
python run.py lint              ruff, mypy and import-linter
python run.py benchmark         the benchmarks
python run.py screenshots       remake screenshots/

Arguments after a task's name go to its command.
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
BENCHMARK_TABLE = "--benchmark-columns=median,max,rounds --benchmark-time-unit=ms"

# task: the extras that it needs, and its commands
TASKS = {
    "test": ("test", ["pytest -n auto"]),
    "lint": ("lint", ["ruff check .", "ruff format --check .", "mypy", "lint-imports"]),
    "benchmark": (
        "test,benchmark",
        [f"pytest tests/benchmarks -rP {BENCHMARK_TABLE}"],
    ),
    "screenshots": ("", ["python -m screenshots.make"]),
}


def run(program: str, *arguments: str, folder: Path | None = None) -> None:
    if status := subprocess.call([PROGRAMS / program, *arguments], cwd=folder):
        sys.exit(status)


def install(extras: str) -> None:
    """Only when pyproject.toml has changed, so that later starts are quick and need no network."""
    stamp, wanted = ENVIRONMENT / f"installed-{extras}", (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up. This takes a minute, once.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    project = f".[{extras}]" if extras else "."
    run("python", "-m", "pip", "install", "--quiet", "--editable", project, folder=ROOT)
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> None:
    if not arguments or arguments[0] not in TASKS:
        install("")
        run("clue-assistant", *arguments)
        return
    extras, commands = TASKS[arguments[0]]
    install(extras)
    for command in commands:
        run(*command.split(), *arguments[1:], folder=ROOT)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Clue Assistant needs Python 3.11 or later.")
    main(sys.argv[1:])
