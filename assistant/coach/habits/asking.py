"""Ways of asking. A way names the cards that the next card of a question is picked from.

That is all that a new way needs: `ask` plays it, and `chance_of_asking` weighs a logged question.

>>> from assistant import read_game
>>> from assistant.coach.cardsets import as_array, card_set
>>> setup = read_game("edition: suspect\\nplayers: Ann, Bob, Cat").setup
>>> def cards(*names):
...     return as_array(setup, [card_set(setup, names)])
>>> hand, candidates = cards("Plum", "Rope", "Spa"), cards("Green", "White", "Knife", "Kitchen")
>>> bob = Outlook(setup, hand, candidates)

Bob has two open suspects and three cards of his own, so this is one question in six:

>>> print(chance_of_asking(behind_own_card, bob, [cards("Green"), cards("Rope")]).round(3))
[0.167]
>>> print(chance_of_asking(open_cards, bob, [cards("Green"), cards("Rope")]))
[0.]
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

import numpy as np

from assistant.coach.cardsets import chance_of_picking, or_else, pick, union
from assistant.coach.habits.outlook import Outlook
from assistant.deduce.layers import Array

Picked: TypeAlias = Sequence[Array]  # the question's cards so far
Way: TypeAlias = Callable[[Outlook, Picked], Array]
AnyOutlook = TypeVar("AnyOutlook", bound=Outlook)


def open_cards(me: Outlook, picked: Picked) -> Array:
    return me.open


def different_kinds(me: Outlook, picked: Picked) -> Array:
    if not picked:
        return me.open
    others = ~me.same_kind(union(picked))
    return or_else(me.open & others, (me.candidates | me.hand) & others)


def behind_own_card(me: Outlook, picked: Picked) -> Array:
    return me.open if picked else me.hand


def behind_safe_cards(me: Outlook, picked: Picked) -> Array:
    """One open card, and for the rest cards that nobody can show: face up, or their own."""
    return me.hand | me.table if picked else me.open


def one_open_card(me: Outlook, picked: Picked) -> Array:
    return me.deck if picked else me.open


def anything(me: Outlook, picked: Picked) -> Array:
    return me.deck


def ask(
    way: Callable[[AnyOutlook, Picked], Array], me: AnyOutlook, luck: Callable[[], Array]
) -> Array:
    """A question for each deal. `luck` gives new numbers from 0 to 1 each time."""
    picked: list[Array] = []
    for _ in range(me.setup.rules.question_size):
        picked.append(pick(_allowed(way(me, picked), me, picked), luck()))
    return union(picked)


def chance_of_asking(way: Way, me: Outlook, cards: Picked) -> Array:
    """How often `ask` gives those cards. Their order is ignored, as a log need not keep it."""

    def after(picked: Picked, rest: Picked) -> Array | int:
        if not rest:
            return 1
        allowed = _allowed(way(me, picked), me, picked)
        return sum(
            chance_of_picking(card, allowed) * after([*picked, card], [*rest[:at], *rest[at + 1 :]])
            for at, card in enumerate(rest)
        )

    return np.asarray(after([], cards))


def _allowed(wanted: Array, me: Outlook, picked: Picked) -> Array:
    """The wanted cards that the rules allow next. If none is, an open card or a candidate."""
    legal = me.deck
    if picked:
        legal = ~(union(picked) if me.setup.rules.any_two_cards else me.same_kind(union(picked)))
    cards = wanted & legal
    return cards if cards.all() else or_else(or_else(cards, me.open & legal), me.candidates & legal)
