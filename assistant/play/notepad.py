"""What each intent does on the main screen: making a turn, logging it, undoing and mending."""

from collections.abc import Callable
from dataclasses import replace

from assistant.game.edits import (
    commented_out,
    deleted,
    inserted,
    misfits,
    note_of,
    replaced,
    set_aside,
)
from assistant.game.entries import Accusations, Entry, Glimpse, Leaves, Pass, Question
from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.game.history import common_start
from assistant.play import words
from assistant.play.game_in_play import GameInPlay
from assistant.play.intents import (
    Command,
    Intent,
    LookAt,
    NameCard,
    Pick,
    PickPlayer,
    Refused,
    Saw,
    Say,
    Sign,
    Sketch,
    Suppose,
)
from assistant.play.privacy import overheard, visible
from assistant.play.state import Confirm, Mending, Message, Notepad, Said, State
from assistant.play.tips import Suggestion, current_advice
from assistant.play.turn import Accusing, Asking, Seeing, Turn, new_turn, turn_of, with_my_card
from assistant.play.views import Button, Text, Tone
from assistant.play.wording import MASK, told

PAUSED = "Practice waits while the screen is hidden."
LEFT_OUT = "Part of that made no sense, and was left out."
PATIENCE = 1.0  # seconds to wait for the coach, so that its advice can be taken blind
UNDO, REDO = Button("undo", Command.UNDO), Button("redo", Command.REDO)


def take(intent: Intent, state: State, play: GameInPlay) -> State:
    pad = state.pad
    match intent:
        case Say(line):
            state = state if pad.browsing and words.NOTE.match(line) else _writing(state)
            said = words.read(line, state.pad, play.game, visible(state).pad.at)
            return state.with_pad(said=said)
        case Sketch(picks, note, after):
            return _sketched(take(Say(after), state, play), picks, note)
        case Suppose(card, holder, has):
            return _suppose(state, play, Glimpse(holder, "has" if has else "lacks", (card,)))
        case Saw(card, holder, has):
            sign = Sign.HAS if has else Sign.LACKS
            return picked(_afresh(state), sign, PickPlayer(holder), NameCard(card))
        case LookAt(turn) if not pad.mending:
            return look_at(state, play, turn)
        case Command():
            return _command(intent, state, play)
    return picked(state, intent) if isinstance(intent, Pick) else state


def _command(command: Command, state: State, play: GameInPlay) -> State:
    pad, game = state.pad, play.game
    match command:
        case Command.LOG_TURN if not pad.browsing or pad.said.change:
            return _finish(state, play)
        case Command.STEP_BACK if pad.said != Said():
            return state.with_pad(said=Said())
        case Command.STEP_BACK if not pad.browsing:
            return state.with_pad(steps=pad.steps[:-1])
        case Command.CANCEL | Command.LOOK_BACK if pad.selected is not None:
            return back_in_the_game(state, play)
        case Command.CANCEL if pad.started:
            return _afresh(state)
        case Command.CANCEL | Command.END_WHAT_IF:
            return with_what_ifs(state, play, ())
        case Command.LOOK_BACK:
            return look_at(state, play, len(game.entries))
        case Command.UNDO:
            return _undo(state, play)
        case Command.REDO:
            play.undo(redo=True)
            return _reporting(back_in_the_game(state, play), game, play.game, UNDO)
        case Command.WHAT_IF:
            return picked(_afresh(state), Sign.HAS).with_pad(supposing=True)
        case Command.REVEALS | Command.LEAVES:
            return picked(_afresh(state), Sign[command.name])
        case Command.TAKE_ADVICE:
            return _take_advice(state)
        case Command.NOTE:
            note = note_of(visible(state).pad.log[_chosen(pad, changing=False)])
            return take(Say(f"note: {note}"), state, play)
        case Command.SET_ASIDE:
            at = _chosen(pad)
            return propose(state, play, set_aside(game, at, not game.entries[at].aside))
        case Command.DELETE if pad.browsing:
            return propose(state, play, deleted(game, _chosen(pad)), verb="Deleted")
        case Command.CHANGE | Command.INSERT if pad.browsing:
            return mend(state, play, replacing=command is Command.CHANGE)
        case Command.REWORD if pad.browsing:
            logged = visible(state).pad.log[_chosen(pad)].text
            state = mend(state, play, replacing=True).with_pad(steps=())
            return take(Say("" if MASK in logged else logged), state, play)
    return state


def first_turn(state: State, play: GameInPlay) -> Turn:
    game = play.game
    if play.dealer and game.progress.turn:
        return play.dealer.turn(game, game.progress.turn, Command.LOG_RIVALS in state.switched_on)
    return new_turn(game.progress)


def picked(state: State, *picks: Pick) -> State:
    """What has been said so far becomes part of the turn, and the picks go on from there."""
    state = _writing(state)
    pad, at = state.pad, visible(state).pad.at
    if pad.said.words.strip() and not pad.said.steps:
        raise Refused("Finish the words first, or clear them.")
    steps = (*pad.steps, *pad.said.steps)
    for pick in picks:
        steps += ((pad.start, *steps)[-1].pick(pick, at),)
    return state.with_pad(steps=steps, said=Said(), supposing=pad.supposing or pad.said.supposing)


