"""Keys pressed at random, leaning towards whole turns so that the game moves on."""

from random import Random

from assistant.play.actions import Point, Select, Type
from assistant.play.keys import SIGNS, card_keys, holder_keys
from tests.play.user import action_for

KEYS = [
    *SIGNS,
    *"*=@()~:#edinay",
    *["enter", "escape"] * 8,
    *("backspace", "tab", "tab", "up", "up", "down", "left", "right", "delete", "home"),
    *("f1", "f3", "f4", "f7", "ctrl+z", "ctrl+y", "ctrl+r", "ctrl+e"),
]
MENUS = ["space", "/", ";", "f5", "f6", "ctrl+n", "ctrl+o", "ctrl+p", "shift+tab", "п", "G"]


def random_actions(seed, setup, count, menus=True):
    rng = Random(seed)
    cards, holders = card_keys(setup.deck, setup.edition), holder_keys(setup)
    keys = [key for key in KEYS if key != "/"] + MENUS * menus
    actions = []
    while len(actions) < count:
        asked = [rng.choice(kind) for kind in setup.deck.kinds.values()][
            : setup.rules.question_size
        ]
        player, card = rng.choice(setup.players), rng.choice(asked)
        answer = rng.choice(["0", holders[player], cards[card], holders[player] + cards[card]])
        actions += rng.choice(
            [
                [*map(action_for, rng.choices(keys, k=3))],
                [*map(action_for, rng.choices(keys, k=3))],
                [*map(Type, "".join(map(cards.get, asked)) + answer + "\n")],
                [Type(f"{rng.choice(['', '', 'what if '])}{player} has {card}"), Type("\n")],
                [*map(Type, rng.choice(["!-\n", "!+\n", "*\n", "."]))],
                [rng.choice([Point(rng.choice([*holders]), card), Select(rng.randrange(9))])],
            ]
        )
    return actions
