"""What is special about a line in the clean form: its punctuation shows where each name stands."""

import re
from collections.abc import Iterator
from contextlib import suppress

from assistant.game import entries
from assistant.game.entries import UNHEARD, Entry, Glimpse, Reply
from assistant.game.errors import Unreadable
from assistant.game.legality import check_entry
from assistant.game.names import AND, MAX_NAME_LENGTH, folded
from assistant.game.notation.reading.scanner import CARD_BEGINNINGS, ENDING, is_mistitled
from assistant.game.notation.reading.vocabulary import CLEAN_WORDS, Role, Word, phrases
from assistant.game.setup import ENVELOPE, FACE_DOWN, MYSELF, NOBODY, Holder, Setup
from assistant.game.spelling import plain_words, spellings
from assistant.game.words import word_set

LONGEST = 300  # six names of full length, and the words between them
VERB = r"(?:ask|show|lack|reveal)(?:s|ed)?|pass(?:es|ed)?|skip(?:s|ped)?|ha(?:s|ve|d)|accuse[sd]?"
PART = rf"(?i)(?:(.+?) ({VERB})(?: |\.?$))?(.*?)(?: to (.+))?"
ENDINGS = {*NOBODY, UNHEARD, "", "right", "wrong"}
# Where only a name can stand, these still speak of someone, or of some cards, and so are no name.
STAND_INS = {Role.ME, Role.GROUP, Role.PLACE, Role.AMOUNT, Role.NOTHING}
OTHER_STAND_INS = word_set("who what which some each this other another maybe perhaps")


def clean_entry(line: str, setup: Setup) -> Entry | None:
    """The entry that is written just so: the clean form means itself, whatever the names."""
    for entry in _candidates(line, setup):
        with suppress(Unreadable):
            check_entry(setup, entry)
            if entry.written() == line:
                return entry
    return None


def _candidates(line: str, setup: Setup) -> Iterator[Entry]:
    """What the line may be. A name can hold any word, so longer names are tried first."""
    head, _, answer = line.partition(": ")
    for who, verb, cards in _clauses(head, setup):
        match verb:
            case "asks":
                asked = tuple(None if card == UNHEARD else card for card in cards)
                replies = tuple(_replies(answer, setup))
                yield entries.Question(who, asked, replies, missed=answer.endswith(UNHEARD))
            case "accuses":
                yield entries.Accusations(tuple(_accusations(line, setup)))
            case "passes" | "leaves":
                yield entries.Pass(who) if verb == "passes" else entries.Leaves(who)
            case "has" | "lacks" | "reveals":
                yield Glimpse(who, verb, cards)
                for card, last in _cuts(cards, "or"):
                    yield Glimpse(who, "has one of", (*cards[:-1], card, last))
            case "shows":
                for card, witness in _cuts(cards, "to"):
                    yield Glimpse(who, "shows", (*cards[:-1], card), witness)


def _clauses(text: str, setup: Setup) -> Iterator[tuple[Holder, str, tuple[str, ...]]]:
    """Each way to take the text as a holder, a verb and a list, the longest holder first."""
    for who in sorted(filter(text.startswith, (*setup.players, ENVELOPE, FACE_DOWN)), reverse=True):
        if text[len(who) :].startswith(" "):
            verb, _, cards = text[len(who) + 1 :].partition(" ")
            yield who, verb, tuple(cards.split(", ")) if cards else ()


def _cuts(cards: tuple[str, ...], word: str) -> list[tuple[str, str]]:
    """Each way to part the list's last item at the word."""
    last = "".join(cards[-1:])
    places = [found.start() for found in re.finditer(f" (?={word} )", last)]
    return [(last[:at], last[at + len(word) + 2 :]) for at in reversed(places)]


def _replies(answer: str, setup: Setup) -> Iterator[Reply]:
    for part in answer.split(", "):
        for who, verb, cards in _clauses(part, setup):
            if verb == "shows" and all(card in setup.deck.kind_of for card in cards):
                yield Reply(who, "shows", *cards)
                break
            if part == f"{who} says no by mistake":
                yield Reply(who, "says no by mistake")
                break
            if verb in ("passes", "skipped") and not cards:
                yield Reply(who, "passes" if verb == "passes" else "skipped")
                break


