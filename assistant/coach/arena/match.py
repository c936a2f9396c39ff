"""Simulated games of one way of playing, against one kind of rival."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from assistant.coach.arena.players import new_player
from assistant.coach.simulated.deal import new_deal
from assistant.coach.simulated.person import Person, Seat
from assistant.coach.simulated.rivals import BLUFF_RATE, HALVES, someone, steady
from assistant.coach.simulated.table import play
from assistant.game.editions import EDITIONS
from assistant.game.game import Game

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Joe")
CARD_TABLES = (("suspect", 3), ("suspect", 4), *(("suspect-advanced", n) for n in (2, 3, 4)))
EVENING = 6  # games in a row with the same people


class Match(NamedTuple):
    edition: str
    players: int
    rivals: str
    player: str  # the way of playing that is under test
    bluff_rate: float = BLUFF_RATE  # of casual and sharp rivals
    stray_rate: float = 0  # how often they ask without a look at their notes
    threshold: float = 0.5  # of the baselines that gamble
    told: str | None = None  # what the header says of the rivals, if not the usual
    history: bool = False  # whether the player knows the evening's other games


class Outcome(NamedTuple):
    won: bool
    gamble: float | None = None  # the chance that the seat stated, if it gambled
    missed: bool = False  # whether it accused wrongly


def play_match(match: Match, seed: int) -> Outcome:
    """The seed fixes the deal, the people and their luck, and moves the seat round the table."""
    if not match.history:
        return _unprepared(match, seed)[0]
    first, alone = seed - seed % EVENING, match._replace(history=False)
    others = [other for other in range(first, first + EVENING) if other != seed]
    return _with_history(match, seed, [_unprepared(alone, other)[1] for other in others])


def play_seat(match: Match, seed: int, seat: Callable[[Random], Seat]) -> tuple[Outcome, Game]:
    """How that seat fares, and its log."""
    names, turn = NAMES[: match.players], seed % match.players
    if match.rivals in HALVES:
        # The same people keep their names all evening, so it is the starter who changes.
        tested, names, told = names[0], names[turn:] + names[:turn], None
        halves = HALVES[match.rivals]
        habits = {
            name: someone(f"{match.players} {match.edition} {seed // EVENING} {name}", halves)
            for name in names
        }
    else:
        tested, told = names[turn], match.rivals
        habits = dict.fromkeys(names, steady(match.rivals, match.bluff_rate, match.stray_rate))
    told = None if match.told == "nothing" else match.told or told
    deal = new_deal(EDITIONS[match.edition], names, told, seed)
    seats: dict[str, Seat] = {
        name: Person(habits[name], Random(f"{seed} {name}"), f"{seed} {name} notes")
        for name in names
    }
    seats[tested] = seat(Random(f"{seed} {tested}"))
    logs, accusations, winner = play(deal, seats, tested)
    if move := accusations.get(tested):
        missed = not deal.is_envelope(move.cards)
        return Outcome(winner == tested, move.chance, missed), logs[tested]
    return Outcome(won=False), logs[tested]


@lru_cache(maxsize=EVENING)
def _unprepared(match: Match, seed: int) -> tuple[Outcome, Game]:
    return play_seat(match, seed, lambda rng: new_player(match.player, rng, match.threshold))


def _with_history(match: Match, seed: int, history: Sequence[Game]) -> Outcome:
    def seat(rng: Random) -> Seat:
        return new_player(match.player, rng, match.threshold, history)

    return play_seat(match, seed, seat)[0]