def _sketched(state: State, picks: tuple[Pick, ...], note: str) -> State:
    """A pick that makes no sense is left out, and its fault is named while it is the last."""
    pad, at = state.pad, visible(state).pad.at

    def after(turn: Turn) -> Said:
        steps, hint = [turn], None
        for pick in picks:
            try:
                steps.append(steps[-1].pick(pick, at))
                hint = hint and Text(LEFT_OUT, Tone.TROUBLE)
            except Refused as refusal:
                hint = Text(str(refusal), Tone.TROUBLE)
        return Said(pad.said.words, (*pad.said.steps, *steps[1:]), hint=hint, note=note)

    said = after(pad.turn)
    if picks and pad.mending and pad.turn is pad.mending.untouched:
        answers = isinstance(picks[0], PickPlayer) or picks[0] is Sign.NOBODY
        if not (answers and len(picks) <= 2 and not said.hint):  # so it is logged afresh
            said = after(pad.steps[0])
            said = said._replace(steps=(pad.steps[0], *said.steps))
    return state.with_pad(said=said)


def _writing(state: State) -> State:
    """Out of the log, and ready for a turn."""
    if visible(state).pad.paused:
        raise Refused(PAUSED)
    return state.with_pad(selected=None, past=None) if state.pad.browsing else state


def _afresh(state: State) -> State:
    return state.with_pad(steps=(), said=Said(), supposing=False)


def _take_advice(state: State) -> State:
    if state.privacy != "open":
        raise Refused("The advice is hidden.")
    advice = current_advice(state, PATIENCE)
    if not (advice and advice.picks):
        raise Refused("There is no advice to take just now.")
    return following(state, advice)


def following(state: State, advice: Suggestion) -> State:
    return picked(_afresh(state) if advice.afresh else state, *advice.picks)


def _finish(state: State, play: GameInPlay) -> State:
    """Do what the read-back says."""
    state = state if state.pad.said.change else _writing(state)
    pad, said, at = state.pad, state.pad.said, visible(state).pad.at
    if said.fault:
        raise said.fault
    if said.change:
        return propose(state.with_pad(said=Said()), play, said.change)
    if (entry := pad.turn.entry(at)) is None:
        if pad.steps or said.steps:
            raise Refused(f"Not yet. {pad.turn.wants(at).text}")
        return state.with_pad(said=Said())
    if isinstance(entry, Question):
        entry = with_my_card(entry, pad.setup)
    entry = replace(entry, aside=said.aside, comments=entry.comments._replace(beside=said.note))
    if pad.supposing or said.supposing:
        return _suppose(_done(state), play, entry)
    if pad.mending:
        return _place(state, play, entry, pad.mending)
    play.game.progress.after(entry)
    game = play.game.then(entry)
    play.change(play.dealer.played_on(game) if play.dealer else game, bool(entry.whose_turn))
    state = _done(state)
    return state.saying(f"{LEFT_OUT} Check the last turn.", Tone.TROUBLE) if said.hint else state


def _done(state: State) -> State:
    """A question that was half picked outlasts words about something else."""
    pad = state.pad
    halfway = isinstance(pad.picked, Asking) and not pad.supposing
    elsewhere = pad.said.words and (pad.said.supposing or isinstance(pad.turn, Seeing))
    return state.with_pad(said=Said()) if halfway and elsewhere else _afresh(state)


def _suppose(state: State, play: GameInPlay, entry: Entry) -> State:
    play.game.progress.after(entry)
    state = with_what_ifs(state, play, (*state.pad.what_ifs, entry))
    return state.with_pad(supposed_in=play.game)


def with_what_ifs(state: State, play: GameInPlay, what_ifs: tuple[Entry, ...]) -> State:
    supposed = play.findings.of(play.game.then(*what_ifs)) if what_ifs else None
    return state.with_pad(what_ifs=what_ifs, supposed=supposed)


def _undo(state: State, play: GameInPlay) -> State:
    """Take back the last thing done: the line, a pick, a what if, or else a change to the log."""
    pad, game = state.pad, play.game
    if pad.said != Said() and not pad.browsing:
        return state.with_pad(said=Said())
    if pad.mending and (pad.turn is pad.mending.untouched or not pad.steps):
        return back_in_the_game(state, play)
    if pad.steps and pad.steps is not pad.older_steps and not pad.browsing:
        return state.with_pad(steps=pad.steps[:-1], supposing=pad.supposing and bool(pad.steps[1:]))
    if pad.what_ifs and pad.supposed_in == game:
        return with_what_ifs(state, play, pad.what_ifs[:-1]).saying("Took back the what if.")
    if game.entries and not (pad.undo_agreed or (play.file and play.file.remembers)):
        # What was done before the game was opened is not known, so this may not be what is meant.
        last = len(game.entries)
        state = _about(state, f"Undo again to take back turn {last}", game, last - 1, UNDO)
        return state.with_pad(undo_agreed=True)
    play.undo()
    return _reporting(back_in_the_game(state, play), game, play.game, REDO, "Took back")


