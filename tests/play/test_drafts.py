from dataclasses import replace
from functools import reduce

import pytest

from assistant import read_game
from assistant.game.deck import Deck
from assistant.game.editions import EDITIONS
from assistant.game.notation import write_entry
from assistant.play.drafts.draft import Moment
from assistant.play.drafts.question import QuestionDraft
from assistant.play.keys import card_keys
from assistant.play.privacy import Refused
from tests.games import CLASSIC, FOUR

EVERYONE = CLASSIC + "answers: all\n"


def keyed(header, keys):
    """The draft after those keys on Bob's turn."""
    return reduce(
        lambda d, key: d.press(key), keys, QuestionDraft(Moment(read_game(header).progress), "Bob")
    )


@pytest.mark.parametrize(
    ("header", "keys", "entry"),
    [
        (FOUR, "gr4", "Bob asks Green, Rope: Dan shows"),
        (FOUR, "gr34", "Bob asks Green, Rope: Dan shows"),
        (FOUR, "gr30", "Bob asks Green, Rope: nobody"),
        (FOUR, "gr4r", "Bob asks Green, Rope: Dan shows Rope"),
        (FOUR, "uaa", "Bob asks Plum, Spa: Ann shows Spa"),
        (FOUR, "ur1", "Bob asks Plum, Rope: Ann shows Plum"),
        (FOUR, "ua1?", "Bob asks Plum, Spa: Ann shows"),
        (FOUR, "1gr3r", "Ann asks Green, Rope: Cat shows Rope"),
        (FOUR, "1gr3?", "Ann asks Green, Rope: Cat shows"),
        (FOUR, "g?4", "Bob asks Green, ?: Dan shows"),
        (FOUR, "g?k", "Bob asks Green, ?: Ann shows Knife"),
        (FOUR, "gr?", "Bob asks Green, Rope: ?"),
        (FOUR, "gr/34", "Bob asks Green, Rope: Cat skipped, Dan shows"),
        (FOUR, "gr0/3", "Bob asks Green, Rope: Cat skipped, nobody"),
        (FOUR, "gr3,4", "Bob asks Green, Rope: Cat shows, Dan passes"),
        (FOUR, ",", "Bob passes"),
        (FOUR, "+3gr", "Cat has Green, Rope"),
        (FOUR, "-$g", "envelope lacks Green"),
        (FOUR, "+3^g", "Cat reveals Green"),
        (FOUR, ">1u2", "Ann shows Plum to Bob"),
        (FOUR, "|3gr", "Cat has Green or Rope"),
        (FOUR, "<3", "Cat leaves"),
        (FOUR, "!-", "Bob accuses: wrong"),
        (FOUR, "!3hrwg+", "Cat accuses Green, Rope, Hall: right"),
        (EVERYONE, "gkt3k5", "Bob asks Green, Knife, Study: Cat shows, Ann shows Knife, Eve shows"),
        (EVERYONE, "1got3g5o", "Ann asks Green, Rope, Study: Cat shows Green, Eve shows Rope"),
    ],
)
def test_every_entry_can_be_keyed(header, keys, entry):
    assert write_entry(keyed(header, keys).entry()) == entry


@pytest.mark.parametrize(
    "keys", ["g", "gr", "1gr3", "ua1", "gr/", "+3", "|3g", "<", ">1u", "!", "!gr"]
)
def test_what_is_not_complete_yet(keys):
    assert keyed(FOUR, keys).entry() is None


@pytest.mark.parametrize("keys", ["gg", "g3", "gr2", "gr3h", "grr", "z", "!g-", "!-2", "+_"])
def test_keys_that_make_no_sense(keys):
    draft = keyed(FOUR, keys[:-1])
    with pytest.raises(Refused):
        draft.press(keys[-1])


def test_every_card_has_its_own_key_and_keeps_it_in_the_advanced_game():
    largest = Deck(*(tuple(f"札{kind}{n}" for n in range(17 + (kind == 0))) for kind in range(3)))
    for edition in EDITIONS.values():
        for deck in (edition.deck, largest):
            assert len(set(card_keys(deck, edition).values())) == len(deck.cards)
    basic, advanced = EDITIONS["suspect"], EDITIONS["suspect-advanced"]
    assert card_keys(basic.deck, basic).items() <= card_keys(advanced.deck, advanced).items()


def test_a_renamed_card_changes_no_other_key():
    edition = EDITIONS["suspect"]
    renamed = card_keys(replace(edition.deck, weapons=("Dagger", "Candlestick", "Rope")), edition)
    assert dict(renamed.items() - card_keys(edition.deck, edition).items()) == {"Dagger": "e"}
