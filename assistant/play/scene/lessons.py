"""What a practice game teaches, a line at a time."""

from typing import TYPE_CHECKING

from assistant.play.analysis import Analysis
from assistant.play.drafts.draft import Draft
from assistant.play.drafts.practice import Dictation, MyQuestion, RivalQuestion, Showdown

if TYPE_CHECKING:
    from assistant.play.notepad import Notepad

ON_MY_TURNS = (
    "Three cards lie in the envelope. To find them, ask for any two cards.",
    "You may ask for a card of your own. Then the answer is all about the other one.",
    "When nobody shows, each card is in the envelope, face up, or in the asker's own hand.",
    "A small ¹ on two cards means that the player has one of them.",
)
ON_OTHER_TURNS = (
    "A player who says no has neither card.",
    "Choose any mark on the sheet to see why it is true.",
    "You can hide your secrets from a neighbour, and undo any turn.",
)
HOW_TO_LOG = {
    False: "Type the two cards, then who showed.",
    True: "Tap the two cards, then who showed.",
}


def lesson(notepad: "Notepad", draft: Draft, analysis: Analysis) -> str:
    """Empty outside practice."""
    game = notepad.game
    mine = (
        sum(entry.whose_turn == game.setup.me for entry in game.entries)
        if game.setup.practice is not None
        else 0
    )
    others = len(game.entries) - mine
    match None if notepad.lookback.past else draft:
        case Dictation() as dictation:
            return f"{dictation.told()} {HOW_TO_LOG[notepad.window.remote] * (others < 2)}".strip()
        case Showdown():
            return "Alone and wrong, you are out. If several accuse, the first who is right wins."
        case MyQuestion() if analysis.solution:
            return "The envelope is proven. Accuse, and name its three cards."
        case MyQuestion():
            return ON_MY_TURNS[mine % len(ON_MY_TURNS)]
        case RivalQuestion():
            return ON_OTHER_TURNS[others % len(ON_OTHER_TURNS)]
    return ""
