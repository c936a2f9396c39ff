"""Reading the table: a deal is likelier if the rivals' turns make sense in it."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import assert_never

import numpy as np

from assistant.coach.cardsets import card_set, chance_of_picking, pick
from assistant.coach.forecast.beliefs import RivalBeliefs
from assistant.coach.forecast.evidence import Evidence
from assistant.coach.habits.showing import seen_before
from assistant.coach.habits.turns import Turn
from assistant.deduce.effort import checkpoint
from assistant.deduce.layers import Array
from assistant.game.entries import Accusations, Entry, Glimpse, Leaves, Pass, Question
from assistant.game.game import Game
from assistant.game.setup import Player

ENTRIES_READ = 40  # the latest ones, which bounds the work in a long log
ENTRIES_REPLAYED = 160  # different ones before those, for what the rivals learned from them
CARELESS_SHOWS = 0.3  # how often a rival with a choice gives it no thought


class Reading:
    """The log replayed in every deal, with each turn weighed by what its player knew then."""

    def __init__(self, game: Game, hands: Array, profiles: Mapping[Player, Array]) -> None:
        """`profiles` has one for each rival."""
        self.setup, self._rng = game.setup, np.random.default_rng(1)
        self.beliefs = RivalBeliefs(game.setup, hands)
        self.rivals = {rival: Evidence(p, hands.shape[1]) for rival, p in profiles.items()}
        self._shows = np.ones(hands.shape[1])
        self._accused = False
        entries = [entry for entry in game.entries if not entry.aside]
        older, latest = entries[:-ENTRIES_READ], entries[-ENTRIES_READ:]
        for entry in list(dict.fromkeys(older))[:ENTRIES_REPLAYED]:
            checkpoint()
            if isinstance(entry, Question):
                self.beliefs.hear(self._turn(entry), self._rng)
            elif isinstance(entry, Glimpse):
                self._watch(entry)
        for entry, following in zip_longest(latest, latest[1:]):
            checkpoint()
            self._read(entry, following)

    @property
    def likelihood(self) -> Array:
        """Of all that was read, in each deal. The greatest is 1."""
        logs = sum((np.log(rival.of_deals) for rival in self.rivals.values()), np.log(self._shows))
        return np.asarray(np.exp(logs - logs.max()))

    def _read(self, entry: Entry, following: Entry | None) -> None:
        match entry:
            case Question():
                accuses = isinstance(following, Accusations) and following.whose_turn == entry.asker
                self._read_question(entry, accuses)
            case Accusations():
                self._read_accusations(entry)
            case Glimpse():
                self._watch(entry)
            case Pass() | Leaves():
                pass
            case _:
                assert_never(entry)

    def _read_question(self, question: Question, then_accuses: bool) -> None:
        turn, rival = self._turn(question), self.rivals.get(question.asker)
        asks_first = self.setup.rules.ask_then_accuse
        if rival:
            outlook = self.beliefs.outlook(turn.asker)
            if question.heard == question.cards:
                rival.asked(outlook, card_set(self.setup, question.heard))
            if not asks_first:
                rival.held_back(outlook)
        elif question.heard == question.cards:
            self._read_shows(question, turn)
        self.beliefs.hear(turn, self._rng)
        if rival and asks_first and question.heard == question.cards and not then_accuses:
            rival.held_back(self.beliefs.outlook(turn.asker))

    def _read_shows(self, question: Question, turn: Turn) -> None:
        """Whoever showed me a card is likelier to have had no choice."""
        for seat in (self.setup.players.index(s.player) for s in question.shows if s.card):
            matching = self.beliefs.hands[seat] & turn.shows[seat]
            careful = seen_before(matching, self.beliefs.seen[turn.asker])
            chances = [chance_of_picking(turn.shown[seat], cards) for cards in (careful, matching)]
            self._shows *= (1 - CARELESS_SHOWS) * chances[0] + CARELESS_SHOWS * chances[1]

    def _read_accusations(self, entry: Accusations) -> None:
        for player, cards, right in entry.declared:
            if rival := self.rivals.get(player):
                outlook = self.beliefs.outlook(self.setup.players.index(player))
                rival.named(outlook, card_set(self.setup, cards), right)
                # The second of two players has no choice, and joining is another matter.
                forced = len(self.setup.players) == 2 and self._accused
                if player == entry.whose_turn and not forced:
                    rival.declared(outlook)
        self._accused = True

    def _turn(self, question: Question) -> Turn:
        """The logged turn, with a card drawn in each deal for every show that I did not see."""
        turn, hands = Turn.logged(self.setup, question), self.beliefs.hands
        shown = turn.shown.repeat(hands.shape[1], axis=1)
        for seat in (self.setup.players.index(s.player) for s in question.shows if not s.card):
            likely = seen_before(hands[seat] & turn.shows[seat], self.beliefs.seen[turn.asker])
            shown[seat] = pick(likely, self._rng.random(len(likely), np.float32))
        return turn._replace(shown=shown)

    def _watch(self, glimpse: Glimpse) -> None:
        """Rivals see the cards that are turned up, or shown to them, and no others."""
        setup, hands = self.setup, self.beliefs.hands
        if glimpse.holder not in setup.players:
            return
        cards = np.zeros((len(hands), 1), hands.dtype)
        cards[setup.players.index(glimpse.holder)] = card_set(setup, glimpse.cards)
        for seat, player in enumerate(setup.players):
            if glimpse.verb == "reveals" or player == glimpse.witness:
                self.beliefs.see(seat, cards)
