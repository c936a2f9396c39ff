"""One rival in the race. In each playout they have habits that fit how they have played."""

import numpy as np

from assistant.coach.cardsets import union
from assistant.coach.forecast.evidence import draw
from assistant.coach.forecast.reading import Reading
from assistant.coach.habits.asking import Picked, ask
from assistant.coach.habits.outlook import Outlook
from assistant.coach.habits.profiles import STYLES, WAYS, chances_of_accusing
from assistant.coach.habits.turns import Turn
from assistant.deduce.layers import Array
from assistant.game.setup import Player


class Dice:
    """Luck for each playout, the same in every lane."""

    def __init__(self, lanes: int, deals: int) -> None:
        self.rng, self._lanes, self._deals = np.random.default_rng(2), lanes, deals

    def roll(self) -> Array:
        return self.in_lanes(self.rng.random(self._deals, np.float32))

    def in_lanes(self, by_deal: Array) -> Array:
        return np.concatenate([by_deal] * self._lanes, axis=-1)


class Runner:
    def __init__(self, reading: Reading, rival: Player, deals: Array, dice: Dice) -> None:
        """`deals` has the numbers of the deals that are played out."""
        self._setup, self._dice = reading.setup, dice
        seat, playouts = reading.setup.players.index(rival), dice.in_lanes(deals)
        kind, style, patience = reading.rivals[rival].draw_habits(deals, dice.rng)
        self._ways, self._patience = STYLES[style].T, dice.in_lanes(patience)
        self._hand = reading.beliefs.hands[seat, playouts]
        # Each kind of notes is kept up only in the playouts where it is theirs.
        self._notes = [
            (where, notes.in_deals(playouts[where]))
            for number, notes in enumerate(reading.beliefs.notes[seat])
            if len(where := np.flatnonzero(dice.in_lanes(kind) == number))
        ]
        self.still_in = np.ones(len(playouts), bool)

    def outlook(self) -> Outlook:
        candidates = np.empty_like(self._hand)
        for where, notes in self._notes:
            candidates[where] = notes.candidates()
        return Outlook(self._setup, self._hand, candidates)

    def hear(self, turn: Turn) -> None:
        luck = self._dice.roll()
        for where, notes in self._notes:
            if notes.overhears or turn.asker == notes.seat:
                notes.hear(turn.in_deals(where), luck[where])

    def question(self, me: Outlook) -> Array:
        """No cards, where they are out."""
        today = draw(self._ways, self._dice.rng.random(len(self._ways[0])))
        used = self._dice.in_lanes(today == np.arange(len(WAYS))[:, None]).astype(me.hand.dtype)

        def their_way(me: Outlook, picked: Picked) -> Array:
            return union(way(me, picked) * used[at] for at, way in enumerate(WAYS))

        return np.asarray(ask(their_way, me, self._dice.roll) * self.still_in)

    def chance_of_accusing(self, me: Outlook) -> Array:
        chances = chances_of_accusing(me)[self._patience, np.arange(len(self._patience))]
        return np.asarray(chances * self.still_in)
