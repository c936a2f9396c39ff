"""A simulated game in every box."""

import pytest

from assistant.game.editions import EDITIONS, all_editions
from assistant.game.game import Game
from assistant.game.notation import write_game
from tests.simulate import simulate


def simulated(name, players, turns, **table):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(EDITIONS, name, all_editions()[name])  # where `simulate` looks
        return simulate(0, name, players, turns, **table)


@pytest.mark.parametrize("name", all_editions())
def test_a_game_by_words_and_by_taps(sit, name):
    game, truth = simulated(name, 2, 8)
    deck, user = game.setup.deck, sit(write_game(Game(game.setup)))
    for turn, question in enumerate(game.entries):
        answer = [part for reply in question.shows for part in (reply.player, reply.card) if part]
        if turn // 2 % 2:
            user.tap(*question.cards, *answer or ["nobody"], "log turn")
        else:
            words = [deck.short(n) if n in deck.cards else n for n in (*question.cards, *answer)]
            user.type(f"{' '.join(words).lower()}{'' if answer else ' nobody'}\n")
    envelope = [card for card in deck.cards if truth[card] == "envelope"]
    user.tap("accuses", *envelope, "right", "log turn")
    assert user.log[:-1] == [entry.text for entry in game.entries]
    assert user.log[-1].endswith(f"accuses {', '.join(envelope)}: right")
