"""The `key: value` lines that open a game file."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import TypeVar

from assistant.game.deck import KINDS, Card, Deck
from assistant.game.editions import Edition
from assistant.game.errors import BadSetup, Unreadable
from assistant.game.names import QUOTES, folded
from assistant.game.notation.formats import header_format
from assistant.game.notation.lists import (
    read_cards,
    read_format_1_names,
    read_names,
    read_players,
    write_names,
)
from assistant.game.notation.values import read_edition, read_number, read_numbers, read_setting
from assistant.game.setup import MYSELF, Player, Setup, check_players, dealt_sizes
from assistant.game.spelling import match_name
from assistant.game.words import counted

T = TypeVar("T")


class BadHeader(Exception):
    """Every fault in a header. `stand_in` has its players and its deck, if those could be read."""

    def __init__(self, faults: list[BadSetup], stand_in: Setup | None = None) -> None:
        self.faults, self.stand_in = faults, stand_in


def read_header(header: Mapping[str, str]) -> Setup:
    """The set-up that the values describe. Raises BadHeader."""
    return _read_header(tuple(header.items()))


@lru_cache(maxsize=32)  # each save reads its header back
def _read_header(lines: tuple[tuple[str, str], ...]) -> Setup:
    header = dict(lines)
    faults: list[BadSetup] = []

    def value(key: str, read: Callable[[str], T], default: T) -> T:
        try:
            return read(header[key]) if header.get(key) else default
        except Unreadable as error:
            faults.append(error if isinstance(error, BadSetup) else BadSetup(key, error.message))
            return default

    for key in ("edition", "players"):
        if not header.get(key):
            faults.append(BadSetup(key, f"The header needs a line “{key}: …”."))
    direction = value("direction", partial(read_setting, "direction"), "left")
    answers = value("answers", partial(read_setting, "answers"), None)
    rivals = value("rivals", partial(read_setting, "rivals"), None)
    practice = value("practice", read_number, None)
    face_down = value("face down", read_number, 0)
    hand_sizes = value("hand sizes", read_numbers, None)
    if (edition := value("edition", read_edition, None)) is None:
        raise BadHeader(faults)
    deck = value("edition", lambda _: read_deck(header, edition), None)
    seats = value("players", lambda _: _seats(header, edition), None)
    if deck is None or seats is None:
        raise BadHeader(faults)
    players, marked = seats
    me = value("me", lambda text: _me(text, players, marked), marked)
    hand: tuple[Card, ...] = value("hand", lambda text: read_cards(text, deck), ())
    table: tuple[Card, ...] = value("table", lambda text: read_cards(text, deck), ())
    if not faults:
        dealt = len(deck.cards) - len(KINDS) - len(table) - face_down
        try:
            sizes = hand_sizes or _even_hands(edition, players, dealt, hand, face_down)
            return Setup(
                edition=edition,
                deck=deck,
                players=players,
                me=me,
                hand=hand,
                hand_sizes=tuple(sizes),
                table=table,
                face_down=face_down,
                direction=direction,
                answers=answers or edition.answers,
                rivals=rivals,
                practice=practice,
            )
        except BadSetup as fault:
            faults.append(fault)
    raise BadHeader(faults, _stand_in(edition, deck, players, me or players[0]))


def write_header(setup: Setup, version: int | None = None) -> dict[str, str]:
    """A value for every key, empty where the default will do."""
    version = version or header_format(setup)
    names: Callable[[tuple[str, ...]], str] = ", ".join if version == 1 else write_names
    uneven = len(set(setup.hand_sizes)) > 1
    return {
        "format": str(version),
        "edition": setup.edition.name,
        "players": names(setup.players),
        "me": setup.me or "",
        "hand": ", ".join(setup.hand),
        "table": ", ".join(setup.table),
        **{f"{kind}s": names(cards) for kind, cards in setup.deck.kinds.items()},
        "hand sizes": ", ".join(map(str, setup.hand_sizes)) if uneven else "",
        "face down": str(setup.face_down or ""),
        "direction": "" if setup.direction == "left" else setup.direction,
        "answers": "" if setup.answers == setup.edition.answers else setup.answers,
        "rivals": setup.rivals or "",
        "practice": "" if setup.practice is None else str(setup.practice),
    }


def read_deck(header: Mapping[str, str], edition: Edition) -> Deck:
    """The edition's deck, with the lists that the header replaces."""
    version = header.get("format")
    names = read_format_1_names if version == "1" else read_names
    printed = {} if version == "2" else {folded(card): card for card in edition.deck.cards}
    lists = [
        tuple(printed.get(folded(name), name) for name in names(header.get(f"{kind}s", "")))
        or cards
        for kind, cards in edition.deck.kinds.items()
    ]
    return Deck(*lists)


def _seats(header: Mapping[str, str], edition: Edition) -> tuple[tuple[Player, ...], Player | None]:
    """The players, and the one whom their list gives as the user."""
    # The app writes a format, and a `me` line with any hand, and then the names are just names.
    is_saved = "format" in header and bool(header.get("me") or not header.get("hand"))
    if is_saved and header["format"] == "1":
        players, marked = read_format_1_names(header["players"]), None
    else:
        players, marked = read_players(header["players"])
    check_players(players, edition, saved="format" in header)
    return tuple(players), None if is_saved and folded(marked or "") in MYSELF else marked


def _me(text: str, players: tuple[Player, ...], marked: Player | None) -> Player:
    if marked and text not in players and folded(text) in MYSELF:
        return marked
    me = match_name(text if text in players else text.strip(QUOTES), players, "player")
    if marked not in (None, me):
        raise Unreadable(f"You cannot be both {me} and the “me” in the list of players.")
    return me


def _even_hands(
    edition: Edition, players: tuple[Player, ...], cards: int, hand: tuple[Card, ...], down: int
) -> tuple[int, ...]:
    seats, usual = len(players), edition.rules.face_down_for_two
    if usual and seats == 2 and hand and cards - 2 * len(hand) == usual:
        raise BadSetup(
            "hand",
            f"Two hands of {len(hand)} leave {usual} cards over. "
            f"Say where they are, as in “face down: {down + usual}”.",
        )
    if cards < seats:
        raise BadSetup("players", f"There are too few cards for {seats} players to get one each.")
    sizes = dealt_sizes(cards, seats)
    if cards % seats:
        key, remedy = (
            ("table", "Name the face-up cards in a “table:” line")
            if edition.rules.leftovers_face_up
            else ("hand sizes", f"Add a line such as “hand sizes: {', '.join(map(str, sizes))}”")
        )
        left = counted(cards % seats, "card")
        raise BadSetup(key, f"{cards} cards among {seats} players leave {left} over. {remedy}.")
    return sizes


def _stand_in(
    edition: Edition, deck: Deck, players: tuple[Player, ...], me: Player
) -> Setup | None:
    """The most lenient table with these names, at which to look for faults in the entries."""
    spare = [card for cards in deck.kinds.values() for card in cards[1:]]
    if len(spare) < len(players):
        return None
    return Setup(
        edition=edition,
        deck=deck,
        players=players,
        hand_sizes=(1,) * len(players),
        me=me,
        hand=(spare[0],),
        face_down=len(spare) - len(players),
        answers="all",
    )
