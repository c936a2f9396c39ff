"""One simulated game: the player being measured, among rivals who all play alike."""

from collections.abc import Mapping
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from assistant.coach.arena.players import new_player
from assistant.coach.forecast.race import BLUFF_RATE
from assistant.coach.simulated.deal import Deal, as_seen_by, new_deal
from assistant.coach.simulated.rivals import RIVALS, Casual, Move
from assistant.game.deck import Card
from assistant.game.editions import EDITIONS
from assistant.game.game import Game
from assistant.game.setup import Player

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Joe")
MOST_TURNS = 1000  # rivals who always bluff may never finish


class Match(NamedTuple):
    edition: str
    players: int
    rivals: str
    player: str  # the way of playing that is under test
    bluff_rate: float = BLUFF_RATE  # of the rivals
    stray_rate: float = 0  # how often they ask without a look at their notes
    threshold: float = 0.5  # of the baselines that gamble


class Outcome(NamedTuple):
    won: bool
    gamble: float | None  # the chance that the seat stated, if it gambled


class Ending(NamedTuple):
    accuser: Player
    move: Move


def play_match(match: Match, seed: int) -> Outcome:
    """The seed fixes the deal and everyone's luck, and moves the seat round the table."""
    names = NAMES[: match.players]
    deal = new_deal(EDITIONS[match.edition], names, match.rivals, seed)
    rival, tested = RIVALS[match.rivals], names[seed % len(names)]
    seats = {
        name: rival(Random(f"{seed} {name}"), match.bluff_rate, match.stray_rate) for name in names
    }
    seats[tested] = new_player(match.player, Random(f"{seed} {tested}"), match.threshold)
    ending = play(deal, seats)
    if ending is None or ending.accuser != tested:
        return Outcome(won=False, gamble=None)
    return Outcome(deal.is_envelope(ending.move.cards), ending.move.chance)


def play(deal: Deal, seats: Mapping[Player, Casual]) -> Ending | None:
    """Play until the first accusation, which settles the game for the seat under test.

    A rival accuses only when sure, and the first to declare wins, so joining would change nothing.
    """
    views = {player: Game(deal.seat(player)) for player in seats}

    def show(asker: Player, player: Player, held: tuple[Card, ...]) -> Card:
        return held[0] if len(held) == 1 else seats[player].show(views[player], asker, held)

    for asker in islice(cycle(deal.setup.players), MOST_TURNS):
        move = seats[asker].move(views[asker])
        if move.accuses:
            return Ending(asker, move)
        turn = deal.answer(asker, move.cards, partial(show, asker))
        views = {player: view.then(as_seen_by(player, turn)) for player, view in views.items()}
        if deal.setup.rules.ask_then_accuse and (last := seats[asker].accusation(views[asker])):
            return Ending(asker, last)
    return None
