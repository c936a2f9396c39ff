"""An unofficial assistant for Clue Suspect and the Clue board games.

The names below are the public API. Every other module is internal, and may change.
"""

from assistant.coach.advice import Advice, advise
from assistant.coach.showing import card_to_show
from assistant.game.errors import Contradiction, Unreadable
from assistant.game.notation import read_game
from assistant.solution import Solution, solve

__all__ = [
    "Advice",
    "Contradiction",
    "Solution",
    "Unreadable",
    "advise",
    "card_to_show",
    "read_game",
    "solve",
]
