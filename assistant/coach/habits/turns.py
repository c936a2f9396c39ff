"""A question and its answer, as sets of cards."""

from typing import NamedTuple, Self

import numpy as np

from assistant.coach.cardsets import as_array, card_set
from assistant.deduce.layers import Array
from assistant.game.entries import Question
from assistant.game.setup import Setup


class Turn(NamedTuple):
    """Rows are holders. Columns are deals, or one column stands for them all."""

    asker: int  # a seat
    lacks: Array  # the cards that each holder said no to
    shows: Array  # the cards of which each holder showed one
    shown: Array  # the card itself, which only the asker saw

    def in_deals(self, deals: Array) -> Self:
        return type(self)(self.asker, *(sets.take(deals, axis=1) for sets in self[1:]))

    @classmethod
    def logged(cls, setup: Setup, question: Question) -> Self:
        """The turn as the log has it, with only those shown cards that it names."""
        heard = card_set(setup, question.heard)
        lacks, shows, shown = np.zeros((3, len(setup.holders), 1), as_array(setup, []).dtype)
        lacks[[setup.players.index(player) for player in question.passers(setup)]] = heard
        for player, _, card in question.shows:
            seat = setup.players.index(player)
            shows[seat] = heard if question.heard == question.cards else 0
            shown[seat] = card_set(setup, [card] if card else [])
        return cls(setup.players.index(question.asker), lacks, shows, shown)
