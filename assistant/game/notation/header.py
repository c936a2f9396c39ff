"""The `key: value` lines that open a game file."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from assistant.game.deck import KINDS, Card, Deck
from assistant.game.editions import EDITIONS, Edition
from assistant.game.errors import BadSetup, Unreadable, quoted
from assistant.game.names import folded, match_name, split_list
from assistant.game.notation.lists import read_names
from assistant.game.setup import NOBODY, Setup, check_players, dealt_sizes
from assistant.game.words import counted

T = TypeVar("T")

FORMAT = 1
KEYS = (
    *("format", "edition", "players", "me", "hand", "table", "suspects", "weapons", "locations"),
    *("hand sizes", "face down", "direction", "answers", "rivals", "practice"),
)


def read_header(header: Mapping[str, str]) -> Setup:
    """The set-up that the values describe. BadSetup names the key at fault."""

    def value(key: str, read: Callable[[str], T], default: T) -> T:
        try:
            return read(header[key]) if header.get(key) else default
        except Unreadable as error:
            raise BadSetup(key, error.message) from None

    def choice(key: str, choices: tuple[str, ...], default: str) -> str:
        return value(key, lambda text: match_name(text, choices, f"{key} setting"), default)

    for key in ("edition", "players"):
        if not header.get(key):
            raise BadSetup(key, f"The header needs a line “{key}: …”.")
    edition = EDITIONS[value("edition", lambda text: match_name(text, [*EDITIONS], "edition"), "")]
    deck = read_deck(header, edition)
    players = tuple(read_names(header["players"]))
    check_players(players, edition, saved="format" in header)
    table: tuple[Card, ...] = value("table", lambda text: _cards(text, deck), ())
    face_down = value("face down", _number, 0)
    hand_sizes = value("hand sizes", lambda text: [*map(_number, split_list(text))], None)
    dealt = len(deck.cards) - len(KINDS) - len(table) - face_down
    hand: tuple[Card, ...] = value("hand", lambda text: _cards(text, deck), ())
    usual = edition.rules.face_down_for_two
    if usual and len(players) == 2 and not hand_sizes and dealt - 2 * len(hand) == usual:
        raise BadSetup(
            "hand",
            f"Two hands of {len(hand)} leave {usual} cards over. "
            f"Say where they are, as in “face down: {face_down + usual}”.",
        )
    return Setup(
        edition=edition,
        deck=deck,
        players=players,
        me=value("me", lambda text: match_name(text, players, "player"), None),
        hand=hand,
        hand_sizes=tuple(hand_sizes or _even_hands(dealt, len(players), edition)),
        table=table,
        face_down=face_down,
        direction=choice("direction", ("left", "right"), "left"),
        answers=choice("answers", ("first", "all"), edition.answers),
        rivals=choice("rivals", ("casual", "sharp", "mixed"), "") or None,
        practice=value("practice", _number, None),
    )


def write_header(setup: Setup) -> dict[str, str]:
    """A value for every key, empty where the default will do."""
    uneven = len(set(setup.hand_sizes)) > 1
    return {
        "format": str(FORMAT),
        "edition": setup.edition.name,
        "players": ", ".join(setup.players),
        "me": setup.me or "",
        "hand": ", ".join(setup.hand),
        "table": ", ".join(setup.table),
        **{f"{kind}s": ", ".join(cards) for kind, cards in setup.deck.kinds.items()},
        "hand sizes": ", ".join(map(str, setup.hand_sizes)) if uneven else "",
        "face down": str(setup.face_down or ""),
        "direction": "" if setup.direction == "left" else setup.direction,
        "answers": "" if setup.answers == setup.edition.answers else setup.answers,
        "rivals": setup.rivals or "",
        "practice": "" if setup.practice is None else str(setup.practice),
    }


def check_format(text: str) -> None:
    version = _number(text)
    if version > FORMAT:
        raise Unreadable(
            f"This game is in format {version}, newer than format {FORMAT}, which this version "
            "reads. Update Clue Assistant to open it."
        )
    if version < 1:
        raise Unreadable("Formats are numbered from 1.")


def read_deck(header: Mapping[str, str], edition: Edition) -> Deck:
    """The edition's deck, with the lists that the header replaces."""
    printed = {folded(card): card for card in edition.deck.cards}
    lists = [
        tuple(printed.get(folded(name), name) for name in read_names(header.get(f"{kind}s", "")))
        or cards
        for kind, cards in edition.deck.kinds.items()
    ]
    return Deck(*lists)


def _cards(text: str, deck: Deck) -> tuple[Card, ...]:
    if folded(text) in NOBODY and folded(text) not in map(folded, deck.cards):
        return ()
    return tuple(map(deck.card, split_list(text)))


def _number(text: str) -> int:
    if not text.isdecimal() or len(text) > 20:
        raise Unreadable(f"{quoted(text)} is not a whole number of at most 20 digits.")
    return int(text)


def _even_hands(cards: int, players: int, edition: Edition) -> tuple[int, ...]:
    sizes = dealt_sizes(cards, players)
    if cards < players:
        raise BadSetup("players", f"Too few cards are left to deal to {players} players.")
    if cards % players:
        key, remedy = (
            ("table", "Name the face-up cards in a “table:” line")
            if edition.rules.leftovers_face_up
            else ("hand sizes", f"Add a line such as “hand sizes: {', '.join(map(str, sizes))}”")
        )
        left = counted(cards % players, "card")
        raise BadSetup(key, f"{cards} cards among {players} players leave {left} over. {remedy}.")
    return sizes
