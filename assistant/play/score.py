"""The evening's score, from the saved games."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta

from assistant.game.game import Game
from assistant.game.names import folded
from assistant.game.setup import Player
from assistant.storage.saved import SavedGame

LONGEST_BREAK = timedelta(hours=4)  # between two games of one evening


def evening(game: Game, when: datetime, others: Sequence[SavedGame]) -> list[Game]:
    """The finished games that led up to this one, and this one. `others` are newest first."""
    games, names = [game], {*map(folded, game.setup.players)}
    for saved in (saved for saved in others if saved.when <= when):
        if when - saved.when > LONGEST_BREAK:
            break
        if saved.game and len(names & {*map(folded, saved.game.setup.players)}) > 1:
            games, when = [*games, saved.game], saved.when
    return [each for each in games if each.progress.ended and each.setup.practice is None]


def wins(players: Sequence[Player], games: Sequence[Game]) -> list[tuple[Player, int]]:
    """The leader first, with anyone who won and has since gone home."""
    names = {folded(name): name for name in players}
    score = Counter(dict.fromkeys(players, 0))
    winners = filter(None, (game.progress.winner for game in games))
    score.update(names.setdefault(folded(winner), winner) for winner in winners)
    return score.most_common()
