"""The coach's commands. They import it only when they run, since NumPy is slow to load."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import product
from math import isnan
from typing import TYPE_CHECKING

import click

from assistant.cli.common import echo_json, json_option, load_game, report, reporting_errors
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.narrowing import narrowed
from assistant.game.editions import EDITIONS
from assistant.game.errors import Contradiction, GameError, printable
from assistant.game.game import Game

if TYPE_CHECKING:
    from assistant.coach.arena.matches import Matchup, Result

TABLES = (
    "suspect:3",
    "suspect:4",
    "suspect-advanced:2",
    "suspect-advanced:3",
    "suspect-advanced:4",
)
RIVALS = ("casual", "sharp", "mixed", "familiar")
PLAYERS = (
    "notepad",
    "asks-well",
    "gambles",
    "reads",
    "coach-unread",
    "coach",
    "checks",
    "first-fix",
)
HEADINGS = {"ask": "Ask", "accuse": "Accuse", "none": "Nothing to advise"}


@click.command("advise")
@click.argument("file")
@json_option
@click.option(
    "--room", "rooms", multiple=True, metavar="ROOM", help="A room in reach; repeat for more."
)
@click.option(
    "--history",
    multiple=True,
    metavar="FILE",
    help="An earlier game with the same people; repeat for more, oldest first.",
)
def advise_command(
    file: str, as_json: bool, rooms: tuple[str, ...], history: tuple[str, ...]
) -> None:
    """Say what to do, as if it were your turn."""
    from assistant.coach.advice import advise

    with reporting_errors(as_json):
        game = load_game(file)
        advice = advise(game, rooms, history=_earlier_games(history))
    gamble = advice.action == "accuse" and not advice.proven
    heading = f"{'Gamble on' if gamble else HEADINGS[advice.action]} {', '.join(advice.cards)}"
    report(game, as_json, asdict(advice), f"{heading.strip()}.\n{advice.reason}")


def _earlier_games(files: Iterable[str]) -> Iterator[Game]:
    """A damaged old game is no reason to give no advice."""
    for file in files:
        try:
            game = load_game(file)
            known = Knowledge.of_game(game)
            if narrowed(known.hands, known.may) is None:
                raise Contradiction("Its entries clash.")
            yield game
        except GameError as error:
            click.echo(f"Skipped {printable(file)}: {error}", err=True)


def _read_tables(
    _: click.Context, __: click.Parameter, texts: Iterable[str]
) -> list[tuple[str, int]]:
    tables = []
    for text in texts:
        name, _colon, players = text.partition(":")
        if name not in EDITIONS:
            raise click.BadParameter(f"Give EDITION:PLAYERS, with one of {', '.join(EDITIONS)}.")
        allowed = EDITIONS[name].players
        if players not in map(str, allowed):
            raise click.BadParameter(f"Give {name}:{allowed[0]} to {name}:{allowed[-1]}.")
        tables.append((name, int(players)))
    return tables


@click.command("arena", context_settings={"show_default": True})
@click.option(
    "--table",
    "tables",
    multiple=True,
    default=TABLES,
    callback=_read_tables,
    metavar="EDITION:PLAYERS",
    help="Where to play; repeat for more.",
)
@click.option(
    "--rivals",
    multiple=True,
    default=RIVALS[:2],
    type=click.Choice(RIVALS),
    help="Against whom. Mixed rivals have habits that the coach was never tuned on.",
)
@click.option(
    "--told",
    type=click.Choice(("casual", "sharp", "nothing")),
    help="What the player is told of the rivals.  [default: the truth, if casual or sharp]",
)
@click.option(
    "--history", is_flag=True, help="Show the coach five other games with the same people."
)
@click.option(
    "--player",
    "players",
    multiple=True,
    default=("notepad", "coach"),
    type=click.Choice(PLAYERS),
    help="Who takes the seat under test.",
)
@click.option("--games", default=200, type=click.IntRange(1, 10**6), help="Games for each row.")
@click.option("--seed", default=0, type=click.IntRange(0), help="The seed of the first game.")
@click.option(
    "--bluff",
    default=0.2,
    type=click.FloatRange(0, 1),
    help="How often casual and sharp rivals bluff.",
)
@click.option(
    "--stray",
    default=0.0,
    type=click.FloatRange(0, 1),
    help="How often they ask about any cards at all.",
)
@click.option(
    "--threshold",
    default=0.5,
    type=click.FloatRange(0, 1),
    help="The chance above which “gambles” and “reads” accuse.",
)
@click.option(
    "--slips",
    default=0.0,
    type=click.FloatRange(0, 1),
    metavar="RATE",
    help="The share of the questions that the player logs wrongly.",
)
@click.option(
    "--jobs", type=click.IntRange(1, 256), help="Processes.  [default: one for each core]"
)
@json_option
def arena_command(
    tables: list[tuple[str, int]],
    rivals: tuple[str, ...],
    told: str | None,
    history: bool,
    players: tuple[str, ...],
    games: int,
    seed: int,
    bluff: float,
    stray: float,
    threshold: float,
    slips: float,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play simulated games, and print how often each player wins."""
    from assistant.coach.arena.matches import Matchup, as_data, as_text

    if isnan(bluff + stray + threshold + slips):
        raise click.UsageError(
            "--bluff, --stray, --threshold and --slips take a number from 0 to 1."
        )
    rows = product(rivals, tables, players)
    matches = [
        Matchup(*table, kind, player, bluff, stray, threshold, told, history, slips)
        for kind, table, player in rows
    ]
    results = _play(matches, range(seed, seed + games), jobs)
    if as_json:
        echo_json({"seed": seed, "results": [as_data(result) for result in results]})
    else:
        click.echo(as_text(results))


def _play(matches: "list[Matchup]", seeds: range, jobs: int | None) -> "list[Result]":
    from rich.console import Console
    from rich.progress import Progress

    from assistant.coach.arena.matches import Result, runner

    console, results = Console(stderr=True), []
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    with runner(jobs) as run, bar:
        task = bar.add_task("Playing", total=len(matches) * len(seeds))
        for match in matches:
            outcomes = []
            for outcome in run(match, seeds):
                outcomes.append(outcome)
                bar.advance(task)
            results.append(Result(match, outcomes))
    return results
