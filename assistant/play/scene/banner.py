"""The top of the screen: the alert, a clash, or else how far the case has come."""

from typing import TYPE_CHECKING

from assistant.game.progress import Progress
from assistant.game.setup import ENVELOPE
from assistant.game.words import counted, listed, percent
from assistant.play.actions import Do
from assistant.play.analysis import Analysis
from assistant.play.telling import kind_name
from assistant.play.views import Banner, Button, Text, Tone

if TYPE_CHECKING:
    from assistant.coach.briefing import Briefing
    from assistant.play.notepad import Notepad
    from assistant.play.window import Window

WHY = Button("why", Do.WHY, "=")
FIX = Button("fix it", Do.REPAIR, "ctrl+r")


def outcome(progress: Progress) -> str:
    if progress.winner is None:
        return "Nobody won."
    return "You won!" if progress.winner == progress.setup.me else f"{progress.winner} won."


def public_banner(window: "Window", notepad: "Notepad") -> Banner:
    game, selected = notepad.game, notepad.lookback.selected
    show = Button("show", Do.SHOW, "space") if window.hidden else Button("peek", Do.PEEK, ";")
    said = outcome(game.progress) if game.progress.ended else "Your secrets are hidden."
    detail = Text(said, Tone.QUIET, buttons=(show,))
    if selected is not None:
        return Banner("past", f"◀ After turn {selected}" if selected else "◀ Before turn 1", detail)
    name = "Practice" if window.play.practice else game.setup.edition.title
    return Banner(
        "plain",
        f"{name} · {'over' if game.progress.ended else f'turn {len(game.entries) + 1}'}",
        detail,
    )


def discreet_banner(banner: Banner, notepad: "Notepad", analysis: Analysis) -> Banner:
    if analysis.clashes:
        return banner._replace(detail=banner.detail._replace(text="Some turns clash."))
    return banner._replace(title=banner.title.replace("·", "•")) if notepad.alerting else banner


def open_banner(
    banner: Banner,
    window: "Window",
    notepad: "Notepad",
    analysis: Analysis,
    briefing: "Briefing | None",
) -> Banner:
    study, progress = notepad.study, notepad.study.game.progress
    if analysis.clashes:
        conflict = window.need(study.conflict, at_once=True)
        since = f"turn {analysis.fits_until}" if analysis.fits_until else "the deal"
        detail = Text(conflict.cause if conflict else "⋯", buttons=(FIX,))
        clash = Banner("clash", f"⚠ Some turns clash. The sheet stops at {since}.", detail)
        return banner._replace(detail=detail) if notepad.lookback.past else clash
    if analysis.solution and not (progress.ended or notepad.lookback.past):
        return _alert(window, notepad, analysis.solution)
    guess = None
    if analysis.solution:
        guess = Text(f"★ {', '.join(analysis.solution)}", Tone.PROVEN)
    elif briefing and briefing.guess:
        guess = Text(
            f"Best guess: {', '.join(briefing.guess.cards)} ~{percent(briefing.guess.chance)}%",
            Tone.GUESS,
        )
    elif (
        (briefing or not window.play.preferences.advice or notepad.lookback.past)
        and analysis.sheet
        and analysis.sheet.envelopes
    ):
        cards, odds = analysis.sheet.envelopes[0]
        guess = Text(f"Best guess: {', '.join(cards)} {percent(odds)}%", Tone.GUESS)
    detail = _standing(analysis, progress)
    why = Text(briefing.disagreement, Tone.GUESS) if briefing and briefing.disagreement else None
    just_solved = analysis.before and analysis.before.held_by(ENVELOPE) != analysis.solved
    if why and not (just_solved or progress.ended):  # the sheet needs the row more than old news
        detail, why = why, None
    return banner._replace(detail=detail, guess=guess, why=why)


def _standing(analysis: Analysis, progress: Progress) -> Text:
    sheet = analysis.sheet
    if progress.ended:
        return Text(outcome(progress), Tone.STRONG)
    if sheet is None:
        return Text("⋯ Working. The marks so far are proven.", Tone.QUIET)
    if sheet.envelopes is None:
        more = "" if sheet.marks.complete else ", but some may be missing"
        return Text(f"There are too many deals to count. The marks are proven{more}.")
    if analysis.solved:
        kinds = listed(kind_name(progress.setup.deck.kind_of[card]) for card in analysis.solved)
        return Text(f"★ Solved the {kinds}: {listed(analysis.solved)}", Tone.PROVEN, buttons=(WHY,))
    return Text(f"{counted(len(sheet.envelopes), 'envelope')} still possible", Tone.QUIET)


def _alert(window: "Window", notepad: "Notepad", solution: tuple[str, ...]) -> Banner:
    game, cards = notepad.game, ", ".join(solution)
    wait = game.progress.turns_to_wait(game.setup.me) if game.setup.me else None
    if wait is None:
        title = f"★ The envelope is known: {cards}"
        when = "You are out, and cannot accuse." if game.setup.me else "You are watching."
    else:
        title = f"★ Ready to accuse: {cards}"
        when = f"Wait {counted(wait, 'turn')} for yours." if wait else "You may accuse now."
        if wait and game.setup.rules.joint_accusations:
            when += " If anyone accuses, accuse too."
    safety = window.need(notepad.study.safety)
    return Banner(
        "alert", title, Text(f"{when} {safety.verdict if safety else ''}".strip(), buttons=(WHY,))
    )
