"""The ways of playing that the arena measures: the coach, and the baselines that it must beat."""

from collections.abc import Sequence
from random import Random

import numpy as np

from assistant.coach.advice import Advice, advise
from assistant.coach.advisor import Advisor
from assistant.coach.forecast.answers import answers_given, weigh_answers
from assistant.coach.forecast.deals import card_set
from assistant.coach.position import Position
from assistant.coach.showing import card_to_show
from assistant.coach.simulated.rivals import Casual, Move, Sharp
from assistant.game.deck import Card
from assistant.game.entries import Question
from assistant.game.game import Game
from assistant.game.setup import Player

OWN_CARD_WEIGHT = 0.2


class AsksWell(Sharp):
    """Asks the question that tells most about the envelope, and accuses when sure."""

    threshold = 1.0  # the chance above which it gambles

    def move(self, game: Game) -> Move:
        advisor = Advisor(game, reads=False)
        if advisor.solution or not advisor.position:
            return super().move(game)
        position = advisor.position
        self.weigh(position)
        cards, chance = position.guess
        if chance > self.threshold:
            return Move(True, cards, chance)
        given = answers_given(game.setup, position.seats, position.questions, position.fresh)
        answers = weigh_answers(given, position.envelopes, position.weights)
        best = answers.expected(answers.doubt).argmin()
        return Move(False, position.names(position.questions[best]))

    def weigh(self, position: Position) -> None:
        """Every deal stays as likely as any other."""


class Gambles(AsksWell):
    """Also gambles, whenever its best guess is likelier than the threshold."""

    def __init__(self, rng: Random, threshold: float) -> None:
        super().__init__(rng)
        self.threshold = threshold


class Reads(Gambles):
    """Also trusts a deal less for each card of their own that it has a rival ask about."""

    def weigh(self, position: Position) -> None:
        setup, own_cards = position.setup, np.zeros(len(position.weights))
        for entry in position.game.entries:
            if isinstance(entry, Question) and entry.asker != setup.me:
                hand = position.hands[setup.players.index(entry.asker)]
                own_cards += np.bitwise_count(hand & card_set(setup, entry.heard))
        weights = OWN_CARD_WEIGHT**own_cards
        position.weights = weights / weights.sum()


class Coached(Casual):
    """Does whatever the public functions advise."""

    def advice(self, game: Game) -> Advice:
        return advise(game)

    def move(self, game: Game) -> Move:
        advice = self.advice(game)
        chance = None if advice.proven else advice.chance
        return Move(advice.action == "accuse", tuple(advice.cards), chance)

    def show(self, game: Game, asker: Player, held: Sequence[Card]) -> Card:
        return str(card_to_show(game, asker, held))


class CoachedUnread(Coached):
    """The coach without its reading of the table, to measure what the reading adds."""

    def advice(self, game: Game) -> Advice:
        return Advisor(game, reads=False).on_my_turn()


def new_player(name: str, rng: Random, threshold: float) -> Casual:
    if name in ("gambles", "reads"):
        return (Gambles if name == "gambles" else Reads)(rng, threshold)
    kinds = {
        "notepad": Sharp,
        "asks-well": AsksWell,
        "coach": Coached,
        "coach-unread": CoachedUnread,
    }
    return kinds[name](rng)
