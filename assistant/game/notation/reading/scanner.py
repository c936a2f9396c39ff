"""The first step in reading a line: everything that each stretch of it could be.

`Rose` may be a player and a card, and `May` a player and a hedge. All such readings are kept
here, and the grammar drops those that do not fit.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from assistant.game.errors import Unreadable, quoted
from assistant.game.names import MARKS, MAX_NAME_LENGTH, folded
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.vocabulary import (
    AFTER_AN_INITIAL,
    CARD_BEGINNINGS,
    CLEAN_WORDS,
    CONTRACTIONS,
    ORDINARY,
    OTHER_STAND_INS,
    PHRASE_BEGINNINGS,
    PHRASES,
    SIGN,
    STAND_INS,
    Role,
    Word,
)
from assistant.game.setup import MYSELF, Setup
from assistant.game.spelling import (
    ARTICLES,
    FAMILY,
    PRINTED_TITLES,
    TITLES,
    BestFit,
    Fit,
    Spellings,
    close_names,
    is_short_title,
    plain_words,
    spellings,
    unclear,
)

ENDING = r"['’‘ʼ`](?:s|m|ve|re|ll|d)\b"
PIECE = re.compile(
    rf"(?<=\w){ENDING}|\bw/(?= )|[^\W_]+(?:(?!{ENDING})['’‘ʼ`][^\W_]+)*|\S", re.IGNORECASE
)
SIGNED_WORD = re.compile(r"(?<=[ ,(]).\w")
NOT_SIGN = re.compile(r"![\w=]|(?<= )! \w")
WIDE_SIGNS = str.maketrans("，、：；。．！？（）＆＋／＞", ",,:;..!?()&+/>")
MAX_TITLES = 3
NUMBERING = re.compile(
    r"(?:turn|round|question|[tq]) ?\d+\b ?[.):-]?"  # Turn 3, Q3:
    r"|\d+(?:st|nd|rd|th) (?:turn|round)\b"
    r"|\[?\d\d?:\d\d\b\]?"  # the time
    r"|[(\[]?\d+ ?[.):\]-]|[*•]",
    re.IGNORECASE,
)


class Piece(NamedTuple):
    """A word, an ending such as 's, or a sign."""

    start: int
    end: int
    key: str  # for the vocabulary
    plain: str  # for names: empty for a hyphen or a full stop


class Stretch(NamedTuple):
    """One reading of the pieces from where it is listed up to `end`."""

    end: int
    words: tuple[Word, ...]
    whole: bool = True  # a whole name or phrase, which outranks what lies inside it
    clean: bool = False  # spelt as an entry's clean form would be
    outranked: bool = False  # so it counts only if the whole line is in the clean form


class Scan(NamedTuple):
    line: str
    pieces: list[Piece]
    stretches: list[list[Stretch]]  # for each piece, those that start there

    def key(self, at: int) -> str:
        return self.pieces[at].key if at < len(self.pieces) else ""

    def text(self, first: int, end: int) -> str:
        return self.line[self.pieces[first].start : self.pieces[end - 1].end]

    def whole(self, role: Role) -> set[str]:
        """The values of the whole names or phrases with that role."""
        words = (each.words[0] for here in self.stretches for each in here if each.whole)
        return {word.value for word in words if word.role == role}


def scan(line: str, setup: Setup) -> Scan:
    skipped = MARKS.difference(*setup.players, *setup.deck.cards)
    found = (each for each in PIECE.finditer(line) if each[0] not in skipped)
    pieces = [Piece(*each.span(), *_keys(each[0])) for each in found]
    scanned = Scan(line, pieces, [])
    kinds = (
        (Role.PLAYER, spellings(setup.players, False)),
        (Role.CARD, spellings(setup.deck.cards, True)),
    )
    covered = 0  # the end of the whole name or phrase that this piece is in
    for at, piece in enumerate(pieces):
        stretches = _phrases(scanned, at)
        if at == 0 and piece.key.isdecimal() and scanned.key(1) in map(folded, setup.players):
            stretches.append(Stretch(1, (Word(Role.FILLER),), whole=False))  # `7 Bob asks`
        names: list[tuple[Stretch, Fit]] = []
        for role, known in kinds:
            if known.may_start(piece.plain or piece.key[0]):
                names += _names(scanned, at, role, known)
        if piece.plain in TITLES or piece.plain in FAMILY:
            names = [name for name in names if not _is_mistitled(name[0].words[0], setup)]
        if not (names or stretches) and at >= covered:
            names = _after_short_title(scanned, at, setup)
        stretches = _ranked(names, stretches)
        longest = _longest(stretches, is_first=at == 0)
        if (inside := max(covered, longest - 1)) > at:
            kept = (stretch for stretch in stretches if stretch.end > inside or stretch.clean)
            stretches = [stretch._replace(outranked=stretch.end <= inside) for stretch in kept]
        scanned.stretches.append(stretches)
        if at >= covered:  # `No shows` is no phrase in `Dr No shows`
            covered = longest
    return scanned


