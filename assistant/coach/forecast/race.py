"""Playing the rivals' next turns in many deals, to see how soon one of them ends the game."""

from collections.abc import Sequence

import numpy as np

from assistant.coach.cardsets import pick, union
from assistant.coach.forecast.runner import Dice, Runner
from assistant.coach.forecast.weighted_deals import WeightedDeals
from assistant.coach.habits.showing import seen_before
from assistant.coach.habits.turns import Turn
from assistant.deduce.effort import checkpoint
from assistant.deduce.layers import Array
from assistant.game.setup import Player

PLAYOUTS = 768  # in a race with one lane


class Race:
    """The same deals played out in several lanes, one for each question that I might ask."""

    def __init__(
        self, deals: WeightedDeals, numbers: Array, rivals: Sequence[Player], lanes: int = 1
    ) -> None:
        self.setup, self._shape = deals.setup, (lanes, len(numbers))
        self._left, self._dice = deals.game.progress.left, Dice(lanes, len(numbers))
        playouts = self._dice.in_lanes(numbers)
        self._hands = deals.hands.take(playouts, axis=1)
        self._seen = deals.reading.beliefs.seen.take(playouts, axis=1)
        self._runners = {r: Runner(deals.reading, r, numbers, self._dice) for r in rivals}
        self.going = np.ones(self._shape)  # the chance that the game has not ended
        self._forced = np.zeros(self._shape)  # that a miss in this round has made me guess

    def ask(self, asker: Player, cards: Array) -> None:
        """The player asks for cards[playout], and the table answers."""
        setup, hands = self.setup, self._hands
        seat = setup.players.index(asker)
        lacks, shows = np.zeros_like(hands), np.zeros_like(hands)
        for other in (setup.players.index(p) for p in setup.after(asker) if p not in self._left):
            shows[other] = cards * (hands[other] & cards != 0)
            lacks[other] = cards ^ shows[other]
            if setup.answers == "first":
                cards = lacks[other]
        shown = pick(seen_before(hands & shows, self._seen[seat]), self._dice.roll())
        self._seen[seat] |= union(shown)
        for runner in self._runners.values():
            runner.hear(Turn(seat, lacks, shows, shown))

    def play_turn(self, rival: Player, last: bool = False) -> Array:
        """[lane, deal]: the chance that the rival accuses in this turn, if it comes.

        In the `last` turn that anyone will look at, a question is played only if it could matter.
        """
        checkpoint()
        runner, rules = self._runners[rival], self.setup.rules
        me = runner.outlook()
        if rules.ask_then_accuse or not last:
            self.ask(rival, runner.question(me))
        if rules.ask_then_accuse:
            me = runner.outlook()
        accuses = runner.chance_of_accusing(me)
        wins = accuses / me.envelopes
        misses = accuses - wins
        if rules.joint_accusations and len(self.setup.players) == 2:
            self._forced = self._forced + self.going * misses.reshape(self._shape)
            self.going = self.going * (1 - accuses).reshape(self._shape)
        else:
            self.going = self.going * (1 - wins).reshape(self._shape)
            runner.still_in &= self._dice.roll() * (1 - wins) >= misses
        return np.asarray(accuses.reshape(self._shape))

    def finish(self, rounds: Sequence[Sequence[Player]]) -> tuple[Array, Array]:
        """The `turns` and `forced` of my Prospects, for each lane and deal.

        A guess forced in a later round counts as a last turn. One more round is added, as
        dangerous as the last one played.
        """
        going, forced, to_play = [], [], sum(map(len, rounds))
        for rivals in rounds:
            self._forced = np.zeros(self._shape)
            for rival in rivals:
                to_play -= 1
                self.play_turn(rival, last=not to_play)
            going.append(self.going)
            forced.append(self._forced)
        turns = [going[0], *np.add(going[1:], forced[1:])]
        pace = turns[-1].mean(axis=1) / (going[-2].mean(axis=1) + 1e-9)
        return np.array([*turns, going[-1] * pace[:, None]]), forced[0]
