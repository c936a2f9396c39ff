"""Keys and taps at random, leaning towards whole turns so that the game moves on."""

from random import Random

from assistant.game.picks import PickCard, PickPlayer
from assistant.play.intents import Command, LookAt, Why
from assistant.tui.keys import SIGNS, card_keys, holder_keys

KEYS = [
    *SIGNS,
    *"123$_*=@()~:#edinay",
    *["enter", "escape"] * 8,
    *("backspace", "tab", "tab", "up", "up", "down", "left", "right", "delete", "home"),
    *("f1", "f3", "f4", "f7", "ctrl+z", "ctrl+y", "ctrl+r", "ctrl+e"),
]
MENUS = [" ", "/", ";", "f5", "f6", "ctrl+n", "ctrl+o", "ctrl+p", "shift+tab", "п", "G"]


def random_actions(seed, setup, count, menus=True):
    """Each is a key or an intent."""
    rng = Random(seed)
    cards, holders = card_keys(setup.deck, setup.edition), holder_keys(setup)
    keys = [key for key in KEYS if key != "/"] + MENUS * menus
    actions = []
    while len(actions) < count:
        kinds = [*setup.deck.kinds.values()][: setup.rules.question_size]
        asked = [rng.choice(kind) for kind in kinds]
        player, card = rng.choice(setup.players), rng.choice(asked)
        answer = rng.choice(["0", holders[player], cards[card], holders[player] + cards[card]])
        words = [f"{player} has {card}", f"what if {player} has {card}", f"why {card}", "oops"]
        actions += rng.choice(
            [
                rng.choices(keys, k=3),
                rng.choices(keys, k=3),
                [*"".join(map(cards.get, asked)), *answer, "enter"],
                [*map(PickCard, asked), PickPlayer(player), PickCard(card), Command.LOG_TURN],
                [*rng.choice([*words, f"oops it was {player}"]), "enter"],
                rng.choice([[*"!-", "enter"], [*"!+", "enter"], ["*", "enter"], ["."]]),
                [rng.choice([Why(card, rng.choice([*holders])), LookAt(rng.randrange(9))])],
                ["tab", "up", rng.choice("ee:in"), *rng.choice([answer, cards[card]]), "enter"],
            ]
        )
    return actions
