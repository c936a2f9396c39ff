"""Checking a proven answer. One mistaken "no" from a rival can make a proof wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from assistant.coach.forecast.deals import counted_sheet
from assistant.coach.showing import Option
from assistant.deduce.effort import checkpoint
from assistant.deduce.facts import Fact, entry_facts
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.narrowing import narrowed
from assistant.game.deck import Card
from assistant.game.entries import Question
from assistant.game.game import Game
from assistant.game.setup import Player

PASSES_TRIED = 12  # the latest ones that named a card of the answer, which bounds the work


def checking_question(game: Game, answer: Sequence[Card], rooms: Sequence[Card]) -> Option | None:
    """A question that has a rival repeat a "no" without which the answer would not be proven."""
    setup = game.setup
    for at, player, question in islice(_passes(game, answer), PASSES_TRIED):
        checkpoint()
        others = Knowledge.of_game(
            replace(game, entries=game.entries[:at] + game.entries[at + 1 :])
        )
        doubted = Fact(player, "lacks", question.heard)
        known = others.learn(fact for fact in entry_facts(setup, question) if fact != doubted)
        if _plainly_proves(known, answer):
            continue
        cards = _asking_again(game, question, answer, rooms)
        checked = known.learn([Fact(player, "lacks", cards)])
        if _proves(checked, answer) and not _proves(known, answer):
            return Option(
                cards, f"The answer rests on {player}'s “no” in turn {at + 1}. This checks it."
            )
    return None


def _passes(game: Game, answer: Sequence[Card]) -> Iterator[tuple[int, Player, Question]]:
    """Latest first, by rivals who are still there to be asked."""
    setup = game.setup
    for at, entry in reversed(list(enumerate(game.entries))):
        if isinstance(entry, Question) and not entry.aside and set(entry.heard) & set(answer):
            for player in entry.passers(setup):
                if player != setup.me and player not in game.progress.left:
                    yield at, player, entry


def _asking_again(
    game: Game, question: Question, answer: Sequence[Card], rooms: Sequence[Card]
) -> tuple[Card, ...]:
    """The answer's cards that it named, with others that nobody should be able to show."""
    setup = game.setup
    named = [card for card in answer if card in question.heard]
    if setup.rules.any_two_cards:
        return tuple([*named, *setup.hand][:2])
    kinds = [
        [card for card in (*named, *setup.hand, *answer) if card in cards]
        for cards in setup.deck.kinds.values()
    ]
    reachable = [room for room in kinds[-1] if not rooms or room in rooms] or rooms
    return kinds[0][0], kinds[1][0], reachable[0]


def _plainly_proves(known: Knowledge, answer: Sequence[Card]) -> bool:
    may = narrowed(known.hands, known.may)
    return may is not None and may[-1] == known.card_set(answer)


def _proves(known: Knowledge, answer: Sequence[Card]) -> bool:
    if _plainly_proves(known, answer):
        return True
    sheet = counted_sheet(known)
    return sheet is not None and sheet.solution is not None
