"""All that stands round the sheet: the banner, the panels, the log and the prompt."""

from functools import lru_cache

from rich.cells import cell_len

from assistant.play.actions import Select
from assistant.play.views import (
    Banner,
    Button,
    GameView,
    LogLine,
    PromptView,
    RivalView,
    Text,
    TipView,
    Tone,
)
from assistant.tui.spans import (
    GAP,
    INKS,
    KEY,
    Line,
    Span,
    bar,
    button,
    fitted,
    flowed,
    paragraph,
    spread,
    typed,
    width_of,
    wrapped,
)

METER = 5


def draw_banner(banner: Banner, width: int) -> list[Line]:
    title: list[Line] = [(Span(part, "bold"),) for part in wrapped(banner.title, width)]
    if guess := banner.guess:
        right = (Span(guess.text, INKS[guess.tone]),)
        if width_of(title[-1] + right) + 2 > width:  # the edition's name is the least loss
            title[-1] = (Span(banner.title.rpartition("· ")[2].capitalize(), "bold"),)
        beside = spread(title[-1], right, width)
        title[-1:] = beside if len(beside) == 1 else [title[-1], *paragraph(guess, width)]
    detail, offered = banner.detail, flowed(map(button, banner.detail.buttons), width)
    if offered and not guess and width_of(title[-1] + GAP + offered[0]) <= width:
        title[-1:], detail = spread(title[-1], offered[0], width), detail._replace(buttons=())
    lines = title + paragraph(detail, width) + (paragraph(banner.why, width) if banner.why else [])
    if banner.look in ("alert", "clash"):  # coloured ink would not show on these
        return [tuple(s._replace(ink="bold" * ("bold" in s.ink)) for s in line) for line in lines]
    return lines


def draw_panels(game: GameView, width: int, height: int, roomy: bool) -> list[Line]:
    """As many whole panels as fit, the most needed first."""
    cards = (("My cards", game.hand), ("Face up", game.face_up))
    panels = {
        "lesson": paragraph(Text(game.lesson), width, "secondary") if game.lesson else [],
        "tip": _tip(game.tip, width) if game.tip else [],
        "rivals": _rivals(game.rivals, width, roomy),
        "cards": [
            line
            for label, some in cards
            if some
            for line in _labelled(label, ", ".join(some), width)
        ],
        "shows": [
            line for show in game.shows[:8] * roomy for line in paragraph(show, width, "quiet")
        ],
    }
    for name, lines in panels.items():
        panels[name] = lines = lines + [()] * (roomy and bool(lines))
        if len(lines) > height and name not in ("lesson", "tip"):
            panels[name] = []
        height -= len(panels[name])
    return [line for name in ("cards", "lesson", "tip", "rivals", "shows") for line in panels[name]]


def draw_log(game: GameView, width: int) -> tuple[list[Line], int, int]:
    """The lines, and the first and last that should be in view."""
    lines: list[Line] = []
    first, last, indent = 0, 0, len(str(len(game.log))) + 1
    for entry in game.log:
        start = len(lines)
        lines += _log_entry(entry, entry.turn == game.selected, indent, width)
        if game.selected in (None, entry.turn):
            first, last = start, len(lines) - 1
    return lines or [(Span("No turns yet.", "faint"),)], first, last


def draw_prompt(prompt: PromptView, width: int) -> tuple[list[Line], list[Line]]:
    """The line with its read-back, and then the hint."""
    meaning = Text(prompt.meaning, Tone.STRONG)
    hint = paragraph(prompt.hint, width)
    if not prompt.logging:
        return paragraph(meaning, width), hint
    line = typed(prompt.typed, prompt.cursor, width - 2)[-4:]
    line = [(Span("  " if at else "› ", KEY), *part) for at, part in enumerate(line)]
    beside = (Span(prompt.meaning, "bold"),)
    padded = line[0] + (Span(" " * (8 - width_of(line[0]))),)
    if not prompt.words and len(line) == 1 and width_of(padded + GAP + beside) <= width:
        example = (Span(prompt.example, "quiet"),)
        with_example = spread(padded + GAP + beside, example, width)
        return with_example[:1], hint
    return line + paragraph(meaning._replace(text=f"  {meaning.text}"), width), hint


def draw_commands(commands: tuple[Button, ...], width: int) -> list[Line]:
    """One line. The first commands give way, since the menu has them all."""
    parts = [*map(button, commands)]
    while len(flowed(parts, width)) > 1:
        del parts[0]
    return flowed(parts, width)


def _labelled(label: str, text: str, width: int) -> list[Line]:
    first, *rest = wrapped(f"{label} {text}", width)
    return [
        (Span(label, "quiet"), Span(first.removeprefix(label), "bold")),
        *((Span(more, "bold"),) for more in rest),
    ]


def _tip(tip: TipView, width: int) -> list[Line]:
    action = tip.take and tip.take.action
    ink = "bold success" if tip.tone is Tone.GUESS else INKS[tip.tone]
    verb = (Span("* " * bool(action), KEY, action), Span(tip.verb, ink, action))
    cards = [(Span(part, "bold", action),) for part in wrapped(tip.cards, width)]
    one_line = (*verb, Span(" "), *cards[0])
    heading = [one_line] if len(cards) == 1 and width_of(one_line) <= width else [verb, *cards]
    return heading + paragraph(Text(tip.reason, buttons=tip.buttons), width)


def _rivals(rivals: tuple[RivalView, ...], width: int, roomy: bool) -> list[Line]:
    lines: list[Line] = []
    names = min(10, max((cell_len(rival.name) for rival in rivals), default=0))
    for name, closeness, standing, warning, saw, habits in rivals:
        filled = bar(closeness, METER) if closeness is not None else ""
        meter = (Span(f" {filled}", "secondary"), Span("┄" * (METER - len(filled)), "faint"))
        label = Span(" ⚠" * warning + f" {standing}", "bold error" if warning else "quiet")
        who = Span(fitted(name, max(names, min(cell_len(name), width - cell_len(label.text)))))
        line = (
            (who, *meter, label)
            if filled and width_of((who, *meter, label)) <= width
            else (who, label)
        )
        lines += [line] + [
            (Span(f"  {part}", "quiet"),)
            for about in (saw, habits * (roomy and closeness is not None))
            if about
            for part in wrapped(about, width - 2)
        ]
    return lines


@lru_cache(maxsize=6000)
def _log_entry(entry: LogLine, selected: bool, indent: int, width: int) -> tuple[Line, ...]:
    select, room = Select(entry.turn), width - indent
    ink = "reverse" if selected else "strike quiet" if entry.aside else ""
    parts = [
        (f"{'(set aside) ' * entry.aside}{entry.text}{entry.shows}", ink),
        (entry.news and f"so {entry.news}", "italic secondary"),
        (entry.note and f"“{entry.note}”", "italic quiet"),
    ]
    lines = [Span(line, ink, select) for text, ink in parts if text for line in wrapped(text, room)]
    margins = [f"{entry.turn:>{indent - 1}} ", *[" " * indent] * len(lines)]
    return tuple(
        (Span(margin, "faint", select), line) for margin, line in zip(margins, lines, strict=False)
    )
