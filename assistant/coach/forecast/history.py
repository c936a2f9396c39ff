"""What earlier games say about the people at this table."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

import numpy as np

from assistant.coach.forecast.deals import sample_hands
from assistant.coach.forecast.reading import Reading
from assistant.coach.habits.profiles import first_impression
from assistant.deduce.counting import count_deals
from assistant.deduce.effort import OverBudget
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.layers import Array
from assistant.game.game import Game
from assistant.game.names import folded
from assistant.game.setup import Player

GAMES_A_RIVAL = 8  # their latest
GAMES_READ = 16  # in all
DRAWS = 800  # few deals fit a finished game
COUNT_BUDGET = 200_000  # an old game that is harder to count is left out
OUT_OF_CHARACTER = 0.08  # the chance that someone plays today as if they were a stranger


def profiles(game: Game, history: Sequence[Game]) -> dict[Player, Array]:
    """Each rival's profile before the first turn. `history` is oldest first."""
    setup, stranger = game.setup, first_impression(game.setup.rivals)
    rivals = {folded(player): player for player in setup.players if player != setup.me}
    lessons: dict[Player, list[Array]] = {player: [] for player in rivals.values()}

    def wanted(earlier: Game) -> list[str]:
        """Who played in it, of those whose latest games have not all been read."""
        names = (folded(name) for name in earlier.setup.players if name != earlier.setup.me)
        return [n for n in names if n in rivals and len(lessons[rivals[n]]) < GAMES_A_RIVAL]

    real = (g for g in reversed(history) if g.setup.practice is None and g.entries)
    for earlier in islice(filter(wanted, real) if setup.practice is None else (), GAMES_READ):
        if learned := _lessons(earlier):
            for name in wanted(earlier):
                lessons[rivals[name]].append(learned[name])
    return {player: _after(stranger, learned) for player, learned in lessons.items()}


def _after(stranger: Array, lessons: Sequence[Array]) -> Array:
    known = stranger * np.prod(lessons, axis=0)
    return np.asarray((1 - OUT_OF_CHARACTER) * known / known.sum() + OUT_OF_CHARACTER * stranger)


@lru_cache(maxsize=4 * GAMES_READ)
def _lessons(game: Game) -> dict[str, Array]:
    """By folded name, how much likelier the game makes each mix of habits. Empty if it clashes."""
    try:
        count = count_deals(Knowledge.of_game(game), COUNT_BUDGET)
    except OverBudget:
        count = None
    if count is None:
        return {}
    stranger, setup = first_impression(None), game.setup
    hands = sample_hands(count, np.random.default_rng(0), DRAWS)
    reading = Reading(game, hands, {p: stranger for p in setup.players if p != setup.me})
    weights = reading.likelihood / reading.likelihood.sum()
    # The floor keeps one odd game, or one slip in its log, from ruling a habit out.
    return {
        folded(player): rival.profile_now(weights) / stranger + 0.01
        for player, rival in reading.rivals.items()
    }
