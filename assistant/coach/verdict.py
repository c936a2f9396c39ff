"""Why a game was won or lost: the turn that decided it, and whether that was luck or a choice."""

from dataclasses import dataclass

from assistant.deduce.knowledge import Knowledge
from assistant.deduce.sheet import sheet_for
from assistant.game.entries import Accusation, Accusations, Leaves, Question
from assistant.game.game import Game


def last_turn(game: Game) -> int | None:
    """The entry, from 1, that ended the game."""
    if not game.progress.ended:
        return None
    progress = game.until(0).progress
    return next(
        turn
        for turn, entry in enumerate(game.entries, 1)
        if (progress := progress.after(entry)).ended
    )


@dataclass(frozen=True)
class Verdict:
    """The wording for a log that some deal fits. Turns count from 1, and 0 is the deal."""

    game: Game
    solved_at: int | None  # the turn that proved the answer while the game was still on
    coach_guessed: int | None  # the first turn of mine in which the coach would have guessed right

    def __str__(self) -> str:
        me = self.game.setup.me
        for turn, entry in enumerate(self.game.entries[: last_turn(self.game)], 1):
            if isinstance(entry, Leaves) and entry.player == me and not entry.aside:
                return f"You left in turn {turn}. {outcome(self.game)}"
            if isinstance(entry, Accusations) and not entry.aside:
                for accusation in (each for each in entry.declared if each.player == me):
                    return self._after_accusing(turn, entry, accusation)
        if me is None or not self.game.progress.ended:
            proof = "No turn of play proved the answer" if self.solved_at is None else self._proof
            return f"{outcome(self.game)} {proof}{' to someone watching' * (me is None)}."
        return f"{outcome(self.game)} {self._without_accusing()}"

    def _after_accusing(self, turn: int, entry: Accusations, mine: Accusation) -> str:
        progress, proven = self.game.progress, self.solved_at is not None and self.solved_at < turn
        if mine.right and progress.winner != mine.player:
            first = f"You were right in turn {turn}, but {progress.winner} accused first."
            return f"{first} {self._missed_chance(turn) or 'That was bad luck.'}"
        if not proven:
            return self._after_guessing(turn, entry, mine)
        if mine.right:
            return f"You won in turn {turn}, with a proof and not a guess. {self._credit()}"
        if mine.cards:
            return f"You lost in turn {turn}. {self._proof}, but you chose other cards."
        return (
            f"You lost in turn {turn} with a wrong accusation. {self._proof}, so you chose other "
            "cards or a turn was logged wrong."
        )

    def _after_guessing(self, turn: int, entry: Accusations, mine: Accusation) -> str:
        before = self.game.until(turn - 1)
        sheet = sheet_for(Knowledge.of_game(before))
        odds = {frozenset(cards): odds for cards, odds in (sheet and sheet.envelopes) or []}
        chance = odds.get(frozenset(mine.cards), 0) if odds and mine.cards else None
        setup = self.game.setup
        duel = setup.rules.joint_accusations and len(setup.players) == 2
        forced = before.progress.must_accuse or (duel and entry.declared[0] != mine)

        result = f"You {'won' if mine.right else 'lost'} on a guess in turn {turn}."
        choice = "You had to guess" if forced else "Guessing was your choice"
        if chance is None:
            return f"{result} {choice}, and the rest was luck."
        if chance == 0:
            return f"{result} {choice}, and the log had already ruled out the cards that you chose."
        if chance > 0.5:
            luck = "the odds were with you" if mine.right else "it was bad luck: the odds were good"
        elif mine.right:
            luck = "being right was luck"
        else:
            luck = "the odds were even" if chance == 0.5 else "the odds were against you"
        return f"{result} {choice}, and {luck}."

    def _without_accusing(self) -> str:
        if missed := self._missed_chance(last_turn(self.game) or 0):
            return missed
        if self.solved_at is not None:
            return f"{self._proof}, but it was bad luck that your turn didn't come in time."
        if self.coach_guessed:
            return (
                f"You chose to play on in turn {self.coach_guessed}, when the coach's guess would "
                "have won."
            )
        return "You had no proof by then, so you passed up no sure win: call it bad luck."

    def _missed_chance(self, end: int) -> str:
        """The first turn, up to `end`, in which I could have won with the proven answer."""
        if self.solved_at is None:
            return ""
        setup = self.game.setup
        for turn, entry in enumerate(self.game.entries[:end], 1):
            if turn == self.solved_at:
                could = setup.rules.ask_then_accuse and entry.whose_turn == setup.me
            elif isinstance(entry, Accusations):
                all_wrong = not any(each.right for each in entry.declared)
                could = setup.rules.joint_accusations and all_wrong
            else:
                could = entry.whose_turn == setup.me
            if could and turn >= self.solved_at and not entry.aside:
                return f"The answer was proven, but you chose not to accuse in turn {turn}."
        return ""

    def _credit(self) -> str:
        """Who or what brought the proof."""
        if not self.solved_at:
            return "By luck, the deal alone proved the answer."
        turn, entry = self.solved_at, self.game.entries[self.solved_at - 1]
        if entry.whose_turn == self.game.setup.me:
            return f"The question that you chose in turn {turn} proved the answer."
        if entry.whose_turn is None:
            return f"What you found out in turn {turn} proved the answer, with a bit of luck."
        what = "question" if isinstance(entry, Question) else "wrong accusation"
        return f"By luck, {entry.whose_turn}'s {what} in turn {turn} proved the answer."

    @property
    def _proof(self) -> str:
        return f"{f'Turn {self.solved_at}' if self.solved_at else 'The deal'} proved the answer"


def outcome(game: Game) -> str:
    """Who won, as a sentence."""
    winner, turn = game.progress.winner, last_turn(game)
    if turn is None:
        return "The log doesn't say who won."
    if winner is None:
        return f"The game ended in turn {turn} with no winner."
    return f"{'You' if winner == game.setup.me else winner} won in turn {turn}."
