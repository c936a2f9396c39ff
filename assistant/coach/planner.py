"""Choosing a question, by the chance of winning the game after each of its answers."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from assistant.coach.cardsets import as_array, card_set
from assistant.coach.forecast.answers import Questions, weigh_answers
from assistant.coach.forecast.deals import resample
from assistant.coach.forecast.prospects import ROUNDS, Prospects
from assistant.coach.forecast.race import PLAYOUTS, Race
from assistant.coach.forecast.weighted_deals import WeightedDeals
from assistant.deduce.layers import Array
from assistant.game.deck import Card
from assistant.game.setup import Player

SHORTLIST = 12  # questions that are played out, once all have been weighed by what they tell
DISGUISED = 5  # of them, the least number that name a card of my own
PLAYOUTS_EACH = 256  # of them
ROUNDS_PLAYED = ROUNDS - 1
USUAL_TURNS = 0.7 ** np.arange(ROUNDS)  # the chances of more turns, before any playout has said


class Candidate(NamedTuple):
    """A question that has been played out."""

    cards: tuple[Card, ...]
    wins: float  # the chance of winning the game by asking it
    danger: float  # the chance that the game then ends before my next turn
    prospects: Prospects  # after each answer
    answers: Array  # a number for its answer in each deal


class Planner:
    """My next question, with those rivals still in the game."""

    def __init__(self, deals: WeightedDeals, rivals: Sequence[Player]) -> None:
        self.deals, self.setup, self.rivals = deals, deals.setup, rivals
        seen = deals.reading.beliefs.seen[self.setup.players.index(str(self.setup.me))]
        self.questions = Questions(deals.game, deals.hands, deals.weights, seen)
        # What I learn matters only in the deals where I get to use it.
        self._hoped = deals.if_i_play_again(rivals)
        self._answers = weigh_answers(self.questions.answers, deals.envelopes, self._hoped.weights)

    @property
    def exhausted(self) -> bool:
        """Whether no question can tell me more, as when the last cards lie face down."""
        deals = self.deals
        by_card = weigh_answers(self.questions.passes, deals.envelopes, deals.weights)
        return bool(by_card.expected(by_card.entropy).min() > deals.entropy * 0.9999)

    def in_rooms(self, rooms: Collection[Card]) -> Array:
        """The numbers of the questions that can be asked there, the most promising first."""
        ranked = np.argsort(-self._promise, kind="stable")
        if not rooms:
            return ranked
        numbers = [self.setup.deck.cards.index(room) for room in rooms]
        return ranked[np.isin(self.questions.cards[ranked, -1], numbers)]

    def candidates(self, rooms: Collection[Card] = ()) -> list[Candidate]:
        """The best few questions, best first."""
        shortlist = self._shortlist(self.in_rooms(rooms))
        given, envelopes = self.questions.answers[shortlist], self.deals.envelopes
        now, prospects = (
            weigh_answers(given, envelopes, self.deals.weights),
            self._prospects(shortlist),
        )
        possible = np.s_[:, : now.chance.shape[1]]
        after = prospects.wins()[possible]
        if self.setup.rules.ask_then_accuse:
            after = np.maximum(after, now.best)
        wins, danger = now.expected(after), now.expected(1 - prospects.turns[0][possible])
        return [
            Candidate(
                self.questions.names(shortlist[at]),
                float(wins[at]),
                float(danger[at]),
                prospects.of(at),
                given[at],
            )
            for at in np.argsort(-wins, kind="stable")
        ]

    def _prospects(self, questions: Array) -> Prospects:
        """After each answer to each of those questions, which the rivals overhear."""
        setup, answers = self.setup, self._answers.of(questions)
        numbers = resample(self.deals.weights, PLAYOUTS_EACH)
        race = Race(self.deals, numbers, self.rivals, lanes=len(questions))
        asked = as_array(setup, (card_set(setup, self.questions.names(q)) for q in questions))
        race.ask(str(setup.me), asked.repeat(len(numbers)))
        turns, forced = race.finish([self.rivals] * ROUNDS_PLAYED)
        each_answer = np.arange(answers.chance.shape[1])[:, None]
        given = self.questions.answers[questions][:, None, numbers] == each_answer
        return Prospects(answers.best, answers.entropy, _mean(turns, given), _mean(forced, given))

    @cached_property
    def _promise(self) -> Array:
        """A first estimate for each question, which leaves out what the rivals overhear."""
        _, best, entropy = self._answers
        return self._answers.expected(Prospects(best, entropy, USUAL_TURNS, np.zeros(1)).wins())

    def _shortlist(self, ranked: Array) -> Array:
        mine = [self.setup.deck.cards.index(card) for card in self.setup.hand]
        disguised = np.isin(self.questions.cards[ranked], mine).any(axis=1)
        favoured = disguised & (disguised.cumsum() <= DISGUISED)
        return ranked[np.sort(np.argsort(~favoured, kind="stable")[:SHORTLIST])]


def chance_by_waiting(
    deals: WeightedDeals, before_me: Sequence[Player], rivals: Sequence[Player]
) -> float:
    """The chance of winning if I do nothing until those rivals have had their turns."""
    race = Race(deals, resample(deals.weights, PLAYOUTS), rivals)
    turns, forced = race.finish([before_me] + [rivals] * (ROUNDS_PLAYED - 1))
    hoped = deals.if_i_play_again(before_me)
    best, entropy = hoped.chances.max(), np.array(hoped.entropy)
    return float(Prospects(best, entropy, turns.mean(axis=(1, 2)), forced.mean()).wins())


def danger_of_asking(
    deals: WeightedDeals, cards: Sequence[Card], rivals: Sequence[Player]
) -> float:
    """The chance that the game ends before my next turn, if I ask that."""
    race = Race(deals, resample(deals.weights, PLAYOUTS), rivals)
    race.ask(str(deals.setup.me), as_array(deals.setup, [card_set(deals.setup, cards)]))
    for rival in rivals:
        race.play_turn(rival, last=rival == rivals[-1])
    return float(1 - race.going.mean())


def _mean(values: Array, among: Array) -> Array:
    """Of values[..., question, deal] after each answer; after a rare one, nearly as after any."""
    total = np.einsum("...qd,qad->...qa", values, among.astype(float))
    mean: Array = (total + 2 * values.mean(axis=-1)[..., None]) / (among.sum(axis=-1) + 2)
    return mean
