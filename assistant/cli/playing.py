"""The commands that open the app. Only these import Textual, and only when they run."""

import gc
import sys
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

import click

from assistant.cli.common import Failure, reporting_errors

if TYPE_CHECKING:
    from assistant.play.game_in_play import GameInPlay
    from assistant.play.phone_link import PhoneLink


@click.command()
@click.argument(
    "file", required=False, type=click.Path(dir_okay=False, readable=False, path_type=Path)
)
def play_command(file: Path | None) -> None:
    """Open the app, with the game in FILE if one is named."""
    if file == Path("-"):
        raise click.UsageError("The app needs a file to save to, not standard input.")
    _run(file)


@click.command("demo")
def demo_command() -> None:
    """Look around a game in mid-play. Nothing is kept."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        path = Path(folder, "demo.clue")
        path.write_bytes(files("assistant").joinpath("demo.clue").read_bytes())
        _run(path, demo=True)


def _run(path: Path | None, demo: bool = False) -> None:
    gc.disable()  # starting up makes no garbage, and looking for some takes a sixth of the time
    from assistant.play.game_in_play import GameInPlay

    with reporting_errors(as_json=False):
        play = GameInPlay(path, demo=demo, serve_phone=_serve_phone)
    # Textual reads the one and draws on the other.
    if not all(stream and stream.isatty() for stream in (sys.__stdin__, sys.__stderr__)):
        raise Failure("The app needs a terminal. For the other commands, see --help.")

    from assistant.tui.app import ClueApp

    app = ClueApp(play, on_first_screen=_collect_again)
    app.run()
    raise click.exceptions.Exit(app.return_code or 0)


def _collect_again() -> None:
    gc.freeze()
    gc.enable()


def _serve_phone(play: "GameInPlay") -> "PhoneLink":
    from assistant.phone.server import serve_beside

    return serve_beside(play)
