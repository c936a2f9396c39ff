"""What one rival's turns say about their habits, and about the deal."""

from functools import cached_property

import numpy as np

from assistant.coach.cardsets import as_array
from assistant.coach.habits.asking import chance_of_asking
from assistant.coach.habits.outlook import Outlook
from assistant.coach.habits.profiles import NOTES, PATIENCES, STYLES, WAYS, chances_of_accusing
from assistant.deduce.knowledge import CardSet, members
from assistant.deduce.layers import Array

LAPSES = 0.1  # how often a question seems to come from some other kind of notes
WILD_GUESSES = 0.02  # how often an accusation names cards that the notes rule out
TINY = np.float32(1e-15)


class Evidence:
    """How likely the rival's turns were, for each mix of habits and each deal, up to a factor."""

    def __init__(self, profile: Array, deals: int) -> None:
        self.profile = profile.astype(np.float32)  # before this game
        self.asking = np.ones((len(NOTES), len(STYLES), deals), np.float32)
        self.accusing = np.ones((len(NOTES), len(PATIENCES), deals), np.float32)
        self.questions = 0

    def asked(self, me: Outlook, question: CardSet) -> None:
        cards = [as_array(me.setup, [1 << card]) for card in members(question)]
        chances = np.empty((len(NOTES), len(WAYS), len(me.hand)), np.float32)
        for at, way in enumerate(WAYS):
            chances[:, at] = chance_of_asking(way, me, cards)
        if self.profile.any(axis=(1, 2)).all():  # otherwise the header has named their notes
            chances = (1 - LAPSES) * chances + LAPSES * chances.mean(axis=0)
        self.asking *= STYLES @ chances
        self.asking /= self.asking.max()
        self.questions += 1

    def held_back(self, me: Outlook) -> None:
        """They could have accused, and did not."""
        self.accusing *= 1 - chances_of_accusing(me).swapaxes(0, 1)

    def declared(self, me: Outlook) -> None:
        self.accusing *= chances_of_accusing(me).swapaxes(0, 1)

    def named(self, me: Outlook, cards: CardSet, right: bool) -> None:
        """Their accusation, with no cards if it lay face down."""
        if cards:
            chance = (me.candidates & cards == cards) / me.envelopes
        else:
            chance = 1 / me.envelopes if right else 1 - 1 / me.envelopes
        self.accusing *= chance[:, None] + WILD_GUESSES

    @cached_property
    def _fit(self) -> Array:
        """[notes, patience, deal], once the log has been read."""
        by_notes = self.profile.swapaxes(1, 2) @ (self.asking + TINY)
        fit: Array = by_notes * (self.accusing + TINY)
        return fit

    @cached_property
    def of_deals(self) -> Array:
        return np.asarray(self._fit.sum(axis=(0, 1), dtype=float))

    def expected(self, values: Array) -> Array:
        """For each deal, the mean of values[notes, patience, deal] over their habits."""
        return np.asarray((self._fit * values).sum(axis=(0, 1), dtype=float) / self.of_deals)

    def profile_now(self, weights: Array) -> Array:
        """Their profile after these turns, given the weights of the deals."""
        asking = (self.asking + TINY) * (weights / self.of_deals)
        return np.asarray(self.profile * (asking @ (self.accusing + TINY).swapaxes(1, 2)))

    def draw_habits(self, deals: Array, rng: np.random.Generator) -> tuple[Array, Array, Array]:
        """The numbers of a kind of notes, a style and a patience, for each of those deals."""
        pairs = draw(self._fit[..., deals].reshape(-1, len(deals)), rng.random(len(deals)))
        notes, patience = np.divmod(pairs, len(PATIENCES))
        styles = self.profile[notes, :, patience] * (self.asking[notes, :, deals] + TINY)
        return notes, draw(styles.T, rng.random(len(deals))), patience


def draw(chances: Array, luck: Array) -> Array:
    """A row for each column, by its share of chances[row, column]."""
    running = chances.cumsum(axis=0)
    return np.asarray((running[:-1] <= luck * running[-1]).sum(axis=0))
