"""Playing the rivals' next turns in every deal, to see how soon one of them can accuse."""

from collections.abc import Sequence

import numpy as np

from assistant.coach.forecast.deals import pick, union
from assistant.coach.forecast.minds import Minds, Turn
from assistant.deduce.effort import checkpoint
from assistant.deduce.layers import Array
from assistant.game.setup import Player

BLUFF_RATE = 0.2
PLAYOUTS = 1536  # in a race with one lane


class Race:
    """The same deals played out in several lanes, with the same luck in each."""

    def __init__(self, minds: Minds, deals: Array, lanes: int, rng: np.random.Generator) -> None:
        self.minds = minds.in_deals(np.tile(deals, lanes))
        self.shape, self._rng = (lanes, len(deals)), rng

    def ask(self, asker: Player, cards: Array) -> None:
        """The player asks for cards[deal], and the table answers."""
        setup, hands = self.minds.setup, self.minds.hands
        seat = setup.players.index(asker)
        lacks, shows = np.zeros_like(hands), np.zeros_like(hands)
        for other in map(setup.players.index, setup.after(asker)):
            shows[other] = cards * (hands[other] & cards != 0)
            lacks[other] = cards ^ shows[other]
            if setup.answers == "first":
                cards = lacks[other]
        shown = self.minds.card_shown(seat, hands & shows, self._luck())
        self.minds.hear(Turn(seat, lacks, shows, shown))

    def play_round(self, rivals: Sequence[Player]) -> Array:
        """sure[turn, lane, deal]: whether the rival who takes that turn can accuse in it."""
        sure = np.zeros((len(rivals), *self.shape), bool)
        for turn, rival in enumerate(rivals):
            checkpoint()
            seat = self.minds.setup.players.index(rival)
            candidates = self.minds.candidates(seat)
            self.ask(rival, self._question(seat, candidates))
            if self.minds.setup.rules.ask_then_accuse:
                candidates = self.minds.candidates(seat)
            sure[turn] = (self.minds.unsolved(candidates) == 0).reshape(self.shape)
        return sure

    def my_turns(self, rounds: Sequence[Sequence[Player]]) -> Array:
        """turns[round, lane, deal]: whether that round passes with no rival yet able to accuse."""
        ended = [self.play_round(rivals).any(axis=0) for rivals in rounds]
        return np.logical_and.accumulate(np.logical_not(ended))

    def _question(self, seat: int, candidates: Array) -> Array:
        if not self.minds.setup.rules.any_two_cards:
            return union(np.array([pick(candidates & k, self._luck()) for k in self.minds.kinds]))
        unsolved = self.minds.unsolved(candidates)
        first = pick(unsolved, self._luck())
        rest = np.where(self._luck() < BLUFF_RATE, self.minds.hands[seat], unsolved ^ first)
        cards: Array = first | pick(rest, self._luck())
        return cards

    def _luck(self) -> Array:
        lanes, deals = self.shape
        return np.tile(self._rng.random(deals, np.float32), lanes)
