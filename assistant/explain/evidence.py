"""The fewest entries that prove something."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from assistant.deduce.facts import Fact, entry_facts
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import fits
from assistant.game.game import Game

T = TypeVar("T")


def denial(claim: Fact) -> Fact:
    """The opposite of a "has" or a "lacks"."""
    return claim._replace(claim="lacks one of" if claim.claim == "has" else "has one of")


def knowing(known: Knowledge, game: Game, entries: Sequence[int]) -> Knowledge:
    """The knowledge with those entries added. Entries are counted from 0."""
    return known.learn(f for at in entries for f in entry_facts(game.setup, game.entries[at]))


def evidence(game: Game, claim: Fact | None = None) -> list[int]:
    """Entries that prove the claim, or a contradiction, and of which none can be dropped."""
    start = Knowledge.of_setup(game.setup).learn([denial(claim)] if claim else [])
    telling = [at for at, entry in enumerate(game.entries) if entry_facts(game.setup, entry)]
    return irreducible(telling, start, lambda known, some: knowing(known, game, some))


def irreducible(
    items: list[T], known: Knowledge, learn: Callable[[Knowledge, list[T]], Knowledge]
) -> list[T]:
    """Of items that together leave no deal, a part that does so with none to spare.

    This is Junker's QuickXplain: halving keeps it quick on long logs, and it favours early items.
    """

    def needed(items: list[T], known: Knowledge, grown: bool) -> list[T]:
        if grown and not fits(known):
            return []
        if len(items) <= 1:
            return items
        early, late = items[: len(items) // 2], items[len(items) // 2 :]
        late = needed(late, learn(known, early), True)
        return needed(early, learn(known, late), bool(late)) + late

    return needed(items, known, True)


def weak_links(game: Game, claim: Fact) -> list[int]:
    """The entries without any one of which the claim would be unproven."""
    start = Knowledge.of_setup(game.setup).learn([denial(claim)])
    return [at for at in evidence(game, claim) if fits(knowing(start, game, all_but(game, at)))]


def all_but(game: Game, entry: int) -> list[int]:
    return [at for at in range(len(game.entries)) if at != entry]
