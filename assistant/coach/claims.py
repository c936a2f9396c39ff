"""Every sentence of the coach's advice and of a review.

A sentence keeps the claim that it was made from, and the tests hold each claim against the game.

>>> reason = Claim.LIKELIEST.of(card="Rope", kind="weapon")
>>> reason
'It tests Rope, the likeliest weapon.'
>>> [(claim.name, about) for claim, about in reason.claims]
[('LIKELIEST', {'card': 'Rope', 'kind': 'weapon'})]
"""

from enum import Enum, unique

from assistant.game.words import in_ten, listed


class Wording(str):
    """Sentences, with the claims that they make."""

    claims: tuple[tuple["Claim", dict[str, object]], ...] = ()

    def says(self, claim: "Claim") -> bool:
        return claim in dict(self.claims)


@unique
class Claim(Enum):
    # Why to ask a question. The odds behind these are the sheet's.
    SOLVES = "It will probably solve the case."
    SETTLES = "It will probably settle the {kind}."
    LIKELIEST = "It tests {card}, the likeliest {kind}."
    BESIDE_MY_OWN = "It tests {card}. Nobody can show {mine}, which you hold."
    COULD_BE = "{cards} could be in the envelope."
    UNPLACED = "You don't know yet where {card} is."
    ALL_PLACED = "You know where these cards are, so it only uses up your turn."
    MARKS_ONLY = "The coach has only the marks to go by: there are too many ways to deal the cards."
    FINDS_THE_SLIP = "It will probably show which turn is wrong."
    RESTS_ON = "The answer rests on a “no” from {players} in turn {turn}. This checks it."

    # Why to accuse or to join.
    PROVEN = "It is proven: no other cards fit."
    JOIN_PROVEN = "It is proven: you win unless they are right too."
    PROVEN_IF_ONE_SLIP = "It is proven, if only one turn is wrong."
    LOOK_FIRST = "First look at the cards you were dealt: are they logged right?"
    GAMBLE = "A gamble: {chance}."
    BLIND_GAMBLE = "A gamble."
    RISKIER = "Waiting is riskier."
    AS_RISKY = "Waiting is about as risky."
    NO_QUESTION_HELPS = "No question can help."
    FORCED = "You must accuse too."
    SHOWDOWN = "The game ends now anyway."
    ASKED_FOR = "{player} asked for {card}, so may not have it."
    POINTS_TO = "The way the others play suggests {card}."
    FITS_BEST = "{card} goes best with the other two."

    # Why not to.
    NO_JOINING = "Nobody can join in this game: wait and see if they are right."
    LAST_ONE_LEFT = "If they are wrong you are the last one in, with time to make sure."
    WAIT = "If they are wrong, playing on wins more often than guessing."
    LONG_SHOT = "A guess now would probably be wrong, and a miss loses."
    ASK_FIRST = "Ask first: you can still accuse in the same turn."
    TOO_UNSURE = "Don't accuse yet: a guess now is no better than playing on."
    UNPROVEN = "Don't accuse yet: it is not proven."

    # Why to show a card.
    ONLY_ONE = "It is the only one that you hold."
    SEEN = "{player} has seen it already."
    RULED_OUT = "{player} could already work out that it isn't in the envelope."
    HELPS_LEAST = "It should help {player} the least."
    ALL_ALIKE = "It hardly matters which one {player} sees."

    # A review's verdict. It says what happened, and never whose fault that was.
    WON = "{player} won in turn {turn}."
    NO_WINNER = "The game ended in turn {turn} with no winner."
    ALL_WRONG = "When two or more accuse together and all are wrong, the game ends."
    NOBODY_LEFT = "Everyone was out or had left."
    UNFINISHED = "The log doesn't say who won."
    LEFT = "You left in turn {turn}."
    BEATEN = "You were right too, but {player} accused first."
    MISSED = "Your accusation in turn {turn} was wrong."
    MISLED = "In turn {turn} you accused the cards that the alert showed, and they were wrong."
    SAME_GAMBLE = "The coach would have taken the same gamble."
    CHANGED = "So the log had a mistake. You then changed {parts}."
    CLASH = "{headline}"
    CULPRIT = "If just one question went wrong, it was turn {turn}."
    FIXED = "You fixed a slip in {parts}."
    DELAYED = "But for the slip, you would have known the answer by turn {turn}."
    PROVED = "Turn {turn} proved the answer."
    NEVER_PROVED = "The log doesn't prove the answer during play."
    COULD_HAVE = "You could have accused in turn {turn}."
    COULD_JOIN = "You could have won in turn {turn}, by joining {player}'s wrong accusation."
    TOO_LATE = "Your turn didn't come in time."

    # A review of one question.
    SAME_QUESTION = "You asked for {cards}, as the coach would have."
    CHECKED = "You asked for {cards}, to check the answer."
    OTHER_QUESTION = "You asked for {cards}. The coach would have asked for {advised}."
    OR_GAMBLE = "You asked for {cards}. The coach would have gambled on {advised}."
    WAS_PROVEN = "You asked for {cards}. The answer was already proven."

    def of(self, **about: object) -> Wording:
        """The sentence. A tuple is written as a list, and a float as a chance."""
        said = Wording(self.value.format(**{key: _written(value) for key, value in about.items()}))
        said.claims = ((self, about),)
        return said


def together(*sentences: Wording) -> Wording:
    said = Wording(" ".join(sentences))
    said.claims = tuple(claim for sentence in sentences for claim in sentence.claims)
    return said


def _written(value: object) -> object:
    if isinstance(value, tuple):
        return listed(value)
    return in_ten(value) if isinstance(value, float) else value
