"""Simulated players. Each is handed the game as its own seat has seen it, and nothing else."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from assistant.coach.advisor import counted_sheet
from assistant.coach.forecast.race import BLUFF_RATE
from assistant.coach.showing import seen_by
from assistant.deduce.knowledge import Knowledge
from assistant.game.deck import Card
from assistant.game.entries import Question
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE, Player


class Move(NamedTuple):
    accuses: bool  # otherwise the cards are a question
    cards: tuple[Card, ...]
    chance: float | None = None  # stated for a gamble


class Casual:
    """Crosses off the cards that it sees, asks about the rest at random, and accuses when sure."""

    def __init__(self, rng: Random, bluff_rate: float = BLUFF_RATE, stray_rate: float = 0) -> None:
        self.rng, self.bluff_rate, self.stray_rate = rng, bluff_rate, stray_rate

    def candidates(self, game: Game) -> list[list[Card]]:
        """Of each kind, the cards that may be in the envelope."""
        setup = game.setup
        mine = [e for e in game.entries if isinstance(e, Question) and e.asker == setup.me]
        crossed = {*setup.hand, *setup.table, *(show.card for q in mine for show in q.shows)}
        unanswered = {card for q in mine if not q.shows and not setup.face_down for card in q.heard}
        left = [
            [card for card in kind if card not in crossed] for kind in setup.deck.kinds.values()
        ]
        return [[card for card in kind if card in unanswered] or kind for kind in left]

    def move(self, game: Game) -> Move:
        """At the start of its turn."""
        kinds = self.candidates(game)
        if all(len(kind) == 1 for kind in kinds):
            return Move(True, tuple(card for [card] in kinds))
        setup, bluff = game.setup, None
        if self.stray_rate and self.rng.random() < self.stray_rate:
            kinds = [list(cards) for cards in setup.deck.kinds.values()]
        elif self.rng.random() < self.bluff_rate:
            bluff = self.rng.choice(setup.hand)
        if setup.rules.any_two_cards:
            unsolved = [card for kind in kinds if len(kind) > 1 for card in kind]
            first, second = self.rng.sample(unsolved, 2)
            return Move(False, tuple(sorted((first, bluff or second), key=setup.deck.cards.index)))
        cards = {setup.deck.kind_of[kind[0]]: self.rng.choice(kind) for kind in kinds}
        if bluff:
            cards[setup.deck.kind_of[bluff]] = bluff
        return Move(False, tuple(cards.values()))

    def accusation(self, game: Game) -> Move | None:
        """When it may accuse but not ask: after its own question, or to join another accuser."""
        move = self.move(game)
        return move if move.accuses else None

    def guess(self, game: Game) -> tuple[Card, ...]:
        """When the rules force it to accuse."""
        return tuple(map(self.rng.choice, self.candidates(game)))

    def show(self, game: Game, asker: Player, held: Sequence[Card]) -> Card:
        seen = seen_by(game)[asker]
        return self.rng.choice([card for card in held if card in seen] or held)


class Sharp(Casual):
    """Plays the same way, but with the solver's sheet for its notes."""

    def candidates(self, game: Game) -> list[list[Card]]:
        sheet = counted_sheet(Knowledge.of_game(game))
        assert sheet is not None  # a simulated log is true
        kinds = game.setup.deck.kinds.values()
        return [[card for card in kind if sheet.may_hold(ENVELOPE, card)] for kind in kinds]


RIVALS = {"casual": Casual, "sharp": Sharp}