def look_at(state: State, play: GameInPlay, turn: int) -> State:
    turn = max(0, min(turn, len(play.game.entries)))
    state = picked(state) if state.pad.said.steps else state
    return state.with_pad(selected=turn, past=play.findings.of(play.game.until(turn)))


def back_in_the_game(state: State, play: GameInPlay) -> State:
    pad = state.pad
    if pad.mending:
        start, steps = first_turn(state, play), pad.mending.waiting
        state = state.with_pad(start=start, steps=steps, said=Said(), mending=None)
    state = state.with_pad(said=Said()) if pad.said.change else state
    return state.with_pad(selected=None, past=None)


def mend(state: State, play: GameInPlay, replacing: bool) -> State:
    """Start from the selected turn as the screen may know it, as if it were half made."""
    pad = state.pad
    replacing = replacing and bool(pad.selected)
    at = _chosen(pad) if pad.selected or pad.dealer else 0
    progress, steps = play.game.until(at).progress, list[Turn]()
    match visible(state).pad.log[at] if replacing else None:
        case Question(asker, cards, replies) as old:
            steps = [Asking(asker, cards[:n], named=True) for n in range(len(cards) + 1)]
            heard = tuple(r._replace(card=None) if r.card == MASK else r for r in replies)
            steps.append(turn_of(old) if heard == replies else Asking(asker, cards, heard))
        case Glimpse(holder, verb) as old if holder != MASK:
            steps = [Seeing(verb, holder), turn_of(old)]
        case Accusations() as old:
            steps = [Accusing(old.whose_turn), *([turn_of(old)] if state.privacy == "open" else [])]
        case Pass(player) | Leaves(player) as old:
            steps = [Asking(player, named=True), turn_of(old)]
    waiting = pad.mending.waiting if pad.mending else (*pad.steps, *pad.said.steps)
    mending = Mending(at, replacing, progress, steps[-1] if steps else None, waiting)
    return state.with_pad(
        start=new_turn(progress), steps=tuple(steps), said=Said(), supposing=False, mending=mending
    )


def _place(state: State, play: GameInPlay, entry: Entry, mending: Mending) -> State:
    game, at = play.game, mending.at
    if state.pad.turn is mending.untouched:
        return back_in_the_game(state, play)
    if mending.replacing and not state.pad.said.words:
        entry = replace(entry, aside=game.entries[at].aside)
    game = (replaced if mending.replacing else inserted)(game, at, entry)
    for misfit in misfits(game.until(at + 1)):
        raise Unreadable(misfit.reason)
    return propose(state, play, game)


def _chosen(pad: Notepad, changing: bool = True) -> int:
    """The selected entry, or else the last, from 0."""
    count = len(pad.log) if pad.selected is None else pad.selected
    if changing and pad.dealer:
        raise Refused("A practice game keeps its own log. Undo takes back a turn.")
    if not count:
        raise Refused("There is no turn here yet.")
    return count - 1


def propose(
    state: State,
    play: GameInPlay,
    game: Game,
    verb: str = "Took out",
    then: Callable[[State], State] = lambda state: state,
) -> State:
    """Change the log and say so, asking first if other turns would no longer make sense."""
    unreadable = misfits(game)

    def go_ahead(state: State) -> State:
        old = play.game
        play.change(commented_out(game, unreadable) if unreadable else game)
        return then(_reporting(back_in_the_game(state, play), old, game, UNDO, verb))

    if not unreadable:
        return go_ahead(state)
    why = (
        *(Text(f"{told(e, game.setup)}. {why}", margin=str(turn)) for turn, e, why in unreadable),
        Text("They would leave the log, and stay in the file as notes.", Tone.STRONG),
    )
    return state.opened(
        Confirm("These turns would no longer make sense", why, "go ahead", go_ahead)
    )


def _reporting(state: State, old: Game, new: Game, offer: Button, verb: str = "Took out") -> State:
    """With a message that says how the log has changed. `verb` is for turns that have gone."""
    state = state.with_pad(older_steps=state.pad.steps if offer is UNDO else ())
    at, gone = common_start(old, new), len(old.entries) - len(new.entries)
    turns = f"turn {at + 1}" if abs(gone) < 2 else f"{abs(gone)} turns, from turn {at + 1}"
    if old.setup != new.setup:
        words = "The players or the cards have changed."
        return replace(state, message=Message(Text(words, buttons=(offer,)), words))
    if gone > 0:
        return _about(state, f"{verb} {turns}", old, at, offer)
    if at == len(new.entries):
        return state
    return _about(state, f"Put in {turns}" if gone else f"Turn {at + 1} is now", new, at, offer)


def _about(state: State, words: str, game: Game, at: int, offer: Button) -> State:
    def whole(entry: Entry) -> str:
        aside, note = " (set aside)" if entry.aside else "", note_of(entry)
        return f"{words}: {told(entry, game.setup)}{aside}.{f' “{note}”' if note else ''}"

    entry = game.entries[at]
    text = Text(whole(entry), buttons=(offer,))
    return replace(state, message=Message(text, whole(overheard(entry, game.setup.me))))
