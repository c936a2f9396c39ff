"""Many games on all cores, and what they add up to."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from math import sqrt
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal
from statistics import NormalDist, fmean
from typing import NamedTuple, TypeAlias

from assistant.coach.arena.match import EVENING, Match, Outcome, play_match

Z = NormalDist().inv_cdf(0.975)
BANDS = 5  # of stated chance, each as wide as the others

Runner: TypeAlias = Callable[[Match, range], Iterable[Outcome]]


class Band(NamedTuple):
    """Gambles with about the same stated chance."""

    gambles: int
    stated: float  # on average
    right: float  # the share that came true


@dataclass(frozen=True)
class Result:
    match: Match
    outcomes: Sequence[Outcome]

    @property
    def wins(self) -> int:
        return sum(outcome.won for outcome in self.outcomes)

    @property
    def rate(self) -> float:
        return self.wins / len(self.outcomes)

    @property
    def missed(self) -> int:
        """Games lost by a wrong accusation. In the other losses a rival was quicker."""
        return sum(outcome.missed for outcome in self.outcomes)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the rate."""
        games = len(self.outcomes)
        middle = (self.wins + Z**2 / 2) / (games + Z**2)
        reach = Z * sqrt(self.wins * (1 - self.rate) + Z**2 / 4) / (games + Z**2)
        return max(0, middle - reach), min(1, middle + reach)


def calibration(outcomes: Iterable[Outcome]) -> list[Band]:
    """Whether gambles come true as often as they were said to."""
    bands: dict[int, list[tuple[float, bool]]] = {}
    for _, gamble, missed in outcomes:
        if gamble is not None:
            bands.setdefault(min(int(gamble * BANDS), BANDS - 1), []).append((gamble, not missed))
    return [
        Band(len(band), fmean(stated for stated, _ in band), fmean(right for _, right in band))
        for _, band in sorted(bands.items())
    ]


@contextmanager
def runner(jobs: int | None = None) -> Iterator[Runner]:
    """A function that plays a match once a seed, in that many processes: by default one a core."""
    if jobs == 1:
        yield lambda match, seeds: map(partial(play_match, match), seeds)
        return
    # The workers ignore Ctrl+C, and are ended when it takes the parent out of this block.
    with get_context("spawn").Pool(jobs, signal, (SIGINT, SIG_IGN)) as pool:
        yield lambda match, seeds: pool.imap(partial(play_match, match), seeds, chunksize=EVENING)
