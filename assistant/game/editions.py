"""The editions, read from editions.toml."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from assistant.game.deck import KINDS, Deck


@dataclass(frozen=True)
class Rules:
    any_two_cards: bool  # otherwise a question names one card of each kind
    joint_accusations: bool  # others may join one; with two players, the other must
    ask_then_accuse: bool  # both in one turn
    leftovers_face_up: bool  # otherwise every card is dealt, and hands may be uneven
    face_down_for_two: int  # cards put aside unseen in a game for two

    @property
    def question_size(self) -> int:
        return 2 if self.any_two_cards else len(KINDS)


@dataclass(frozen=True)
class Edition:
    name: str
    title: str
    rules: Rules
    players: range
    deck: Deck
    answers: str  # who shows a card by default: the "first" who can, or "all"


def _read_editions() -> dict[str, Edition]:
    data = tomllib.loads(files("assistant.game").joinpath("editions.toml").read_text("utf-8"))
    rows: dict[str, dict[str, Any]] = {}
    for name, row in data["editions"].items():
        rows[name] = rows[row["like"]] | row if "like" in row else row
    return {
        name: Edition(
            name=name,
            title=row["title"],
            rules=Rules(**data["rules"][row["rules"]]),
            players=range(row["players"][0], row["players"][1] + 1),
            deck=Deck(*(tuple(row[f"{kind}s"]) for kind in KINDS)),
            answers=row.get("answers", "first"),
        )
        for name, row in rows.items()
    }


EDITIONS = _read_editions()
