"""The one plain reason that goes with each piece of advice."""

import numpy as np

from assistant.coach.cardsets import card_set, kind_sets, several
from assistant.coach.forecast.weighted_deals import Guess, WeightedDeals
from assistant.coach.planner import Candidate
from assistant.game.deck import Card
from assistant.game.entries import Question
from assistant.game.setup import ENVELOPE
from assistant.game.words import listed, percent

PROVEN = "It is proven: no other cards fit."
JOIN_PROVEN = "It is proven: you win unless they are right too."
NO_JOINING = "Nobody can join in this game: wait and see if they are right."
LAST_ONE_LEFT = "If they are wrong you are the last one in, with time to make sure."
WAIT = "If they are wrong, playing on wins more often than guessing."
LONG_SHOT = "Your best guess is very likely wrong, and a miss loses."
NEARLY_SURE = "The guess is all but certain. This goes for the proof."
MARKS_ONLY = "From the marks alone: there are too many deals to count."
ASK_FIRST = "Ask first: you can still accuse in the same turn."
NOBODY_CLOSE = "Don't accuse yet: nobody else is close."
TOO_UNSURE = "Don't accuse yet: a guess now is riskier than playing on."
UNPROVEN = "Don't accuse yet: it is not proven."

KIND_WORDS = ("suspect", "weapon", "room")
PROBABLY = 0.6
CLEAR_LEAD = 1.2


def for_question(deals: WeightedDeals, question: Candidate) -> str:
    """The strongest reason that is true of it."""
    setup, envelopes = deals.setup, deals.hands[-1]
    left = np.zeros(question.answers.max() + 1, envelopes.dtype)  # the candidates after each answer
    np.bitwise_or.at(left, question.answers, envelopes)
    chances, now = np.bincount(question.answers, deals.weights), np.bitwise_or.reduce(left)
    unsolved = {w: k for w, k in zip(KIND_WORDS, kind_sets(setup), strict=True) if several(now & k)}

    if chances @ (np.bitwise_count(left) == len(KIND_WORDS)) >= PROBABLY:
        return "It will probably solve the case."
    for word, kind in unsolved.items():
        if chances @ ~several(left & kind) >= PROBABLY:
            return f"It will probably settle the {word}."

    tested = [c for c in question.cards if card_set(setup, [c]) & now & sum(unsolved.values())]
    if tested:
        return _for_testing(deals, tested, question.cards)
    if np.count_nonzero(left) > 1:
        return "It helps to work out who holds what."
    return "It gives little away, though you know the answer."


def _for_testing(deals: WeightedDeals, tested: list[Card], asked: tuple[Card, ...]) -> str:
    disguised, likeliest = set(asked) & set(deals.setup.hand), _likeliest(deals)
    if len(tested) == 1 and disguised:
        return f"It tests {tested[0]}, and your own card keeps the others guessing."
    for card in tested:
        if card in likeliest:
            return f"It tests {card}, the likeliest {likeliest[card]}."
    if disguised:
        return "Your own card keeps the others guessing."
    if len(tested) == len(asked):
        return f"{'Either' if len(tested) == 2 else 'Each'} card could be in the envelope."
    return f"{listed(tested)} could be in the envelope."


def _likeliest(deals: WeightedDeals) -> dict[Card, str]:
    """The cards that clearly lead their kind, each with the word for its kind."""
    chances, leaders = deals.chances, {}
    for word, cards in zip(KIND_WORDS, deals.setup.deck.kinds.values(), strict=True):
        odds = {
            c: chances @ (deals.envelope_cards & card_set(deals.setup, [c]) != 0) for c in cards
        }
        best = max(cards, key=odds.__getitem__)
        if all(odds[best] > CLEAR_LEAD * odds[card] for card in cards if card != best):
            leaders[best] = word
    return leaders


def for_room(question: tuple[Card, ...]) -> str:
    return f"Ask {listed(question[:-1])} there."


def disagreement(deals: WeightedDeals) -> str:
    """Why the best guess is not one of the plain count's likeliest envelopes, or ""."""
    plain, setup = deals.unread, deals.setup
    if plain.chances[deals.chances.argmax()] > plain.chances.max() * 0.999:
        return ""
    favoured = set(deals.guess.cards) - set(plain.guess.cards)
    asked = {
        (entry.asker, card)
        for entry in deals.game.entries
        if isinstance(entry, Question) and entry.asker != setup.me and not entry.aside
        for card in favoured.intersection(entry.heard)
    }
    drops = [
        (plain.chance_that(player, card) - now, player, card)
        for player, card in asked
        if (now := deals.chance_that(player, card)) < 1 - PROBABLY
    ]
    drop, player, card = max(drops, default=(0, "", ""))
    because = f"{player} asked for {card}, so probably doesn't have it."
    if drop <= 0.05:
        card = max(
            sorted(favoured),
            key=lambda c: deals.chance_that(ENVELOPE, c) - plain.chance_that(ENVELOPE, c),
        )
        because = f"The others' turns point to {card}."
    return f"Why not {plain.guess.cards[deals.guess.cards.index(card)]}? {because}"


def gamble(guess: Guess) -> str:
    return f"{_gamble(guess)} Playing on is riskier; a miss loses."


def last_resort(guess: Guess) -> str:
    return f"{_gamble(guess)} No question can help; a miss loses."


def forced(guess: Guess | None) -> str:
    return f"{_gamble(guess)} With two players you must accuse too."


def showdown(guess: Guess | None) -> str:
    return f"{_gamble(guess)} The game ends now either way."


def join(guess: Guess) -> str:
    return f"{_gamble(guess)} If they miss, waiting is riskier."


def _gamble(guess: Guess | None) -> str:
    return f"A gamble: {percent(guess.chance)}% to be right." if guess else "A gamble."
