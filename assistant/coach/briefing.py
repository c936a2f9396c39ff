"""All that the screen shows of the coach, from one computation."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from assistant.coach import reasons
from assistant.coach.advisor import Advice, Advisor
from assistant.coach.asking import Planner
from assistant.coach.option import Option
from assistant.coach.position import Guess, Position, unproven
from assistant.game.deck import Card
from assistant.game.game import Game
from assistant.game.setup import Player

__all__ = ["Alike", "Briefing", "Guess", "Option", "Rival", "brief"]

ROOMS = 3
WARNING = 0.2  # the chance of an accusation that is worth a warning


class Alike(NamedTuple):
    """Questions that are as good as one another."""

    questions: tuple[tuple[Card, ...], ...]
    reason: str
    wins: float | None  # the chance of winning the game by asking one


class Rival(NamedTuple):
    player: Player
    closeness: float | None  # from 0, knowing nothing, to 1; None if it is too early to tell
    may_accuse: float  # the chance that they can accuse before my next turn
    habits: str = "Too early to tell."  # what the coach thinks of them, and how sure it is

    @property
    def standing(self) -> str:
        if self.closeness is None:
            return "too early to tell"
        return "getting close" if self.closeness > 0.6 else "some way to go"

    @property
    def warning(self) -> bool:
        return self.may_accuse >= WARNING


@dataclass(frozen=True)
class Briefing:
    advice: Advice  # as if it were my turn
    questions: list[Alike]  # best first
    guess: Guess | None  # the likeliest envelope, with the table read
    disagreement: str  # why the guess is not the plain count's likeliest envelope, or ""
    hold: str  # why not to accuse yet, when the advice is to ask
    check: Option | None  # the question that would check a proven answer
    play_on: float | None  # the chance of winning without accusing now
    join: Advice | None  # if a rival declares now
    rivals: list[Rival]  # those still in, in seat order
    rooms: list[Option]  # worth walking to in a board game, best first


def brief(game: Game, rooms: Iterable[str] | None = None, history: Iterable[Game] = ()) -> Briefing:
    """Raises Unreadable if a room is not one of the deck's."""
    advisor = Advisor(game, rooms or ())
    setup, planner = game.setup, advisor.planner
    next_rival = [player for player in game.progress.order if player != setup.me][:1]
    may_join = setup.rules.joint_accusations and next_rival and not advisor.obstacle
    advice = advisor.on_my_turn()
    return Briefing(
        advice=advice,
        questions=[Alike((cards,), reason, None) for cards, reason in advisor.questions],
        disagreement="",
        hold="Don't accuse yet: asking wins more often." if advice.action == "ask" else "",
        check=None,
        guess=advisor.guess,
        play_on=advisor.play_on,
        join=advisor.on_declaration(next_rival) if may_join else None,
        rivals=_rivals(advisor.position) if next_rival and advisor.position else [],
        rooms=_rooms(planner) if planner and not setup.rules.any_two_cards else [],
    )


def _rivals(position: Position) -> list[Rival]:
    setup, order = position.setup, position.game.progress.order
    coming = order[1:] if order[0] == setup.me else order
    before_me = list(takewhile(lambda player: player != setup.me, coming))
    race = position.race()
    closeness = {
        player: float(race.minds.closeness(seat).mean())
        for seat, player in enumerate(setup.players)
        if player in order and player != setup.me
    }
    sure = race.play_round(before_me).mean(axis=(1, 2))
    chances = dict(zip(before_me, map(unproven, sure), strict=True))
    return [Rival(player, close, chances.get(player, 0.0)) for player, close in closeness.items()]


def _rooms(planner: Planner) -> list[Option]:
    """The rooms that allow the most telling questions."""
    position = planner.position
    options: dict[str, Option] = {}
    for number in planner.in_rooms(()):
        cards = position.names(position.questions[number])
        if cards[-1] not in options and len(options) < ROOMS:
            options[cards[-1]] = Option(cards[-1:], reasons.for_room(cards))
    return list(options.values())
