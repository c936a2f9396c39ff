"""How close each rival is to accusing."""

from itertools import takewhile
from typing import NamedTuple

import numpy as np

from assistant.coach.forecast.deals import resample
from assistant.coach.forecast.race import PLAYOUTS, Race
from assistant.coach.forecast.weighted_deals import WeightedDeals, unproven
from assistant.coach.habits.notes import Notes
from assistant.coach.habits.outlook import Outlook
from assistant.coach.portraits import portrait
from assistant.game.setup import Player

WARNING = 0.2  # the chance of an accusation that is worth a warning
FEWEST_QUESTIONS = 2  # that a rival must have asked, before the coach says how close they are
STANDINGS = {0.7: "getting close", 0.4: "halfway there", 0: "a long way off"}  # from that share up


class Rival(NamedTuple):
    player: Player
    closeness: float | None  # from 0 at the deal to 1 with one envelope left; None: too early
    may_accuse: float  # the chance that they accuse before my next turn
    habits: str  # what the coach thinks of them, and how sure it is

    @property
    def warning(self) -> bool:
        return self.may_accuse >= WARNING

    @property
    def standing(self) -> str:
        if self.warning:
            return "may accuse soon"
        if self.closeness is None:
            return "too early to tell"
        return next(words for least, words in STANDINGS.items() if self.closeness >= least)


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
            chance = chances.get(player, 0.0)
            known = evidence.questions >= FEWEST_QUESTIONS or chance >= WARNING
            habits = portrait(evidence.profile_now(deals.weights), setup.rivals)
            rivals.append(
                Rival(player, _closeness(deals, player) if known else None, chance, habits)
            )
    return rivals


def _closeness(deals: WeightedDeals, rival: Player) -> float:
    """How far their envelopes have come down since the deal, by ratio."""
    setup, theirs = deals.setup, deals.outlooks[rival]
    dealt = Notes(setup, setup.players.index(rival), theirs.hand).candidates()
    at_first = np.log(Outlook(setup, theirs.hand, dealt).envelopes.clip(2))
    now = np.log(theirs.envelopes)
    shares = deals.reading.rivals[rival].expected((1 - now / at_first)[:, None])
    return float(np.clip(deals.weights @ shares, 0, 1))
