"""Finding the most useful thing to say about a line that could not be read."""

from assistant.game.editions import EDITIONS
from assistant.game.errors import OtherEdition, Unreadable, quoted
from assistant.game.notation.reading.grammar import Sentence
from assistant.game.notation.reading.scanner import Scan, Stretch
from assistant.game.notation.reading.vocabulary import ORDINARY, Role
from assistant.game.setup import Setup
from assistant.game.spelling import TITLES, Fit, close_names, spellings
from assistant.game.words import listed

QUESTION_OPENERS = ("do", "does", "did")


def hedges(scanned: Scan) -> list[tuple[int, int]]:
    """Where the line hedges or asks: the first piece and the end of each such phrase."""
    found = [(0, 1)] if scanned.pieces and scanned.pieces[0].key in QUESTION_OPENERS else []
    for at, stretches in enumerate(scanned.stretches):
        for stretch in stretches:
            if stretch.words[0].role == Role.HEDGE and _is_hedge(scanned, at, stretch):
                found.append((at, stretch.end))
    return found


def _is_hedge(scanned: Scan, at: int, stretch: Stretch) -> bool:
    def roles(place: int) -> set[Role]:
        stretches = scanned.stretches[place] if 0 <= place < len(scanned.stretches) else []
        return {each.words[0].role for each in stretches if each.end > stretch.end or place != at}

    is_name = any(
        other.end == stretch.end and other.words[0].role in (Role.PLAYER, Role.CARD)
        for other in scanned.stretches[at]
    )
    after_player = bool(roles(at - 1) & {Role.PLAYER, Role.ME})
    return not is_name or (after_player and bool(roles(stretch.end) & {Role.VERB, Role.NOT}))


def without_hedges(scanned: Scan) -> str:
    """The line without its hedges, or "" if one of them may turn its meaning round."""
    line, cuts = scanned.line, hedges(scanned)
    words = [stretch.words[0] for stretches in scanned.stretches for stretch in stretches]
    if not cuts or any(word.role == Role.HEDGE and word.value == "doubt" for word in words):
        return ""
    kept, since = [], 0
    for at, end in cuts:
        kept.append(line[since : scanned.pieces[at].start])
        since = max(since, scanned.pieces[end - 1].end)
    return " ".join([*kept, line[since:]])


def unknown_word(scanned: Scan, at: int, sentence: Sentence, setup: Setup) -> Unreadable:
    """For a word that is neither a name nor in the vocabulary."""
    pieces = scanned.pieces
    name = at + 1 + (scanned.key(at + 1) == ".")
    if pieces[at].key in TITLES and name < len(pieces) and not scanned.stretches[name]:
        at = name
    has_more = at + 1 < len(pieces) and pieces[at + 1].key in ("room", "pipe", "house")
    text = scanned.text(at, at + 1 + has_more)
    is_asked = sentence.is_asking and len(sentence.now.cards) >= setup.rules.question_size
    wants_player = sentence.is_empty or is_asked or bool(sentence.gap & {"to", "by"})
    if pieces[at].key in ORDINARY or not pieces[at].key.isalnum():
        return Unreadable(f"{quoted(text)} is not a name or a word of the game.")
    words = [piece.plain for piece in pieces[at : at + 1 + has_more]]
    close = close_names(text, (*setup.players, *setup.deck.cards))
    is_player = wants_player and any(name in setup.players for name in close)
    if not is_player and (elsewhere := _other_edition(text, words, setup)):
        return elsewhere
    if close:
        what = "player" if close[0] in setup.players else "card"
        return Unreadable(f"There is no {what} {quoted(text)}. Did you mean {listed(close, 'or')}?")
    if wants_player and (len(players := listed(setup.players)) < 70):
        return Unreadable(f"There is no player {quoted(text)}. The players are {players}.")
    return Unreadable(f"{quoted(text)} is not a card, a player or a word of the game.")


def _other_edition(text: str, words: list[str], setup: Setup) -> OtherEdition | None:
    """The nearest edition whose deck has the card: one with the same rules, if there is one."""
    others = [edition for edition in EDITIONS.values() if edition != setup.edition]
    for edition in sorted(others, key=lambda edition: edition.rules != setup.rules):
        match = spellings(edition.deck.cards, True).match(text, words)
        is_whole = match and (match.fit <= Fit.UNTITLED or len(text) > 4)
        if match and is_whole and match.names[0] not in setup.edition.deck.cards:
            message = f"{match.names[0]} is not in this game's deck. It is in {edition.title}."
            return OtherEdition(message, edition.name)
    return None
