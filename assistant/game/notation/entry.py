"""One line of the log, read and written."""

import re
from dataclasses import replace

from assistant.game.deck import Card
from assistant.game.entries import (
    Accusation,
    Accusations,
    Entry,
    Glimpse,
    Leaves,
    Pass,
    Question,
    Reply,
)
from assistant.game.errors import Unreadable, quoted
from assistant.game.legality import check_entry
from assistant.game.names import folded, split_list, tidy
from assistant.game.setup import ENVELOPE, FACE_DOWN, NOBODY, Holder, Player, Setup

MAX_ENTRY_LENGTH = 2500
UNHEARD = "?"
NO_ENDING = "End the question with a colon and who shows, “nobody” or “?”."
VERBS = {
    form: forms[0]
    for forms in (
        ("asks", "ask", "asked"),
        ("shows", "show", "showed"),
        ("passes", "pass", "passed"),
        ("leaves", "leave", "left"),
        ("skipped", "skip", "skips"),
        ("has", "have", "had"),
        ("lacks", "lack", "lacked"),
        ("reveals", "reveal", "revealed"),
        ("accuses", "accuse", "accused"),
    )
    for form in forms
}
NOBODY_SHOWS = {f"{who}{verb}" for who in (*NOBODY, "no-one") for verb in ("", " shows", " showed")}


def read_entry(text: str, setup: Setup, turn: Player | None = None) -> Entry:
    """The entry that a line means at this table. Raises Unreadable."""
    line = tidy(text)
    if len(line) > MAX_ENTRY_LENGTH:
        raise Unreadable(f"An entry has at most {MAX_ENTRY_LENGTH:,} characters.")
    if turn and line.partition(" ")[0] in VERBS:
        line = f"{turn} {line}"
    entry = _entry(line.removeprefix("~").strip(), setup)
    check_entry(setup, entry)
    return replace(entry, aside=line.startswith("~"))


def write_entry(entry: Entry) -> str:
    return f"~ {entry.written()}" if entry.aside else entry.written()


def read_so_far(text: str, setup: Setup, turn: Player | None) -> str:
    """The meaning of a line that may be unfinished, or "" if nothing is understood."""
    try:
        return write_entry(read_entry(text, setup, turn))
    except Unreadable:
        return ""


def completions(line: str, setup: Setup) -> list[str]:
    """The line with its last word completed, in each way that fits."""
    head, space, word = line.rpartition(" ")
    names = (*setup.players, *setup.deck.cards, *dict.fromkeys(VERBS.values()))
    return [head + space + name for name in names if word and folded(name).startswith(folded(word))]


def has_verb(text: str) -> bool:
    return any(word in VERBS for word in folded(text).split()[1:])


def _entry(line: str, setup: Setup) -> Entry:
    head, colon, answer = line.partition(":")
    subject, verb, rest = _clause(head, setup)
    if verb == "accuses":
        return Accusations(tuple(_accusation(each, setup) for each in line.split(";") if each))
    if verb == "asks":
        if not colon:
            raise Unreadable(NO_ENDING)
        return _question(subject, rest, answer, setup)
    if colon:
        raise Unreadable("Only a question or an accusation has a colon.")
    match verb:
        case "passes" if not rest:
            return Pass(setup.player(subject))
        case "leaves" if not rest:
            return Leaves(setup.player(subject))
        case "has" if " or " in rest:
            cards = _cards(rest.replace(" or ", ","), setup)
            return Glimpse(_holder(subject, setup), "has one of", cards)
        case "has" | "lacks" | "reveals":
            return Glimpse(_holder(subject, setup), verb, _cards(rest, setup))
        case "shows":
            return _show_to(subject, rest, setup)
    raise Unreadable(f"{quoted(line)} belongs in the answer to a question, after its colon.")


def _clause(text: str, setup: Setup) -> tuple[str, str, str]:
    """Split `Mary Ann asks Plum, Spa` at its verb. A name may itself hold a verb's word."""
    words = text.split()
    if words and words[-1].removesuffix(".").casefold() in VERBS:
        words[-1] = words[-1].removesuffix(".")
    verbs = [at for at in range(1, len(words)) if words[at].casefold() in VERBS]
    if not verbs:
        raise Unreadable(
            f"{quoted(text.strip())} does not say who does what. "
            "Write, for example, “Bob asks Plum, Spa: Dan shows”."
        )
    names = {folded(player) for player in setup.players}
    at = max((at for at in verbs if folded(" ".join(words[:at])) in names), default=verbs[0])
    return " ".join(words[:at]), VERBS[words[at].casefold()], " ".join(words[at + 1 :])


def _question(asker: str, cards: str, answer: str, setup: Setup) -> Question:
    parts = split_list(answer)
    endings = [part for part in parts if part == UNHEARD or _word(part) in NOBODY_SHOWS]
    question = Question(
        setup.player(asker),
        tuple(None if name == UNHEARD else setup.deck.card(name) for name in split_list(cards)),
        tuple(_reply(part, setup) for part in parts if part not in endings),
        missed=UNHEARD in endings,
    )
    if not question.shows and not endings:
        raise Unreadable(NO_ENDING)
    if len(endings) > 1 or (question.shows and endings and not question.missed):
        raise Unreadable("The answer has two endings: keep one of a show, “nobody” and “?”.")
    return question


def _reply(text: str, setup: Setup) -> Reply:
    subject, verb, card = _clause(text, setup)
    match verb:
        case "shows":
            seen = None if card in ("", UNHEARD) else setup.deck.card(card)
            return Reply(setup.player(subject), verb, seen)
        case "passes" | "skipped" if not card:
            return Reply(setup.player(subject), verb)
    raise Unreadable(f"{quoted(text)} is no answer: a player shows, passes or is skipped.")


def _accusation(text: str, setup: Setup) -> Accusation:
    head, _, verdict = text.partition(":")
    subject, verb, cards = _clause(head, setup)
    if verb != "accuses" or _word(verdict) not in ("right", "wrong"):
        raise Unreadable("End each accusation with “: right” or “: wrong”; put “;” between two.")
    return Accusation(setup.player(subject), _cards(cards, setup), _word(verdict) == "right")


def _show_to(subject: str, rest: str, setup: Setup) -> Glimpse:
    splits = [(rest[: to.start()], rest[to.end() :]) for to in re.finditer(r"(?i) to(?= )", rest)]
    error = Unreadable("Say who saw it, as in “Ann shows Plum to Bob”.")
    for cards, witness in reversed(splits):  # a name may itself hold a "to"
        try:
            return Glimpse(
                setup.player(subject), "shows", _cards(cards, setup), setup.player(witness.strip())
            )
        except Unreadable as fault:
            error = fault
    raise error


def _holder(text: str, setup: Setup) -> Holder:
    place = folded(text).removeprefix("the ").replace("-", " ")
    is_player = folded(text) in map(folded, setup.players)
    return place if place in (ENVELOPE, FACE_DOWN) and not is_player else setup.player(text)


def _cards(text: str, setup: Setup) -> tuple[Card, ...]:
    return tuple(map(setup.deck.card, split_list(text)))


def _word(text: str) -> str:
    return folded(text).rstrip(".!")
