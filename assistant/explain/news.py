"""What each entry newly proved."""

from collections.abc import Iterator
from itertools import islice, pairwise

from assistant.deduce.facts import Fact
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.sheet import Sheet, sheet_for
from assistant.explain.voice import Voice
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE


def newly_proved(before: Sheet, after: Sheet) -> list[Fact]:
    """The cards newly placed, then the cells newly crossed off that this does not account for."""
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
    for before, after in pairwise(map(sheet_for, islice(Knowledge.after_each(game), start, None))):
        if before is None or after is None:
            return
        facts = newly_proved(before, after)
        placed = [fact for fact in facts if fact.claim == "has"]
        cleared = [fact for fact in facts if fact.holder == ENVELOPE]
        yield voice.facts(placed or cleared or facts)
