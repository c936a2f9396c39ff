"""Why a line was refused, and what to type instead. Each fits two lines of a narrow screen."""

from assistant.game.entries import BLANK as BLANK
from assistant.game.errors import Unreadable, quoted
from assistant.game.setup import Setup

NO_ENTRY = "Say who did what, like “Bob asks Plum, Spa: Dan shows” or “Bob has Plum”."
SAY_WHO = "Say who did it: put the player's name first."
NOT_SURE = "That sounds like a guess or a question. Log only what you are sure of."
ONE_AT_A_TIME = "That looks like more than one entry. Log one thing at a time."
ONE_PLAYER = "Log one player at a time."
NO_PLAYER = "Name a player, or log the whole question, like “Bob asks Plum, Spa: nobody”."
NOT_SEEN = "Only the asker sees the card. Say who showed one, or “nobody”, or ? if you missed it."
SIGN_FOR_WORD = "Say that in words, like “Bob doesn't have Plum” or “Bob has Plum or Spa”."
WHICH_ONE = "Say which one it was. If you didn't catch it, put ? in its place."
TWO_NEGATIONS = "That says “no” twice. Say it once, like “Bob doesn't have Plum”."
NOTHING_HAPPENED = "That says what did not happen. Log what did happen."
NO_ENDING = "End the question with who showed a card, or “nobody”, or ? if you didn't catch it."
TWO_ENDINGS = "The answer has two endings. Keep one: who showed a card, or “nobody”, or ?."
WHO_SAID_NO = "Say who said no, and then who showed a card. If everyone said no, say “nobody”."
NOT_AN_ANSWER = "That is not an answer. A player shows a card, says no or is skipped."
ONE_CARD_SHOWN = "A player shows just one card. Name it, or leave it out if you didn't see it."
NO_TO_SOME = "A player says no to all the cards asked, or shows one. Log other news on its own."
ONLY_THE_ASKER = "A card is shown to the player who asked. Check the names."
ACCUSE_CARDS = "An accusation names cards, like “Bob accuses Plum, Rope, Spa: wrong”."
NO_VERDICT = "End the accusation with “right” or “wrong”."
SAY_ACCUSES = "If that was an accusation, say so, like “Bob accuses: wrong”."
JOINT = "Log one accusation at a time. If they were made together, put ; between them."
WHO_SAW = "Say who saw it, like “Ann shows Plum to Bob”. Or log the whole question."
WHICH_CARDS = "Name the cards. If it was an answer, log the whole question."
ONE_OR_TWO = "Is that one card or two? Use the names on the cards, with a comma between them."
WHO_ASKED = "Say who asked: put the player's name first."
WHOSE_TURN = "Say whose turn you missed, like “I missed Bob's turn”."
AND_OR = "Say “and” if it is all of those cards, or “or” if it is at least one. Don't mix them."


class Unfinished(Unreadable):
    """A line that is right as far as it goes. `so_far` is its meaning, with a blank to fill."""

    def __init__(self, message: str, so_far: str) -> None:
        super().__init__(message)
        self.so_far = so_far


def card_count(setup: Setup) -> str:
    size = setup.rules.question_size
    return f"A question names {size} cards. Put ? for a card that you didn't catch."


def pronoun(text: str) -> str:
    return f"Who is {quoted(text)}? Use the player's name. If you didn't catch who showed, put ?."


def not_a_player(card: str) -> str:
    return f"{card} is a card. Start with the player's name."


def out_of_place(text: str) -> str:
    return f"{quoted(text)} doesn't fit there. Try it like “Bob asks Plum, Spa: Dan shows”."
