"""A word that is no name never becomes one."""

import random

import pytest

from assistant import Unreadable
from assistant.game.editions import all_editions
from assistant.game.entries import Question
from assistant.game.languages import languages, plain_words
from assistant.game.notation import read_entry
from assistant.game.notation.reading.grammar import vocabulary
from assistant.game.setup import Setup, dealt_sizes
from tests.game.awkward import any_entry
from tests.game.wordings import worded

PLAYERS = ("Ann", "Léa", "Dieter", "Nadia", "Иван", "Elena")
SMALL = sorted({word for language in languages().values() for word in language.english})


def reading(typed, setup, turn):
    try:
        return read_entry(typed, setup, turn)
    except Unreadable:
        return None


@pytest.mark.parametrize("name", all_editions())
def test_a_short_unknown_word_leaves_a_line_alone_or_has_it_refused(name):
    """The words are other languages' small ones, and the first letters of the table's names."""
    rng, edition, tried = random.Random(name), all_editions()[name], 0
    players, cards = tuple(rng.sample(PLAYERS, 4)), edition.deck.cards
    sizes = dealt_sizes(len(cards) - 3, 4)
    setup = Setup(
        edition=edition,
        deck=edition.deck,
        players=players,
        hand_sizes=sizes,
        answers=edition.answers,
    )
    names = (*players, *cards, *(other for _, other in edition.deck.other_names))
    own = {word for each in names for word in plain_words(each)}
    known = {*own, *(f"{word}s" for word in own), *vocabulary(), *setup.spellings.language.english}
    starts = {each[:length].lower().strip() for each in names for length in (1, 2, 3)}
    words = [word for word in sorted({*starts, *SMALL}) if not known & {*plain_words(word)}]
    for entry in (any_entry(rng, setup) for _ in range(12)):
        typed = rng.choice([entry.text, worded(rng, setup, entry, lambda name, _: name)])
        if isinstance(entry, Question) and rng.random() < 0.3:
            typed = " ".join([*map(edition.deck.short, entry.heard), rng.choice(players)]).lower()
        meant, parts = reading(typed, setup, entry.whose_turn), typed.split()
        for at in range(len(parts) + 1) if meant else ():
            for word in rng.sample(words, 2):
                line = " ".join([*parts[:at], word, *parts[at:]])
                assert reading(line, setup, entry.whose_turn) in (None, meant), line
                tried += 1
    assert tried > 60
