"""Playing the rivals' next turns in many deals, to see how soon one of them ends the game."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from assistant.coach import fitted
from assistant.coach.cardsets import pick, union
from assistant.coach.deals import WeightedDeals
from assistant.coach.habits import (
    STYLES,
    WAYS,
    HeardQuestion,
    Picked,
    Suspicions,
    ask,
    chances_of_accusing,
    seen_before,
)
from assistant.coach.reading import TableReading, draw
from assistant.deduce.effort import checkpoint
from assistant.deduce.layers import Array
from assistant.game.setup import Player

ROUNDS = 4  # of mine that are told apart; more count as that many
PLAYOUTS = 768  # in a race with one lane


class Prospects(NamedTuple):
    """The chance of winning, from how much I know and how many turns I am likely to get.

    With two envelopes left, an even chance of each further turn is worth less than a guess:

    >>> half = np.array(0.5)
    >>> turns = half ** np.arange(1, ROUNDS + 1)
    >>> print(Prospects(half, np.log(2), turns, forced=0 * half).wins().round(1))
    0.4
    """

    best: Array  # the chance of my best guess
    entropy: Array  # of the envelope, in nats
    turns: Array  # turns[n]: the chance of more than n further turns
    forced: Array  # the chance that the other of two players misses first, so that I must guess

    def of(self, at: int) -> Self:
        """Those with that number on the first axis of `best`."""
        return type(self)(self.best[at], self.entropy[at], self.turns[:, at], self.forced[at])

    def wins(self) -> Array:
        return self.wins_with(fitted.COST, fitted.RELIEF)

    def wins_with(self, cost: float, relief: float) -> Array:
        by_turns = [np.exp(-cost * relief**more * self.entropy) for more in range(ROUNDS)]
        gains = np.diff(np.maximum(by_turns, self.best), axis=0, prepend=0)
        playing = sum(turn * gain for turn, gain in zip(self.turns, gains, strict=True))
        return np.asarray(playing + self.forced * self.best)


class Dice:
    """Luck for each playout, the same in every lane."""

    def __init__(self, lanes: int, deals: int) -> None:
        self.rng, self._lanes, self._deals = np.random.default_rng(2), lanes, deals

    def roll(self) -> Array:
        return self.in_lanes(self.rng.random(self._deals, np.float32))

    def in_lanes(self, by_deal: Array) -> Array:
        return np.concatenate([by_deal] * self._lanes, axis=-1)


class RacingRival:
    """In each playout they have habits that fit how they have played."""

    def __init__(self, reading: TableReading, rival: Player, deals: Array, dice: Dice) -> None:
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

    def suspicions(self) -> Suspicions:
        candidates = np.empty_like(self._hand)
        for where, notes in self._notes:
            candidates[where] = notes.candidates()
        return Suspicions(self._setup, self._hand, candidates)

    def hear(self, turn: HeardQuestion) -> None:
        luck = self._dice.roll()
        for where, notes in self._notes:
            if notes.overhears or turn.asker == notes.seat:
                notes.hear(turn.in_deals(where), luck[where])

    def question(self, me: Suspicions) -> Array:
        """No cards, where they are out."""
        today = draw(self._ways, self._dice.rng.random(len(self._ways[0])))
        used = self._dice.in_lanes(today == np.arange(len(WAYS))[:, None]).astype(me.hand.dtype)

        def their_way(me: Suspicions, picked: Picked) -> Array:
            return union(way(me, picked) * used[at] for at, way in enumerate(WAYS))

        return np.asarray(ask(their_way, me, self._dice.roll) * self.still_in)

    def chance_of_accusing(self, me: Suspicions) -> Array:
        chances = chances_of_accusing(me)[self._patience, np.arange(len(self._patience))]
        return np.asarray(chances * self.still_in)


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
        self._runners = {r: RacingRival(deals.reading, r, numbers, self._dice) for r in rivals}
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
            runner.hear(HeardQuestion(seat, lacks, shows, shown))

    def play_turn(self, rival: Player, last: bool = False) -> Array:
        """[lane, deal]: the chance that the rival accuses in this turn, if it comes.

        In the `last` turn that anyone will look at, a question is played only if it could matter.
        """
        checkpoint()
        runner, rules = self._runners[rival], self.setup.rules
        me = runner.suspicions()
        if rules.ask_then_accuse or not last:
            self.ask(rival, runner.question(me))
        if rules.ask_then_accuse:
            me = runner.suspicions()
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
