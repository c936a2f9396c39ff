"""What each entry newly proved."""

from collections.abc import Iterator
from itertools import pairwise

from assistant.deduce.facts import Fact
from assistant.deduce.sheet import Sheet
from assistant.deduce.timeline import sheets_through
from assistant.explain.voice import Voice
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE

LONGEST_NOTE = 48  # characters: two lines of the log's column
MORE = ", and more"


def newly_proved(before: Sheet, after: Sheet) -> list[Fact]:
    """The cards newly placed, the envelope's first. Then the other cards newly ruled out."""
    known = after.known
    placed = [
        Fact(holder, "has", (card,))
        for holder in reversed(known.holders)
        for card in after.held_by(holder)
        if not before.holder(card)
    ]
    solved = {card for fact in placed for card in fact.cards}
    crossed = [
        Fact(holder, "lacks", (card,))
        for holder, old, new in zip(known.holders, before.marks.may, after.marks.may, strict=True)
        for card in known.names(old & ~new)
        if card not in solved
    ]
    return placed + crossed


def news(game: Game, start: int = 0) -> Iterator[str]:
    """A short note on each entry from `start` on, until no deal fits. Empty if nothing was new."""
    voice = Voice(game.setup)
    for before, after in pairwise(sheets_through(game, start)):
        facts = [] if before.marks.may == after.marks.may else newly_proved(before, after)
        placed = [fact for fact in facts if fact.claim == "has"]
        cleared = [fact for fact in facts if fact.holder == ENVELOPE]
        yield _note(voice, placed or cleared or facts)


def _note(voice: Voice, facts: list[Fact]) -> str:
    """As many of the facts as fit, and always the first."""
    whole = voice.facts(facts)
    if len(whole) <= LONGEST_NOTE or len(facts) == 1:
        return whole
    count = 1
    while len(voice.facts(facts[: count + 1]) + MORE) <= LONGEST_NOTE:
        count += 1
    return voice.facts(facts[:count]) + MORE
