"""What each rival would believe, in each deal that may be the true one, with each kind of notes."""

import numpy as np

from assistant.coach.cardsets import union
from assistant.coach.habits.outlook import Outlook
from assistant.coach.habits.profiles import NOTES
from assistant.coach.habits.turns import Turn
from assistant.deduce.layers import Array
from assistant.game.setup import Setup


class RivalBeliefs:
    def __init__(self, setup: Setup, hands: Array) -> None:
        """As they stand before the first turn, in the deals hands[holder, deal]."""
        self.setup, self.hands = setup, hands
        # seen[seat, deal]: the cards that each player has been shown, me included
        self.seen = np.zeros_like(hands[: len(setup.players)])
        self.notes = {
            seat: [kind(setup, seat, hands[seat]) for kind in NOTES]
            for seat, player in enumerate(setup.players)
            if player != setup.me
        }

    def outlook(self, seat: int) -> Outlook:
        """With candidates[notes, deal]."""
        candidates = np.array([notes.candidates() for notes in self.notes[seat]])
        return Outlook(self.setup, self.hands[seat], candidates)

    def see(self, seat: int, cards: Array) -> None:
        """The player is shown cards[holder, deal], outside a question."""
        self.seen[seat] |= union(cards)
        for notes in self.notes.get(seat, ()):
            notes.see(cards)

    def hear(self, turn: Turn, rng: np.random.Generator) -> None:
        self.seen[turn.asker] |= union(turn.shown)
        for kinds in self.notes.values():
            luck = rng.random(len(self.hands[0]), np.float32)
            for notes in kinds:
                notes.hear(turn, luck)
