"""The view of the main screen. While hidden it has no findings, and so draws none."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from assistant.explain.voice import Voice
from assistant.game.deck import Card
from assistant.game.edits import note_of
from assistant.game.entries import BLANK, Accusations, Comments, Entry, Glimpse, Question
from assistant.game.picks import Sign
from assistant.game.setup import ENVELOPE, FACE_DOWN, Holder, Setup
from assistant.game.words import counted, listed, percent
from assistant.play.findings import Analysis, Findings, OpenShow
from assistant.play.intents import Command, Refused
from assistant.play.modes import Mending, Noticing
from assistant.play.notepad import PAUSED
from assistant.play.practice import PracticeTurn
from assistant.play.state import BACK, Message, Notepad, State
from assistant.play.tips import current_advice
from assistant.play.turn import label, wants
from assistant.play.views import (
    Banner,
    Button,
    Cell,
    Column,
    GameView,
    LogLine,
    Mark,
    Prompt,
    Row,
    SheetView,
    Text,
    Tone,
)
from assistant.play.wording import kind_name, outcome, told

WHY, FIX = Button("why", Command.WHY), Button("fix it", Command.FIX)
CHANGE, INSERT = Button("change", Command.CHANGE), Button("add before", Command.INSERT)
DELETE, NOTE = Button("delete", Command.DELETE), Button("note", Command.NOTE)


def game_view(state: State) -> GameView:
    pad, setup = state.pad, state.pad.setup
    view = GameView(
        banner=_plain_banner(state),
        sheet=_blank_sheet(pad),
        log=_log(pad.log, setup),
        selected=pad.selected,
        prompt=prompt_view(state),
        notices=(pad.file_warning,) if pad.file_warning else (),
        hand=setup.hand,
        face_up=setup.table,
    )
    return _with_findings(view, state, pad.findings) if pad.findings else view


def _with_findings(view: GameView, state: State, findings: Findings) -> GameView:
    pad, shown = state.pad, state.pad.past or findings
    analysis, voice = shown.analysis(), Voice(pad.setup)
    if pad.started and pad.selected is None and (entry := pad.turn.entry(pad.at)):
        findings.prepare(entry)
    shows = [*shown.open_shows(analysis)]
    supposed, what_if = _what_if(pad, analysis)
    conflict = shown.conflict() if analysis.clashes else None
    banner = _banner(view.banner, pad, analysis, conflict.headline if conflict else "⋯")
    log = [*view.log]
    for at, news in enumerate(findings.news()):
        if news and news != log[at].text:
            log[at] = log[at]._replace(news=news)
    for at, marker in ((at, show.marker) for show in shows for at in show.entries):
        log[at] = log[at]._replace(shows=log[at].shows + marker)
    for at in conflict.entries if conflict else ():
        log[at] = log[at]._replace(clashes=True)
    advice, take = current_advice(state), Button("take it", Command.TAKE_ADVICE)
    return view._replace(
        banner=banner,
        sheet=_marked(view.sheet, analysis, shows, supposed),
        log=tuple(log),
        notices=view.notices + what_if,
        lesson=pad.turn.lesson() if isinstance(pad.turn, PracticeTurn) and not pad.past else "",
        tip=advice and advice.tip._replace(take=take if advice.picks else None),
        warning="" if pad.past else _warning(state, findings, analysis),
        shows=tuple(
            Text(f"{voice.does(holder, 'has')} {voice.cards(cards, 'or')}", margin=marker)
            for holder, cards, marker, _ in shows
        ),
    )


def _log(entries: tuple[Entry, ...], setup: Setup) -> tuple[LogLine, ...]:
    line = _log_lines(setup)
    return tuple(line(turn, entry, entry.comments) for turn, entry in enumerate(entries, 1))


@lru_cache(maxsize=4)
def _log_lines(setup: Setup) -> Callable[[int, Entry, Comments], LogLine]:
    """Remembered, so that a key costs little more in a long log. Equal entries differ in notes."""

    @lru_cache(maxsize=6000)
    def line(turn: int, entry: Entry, _: Comments) -> LogLine:
        return LogLine(turn, told(entry, setup), entry.aside, note_of(entry))

    return line


def _warning(state: State, findings: Findings, analysis: Analysis) -> str:
    pad, until = state.pad, analysis.fits_until
    if analysis.clashes:
        return f"The sheet stops at {f'turn {until}' if until else 'the deal'}."
    coached = Command.COACH in state.switched_on and analysis.trusted and not pad.progress.ended
    briefing = findings.briefing(pad.rooms, pad.earlier) if coached else None
    close = [rival.player for rival in briefing.rivals if rival.warning] if briefing else []
    return f"{listed(close)} may accuse soon." if close else ""


def _what_if(pad: Notepad, real: Analysis) -> tuple[Analysis | None, tuple[Text, ...]]:
    if not pad.supposed or pad.past:
        return None, ()
    supposed = pad.supposed.analysis() if real.trusted else None
    if not (supposed and supposed.sheet):
        supposed, result = None, "Fix the clash first." if real.clashes else "⋯"
    elif supposed.clashes:
        conflict = pad.supposed.conflict(logged=len(pad.log))
        supposed, result = None, f"That can't be. {conflict.cause if conflict else ''}"
    elif found := [card for card in supposed.solved if card not in real.solved]:
        result = f"Then {listed(found)} would be in the envelope."
    else:
        result = "The sheet shows what would follow."
    asked = listed(told(entry, pad.setup) for entry in pad.what_ifs)
    stop = Button("end what if", Command.END_WHAT_IF)
    return supposed, (Text(f"What if {asked}? {result}".strip(), Tone.WHAT_IF, buttons=(stop,)),)


# The banner


def _plain_banner(state: State) -> Banner:
    pad = state.pad
    said = "Some turns clash." if state.signal == "clash" else "Your secrets are hidden."
    detail = state.veil(outcome(pad.progress) if pad.progress.ended else said)
    if pad.selected is not None:
        return Banner("past", f"After turn {pad.selected}" if pad.selected else "The deal", detail)
    name = "Clue" if pad.setup.practice is None else "Practice"
    stage = "over" if pad.progress.ended else f"turn {len(pad.log) + 1}"
    return Banner("plain", f"{name} {'•' if state.signal == 'solved' else '·'} {stage}", detail)


def _banner(plain: Banner, pad: Notepad, analysis: Analysis, clash: str) -> Banner:
    if analysis.clashes:
        if pad.past:
            return plain._replace(detail=Text(clash, Tone.TROUBLE, buttons=(FIX,)))
        return Banner("clash", clash, Text("", buttons=(FIX,)))
    if pad.progress.ended and not pad.past:
        return plain._replace(detail=Text(outcome(pad.progress), Tone.STRONG))
    if analysis.solution and not pad.past:
        return _alert(pad, analysis.solution)
    return plain._replace(detail=_progress(analysis, pad.setup))


def _progress(analysis: Analysis, setup: Setup) -> Text:
    if analysis.sheet is None:
        return Text("⋯ Working. The marks so far are proven.", Tone.QUIET)
    if analysis.sheet.count is None and not analysis.solution:
        more = "" if analysis.sheet.marks.complete else ", but some may be missing"
        return Text(f"There are too many deals to count. The marks are proven{more}.")
    parts = []
    for kind, cards in setup.deck.kinds.items():
        left = [card for card in cards if analysis.odds[card][ENVELOPE] != 0]
        parts.append(f"{kind_name(kind).title()}: {f'{len(left)} left' if left[1:] else left[0]}.")
    return Text(" ".join(parts))


def _alert(pad: Notepad, solution: tuple[Card, ...]) -> Banner:
    me, title = pad.setup.me, "Ready to accuse"
    wait = pad.progress.turns_to_wait(me) if me else None
    when = f"Wait {counted(wait, 'turn')} for yours." if wait else "You may accuse now."
    if wait is None:
        title, when = "The envelope is known", "You are out of the game." if me else ""
    elif wait and pad.setup.rules.joint_accusations:
        when += " If anyone accuses, accuse too."
    safety = pad.findings and pad.findings.safety(solution)
    detail = Text(f"{when} {safety.verdict if safety else ''}".strip(), buttons=(WHY,))
    return Banner("alert", title, detail, solution)


def readiness(state: State) -> State:
    """The answer to "can I accuse yet?"."""
    pad = state.pad
    if state.privacy != "open" or not pad.findings:
        raise Refused("That is hidden.")
    analysis = pad.findings.analysis()
    if pad.progress.ended:
        words = "The game is over."
    elif analysis.solution:
        alert = _alert(pad, analysis.solution)
        words = f"{alert.title}: {listed(alert.cards)}. {alert.detail.text}"
    else:
        words = f"The answer is not proven yet. {_progress(analysis, pad.setup).text}"
    return replace(state, message=Message(Text(words), "That is hidden."))


# The sheet


def _blank_sheet(pad: Notepad) -> SheetView:
    setup, progress = pad.setup, pad.progress
    sketch = None if pad.browsing or pad.paused else pad.turn.sketch(pad.at)
    cards, holders = _picked(sketch)
    turn = progress.turn if pad.selected is None else None
    if sketch and (pad.started or pad.selected is not None):
        turn = sketch.whose_turn or turn  # as the read-back has it
    columns = [
        Column(
            player,
            "You" if player == setup.me else player,
            "player",
            turn=player == turn,
            out=player in progress.out | progress.left,
            picked=player in holders,
        )
        for player in setup.seats
    ]
    if setup.face_down:
        columns.append(Column(FACE_DOWN, "Face down", "face down", picked=FACE_DOWN in holders))
    columns.append(Column(ENVELOPE, "Envelope", "envelope", picked=ENVELOPE in holders))
    hands = (Cell(Mark.HIDDEN),) * (len(columns) - 1)
    rows = (
        Row(
            card,
            kind_name(kind),
            card in cards,
            (*hands, Cell(Mark.FACE_UP if card in setup.table else Mark.HIDDEN)),
        )
        for card, kind in setup.deck.kind_of.items()
    )
    unasked = (kind for kind, all_of in setup.deck.kinds.items() if not {*all_of} & {*cards})
    one_of_each = isinstance(sketch, Question) and not setup.rules.any_two_cards
    wanted = kind_name(next(unasked, "")) if one_of_each else ""
    return SheetView(tuple(columns), tuple(rows), wanted)


def _picked(sketch: Entry | None) -> tuple[tuple[Card, ...], tuple[Holder, ...]]:
    match sketch:
        case Question():
            return sketch.heard, tuple(show.player for show in sketch.shows)
        case Glimpse():
            return sketch.cards, (sketch.holder,)
        case Accusations(declared=[*_, last]):
            return last.cards, (last.player,)
    return (), ()


def _marked(
    sheet: SheetView, analysis: Analysis, shows: list[OpenShow], supposed: Analysis | None
) -> SheetView:
    before, markers = analysis.before, dict[tuple[Holder, Card], str]()
    for holder, cards, marker, _ in shows:
        markers |= {(holder, card): markers.get((holder, card), "") + marker for card in cards}

    def cell(holder: Holder, card: Card) -> Cell:
        odds = analysis.odds[card][holder]
        if odds == 1 and holder == ENVELOPE and not analysis.trusted:
            return Cell(Mark.OPEN)  # a star is as good as the alert
        if odds in (0, 1):
            new = bool(before and before.may_hold(holder, card) and not before.holder(card))
            return Cell(Mark.HAS if odds else Mark.HAS_NOT, new=new)
        if supposed and (odds := supposed.odds[card][holder]) in (0, 1):
            return Cell(Mark.HAS if odds else Mark.HAS_NOT, supposed=True)
        share = None if odds is None else percent(odds)
        return Cell(Mark.OPEN, share, markers.get((holder, card), ""), supposed=bool(supposed))

    def marked(row: Row) -> Row:
        pairs = zip(sheet.columns, row.cells, strict=True)
        cells = (old if old.mark is Mark.FACE_UP else cell(c.holder, row.card) for c, old in pairs)
        return row._replace(cells=tuple(cells))

    return sheet._replace(rows=tuple(map(marked, sheet.rows)))


# The prompt


def prompt_view(state: State) -> Prompt:
    pad, said = state.pad, state.pad.said
    if idle := None if said.words else _idle_prompt(pad):
        return idle
    entry = None if said.fault else pad.turn.entry(pad.at)
    sketch = pad.turn.sketch(pad.at)
    meaning, verb, hint = told(sketch, pad.setup), label(pad.turn), wants(pad.turn, pad.at)
    if said.hint:
        hint = said.hint if said.words else said.hint._replace(buttons=hint.buttons)
    if pad.supposing or said.supposing:
        meaning, verb = f"What if {meaning.removeprefix('You note ')}?", "try it"
    elif isinstance(entry, Question) and pad.setup.me in entry.passers(pad.setup):
        # The commonest slip, which needs no solver and so can be named before it is logged.
        for card in (card for card in entry.heard if card in pad.setup.hand):
            hint = Text(f"That has you say no, but you have {card}.", Tone.TROUBLE)
    meaning = f"{said.meaning or meaning}  {said.note}".strip()
    if isinstance(pad.mode, Mending):
        meaning = f"{'Change' if pad.mode.replacing else 'New'} turn {pad.mode.at + 1}: {meaning}"
    if isinstance(pad.mode, Mending | Noticing):
        hint = hint._replace(buttons=(*hint.buttons, Button("cancel", Command.CANCEL)))
    if said.intent or said.change:
        hint, verb = Text(""), "do it"
    ready = entry or said.intent or said.change
    finish = Button(verb, Command.LOG_TURN, main=True) if ready else None
    example = "" if pad.started or pad.dealer else _example(pad)
    asker = None
    if isinstance(sketch, Question) and sketch.asker != BLANK and not (said.meaning or pad.dealer):
        asker = Button("You" if sketch.asker == pad.setup.me else sketch.asker, Sign.ASKER)
    return Prompt(meaning, hint, finish, said.words, pad.started, example=example, asker=asker)


def _idle_prompt(pad: Notepad) -> Prompt | None:
    buttons: tuple[Button, ...]
    if pad.browsing:
        real = pad.setup.practice is None
        aside = pad.selected and pad.log[pad.selected - 1].aside
        leave = Button("take back in" if aside else "set aside", Command.SET_ASIDE)
        mends = (CHANGE, INSERT, DELETE, leave, NOTE) if pad.selected else (INSERT,)
        meaning, buttons = "Looking back.", (*(mends if real else ()), WHY, BACK)
    elif pad.progress.ended and pad.selected is None and not pad.started:
        meaning = "The game is over."
        buttons = Button("next game", Command.NEW_GAME), Button("review", Command.REVIEW)
    elif pad.paused:
        meaning, buttons = PAUSED, ()
    else:
        return None
    return Prompt(meaning, Text("", buttons=buttons), logging=False)


def _example(pad: Notepad) -> str:
    """A question that could be asked at this table, and that the deal does not rule out."""
    setup, sketch = pad.setup, pad.turn.sketch(pad.at)
    if not isinstance(sketch, Question):
        return ""
    kinds = [*setup.deck.kinds.values()][: setup.rules.question_size]
    cards = [min(reversed(kind), key=(*setup.table, *setup.hand).__contains__) for kind in kinds]
    rivals = (p for p in setup.after(sketch.asker) if p != setup.me and p not in pad.at.left)
    shower = next(rivals, "nobody")
    seen = f" showed {cards[0]}" if sketch.asker == setup.me and shower != "nobody" else ""
    return f"as in: {' '.join(cards)}, {shower}{seen}".lower()
