"""A page's blocks, as lines."""

from itertools import chain, zip_longest
from typing import assert_never

from rich.cells import cell_len

from assistant.play.views import (
    Bar,
    Block,
    Button,
    Cards,
    Choice,
    Code,
    Field,
    PageView,
    Text,
    Tone,
)
from assistant.tui.spans import (
    KEY,
    Line,
    Span,
    bar,
    button,
    fitted,
    flowed,
    key_name,
    paragraph,
    typed,
    width_of,
    wrapped,
)

LABEL = 12
WIDEST_MARGIN = 11


def draw_page(page: PageView, width: int, height: int) -> tuple[list[Line], list[int]]:
    """The lines, and those that have the keyboard's focus."""
    margins = [cell_len(block.margin) for block in page.blocks if isinstance(block, Text)]
    indent = min(WIDEST_MARGIN, max(margins, default=0) + 2)
    keys = max((len(key_name(b.key)) for b in page.blocks if isinstance(b, Button)), default=0)
    lines: list[Line] = []
    focus: list[int] = []
    in_a_form = False
    for block in page.blocks:
        apart = isinstance(block, Text) and (block.tone is Tone.HEADING or in_a_form)
        lines += [()] * bool(apart and lines and width_of(lines[-1]))
        in_a_form = isinstance(block, Field | Choice)
        drawn = _block(block, width, indent, keys)
        if getattr(block, "focused", False) or getattr(block, "cursor", None) is not None:
            focus += range(len(lines), len(lines) + len(drawn))
        lines += drawn
    above = int(len(lines) < height)
    return [()] * above + lines, [at + above for at in focus]


def draw_foot(page: PageView, commands: tuple[Button, ...], width: int) -> list[Line]:
    message = paragraph(page.message, width) if page.message else []
    own = flowed(map(button, page.buttons), width)
    every = flowed(map(button, (*page.buttons, *commands)), width)
    return message + (every if len(every) <= max(2, len(own)) else own)


def _block(block: Block, width: int, indent: int, keys: int) -> list[Line]:
    match block:
        case Text():
            return paragraph(block, width, indent=indent)
        case Button():
            return _item(block, width, keys)
        case Bar(label, share, text):
            filled = bar(share, max(1, min(40, width - LABEL - 14))) + " " if share else ""
            return [(Span(fitted(label, LABEL), "quiet"), Span(filled, "primary"), Span(text))]
        case Field():
            return _field(block, width)
        case Choice():
            return _choice(block, width)
        case Cards():
            return _cards(block, width)
        case Code(rows):
            return [(Span(row, "#000000 on #ffffff"),) for row in rows]
        case _:
            assert_never(block)


def _item(item: Button, width: int, keys: int) -> list[Line]:
    indent = keys + 3 if keys else 2
    margins = [
        Span(
            fitted(f"{'›' if item.focused else ' '} {key_name(item.key)}", indent), KEY, item.action
        )
    ]
    ink, room = "bold reverse" if item.focused else "bold" * bool(item.detail), width - indent
    label = [(Span(part, ink, item.action),) for part in wrapped(item.label, room)]
    detail = [(Span(part, "quiet", item.action),) for part in wrapped(item.detail, room) if part]
    lines = flowed(label + detail, room) if len(item.detail) < 4 else label + detail
    margins += [Span(" " * indent)] * len(lines)
    return [(margin, *line) for margin, line in zip(margins, lines, strict=False)]


def _label(text: str, focused: bool) -> Span:
    return Span(fitted(text, LABEL), KEY if focused else "quiet")


def _field(field: Field, width: int) -> list[Line]:
    room, paper = width - LABEL, "on panel"
    lines = typed(field.text, field.cursor, room, paper)
    if not field.text:
        lines = [lines[0] + (Span(fitted(field.hint, room - 1), f"faint {paper}"),)]
    labels = [_label(field.label, field.cursor is not None), *[Span(" " * LABEL)] * len(lines)]
    whole = (
        (label, *line, Span(" " * (room - width_of(line)), paper))
        for label, line in zip(labels, lines, strict=False)
    )
    return [tuple(span._replace(action=field.action) for span in line) for line in whole]


def _choice(choice: Choice, width: int) -> list[Line]:
    """All the options if they fit, and otherwise arrows to the ones either side."""
    label, options = _label(choice.label, choice.focused), choice.options
    ink = "bold reverse accent" if choice.focused else "bold on panel"
    spans = [
        Span(f" {each.label} ", ink if each.chosen else "faint", each.action) for each in options
    ]
    if width_of((label, *spans)) > width:
        at = next((at for at, each in enumerate(options) if each.chosen), 0)
        before, after = options[at - 1].action, options[(at + 1) % len(options)].action
        chosen = fitted(spans[at].text, min(cell_len(spans[at].text), width - LABEL - 4))
        spans = [Span("◀ ", KEY, before), Span(chosen, ink, after), Span(" ▶", KEY, after)]
    return [(label, *spans)]


def _cards(cards: Cards, width: int) -> list[Line]:
    least = [4 + max(cell_len(card.label) for card in kind) for _, kind in cards.kinds]
    even = min(26, width // len(least))
    widths = least if max(least) > even and sum(least) <= width else [even] * len(least)

    def cell(card: Button | None, each: int) -> Line:
        if card is None:
            return (Span(" " * each),)
        sign = (
            f" {'↑' if card.detail == 'face up' else '✓'} {card.detail * (each > 23)}".rstrip()
            * card.chosen
        )
        if cell_len(card.label + sign) > each - 4:
            sign = sign.lstrip()[:1]
        name = fitted(card.label, each - 3 - max(1, len(sign))).rstrip() + sign
        ink = "bold reverse " + ("secondary" if "↑" in sign else "success") if card.chosen else ""
        space = " " * (each - 3 - cell_len(name))
        key = Span(f"{card.key:>2} ", KEY if cards.focused else "quiet", card.action)
        return key, Span(name, ink, card.action), Span(space, "", card.action)

    heads = tuple(
        Span(fitted(f" {kind.upper()}", each), "bold primary")
        for (kind, _), each in zip(cards.kinds, widths, strict=True)
    )
    rows = zip_longest(*(buttons for _, buttons in cards.kinds))
    return [(), heads, *(tuple(chain(*map(cell, row, widths))) for row in rows)]