def _longest(stretches: list[Stretch], is_first: bool) -> int:
    """The end of the longest whole name or phrase."""
    ends = [(each.end, each.words[0].role) for each in stretches if each.whole]
    if is_first and any(role == Role.PLAYER for _, role in ends):
        # A card such as Major Tom must not hide an asker called Major.
        return max(end for end, role in ends if role != Role.CARD)
    return max((end for end, _ in ends), default=0)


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
        if text[0].isalnum() and not (_is_plain_speech(word, words) or _is_mistitled(word, setup)):
            return word.value
    raise Unreadable(f"{quoted(text)} is not a name in this game.")


def _is_plain_speech(word: Word, words: list[str]) -> bool:
    """`She shows` is not Shelley, and `Bob has left` is not the Left Wing."""
    roles = {each.role for each in PHRASES.get(tuple(words), ())}
    if (roles & STAND_INS and words != ["i"]) or words[0] in OTHER_STAND_INS:
        return True
    if re.search(ENDING, word.text) or CLEAN_WORDS.intersection(words[1:]):
        return True
    if word.role == Role.PLAYER:
        return bool(roles & {Role.PRONOUN, Role.OBJECT, Role.NO, Role.NOT}) or word.text in (
            "the",
            "and",
            "or",
            "then",
        )
    return (
        bool(roles) and not word.text.istitle() and word.text not in CARD_BEGINNINGS | {"a", "an"}
    )


@lru_cache(maxsize=4096)
def _keys(text: str) -> tuple[str, str]:
    plain = "".join(plain_words(text))
    if not text[0].isalnum() or text[0] == "ʼ":
        return (text.translate(WIDE_SIGNS) if len(text) == 1 else f"'{plain}"), plain
    is_name = (
        not text.isalnum() and plain not in CONTRACTIONS and plain != "w/"
    )  # O'Ne is not `one`
    return (text if is_name else plain), plain


def _phrases(scanned: Scan, at: int) -> list[Stretch]:
    pieces, stretches = scanned.pieces, []
    start, _, key, _ = pieces[at]
    if at == 0 and (number := NUMBERING.match(scanned.line)):
        end = sum(piece.start < number.end() for piece in pieces)
        stretches.append(Stretch(end, (Word(Role.FILLER),), whole=False))
    if key == "?" and start and scanned.line[start - 1] not in " ,:;&+/-_(>?，、：":
        return [Stretch(at + 1, (Word(Role.HEDGE, "question", "?"),))]  # not a card that was missed
    if NOT_SIGN.match(scanned.line, start):
        return [Stretch(at + 1, (Word(Role.UNCLEAR, messages.SIGN_FOR_WORD, key),))]
    if key in ("-", "–") and SIGNED_WORD.match(scanned.line, start):
        return [*stretches, Stretch(at + 1, (PHRASES[key,][0]._replace(text=SIGN),))]
    if key in ARTICLES and scanned.key(at + 1) in ("", ",", ":", "&", "and", "or"):
        return []
    keys: tuple[str, ...] = (key,)
    end = at + 1
    while keys in PHRASE_BEGINNINGS:
        if keys in PHRASES:
            stretches.append(Stretch(end, PHRASES[keys], True, CLEAN_WORDS.issuperset(keys)))
        keys, end = (*keys, scanned.key(end)), end + 1
    return stretches


def _names(scanned: Scan, at: int, role: Role, known: Spellings) -> Iterator[tuple[Stretch, Fit]]:
    pieces, plain, untitled = scanned.pieces, "", ""
    words: list[str] = []
    for end in range(at + 1, min(at + MAX_NAME_LENGTH, len(pieces)) + 1):
        last = pieces[end - 1].plain
        plain += last
        if untitled or last not in known.titles or last in ARTICLES:
            untitled += last
        if plain not in known.beginnings and untitled not in known.beginnings:
            return
        if len(words) > MAX_TITLES and not untitled and plain not in known.beginnings:
            return
        words += [last] if last else []
        text = scanned.text(at, end)
        match = known.match(text, words)
        if match and _may_be_a_name(scanned, at, end, role, match):
            has_article, is_part = _has_article(scanned, at, end), _is_part(words, match)
            word = Word(role, match.names[0], text, has_article=has_article, is_part=is_part)
            if len(match.names) > 1:
                word = Word(Role.UNCLEAR, unclear(text, match.names).message, text)
            # `Ann a` spells Anna, but must not outrank the `Ann` of `shows Ann a card`.
            whole = match.fit <= Fit.PLAIN and len(words) <= _word_count(match.names[0])
            yield Stretch(end, (word,), whole, match.fit == Fit.EXACT), match.fit


