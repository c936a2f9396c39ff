"""Seeded tables whose names are hard to read, and every kind of entry at them."""

from contextlib import suppress

from assistant.game.deck import Deck
from assistant.game.editions import EDITIONS
from assistant.game.entries import Accusation, Accusations, Glimpse, Leaves, Pass, Question, Reply
from assistant.game.errors import BadSetup, Unreadable
from assistant.game.legality import check_entry
from assistant.game.setup import Setup, dealt_sizes

# Names that people have, or might give to a card.
LIKELY = [
    *("Will", "May", "Mark", "Rose", "Hope", "Noah", "Shelley", "Ivy", "Ian", "Theo", "Andy"),
    *("Ann", "Anna", "Ann Marie", "Marie", "Sam", "Samantha", "Jo B.", "Dr. No", "Uncle Ted"),
    *("Mum & Dad", "Mum", "Salt and Pepper", "Trick or Treat", "Ode to Joy", "Joy", "O'Neil"),
    *("Zoë", "Łucja", "Þóra", "李雷", "Иван", "R2-D2", "Plum", "Mrs Green", "Green", "Hall", "Col"),
]
# Names that share words, or look like titles or like the beginnings of other names.
OVERLAPPING = [
    *("Nana", "Nana Joe", "Joe", "Uncle", "Uncle Ted", "Ted", "Major", "Major Tom", "Tom", "Doc"),
    *("Duke", "Earl", "Lady Jane", "Jane", "Miss Rose", "Rose", "Rose Garden", "Garden Shed"),
    *("Liv", "Living Room", "Dining Room", "Dining Hall", "Hall", "Hal", "Great Hall", "Kitchen"),
    *("Kitchen Knife", "Knife", "Kit", "Edgar", "Thornby Manor", "Edgar Thornby", "Col", "Colin"),
    *("Rev", "Revolver", "Green", "Green House", "Gran", "Grand Piano", "Judge", "Prince"),
]
# Names that are legal, and as unhelpful as can be.
UNLIKELY = [
    *("asks", "Shows", "Ann has", "has Plum", "Will Ask", "to", "or", "and", "Trick", "Treat"),
    *("You", "me", "I", "She", "No", "Not", "The", "A", "Maybe", "no-one", "face-down", "All"),
    *("right", "wrong", "Nobody Else", "the envelope", '"Boss"', "Boss", "Sam (me)", "Plum."),
    *("...", "-", "12.", "7", ">", "🙂", "'s", "Mark's", "C++", "(x)", "passes", "plum", "a card"),
]


def table(rng, names):
    """Any edition and any house rules. A name may be both a player's and a card's."""
    while True:
        edition, cards = rng.choice([*EDITIONS.values()]), rng.sample(names, 15)
        players = tuple(rng.sample(names, rng.randint(2, 7)))
        spare = rng.sample(cards[3:], 12)
        face_up, face_down = rng.choice([0, 0, 1, 2]), rng.choice([0, 0, 1, 4])
        sizes = dealt_sizes(12 - face_up - face_down, len(players))
        me = rng.choice([None, *players])
        with suppress(BadSetup):
            return Setup(
                edition=edition,
                deck=Deck(*(tuple(cards[kind::3]) for kind in range(3))),
                players=players,
                hand_sizes=sizes,
                me=me,
                hand=tuple(spare[face_up:][: sizes[players.index(me)]] if me else ()),
                table=tuple(spare[:face_up]),
                face_down=face_down,
                direction=rng.choice(["left", "right"]),
                answers=rng.choice(["first", "first", "all"]),
                rivals=rng.choice([None, None, "casual", "sharp", "mixed"]),
                practice=rng.choice([None, 0, 2024]),
            )


def any_entry(rng, setup):
    while True:
        entry = _entry(rng, setup)
        with suppress(Unreadable):
            check_entry(setup, entry)
            return entry


def _entry(rng, setup):
    player, *others = rng.sample(setup.players, len(setup.players))
    holder = rng.choice([player, player, player, "envelope", "face down"])
    some = tuple(rng.sample(setup.deck.cards, rng.randint(1, 4)))
    three = tuple(map(rng.choice, setup.deck.kinds.values()))
    asked = some[:2] if setup.rules.any_two_cards else three
    replies = tuple(
        Reply(other, verb, rng.choice([None, *asked]) if verb == "shows" else None)
        for other in others[: rng.randint(0, 3)]
        for verb in [rng.choice(["shows", "shows", "passes", "skipped"])]
    )
    heard = tuple(None if rng.random() < 0.1 else card for card in asked)
    accusers = [player, *others][: rng.choice([1, 1, 2])]
    declared = (Accusation(p, rng.choice([three, ()]), rng.random() < 0.5) for p in accusers)
    return rng.choice(
        [
            *[Question(player, heard, replies, missed=rng.random() < 0.1)] * 4,
            *[Glimpse(holder, rng.choice(["has", "has one of", "lacks", "reveals"]), some)] * 2,
            Glimpse(player, "shows", some, others[0]),
            Accusations(tuple(declared)),
            rng.choice([Pass(player), Leaves(player), Pass(player, aside=True)]),
        ]
    )
