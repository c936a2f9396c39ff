"""How close each rival is to accusing."""

from itertools import takewhile
from typing import NamedTuple

from assistant.coach.forecast.deals import resample
from assistant.coach.forecast.race import PLAYOUTS, Race
from assistant.coach.forecast.weighted_deals import WeightedDeals, unproven
from assistant.coach.portraits import portrait
from assistant.game.setup import Player

WARNING = 0.2  # the chance of an accusation that is worth a warning


class Rival(NamedTuple):
    player: Player
    may_accuse: float  # the chance that they accuse before my next turn
    habits: str  # what the coach thinks of them, and how sure it is

    @property
    def warning(self) -> bool:
        return self.may_accuse >= WARNING


def standings(deals: WeightedDeals) -> list[Rival]:
    """In seat order: the rivals still in or, once the game is over, all of them."""
    setup, progress = deals.setup, deals.game.progress
    coming = progress.order[1:] if progress.turn == setup.me else progress.order
    before_me = list(takewhile(lambda player: player != setup.me, coming))
    race = Race(deals, resample(deals.weights, PLAYOUTS), before_me)
    chances = {p: unproven(race.play_turn(p, p == before_me[-1]).mean()) for p in before_me}
    rivals = []
    for player, evidence in deals.reading.rivals.items():
        if progress.ended or player in progress.order:
            habits = portrait(evidence.profile_now(deals.weights), setup.rivals)
            rivals.append(Rival(player, chances.get(player, 0.0), habits))
    return rivals