def _accusations(line: str, setup: Setup) -> Iterator[entries.Accusation]:
    for head, _, verdict in (part.partition(": ") for part in line.split("; ")):
        for who, verb, cards in _clauses(head, setup):
            if verb == "accuses":
                yield entries.Accusation(who, cards, verdict == "right")
                break


def with_whole_names(line: str, setup: Setup) -> str:
    """`An has Ha` as `Ann has Hall`, ordinary words though they are. Other lines are left alone."""
    if len(line) > LONGEST:
        return line
    signs = "[,:;]" if any(map(AND.search, setup.deck.cards)) else "[,:;&]| and "
    parts, spelt = re.split(f"({signs})", line), ""
    try:
        for part, sign in zip(parts[::2], [*parts[1::2], ""], strict=True):
            # A list of cards goes on from a verb, up to a colon.
            in_list = re.search(r"(?:^|; )[^:;]+$", spelt) is not None
            spelt += _spelt_out(part.strip(), in_list, ":" in line, setup)
            spelt += f"{sign} " if sign in ",:;" else f" {sign.strip()} "
    except Unreadable:
        return line
    # A name such as `Ode to Joy` would have been split in the wrong place.
    named = (name for name in map(folded, setup.players + setup.deck.cards) if name in folded(line))
    return line if any(CLEAN_WORDS & {*name.split()} for name in named) else spelt.strip()


def _spelt_out(part: str, in_list: bool, has_colon: bool, setup: Setup) -> str:
    """Raises Unreadable unless it is `player verb card to player`, some of that, or an ending."""
    if folded(part).rstrip(".") in ENDINGS:
        return part
    found = re.fullmatch(PART, part)
    who, verb, card, to = found.groups("") if found else ("", "", "", "")
    is_answer = has_colon and verb.lower().startswith("show")
    is_open = verb.lower().startswith("ask") and not has_colon
    names_player = is_answer and folded(card) in map(folded, setup.players)
    if in_list == bool(verb) or is_open or names_player or part == "a show":
        raise Unreadable(part)
    if who and folded(who).removeprefix("the ") not in (ENVELOPE, FACE_DOWN):
        who = name_in_place(who, Role.PLAYER, setup)
    if card not in ("", UNHEARD, *setup.deck.cards):
        # The cards before a colon are counted, so even `or` can only be Orchid.
        card = name_in_place(
            card.title() if has_colon and not is_answer else card, Role.CARD, setup
        )
    to = to and f"to {name_in_place(to, Role.PLAYER, setup)}"
    return " ".join(filter(None, (who, verb, card, to)))


def name_in_place(text: str, role: Role, setup: Setup) -> str:
    """The player or card that the text means where nothing else can stand. Raises Unreadable."""
    names = setup.players if role == Role.PLAYER else setup.deck.cards
    if text in names:
        return text
    if role == Role.PLAYER and folded(text) in {*MYSELF} - {*map(folded, names)}:
        return setup.player(text)
    words = plain_words(text[: 2 * MAX_NAME_LENGTH])
    match = spellings(names, role == Role.CARD).match(text, words)
    if match and len(match.names) == 1:
        word = Word(role, match.names[0], text)
        if text[0].isalnum() and not (_is_plain_speech(word, words) or is_mistitled(word, setup)):
            return word.value
    raise Unreadable(text)


def _is_plain_speech(word: Word, words: list[str]) -> bool:
    """`She shows` is not Shelley, and `Bob has left` is not the Left Wing."""
    text, roles = word.text, {each.role for each in phrases().get(tuple(words), ())}
    if (roles & STAND_INS and words != ["i"]) or words[0] in OTHER_STAND_INS:
        return True
    if re.search(ENDING, text) or CLEAN_WORDS.intersection(words[1:]):
        return True
    if word.role == Role.PLAYER:
        is_joiner = text in ("the", "and", "or", "then")
        return is_joiner or bool(roles & {Role.PRONOUN, Role.OBJECT, Role.NO, Role.NOT})
    return bool(roles) and not text.istitle() and text not in CARD_BEGINNINGS | {"a", "an"}