def _has_article(scanned: Scan, at: int, end: int) -> bool:
    if end - at > 1 and scanned.key(at) in ARTICLES:
        return True
    is_article = at > 0 and scanned.key(at - 1) in ARTICLES
    return is_article and all(
        each.words[0].role != Role.PLAYER for each in scanned.stretches[at - 1]
    )


def _is_part(words: list[str], match: BestFit) -> bool:
    """`Dining` of Dining Room, or the `Co` that begins both Conservatory and Colonel."""
    if match.fit < Fit.PART:
        return False
    own = plain_words(match.names[0])
    is_title = len(words[-1]) > 1 and any(title.startswith(words[-1]) for title in PRINTED_TITLES)
    return is_title or (words[-1] in own and not {*own} - TITLES <= {*words})


def _after_short_title(scanned: Scan, at: int, setup: Setup) -> list[tuple[Stretch, Fit]]:
    """The suspect in `Coln Mustard`, unless the first word may be a slip for a name."""
    word, name = scanned.pieces[at].plain, at + 1 + (scanned.key(at + 1) == ".")
    if word in ORDINARY or not is_short_title(word):
        return []
    if close_names(word, (*setup.players, *setup.deck.cards)):
        return []
    cards = _names(scanned, name, Role.CARD, spellings(setup.deck.cards, True))
    return [card for card in cards if card[0].words[0].value in setup.deck.suspects]


@lru_cache(maxsize=256)
def _word_count(name: str) -> int:
    return sum(bool(_keys(piece)[1]) for piece in PIECE.findall(name))


def _may_be_a_name(scanned: Scan, at: int, end: int, role: Role, match: BestFit) -> bool:
    first, last, fit, name = scanned.pieces[at], scanned.pieces[end - 1], match.fit, match.names[0]
    if fit <= Fit.ANY_CASE:
        return True
    if not first.plain or not (last.plain or name.endswith(last.key)):
        return False
    # A full stop after a whole word ends a sentence: `…and Rose. Garden showed`.
    stopped = {scanned.key(i) for i in range(at, end - 2) if scanned.text(i + 1, i + 3)[:2] == ". "}
    if stopped and "." not in name and (stopped - TITLES).intersection(plain_words(name)):
        return False
    if last.key not in ORDINARY or not last.plain:
        return True
    if end - at > 1:
        return last.key == "room" or (fit <= Fit.UNTITLED and len(last.plain) > 1)
    initial = last.key == "a" and scanned.key(end) in AFTER_AN_INITIAL
    return fit == Fit.PLAIN or initial or (role == Role.CARD and last.key in CARD_BEGINNINGS)


def _is_mistitled(word: Word, setup: Setup) -> bool:
    """`rev hall` is two cards, as only a suspect has a title. If Nana plays, `Nana Joe` is two."""
    words, own = plain_words(word.text), plain_words(word.value)
    if word.role == Role.UNCLEAR or len(words) < 2:
        return False
    if word.role == Role.CARD:
        has_title = words[0] in TITLES - ARTICLES and not "".join(own).startswith(words[0])
        return has_title and word.value not in setup.deck.suspects
    titles = {*(Counter(words) - Counter(own))} & (TITLES - ARTICLES | FAMILY)
    return any(titles.intersection(plain_words(player)) for player in setup.players)


def _ranked(names: list[tuple[Stretch, Fit]], phrases: list[Stretch]) -> list[Stretch]:
    """What starts at one piece, with the weaker of two rival names marked or dropped."""
    if len(names) + len(phrases) < 2:
        return phrases or [stretch for stretch, _ in names]
    whole = {stretch.end for stretch, fit in names if fit <= Fit.UNTITLED}
    longest_card = max((s.end for s, _ in names if s.words[0].role == Role.CARD), default=0)
    # A player who is called `You` is that player.
    stretches = [
        stretch
        for stretch in phrases
        if not (stretch.words[0].role == Role.ME and stretch.end in whole)
    ]
    for stretch, fit in names:
        word = stretch.words[0]
        if fit >= Fit.PART and word.role == Role.CARD and stretch.end < longest_card:
            continue  # the `Mrs` of `Mrs White` is not the beginning of Mrs Peacock
        if fit >= Fit.PART and stretch.end in whole:
            stretch = stretch._replace(words=(word._replace(needs_verb=True),))
        stretches.append(stretch)
    return stretches
