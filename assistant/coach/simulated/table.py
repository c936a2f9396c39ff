"""A whole simulated game, played by the rules."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from assistant.coach.simulated.deal import Deal, as_seen_by
from assistant.coach.simulated.person import Move, Seat
from assistant.game.deck import Card
from assistant.game.entries import Accusation, Accusations
from assistant.game.game import Game
from assistant.game.setup import Player

MOST_TURNS = 1000  # rivals who always bluff may never finish


class Played(NamedTuple):
    logs: dict[Player, Game]  # as each seat saw it
    accusations: dict[Player, Move]
    winner: Player | None


def play(deal: Deal, seats: Mapping[Player, Seat], watched: Player | None = None) -> Played:
    """Play to the end, or until the `watched` player has accused."""
    logs = {player: Game(deal.seat(player)) for player in seats}
    rules, first = deal.setup.rules, deal.setup.players[0]
    accusations: dict[Player, Move] = {}

    def show(asker: Player, player: Player, held: tuple[Card, ...]) -> Card:
        return held[0] if len(held) == 1 else seats[player].show(logs[player], asker, held)

    for _ in range(MOST_TURNS):
        if (player := logs[first].progress.turn) is None or watched in accusations:
            break
        move: Move | None = seats[player].move(logs[player])
        if move and not move.accuses:
            turn = deal.answer(player, move.cards, partial(show, player))
            logs = {seat: log.then(as_seen_by(seat, turn)) for seat, log in logs.items()}
            move = seats[player].accusation(logs[player]) if rules.ask_then_accuse else None
        if move:
            declared = {player: move}
            for other in logs[first].progress.order[1:] if rules.joint_accusations else ():
                if joined := seats[other].join(logs[other], list(declared)):
                    declared[other] = joined
            accusations |= declared
            named = [(accuser, move.cards) for accuser, move in declared.items()]
            logs = {seat: log.then(verdicts(deal, named, seat)) for seat, log in logs.items()}
    return Played(logs, accusations, logs[first].progress.winner)


def verdicts(
    deal: Deal, named: Sequence[tuple[Player, tuple[Card, ...]]], witness: Player
) -> Accusations:
    """The accusations as the witness sees them: in the card game, a lone miss stays face down."""
    declared = [Accusation(player, cards, deal.is_envelope(cards)) for player, cards in named]
    [(accuser, _, right), *others] = declared
    if deal.setup.rules.joint_accusations and not (others or right or accuser == witness):
        declared = [Accusation(accuser, (), False)]
    return Accusations(tuple(declared))
