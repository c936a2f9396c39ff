"""What to do next: the coach's public face."""

from collections.abc import Iterable

from assistant.coach.advisor import Advice, Advisor
from assistant.game.errors import Unreadable
from assistant.game.game import Game

__all__ = ["Advice", "advise"]


def advise(
    game: Game,
    rooms: Iterable[str] | None = None,
    accusers: Iterable[str] | None = None,
    history: Iterable[Game] = (),
) -> Advice:
    """What to do on my turn or, given `accusers`, now that they have declared.

    In a board game, the question is about one of `rooms`, if given. `history` holds earlier games,
    oldest first, from which it learns how the same people play. Raises Unreadable for a name
    that does not fit.
    """
    declared = list(dict.fromkeys(map(game.setup.player, _names(accusers))))
    for player in declared:
        if player == game.setup.me:
            raise Unreadable("Name the rivals who have declared, not yourself.")
        if player in game.progress.left:
            raise Unreadable(f"{player} has left the game, and so cannot accuse.")
        if player in game.progress.out and not (game.progress.must_accuse or game.progress.ended):
            raise Unreadable(f"{player} accused wrongly and is out, and so cannot accuse again.")
    advisor = Advisor(game, _names(rooms), history)
    return advisor.on_declaration(declared) if declared else advisor.on_my_turn()


def _names(names: Iterable[str] | None) -> Iterable[str]:
    """A lone name would otherwise be read letter by letter."""
    return [names] if isinstance(names, str) else names or ()
