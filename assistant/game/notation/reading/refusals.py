"""Finding the most useful thing to say about a line that could not be read."""

import re
from collections.abc import Sequence

from assistant.game.editions import EDITIONS
from assistant.game.entries import Accusations, Entry, Question
from assistant.game.errors import OtherEdition, Unreadable, quoted
from assistant.game.notation.reading.grammar import vocabulary
from assistant.game.notation.reading.meaning import card_count
from assistant.game.notation.reading.scanner import MYSELF, Token, is_ordinary
from assistant.game.setup import Setup
from assistant.game.turn import Missing
from assistant.game.words import listed

HEDGE = r"""(?xi) \b(?: maybe|perhaps|probably|possibly|(?:most\ )?likely|apparently|presumably
    | hopefully | probs? | i\ guess
    | (?:i\ )?(?:think|reckon|bet|believe|suspect|suppose|hope|assume)(?:\ that)?
    | (?:what\ |(?:i\ )?wonder\ )?if(?!\ (?:any\w+|s?he|they|we)\ ha) | imagine | supposing
    | (?:i['’]?m\ )?(?:pretty|fairly)\ sure | seem(?:s|ed)(?:\ to|\ like)? | look(?:s|ed)\ like
    | question\ mark | let['’]?s\ say | might|may|must|would|should|will | could(?=\ have)
    | (?P<doubt> doubt|unsure|unlikely|dunno|thinks|thought|claims|bluffing|not\ sure
        | (?:don['’]?t|do\ not)\ think | (?:can['’]?t|cannot)(?=\ have) ) )\b
    | ^(?:do|does|did)\b | (?<=\w)(?:['’](?:ll|d)\b|[?？]+\s*$)"""
MISSING = {
    Missing.CARD: "Name the cards. If it was an answer, log the whole question.",
    Missing.ANSWER: "End the question with who showed a card, or “nobody”, or ? if you missed it.",
    Missing.WITNESS: "Say who saw it, like “Ann shows Plum to Bob”. Or log the whole question.",
    Missing.VERDICT: "End the accusation with “right” or “wrong”.",
}


class Unfinished(Unreadable):
    """A line that is right as far as it goes, so that picks can go on from it."""


def unfinished(missing: Missing, sketch: Entry, setup: Setup) -> Unfinished:
    if missing is Missing.CARD and isinstance(sketch, Question):
        return Unfinished(card_count(setup))
    if missing is Missing.CARD and isinstance(sketch, Accusations):
        return Unfinished(f"An accusation names {setup.deck.one_of_each}.")
    return Unfinished(MISSING.get(missing, "Say who did it."))


def without_hedges(line: str, tokens: Sequence[Token]) -> str | None:
    """The line without its hedges: None if it has none, and "" if one may turn it round."""
    # If May plays, `may` is a hedge only after another player.
    names = {
        token.start
        for before, token in zip((None, *tokens), tokens, strict=False)
        if any(not match.is_guess for match in token.matches)
        and not (token.words & MYSELF or (before and before.player))
    }
    hedges = [hedge for hedge in re.finditer(HEDGE, line) if hedge.start() not in names]
    for hedge in reversed(hedges):
        line = f"{line[: hedge.start()]} {line[hedge.end() :]}"
    return None if not hedges else "" if any(hedge["doubt"] for hedge in hedges) else line


def is_unknown(token: Token) -> bool:
    return not (token.matches or token.words & vocabulary())


def stray_word(tokens: Sequence[Token], stuck: int, setup: Setup) -> Unreadable:
    """For a line that the grammar followed up to a token: its first unknown word, or that one."""
    at = next((at for at in range(stuck, len(tokens)) if is_unknown(tokens[at])), stuck)
    token, titles = tokens[at], setup.spellings.language.titles
    after = next((each for each in tokens[at + 1 :] if "." not in each.words), None)
    if after and token.words & titles.keys() and is_unknown(after):
        token = after  # Dr. Orchid
    text = quoted(token.text)
    me = next((each for each in tokens[: at + 1] if each.words & MYSELF and not each.player), None)
    if me and (me is token or not is_unknown(token)):
        return Unreadable(f"{quoted(me.text)} is nobody here: this game has no “me” line.")
    if token.words & {"he", "she", "they", "someone", "somebody"} and not token.player:
        return Unreadable(f"Who is {text}? Use the player's name, or ? if you didn't catch who.")
    if not is_unknown(token) or any(map(is_ordinary, token.words)) or not token.text.isalnum():
        return Unreadable(f"{text} doesn't fit there. Try it like “Bob asks Plum, Spa: Dan shows”.")
    if after and after.matches and token.words & titles.keys():
        return Unreadable(f"{text} may not be {after.matches[0].names[0]}. Leave the title out.")
    players, cards = setup.spellings.close(token.text), setup.deck.spellings.close(token.text)
    if not players and (elsewhere := _other_edition(token.text, setup)):
        return elsewhere
    if close := players or cards:
        what = "player" if players else "card"
        return Unreadable(f"There is no {what} {text}. Did you mean {listed(close, 'or')}?")
    if at == 0 and token.text.istitle() and len(names := listed(setup.players)) < 70:
        return Unreadable(f"There is no player {text}. The players are {names}.")
    return Unreadable(f"{text} is not a card, a player or a word of the game.")


def _other_edition(word: str, setup: Setup) -> OtherEdition | None:
    """The nearest edition whose deck has the card: one with the same rules, if there is one."""
    others = [each for each in EDITIONS.values() if each != setup.edition]
    if setup.edition.name not in EDITIONS:
        return None
    for edition in sorted(others, key=lambda edition: edition.rules != setup.rules):
        match = edition.deck.spellings.match(word)
        is_sure = match and (len(word) > 4 or not match.is_guess)
        if match and is_sure and match.names[0] not in setup.edition.deck.cards:
            message = f"{match.names[0]} is not in this game's deck. It is in {edition.title}."
            return OtherEdition(message, edition.name)
    return None
