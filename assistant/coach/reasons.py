"""The line of reasons that goes with each piece of advice."""

from assistant.coach.asking import Choice
from assistant.coach.position import Guess, Position
from assistant.game.deck import Card
from assistant.game.words import listed, percent

PROVEN = "The sheet proves it: no other envelope fits."
JOIN_PROVEN = "The sheet proves it: you win unless an earlier accuser is right."
NO_JOINING = "In this game an accusation is made alone: wait for the verdict."
LAST_ONE_LEFT = "If they are wrong you are the last one in, with time to make sure."
WAIT = "Your guess is too weak. If they are wrong, you play on."
NEARLY_SURE = "The coach's guess is all but certain; this goes for the proof."
MARKS_ONLY = "From the marks alone: there are too many deals to count."


def for_question(position: Position, choice: Choice) -> str:
    """What the question is aimed at, and what it should do for the coach's guess."""
    setup = position.setup
    mine = [card for card in choice.cards if card in setup.hand]
    tested = [card for card in choice.cards if card not in setup.hand + setup.table]
    if not tested:
        return "Tells you nothing new, and tells the table next to nothing."
    return f"It tests {listed(tested)}{' behind your own card' if mine else ''}."


def for_room(question: tuple[Card, ...]) -> str:
    return f"Ask {listed(question[:-1])} there."


def gamble(guess: Guess) -> str:
    return f"{_gamble(guess)}. A miss loses the game."


def last_resort(guess: Guess) -> str:
    return f"{_gamble(guess)}, and no question can improve it. A miss loses the game."


def forced(guess: Guess | None) -> str:
    return f"With two players you must accuse too. {_gamble(guess)}; a miss loses the game."


def showdown(guess: Guess | None) -> str:
    return f"The game ends now either way. {_gamble(guess)}; a miss costs nothing more."


def join(guess: Guess) -> str:
    return f"{_gamble(guess)}, better than playing on if they miss. A miss loses the game."


def _gamble(guess: Guess | None) -> str:
    return f"A gamble: {_odds(guess.chance)} to be right" if guess else "A gamble at unknown odds"


def _odds(chance: float) -> str:
    """Every chance here is an estimate, so none may read as 0% or 100%."""
    return f"{percent(min(max(chance, 0.01), 0.99))}%"
