"""All that the screen shows of the coach, from one computation."""

from collections.abc import Iterable
from dataclasses import dataclass

from assistant.coach import reasons
from assistant.coach.advisor import Advice, Advisor
from assistant.coach.checking import checking_question
from assistant.coach.forecast.weighted_deals import Guess
from assistant.coach.planner import Planner, danger_of_asking
from assistant.coach.showing import Option
from assistant.coach.standings import Rival, standings
from assistant.game.game import Game

ROOMS = 3
QUESTIONS = 3
SAFE = 0.1  # nobody is close, if the chance of an accusation before my next turn is under this


@dataclass(frozen=True)
class Briefing:
    advice: Advice  # as if it were my turn
    questions: list[Option]  # best first
    guess: Guess | None  # the likeliest envelope, with the table read
    play_on: float | None  # the chance of winning without accusing now
    hold: str  # why not to accuse yet, when the advice is to ask
    join: Advice | None  # if the next rival declares now
    check: Option | None  # the question that would check a proven answer, if there is time
    rooms: list[Option]  # worth walking to in a board game, best first
    rivals: list[Rival]  # in seat order: those still in, or all once the game is over


def brief(game: Game, rooms: Iterable[str] | None = None, history: Iterable[Game] = ()) -> Briefing:
    """Raises Unreadable if a room is not one of the deck's."""
    advisor = Advisor(game, rooms or (), history)
    setup, planner, deals, advice = game.setup, advisor.planner, advisor.deals, advisor.on_my_turn()
    next_rival = [player for player in game.progress.order if player != setup.me][:1]
    may_join = setup.rules.joint_accusations and next_rival and not advisor.obstacle
    return Briefing(
        advice=advice,
        questions=_questions(advisor),
        guess=advisor.guess,
        play_on=advisor.play_on,
        hold=_hold(advisor) if advice.action == "ask" else "",
        join=advisor.on_declaration(next_rival) if may_join else None,
        check=_check(advisor) if advice.proven and not game.progress.must_accuse else None,
        rooms=_rooms(planner) if planner and not setup.rules.any_two_cards else [],
        rivals=standings(deals) if deals else [],
    )


def _questions(advisor: Advisor) -> list[Option]:
    if not advisor.may_ask:
        return []
    if not advisor.planner:
        return [advisor.question]
    deals = advisor.planner.deals
    return [Option(c.cards, reasons.for_question(deals, c)) for c in advisor.candidates[:QUESTIONS]]


def _hold(advisor: Advisor) -> str:
    if advisor.setup.rules.ask_then_accuse and not advisor.just_asked:
        return reasons.ASK_FIRST
    if not advisor.planner:
        return reasons.UNPROVEN
    return reasons.NOBODY_CLOSE if advisor.candidates[0].danger < SAFE else reasons.TOO_UNSURE


def _check(advisor: Advisor) -> Option | None:
    deals, rivals = advisor.deals, advisor.rivals_but(())
    if not (deals and advisor.solution):
        return None
    check = checking_question(advisor.game, advisor.solution, advisor.rooms)
    return check if check and danger_of_asking(deals, check.cards, rivals) < SAFE else None


def _rooms(planner: Planner) -> list[Option]:
    """The rooms that allow the most telling questions."""
    options: dict[str, Option] = {}
    for cards in map(planner.questions.names, planner.in_rooms(())):
        if cards[-1] not in options and len(options) < ROOMS:
            options[cards[-1]] = Option(cards[-1:], reasons.for_room(cards))
    return list(options.values())
