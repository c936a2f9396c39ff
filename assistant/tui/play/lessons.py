"""What a practice game teaches, a line at a time."""

from assistant.game.entries import turn_taker
from assistant.tui.drafts.practice import Drill, MyQuestion, RivalQuestion, Showdown
from assistant.tui.play.desk import Desk

ON_MY_TURNS = (
    "Ask for any two cards by their letters. The first player who holds one shows it to you.",
    "You may ask for a card of your own. Then the answer is all about the other one.",
    "Press * to take the coach's question, or F3 for its runners-up.",
)
ON_OTHER_TURNS = (
    "One suspect, one weapon and one location lie in the envelope. Name them first to win.",
    "On the sheet, ✓ is held, · is ruled out, and a number is the chance in per cent.",
    "A player who passes holds neither card. × marks what the last turn ruled out.",
    "A show that you did not see leaves a small ¹ on its cards: that player holds one of them.",
    "When nobody can help, each card is in the envelope, face up, or in the asker's own hand.",
    "Move over the sheet with the arrows, and press = to see why a cell is marked.",
    "In a real game you log these turns: card, card, who showed, Enter. Press F6 to drill it.",
    "Space hides your secrets from a neighbour. Ctrl+Z takes back a turn.",
)


def lesson(desk: Desk) -> str:
    """Empty outside practice."""
    draft, game = desk.draft, desk.game
    mine = sum(turn_taker(entry) == game.setup.me for entry in game.entries)
    match draft:
        case Drill():
            return draft.told()
        case Showdown():
            return "A lone wrong accuser is out. If several accuse, the first who is right wins."
        case MyQuestion() if desk.position.solution and desk.secrets:
            return "The envelope is proven. Press ! and its three cards to accuse."
        case MyQuestion():
            return ON_MY_TURNS[mine % len(ON_MY_TURNS)]
        case RivalQuestion():
            return ON_OTHER_TURNS[(len(game.entries) - mine) % len(ON_OTHER_TURNS)]
    return ""
