"""The first step in reading a line: everything that each stretch of it could be.

`Rose` may be a player and a card, and `May` a player and a hedge. All such readings are kept
here, and the grammar drops those that do not fit.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from assistant.game.names import MARKS, MAX_NAME_LENGTH, folded
from assistant.game.notation.reading import messages
from assistant.game.notation.reading.vocabulary import PAIRS, SIGN, Role, Word, is_ordinary, phrases
from assistant.game.setup import Setup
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
from assistant.game.words import word_set

ENDING = r"['’‘ʼ`](?:s|m|ve|re|ll|d)\b"
PIECE = rf"(?i)(?<=\w){ENDING}|\bw/(?= )|[^\W_]+(?:(?!{ENDING})['’‘ʼ`][^\W_]+)*|\S"
NUMBERING = (
    r"(?i)(?:turn|round|question|[tq]) ?\d+\b ?[.):-]?"  # Turn 3, Q3:
    r"|\d+(?:st|nd|rd|th) (?:turn|round)\b"
    r"|\[?\d\d?:\d\d\b\]?"  # the time
    r"|[(\[]?\d+ ?[.):\]-]|[*•]"
)
WIDE_SIGNS = str.maketrans("，、：；。．！？（）＆＋／＞", ",,:;..!?()&+/>")
MAX_TITLES = 3
# Before these, `A` can only be a player's initial.
AFTER_AN_INITIAL = word_set("""
    asks asked shows showed passes passed skips skipped has had lacks lacked reveals revealed
    accuses accused leaves""")
# These are too handy for Candlestick and Mustard to lose, and are only verbs beside another verb.
CARD_BEGINNINGS = word_set("can must")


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
    fit: Fit = Fit.EXACT

    @property
    def role(self) -> Role:
        return self.words[0].role


class Scan(NamedTuple):
    line: str
    pieces: list[Piece]
    stretches: list[list[Stretch]]  # for each piece, those that start there

    def key(self, at: int) -> str:
        return self.pieces[at].key if at < len(self.pieces) else ""

    def text(self, first: int, end: int) -> str:
        return self.line[self.pieces[first].start : self.pieces[end - 1].end]

    def roles(self, at: int) -> set[Role]:
        """Those of what starts at the piece, if there is such a piece."""
        return {each.role for each in self.stretches[at]} if 0 <= at < len(self.pieces) else set()

    def find(self, names: tuple[str, ...]) -> set[int]:
        """The pieces at which one of the names is spelt exactly, even inside a longer name."""
        ends = {piece.end for piece in self.pieces}
        return {
            at
            for (at, piece), name in product(enumerate(self.pieces), names)
            if self.line.startswith(name, piece.start) and piece.start + len(name) in ends
        }

    def whole(self, role: Role) -> set[str]:
        """The values of the whole names or phrases with that role."""
        words = (each.words[0] for here in self.stretches for each in here if each.whole)
        return {word.value for word in words if word.role == role}


def scan(line: str, setup: Setup) -> Scan:
    skipped = MARKS.difference(*setup.players, *setup.deck.cards)
    found = (each for each in re.finditer(PIECE, line) if each[0] not in skipped)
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
        names: list[Stretch] = []
        for role, known in kinds:
            if known.may_start(piece.plain or piece.key[0]):
                names += _names(scanned, at, role, known)
        if piece.plain in TITLES or piece.plain in FAMILY:
            names = [name for name in names if not is_mistitled(name.words[0], setup)]
        if not (names or stretches) and at >= covered:
            names = _after_short_title(scanned, at, setup)
        stretches = _ranked(names, stretches)
        whole = [each for each in stretches if each.whole]
        if at == 0 and any(each.role == Role.PLAYER for each in whole):
            # A card such as Major Tom must not hide an asker called Major.
            whole = [each for each in whole if each.role != Role.CARD]
        longest = max([0, *(each.end for each in whole)])
        inside = max(covered, longest - 1)
        scanned.stretches.append([stretch for stretch in stretches if stretch.end > inside])
        if at >= covered:  # `No shows` is no phrase in `Dr No shows`
            covered = longest
    return scanned


@lru_cache(maxsize=4096)
def _keys(text: str) -> tuple[str, str]:
    plain = "".join(plain_words(text))
    if not text[0].isalnum() or text[0] == "ʼ":
        return (text.translate(WIDE_SIGNS) if len(text) == 1 else f"'{plain}"), plain
    is_word = text.isalnum() or plain in (*PAIRS, "wont", "w/")  # O'Ne is not `one`
    return (plain if is_word else text), plain


def _phrases(scanned: Scan, at: int) -> list[Stretch]:
    pieces, stretches = scanned.pieces, []
    start, _, key, _ = pieces[at]
    if at == 0 and (number := re.match(NUMBERING, scanned.line)):
        end = sum(piece.start < number.end() for piece in pieces)
        stretches.append(Stretch(end, (Word(Role.FILLER),), whole=False))
    if key == "?" and start and scanned.line[start - 1] not in " ,:;&+/-_(>?，、：":
        return [Stretch(at + 1, (Word(Role.HEDGE, "question", "?"),))]  # not a card that was missed
    if key == "!" and re.compile(r"![\w=]|(?<= )! \w").match(scanned.line, start):
        return [Stretch(at + 1, (Word(Role.UNCLEAR, messages.SIGN_FOR_WORD, key),))]
    if key in ("-", "–") and re.compile(r"(?<=[ ,(]).\w").match(scanned.line, start):
        return [*stretches, Stretch(at + 1, (Word(Role.JOINER, ",", SIGN),))]
    if key in ARTICLES and scanned.key(at + 1) in ("", ",", ":", "&", "and", "or"):
        return []
    keys: tuple[str, ...] = (key,)
    while (words := phrases().get(keys)) is not None:
        if words:
            stretches.append(Stretch(at + len(keys), words))
        keys = (*keys, scanned.key(at + len(keys)))
    return stretches


def _names(scanned: Scan, at: int, role: Role, known: Spellings) -> Iterator[Stretch]:
    pieces, plain, untitled = scanned.pieces, "", ""
    words: list[str] = []
    for end in range(at + 1, min(at + MAX_NAME_LENGTH, len(pieces)) + 1):
        last = pieces[end - 1].plain
        plain += last
        if untitled or last not in known.titles or last in ARTICLES:
            untitled += last
        may_be_titled = untitled in known.beginnings if untitled else len(words) <= MAX_TITLES
        if plain not in known.beginnings and not may_be_titled:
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
            yield Stretch(end, (word,), whole, match.fit)


def _has_article(scanned: Scan, at: int, end: int) -> bool:
    if end - at > 1 and scanned.key(at) in ARTICLES:
        return True
    return at > 0 and scanned.key(at - 1) in ARTICLES and Role.PLAYER not in scanned.roles(at - 1)


def _is_part(words: list[str], match: BestFit) -> bool:
    """`Dining` of Dining Room, or the `Co` that begins both Conservatory and Colonel."""
    if match.fit < Fit.PART:
        return False
    own = plain_words(match.names[0])
    is_title = len(words[-1]) > 1 and any(title.startswith(words[-1]) for title in PRINTED_TITLES)
    return is_title or (words[-1] in own and not {*own} - TITLES <= {*words})


def _after_short_title(scanned: Scan, at: int, setup: Setup) -> list[Stretch]:
    """The suspect in `Coln Mustard`, unless the first word may be a slip for a name."""
    word, name = scanned.pieces[at].plain, at + 1 + (scanned.key(at + 1) == ".")
    if is_ordinary(word) or not is_short_title(word):
        return []
    if close_names(word, (*setup.players, *setup.deck.cards)):
        return []
    cards = _names(scanned, name, Role.CARD, spellings(setup.deck.cards, True))
    return [card for card in cards if card.words[0].value in setup.deck.suspects]


@lru_cache(maxsize=256)
def _word_count(name: str) -> int:
    return sum(bool(_keys(piece)[1]) for piece in re.findall(PIECE, name))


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
    if not is_ordinary(last.key) or not last.plain:
        return True
    if end - at > 1:
        return last.key == "room" or (fit <= Fit.UNTITLED and len(last.plain) > 1)
    initial = last.key == "a" and scanned.key(end) in AFTER_AN_INITIAL
    return fit == Fit.PLAIN or initial or (role == Role.CARD and last.key in CARD_BEGINNINGS)


def is_mistitled(word: Word, setup: Setup) -> bool:
    """`rev hall` is two cards, as only a suspect has a title. If Nana plays, `Nana Joe` is two."""
    if word.role == Role.UNCLEAR or len(words := plain_words(word.text)) < 2:
        return False
    own = plain_words(word.value)
    if word.role == Role.CARD:
        has_title = words[0] in TITLES and words[0] not in ARTICLES
        is_own = "".join(own).startswith(words[0])
        return has_title and not is_own and word.value not in setup.deck.suspects
    titles = {*(Counter(words) - Counter(own))} & (TITLES - ARTICLES | FAMILY)
    return any(titles.intersection(plain_words(player)) for player in setup.players)


def _ranked(names: list[Stretch], spoken: list[Stretch]) -> list[Stretch]:
    """What starts at one piece, with the weaker of two rival names marked or dropped."""
    if not names:
        return spoken
    whole = {name.end for name in names if name.fit <= Fit.UNTITLED}
    longest_card = max((name.end for name in names if name.role == Role.CARD), default=0)
    # A player who is called `You` is that player.
    stretches = [each for each in spoken if not (each.role == Role.ME and each.end in whole)]
    for name in names:
        if name.fit >= Fit.PART and name.role == Role.CARD and name.end < longest_card:
            continue  # the `Mrs` of `Mrs White` is not the beginning of Mrs Peacock
        if name.fit >= Fit.PART and name.end in whole:
            name = name._replace(words=(name.words[0]._replace(needs_verb=True),))
        stretches.append(name)
    return stretches
