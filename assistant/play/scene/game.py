"""The main screen. It starts as what the whole table knows, and privacy decides what is added."""

from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.explain.voice import Voice
from assistant.game.words import listed
from assistant.play.actions import Do
from assistant.play.analysis import Analysis
from assistant.play.notepad import Notepad
from assistant.play.privacy import Privacy
from assistant.play.scene.banner import discreet_banner, open_banner, public_banner
from assistant.play.scene.lessons import lesson
from assistant.play.scene.prompt import prompt_view
from assistant.play.scene.sheet import discreet_sheet, open_sheet, public_sheet
from assistant.play.scene.tips import tip_view
from assistant.play.study import OpenShow, Study
from assistant.play.telling import told
from assistant.play.views import Button, GameView, LogLine, RivalView, Text, Tone

if TYPE_CHECKING:
    from assistant.play.window import Window


def game_view(window: "Window", notepad: Notepad) -> GameView:
    reading = notepad.prompt.read()
    view = GameView(
        banner=public_banner(window, notepad),
        sheet=public_sheet(notepad, reading),
        log=tuple(window.play.study.overheard),
        selected=notepad.lookback.selected,
        prompt=prompt_view(window, notepad, reading),
        face_up=notepad.game.setup.table,
        notices=_file_warning(window),
    )
    if window.privacy is Privacy.HIDDEN:
        return view
    study = notepad.study
    analysis = window.need(study.analysis, at_once=True) or study.quick
    if analysis.sheet and not notepad.lookback.past:
        notepad.note_alert(bool(analysis.solution) and not study.game.progress.ended)
    if window.privacy is Privacy.DISCREET:
        banner = discreet_banner(view.banner, notepad, analysis)
        return replace(view, banner=banner, sheet=discreet_sheet(view.sheet, analysis))

    shows, voice = [*study.open_shows(analysis)], Voice(study.game.setup)
    supposed, what_if = _what_if(window, notepad, analysis)
    coached = window.play.preferences.advice and analysis.trusted and not notepad.lookback.past
    briefing = window.need(window.play.briefing) if coached else None
    if briefing and window.play.preferences.history:
        window.need(window.play.earlier)
    return replace(
        view,
        banner=open_banner(view.banner, window, notepad, analysis, briefing),
        sheet=open_sheet(view.sheet, analysis, shows, supposed),
        notices=view.notices + what_if,
        hand=study.game.setup.hand,
        lesson=lesson(notepad, reading.draft, analysis),
        tip=tip_view(notepad, reading, briefing) if coached else None,
        rivals=() if notepad.lookback.past else _rivals(window, bool(coached)),
        shows=tuple(
            Text(f"{voice.does(holder, 'has')} {voice.cards(cards, 'or')}", margin=marker)
            for holder, cards, marker, _ in shows
        ),
        log=_log(window, window.play.study, shows),
    )


def _file_warning(window: "Window") -> tuple[Text, ...]:
    file = window.play.file
    if not (file and file.warning):
        return ()
    remedy = (
        () if file.saved or window.remote else (Button("save elsewhere", Do.SAVE_AS, "ctrl+s"),)
    )
    return (Text(file.warning, Tone.TROUBLE, buttons=remedy),)


def _what_if(
    window: "Window", notepad: Notepad, real: Analysis
) -> tuple[Analysis | None, tuple[Text, ...]]:
    what_if, setup = notepad.what_if, notepad.game.setup
    if not what_if.entries or notepad.lookback.past:
        return None, ()
    supposed = window.need(what_if.analysis, at_once=True) if real.trusted else None
    if supposed is None:
        outcome = "Fix the clash first." if real.clashes else "⋯"
    elif supposed.clashes:
        supposed, outcome = None, f"That can't be. {window.need(what_if.why_not) or ''}"
    elif found := [card for card in supposed.solved if card not in real.solved]:
        outcome = f"Then {listed(found)} would be in the envelope."
    else:
        outcome = f"{'Dashed marks' if window.remote else 'Marks in ( )'} would follow."
    asked = listed(told(entry, setup) for entry in what_if.entries)
    clear = Button("clear", Do.CLEAR_WHAT_IF, "escape")
    return supposed, (Text(f"What if {asked}? {outcome}".strip(), Tone.WHAT_IF, buttons=(clear,)),)


def _rivals(window: "Window", coached: bool) -> tuple[RivalView, ...]:
    """Until the coach has caught up, what it thought a turn ago stands, so that nothing jumps."""
    play, seen = window.play, window.need(window.play.study.seen, at_once=True) or {}
    latest = play.latest_briefing if coached else None
    rivals = {rival.player: rival for rival in latest.rivals} if latest else {}
    views = []
    for player, cards in seen.items():
        saw = f"saw your {listed(cards)}" if cards else ""
        if rival := rivals.get(player):
            views.append(
                RivalView(player, rival.closeness, rival.standing, rival.warning, saw, rival.habits)
            )
        elif saw:
            views.append(RivalView(player, None, "", False, saw))
    return tuple(views)


def _log(window: "Window", study: Study, shows: list[OpenShow]) -> tuple[LogLine, ...]:
    window.need(study.news, at_once=len(study.told) - len(study.with_news) == 1)
    lines = study.with_news[:]
    lines += study.told[len(lines) :]
    for show in shows:
        for at in show.entries:
            lines[at] = lines[at]._replace(shows=lines[at].shows + show.marker)
    return tuple(lines)
