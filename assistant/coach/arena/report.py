"""The arena's results, for people and for programs."""

from collections.abc import Sequence

from assistant.coach.arena.results import Result, calibration

ROW = "{:<22}{:<10}{:<14}{:>6}{:>8}{:>15}{:>8}"


def as_data(result: Result) -> dict[str, object]:
    return result.match._asdict() | {
        "games": len(result.outcomes),
        "wins": result.wins,
        "rate": result.rate,
        "interval": result.interval,
        "missed": result.missed,
        "calibration": [band._asdict() for band in calibration(result.outcomes)],
    }


def as_text(results: Sequence[Result]) -> str:
    lines = [ROW.format("Table", "Rivals", "Player", "Games", "Won", "95% interval", "Missed")]
    lines += map(_row, results)
    coached = [
        each for result in results if result.match.player == "coach" for each in result.outcomes
    ]
    if bands := calibration(coached):
        lines += ["", "The coach's gambles"]
        lines += [
            f"{n:>6} called {stated:.0%} on average: {right:.0%} right"
            for n, stated, right in bands
        ]
    return "\n".join([*lines, "", "The games and the rivals are simulated."])


def _row(result: Result) -> str:
    match, (low, high) = result.match, result.interval
    return ROW.format(
        f"{match.edition}:{match.players}",
        match.rivals,
        match.player,
        len(result.outcomes),
        f"{result.rate:.1%}",
        f"{low:.1%}–{high:.1%}",
        result.missed,
    )
