"""Whose turn it is, who is out, and whether the game has ended."""

from dataclasses import dataclass, replace
from typing import Self

from assistant.game.entries import Accusations, Entry, Pass, Question, turn_taker
from assistant.game.errors import Unreadable
from assistant.game.legality import check_entry
from assistant.game.setup import Player, Setup


@dataclass(frozen=True)
class Progress:
    setup: Setup
    last: Player | None = None  # who took the latest turn
    last_asked: bool = False  # whether that turn was a question
    out: frozenset[Player] = frozenset()
    ended: bool = False
    winner: Player | None = None

    @property
    def order(self) -> tuple[Player, ...]:
        """The players still in, starting with the one whose turn it is."""
        if self.last is None:
            seats = (self.setup.players[0], *self.setup.after(self.setup.players[0]))
        else:
            seats = (*self.setup.after(self.last), self.last)
        return () if self.ended else tuple(player for player in seats if player not in self.out)

    @property
    def turn(self) -> Player | None:
        return next(iter(self.order), None)

    @property
    def must_accuse(self) -> Player | None:
        """In a card game for two, the player whom the other's accusation has forced."""
        duel = self.setup.rules.joint_accusations and len(self.setup.players) == 2
        return self.turn if duel and self.out else None

    def turns_to_wait(self, player: Player) -> int | None:
        """How many turns pass before the player may accuse. None if they never will."""
        if player not in self.order:
            return None
        if self.setup.rules.ask_then_accuse and self.last_asked and self.last == player:
            return 0
        return self.order.index(player)

    def after(self, entry: Entry) -> Self:
        """The game one entry later. Raises Unreadable if the entry cannot come next."""
        check_entry(self.setup, entry)
        player = turn_taker(entry)
        if player is None:
            return self
        moved = replace(self, last=player, last_asked=isinstance(entry, Question))
        if entry.aside:
            return moved
        self._check_may_play(entry, player)
        return moved._judged(entry) if isinstance(entry, Accusations) else moved

    def _check_may_play(self, entry: Entry, player: Player) -> None:
        if self.ended:
            raise Unreadable("The game has already ended.")
        if self.must_accuse and not isinstance(entry, Accusations):
            raise Unreadable(f"With two players, {self.must_accuse} must now accuse too.")
        playing = [a.player for a in entry.declared] if isinstance(entry, Accusations) else [player]
        for name in playing:
            if name in self.out and not isinstance(entry, Pass):
                raise Unreadable(f"{name} accused wrongly and is out, and so can only answer.")

    def _judged(self, entry: Accusations) -> Self:
        winner = next((each.player for each in entry.declared if each.right), None)
        out = self.out | {each.player for each in entry.declared if not each.right}
        showdown = self.setup.rules.joint_accusations and len(entry.declared) > 1
        ended = winner is not None or showdown or len(out) == len(self.setup.players)
        return replace(self, out=out, ended=ended, winner=winner)
