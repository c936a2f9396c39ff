"""The commands that open the app. Only these import Textual, and only when they run."""

from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from assistant.cli.common import reporting_errors
from assistant.coach.practice import Practice
from assistant.storage.game_file import GameFile


@click.command()
@click.argument(
    "file", required=False, type=click.Path(dir_okay=False, readable=False, path_type=Path)
)
def play_command(file: Path | None) -> None:
    """Open the app, with the game in FILE if one is named."""
    if file == Path("-"):
        raise click.UsageError("The app needs a file to save to, not standard input.")
    with reporting_errors(as_json=False):
        game_file = GameFile.open(file) if file else None
        if game_file and game_file.game.setup.practice is not None:
            Practice(game_file.game.setup)  # refuses a header that is not its seed's deal
    _run(game_file or file)


@click.command("demo")
def demo_command() -> None:
    """Look around a game in mid-play. Nothing is kept."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "demo.clue")
        path.write_bytes(files("assistant").joinpath("demo.clue").read_bytes())
        _run(GameFile.open(path), remembered=False)


def _run(start: GameFile | Path | None, remembered: bool = True) -> None:
    from assistant.tui.app import ClueApp

    app = ClueApp(start, remembered)
    app.run()
    raise click.exceptions.Exit(app.return_code or 0)
