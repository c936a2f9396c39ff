"""An unofficial assistant for Clue Suspect and the Clue board games.

The names below are the public API. Every other module is internal, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from assistant.coach.advice import Advice, advise
    from assistant.coach.showing import card_to_show
    from assistant.game.errors import Contradiction, Unreadable
    from assistant.game.notation import read_game
    from assistant.solution import Solution, solve
else:
    # Each name is imported when first used, so that the app's launch need not wait for NumPy.
    _MODULES = {
        "Advice": "coach.advice",
        "Contradiction": "game.errors",
        "Solution": "solution",
        "Unreadable": "game.errors",
        "advise": "coach.advice",
        "card_to_show": "coach.showing",
        "read_game": "game.notation",
        "solve": "solution",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
