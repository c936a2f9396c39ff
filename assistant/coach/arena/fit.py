"""Remakes the numbers in `forecast/fitted.py`: `python -m assistant.coach.arena.fit [GAMES]`.

The coach plays that many games at each of the card game's tables, against the familiar habits
only. Each number is then the one that best foretells what happened.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import click
import numpy as np

from assistant.coach.advisor import Advisor
from assistant.coach.arena.match import CARD_TABLES, Match, play_seat
from assistant.coach.arena.players import Coached
from assistant.coach.cardsets import card_set
from assistant.coach.forecast import fitted
from assistant.coach.forecast.prospects import Prospects
from assistant.coach.simulated.deal import Deal
from assistant.deduce.layers import Array
from assistant.game.entries import Question
from assistant.game.game import Game

TRUSTS = np.linspace(0.5, 1.2, 15)


class Sample(NamedTuple):
    """A turn on which the coach asked."""

    truth: list[float]  # the true envelope's chance, for each of TRUSTS
    prospects: Prospects  # after the answer that it got
    won: bool


def samples(game: Game, seed: int, won: bool) -> Iterator[Sample]:
    setup = game.setup
    envelope = card_set(setup, Deal.of_seed(setup, seed).envelope)
    for at, entry in enumerate(game.entries):
        if not (isinstance(entry, Question) and entry.asker == setup.me):
            continue
        if planner := Advisor(game.until(at)).planner:
            deals, questions = planner.deals, planner.questions
            truth = [deals.trusting(trust) @ (deals.hands[-1] == envelope) for trust in TRUSTS]
            asked = next(q for q in planner.in_rooms(()) if questions.names(q) == entry.cards)
            answer = questions.number_of(entry)
            best, entropy, turns, forced = planner.prospects(np.array([asked]))
            if answer < best.shape[1]:
                after = (field[..., 0, answer] for field in (best, entropy, turns, forced))
                yield Sample(truth, Prospects(*after), won)


def fit_trust(turns: Sequence[Sample]) -> float:
    return float(TRUSTS[np.log(np.array([turn.truth for turn in turns]) + 1e-4).sum(0).argmax()])


def surprise(turns: Sequence[Sample]) -> Callable[[Sequence[float]], float]:
    """The mean log loss of the stated chances of winning, given the costs and the steepness."""
    fields = zip(*(turn.prospects for turn in turns), strict=True)
    prospects = Prospects(*(np.stack(field, axis=-1) for field in fields))
    won = np.array([turn.won for turn in turns])

    def loss(numbers: Sequence[float]) -> float:
        chances = prospects.wins_with(numbers[:-1], numbers[-1]).clip(0.01, 0.99)
        return float(-np.log(np.where(won, chances, 1 - chances)).mean())

    return loss


def fit_prospects(turns: Sequence[Sample]) -> list[float]:
    """One number at a time, in ever smaller steps. More turns may never cost more."""
    loss, numbers = surprise(turns), np.array([*fitted.COST_OF_ENTROPY, fitted.STEEPNESS])
    for step in np.geomspace(2, 1.01, 200):
        for moved in step ** np.eye(len(numbers)):
            tries: list[Array] = [numbers, numbers * moved, numbers / moved]
            allowed = (n for n in tries if (np.diff(n[:-1]) <= 0).all() and n.min() >= 0.001)
            numbers = min(allowed, key=lambda n: loss(n.tolist()))
    return [round(number, 3) for number in numbers.tolist()]


@click.command()
@click.argument("games", default=240, type=click.IntRange(1))
def main(games: int) -> None:
    turns: list[Sample] = []
    for table in CARD_TABLES:
        for seed in range(games):
            outcome, game = play_seat(Match(*table, "familiar", "coach"), seed, lambda _: Coached())
            turns += samples(game, seed, outcome.won)
    *costs, steepness = fit_prospects(turns)
    click.echo(f"TRUST = {fit_trust(turns):.2f}")
    click.echo(f"COST_OF_ENTROPY = {tuple(costs)}\nSTEEPNESS = {steepness}")


if __name__ == "__main__":
    main()
