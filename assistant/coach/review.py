"""Looking back on a game: what happened, and what the coach would have asked.

The log may have been wrong when the user acted on it. So each move is set beside the log as it
stood then, and no move is called a mistake or bad luck.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from assistant.coach.advice import advise
from assistant.coach.briefing import checking_question
from assistant.coach.claims import Claim, Wording, together
from assistant.deduce.effort import ANSWER_BUDGET, Budget, checkpoint
from assistant.deduce.timeline import sheets_through
from assistant.explain.conflict import find_conflict
from assistant.explain.evidence import weak_links
from assistant.explain.repairs import as_it_stood
from assistant.game.entries import Accusations, Glimpse, Leaves, Question
from assistant.game.errors import printable
from assistant.game.game import Game
from assistant.game.progress import Progress
from assistant.game.setup import ENVELOPE
from assistant.game.words import counted, listed

MOST_QUESTIONS, LAST_TURN = 40, 300  # that the coach is asked about: no real game has more
NO_SOLVED_AT = "This log is too hard to tell when the answer could first be known."
NO_ADVICE = "Some of your questions are left out: the coach would take too long over them."
NO_ROOMS = "Questions unlike the coach's are left out: its rooms may have been out of your reach."


class Reviewed(NamedTuple):
    turn: int  # the entry's number, from 1
    text: Wording


@dataclass(frozen=True)
class Review:
    game: Game
    verdict: Wording  # how the game went
    questions: list[Reviewed]
    gaps: tuple[str, ...]  # what is left out and why, as sentences

    def markdown(self) -> str:
        setup = self.game.setup
        parts = [
            f"# Review: {_text(self.game.title or setup.edition.title)}",
            _text(self.verdict),
            f"Players: {_text(listed(setup.players))}. {counted(len(self.game.entries), 'turn')}.",
            *self.gaps,
        ]
        if lines := [f"- Turn {turn}: {_text(text)}" for turn, text in self.questions]:
            parts += ["## Your questions", "\n".join(lines)]
        return "\n\n".join(parts) + "\n"


def review(game: Game, history: Sequence[Game] = ()) -> Review:
    """`history` holds earlier games, oldest first, for the coach to read the rivals by."""
    mine = {
        turn: entry
        for turn, entry in enumerate(game.entries, 1)
        if isinstance(entry, Question) and entry.asker == game.setup.me and not entry.aside
        if entry.heard == entry.cards
    }
    solved_at, sure, fitting = None, True, 0
    asked: list[int] = []
    countable: list[int] = []
    for fitting, sheet in enumerate(sheets_through(game)):
        if solved_at is None:
            solved_at = fitting if sheet.solution else None
            sure &= bool(sheet.solution) or sheet.marks.complete
        if (turn := fitting + 1) in mine:
            asked.append(turn)
            # The coach counts the deals again, so it is asked only where that is within the budget.
            if turn <= LAST_TURN and len(countable) < MOST_QUESTIONS and sheet.counts:
                countable.append(turn)

    lines = {turn: _beside_the_coach(game, turn, mine[turn], history) for turn in countable}
    questions = [Reviewed(turn, text) for turn, text in lines.items() if text]
    verdict = [_outcome(game), *_my_ending(game, history)]
    if fitting < len(game.entries):
        verdict += _clash(game)
    elif sure and not together(*verdict).says(Claim.MISLED):
        verdict += _proof(game, solved_at, questions)
    missing = {
        NO_SOLVED_AT: not sure,
        NO_ADVICE: countable != asked,
        NO_ROOMS: len(questions) < len(lines) and not game.setup.rules.any_two_cards,
    }
    return Review(game, together(*verdict), questions, tuple(g for g, so in missing.items() if so))


def _beside_the_coach(
    game: Game, turn: int, question: Question, history: Sequence[Game]
) -> Wording | None:
    """None if there was no advice, or if it hung on the rooms in reach."""
    checkpoint()
    then, cards = as_it_stood(game, turn - 1), question.heard
    advice = advise(then, history=history)
    advised = tuple(advice.cards)
    if advice.proven:
        check = checking_question(then, advised, cards[-1:] if len(cards) > 2 else ())
        checked = check and {*check.cards} == {*cards}
        return (Claim.CHECKED if checked else Claim.WAS_PROVEN).of(cards=cards)
    if advice.action == "accuse":
        return Claim.OR_GAMBLE.of(cards=cards, advised=advised)
    if {*advised} == {*cards}:
        return Claim.SAME_QUESTION.of(cards=cards)
    if advice.action == "ask" and game.setup.rules.any_two_cards:
        return Claim.OTHER_QUESTION.of(cards=cards, advised=advised)
    return None


def _outcome(game: Game) -> Wording:
    winner, turn = game.progress.winner, _last_turn(game)
    if not game.progress.ended:
        return Claim.UNFINISHED.of()
    if winner is None:
        return Claim.NO_WINNER.of(turn=turn)
    return Claim.WON.of(player="You" if winner == game.setup.me else winner, turn=turn)


def _my_ending(game: Game, history: Sequence[Game]) -> Iterator[Wording]:
    """How I left or accused, if I did."""
    me, winner = game.setup.me, game.progress.winner
    for turn, entry in enumerate(game.entries[: _last_turn(game)], 1):
        if isinstance(entry, Leaves) and entry.player == me and not entry.aside:
            yield Claim.LEFT.of(turn=turn)
        if not isinstance(entry, Accusations) or entry.aside:
            continue
        accusers = [each.player for each in entry.declared]
        if me not in accusers:
            continue
        _, cards, right = entry.declared[accusers.index(me)]
        then = as_it_stood(game, turn - 1)
        advice = advise(then, accusers=accusers[: accusers.index(me)], history=history)
        advised = {*advice.cards} == {*cards} and advice.action in ("accuse", "join")
        if right and winner != me:
            yield Claim.BEATEN.of(player=winner)
        elif not right and advised and advice.proven:
            yield Claim.MISLED.of(turn=turn)
            if parts := _changes(then, game):
                yield Claim.CHANGED.of(parts=parts)
        elif not right:
            yield Claim.MISSED.of(turn=turn)
        if advised and not advice.proven:
            yield Claim.SAME_GAMBLE.of()


def _changes(then: Game, now: Game) -> tuple[str, ...]:
    pairs = enumerate(zip(then.entries, now.entries, strict=False), 1)
    changed = tuple(f"turn {turn}" for turn, (old, new) in pairs if old != new)
    return changed if then.setup == now.setup else ("the set-up", *changed)


def _clash(game: Game) -> Iterator[Wording]:
    conflict = find_conflict(game)
    yield Claim.CLASH.of(headline=conflict.headline)
    if not conflict.minimal:  # the log is too hard to search again
        return
    questions = [at for at in conflict.entries if isinstance(game.entries[at], Question)]
    if len(culprits := weak_links(game, None, questions, Budget(ANSWER_BUDGET))) == 1:
        yield Claim.CULPRIT.of(turn=culprits[0] + 1)


def _proof(game: Game, solved_at: int | None, questions: list[Reviewed]) -> Iterator[Wording]:
    """When the log proved the answer and, if I lost without accusing, whether I had a chance to."""
    if solved_at is None or not _during_play(game, solved_at):
        yield Claim.NEVER_PROVED.of()
        return
    if solved_at:  # with an odd deck, the deal alone may prove it
        yield Claim.PROVED.of(turn=solved_at)
    progress, me = game.progress, game.setup.me
    if me is None or not progress.ended or me in {progress.winner, *progress.out, *progress.left}:
        return
    # On a board, I may accuse straight after the question that brought the proof.
    first = max(solved_at - 1, 0) if game.setup.rules.ask_then_accuse else solved_at
    chances = [t for t, text in questions if t > solved_at and text.says(Claim.WAS_PROVEN)]
    if chances:
        yield Claim.COULD_HAVE.of(turn=chances[0])
    elif all(entry.whose_turn != me for entry in game.entries[first:]):
        yield Claim.TOO_LATE.of()


def _during_play(game: Game, turn: int) -> bool:
    """Whether that turn was play, and neither the game's end nor a look at the cards after it."""
    if turn == 0:
        return True
    entry = game.entries[turn - 1]
    if isinstance(entry, Glimpse) and entry.holder == ENVELOPE and entry.verb != "lacks":
        later = game.entries[turn:]
        accused = [a.player for e in later if isinstance(e, Accusations) for a in e.declared]
        return game.setup.me in accused + [e.asker for e in later if isinstance(e, Question)]
    return turn < _last_turn(game) or not game.progress.ended


def _last_turn(game: Game) -> int:
    """The entry, from 1, that ended the game, or else the latest."""
    stages = accumulate(game.entries, Progress.after, initial=Progress(game.setup))
    return next((turn for turn, stage in enumerate(stages) if stage.ended), len(game.entries))


def _text(words: str) -> str:
    """Users name the players and the cards, and a name must not turn into markup."""
    return re.sub(r"[\\`*_\[\]<>|~&#$@]", r"\\\g<0>", printable(words))
