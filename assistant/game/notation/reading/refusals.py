"""Finding the most useful thing to say about a line that could not be read."""

from assistant.game.editions import EDITIONS
from assistant.game.errors import OtherEdition, Unreadable, quoted
from assistant.game.notation.reading.grammar import Sentence
from assistant.game.notation.reading.scanner import Scan, Stretch
from assistant.game.notation.reading.vocabulary import Role, is_ordinary
from assistant.game.setup import Setup
from assistant.game.spelling import TITLES, Fit, close_names, spellings
from assistant.game.words import listed


def without_hedges(scanned: Scan) -> str | None:
    """The line without its hedges: None if it has none, and "" if one may turn it round."""
    line, pieces = scanned.line, scanned.pieces
    hedges = [
        (at, stretch)
        for at, stretches in enumerate(scanned.stretches)
        for stretch in stretches
        if stretch.role == Role.HEDGE
    ]
    cuts = [(0, 1)] if scanned.key(0) in ("do", "does", "did") else []
    cuts += [(at, hedge.end) for at, hedge in hedges if _is_hedge(scanned, at, hedge)]
    if not cuts:
        return None
    if any(hedge.words[0].value == "doubt" for _, hedge in hedges):
        return ""
    kept, since = [], 0
    for at, end in cuts:
        kept.append(line[since : pieces[at].start])
        since = max(since, pieces[end - 1].end)
    return " ".join([*kept, line[since:]])


def _is_hedge(scanned: Scan, at: int, hedge: Stretch) -> bool:
    """If May plays, `may` is a hedge only between a player and a verb."""
    rivals = {other.role for other in scanned.stretches[at] if other.end == hedge.end}
    if not rivals & {Role.PLAYER, Role.CARD}:
        return True
    before, after = scanned.roles(at - 1), scanned.roles(hedge.end)
    return bool(before & {Role.PLAYER, Role.ME} and after & {Role.VERB, Role.NOT})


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
    if is_ordinary(pieces[at].key) or not pieces[at].key.isalnum():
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
