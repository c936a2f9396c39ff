"""The odds of whole envelopes. Their cards depend on each other, so multiplying would be wrong.

The envelope takes at most three of the cards that are dealt one at a time. For each card that
could be the middle one, multiply the ways to reach it with one given earlier envelope card by the
ways on from it with one given later envelope card.
"""

from itertools import product

import numpy as np

from assistant.deduce.counting import Count
from assistant.deduce.effort import checkpoint
from assistant.deduce.knowledge import CardSet, members
from assistant.deduce.layers import Array, Layer


def count_envelopes(count: Count) -> dict[CardSet, float]:
    """The deals behind each possible envelope. Past 2**53 the figures round, but never to 0."""
    plan = count.plan
    deals = {}
    for dealt, ways in _by_dealt_cards(count).items():
        lacking = [kind & plan.loose for kind in plan.hands[-1].one_of if not kind & dealt]
        choices = list(product(*map(members, lacking)))
        for cards in choices:
            deals[plan.placed[-1] | dealt | sum(1 << card for card in cards)] = ways / len(choices)
    return deals


def envelopes_cost(count: Count) -> int:
    """About how many steps of a budget it takes to count the envelopes and list them."""
    plan, layers = count.plan, count.paths.layers
    most: int = (plan.may[-1].bit_count() // max(1, plan.hands[-1].size) + 1) ** plan.hands[-1].size
    return 100 * most + sum(layer.steps.size for layer in layers) * len(layers) // 20


def _by_dealt_cards(count: Count) -> dict[CardSet, float]:
    """The deals for each set of cards, other than loose ones, that the envelope may get."""
    envelope, layers = len(count.plan.hands) - 1, count.paths.layers

    # Keyed by the one envelope card on that part of the path, or by 0 for none.
    onward = {0: count.ways_on[-1].astype(float)}
    beyond: dict[int, tuple[list[CardSet], Array, Array]] = {}
    for layer in reversed(layers):
        checkpoint()
        to_hands, to_envelope = _split(layer, envelope)
        earlier = {card: np.append(ways[to_hands].sum(axis=0), 0) for card, ways in onward.items()}
        if to_envelope is not None:
            live = np.flatnonzero(to_envelope >= 0)
            after = np.array([ways[to_envelope[live]] for ways in onward.values()])
            beyond[layer.card] = list(onward), live, after
            earlier[1 << layer.card] = np.append(onward[0][to_envelope], 0)
        onward = earlier

    found = {0: float(onward[0][0])}
    so_far = {0: np.ones(1)}
    for layer in layers:
        checkpoint()
        to_hands, to_envelope = _split(layer, envelope)
        later = dict(zip(so_far, _advance(list(so_far.values()), to_hands, layer), strict=True))
        if to_envelope is not None:
            lasts, live, after = beyond.pop(layer.card)
            joined = np.einsum("fs,ls->fl", [ways[live] for ways in so_far.values()], after)
            for (first, last), ways in zip(product(so_far, lasts), joined.flat, strict=True):
                found[first | 1 << layer.card | last] = float(ways)
            [later[1 << layer.card]] = _advance([so_far[0]], to_envelope[None], layer)
        so_far = later
    return {cards: ways for cards, ways in found.items() if ways}


def _split(layer: Layer, envelope: int) -> tuple[Array, Array | None]:
    """The layer's steps into hands, and those into the envelope."""
    if layer.holders[-1] == envelope:
        return layer.steps[:-1], layer.steps[-1]
    return layer.steps, None


def _advance(tallies: list[Array], steps: Array, layer: Layer) -> list[Array]:
    holders, states = np.nonzero(steps >= 0)
    reached = steps[holders, states]
    return [np.bincount(reached, ways[states], layer.width) for ways in tallies]
