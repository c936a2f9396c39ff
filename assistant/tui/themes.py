"""A dark and a light theme. No two meanings are told apart by red and green alone."""

from functools import cache

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

MANOR = Theme(
    name="manor",
    dark=True,
    background="#15131c",
    surface="#1e1b29",
    panel="#2c273d",
    foreground="#e9e4d8",
    primary="#ae9af0",
    secondary="#6fb7e8",
    accent="#f0a868",
    success="#5fd0b5",
    warning="#f4cf5d",
    error="#f58a90",
    variables={"what-if": "#f29ad8", "pencil": "#a9c4dd"},
)
PARCHMENT = Theme(
    name="parchment",
    dark=False,
    background="#f8f2e3",
    surface="#efe6d0",
    panel="#e8dcc0",
    foreground="#2b2433",
    primary="#5f43b2",
    secondary="#1a5f94",
    accent="#9c4505",
    success="#08685a",
    warning="#7d5700",
    error="#b3261e",
    variables={"what-if": "#a0207c", "pencil": "#41566b"},
)


@cache
def style_of(ink: str, dark: bool) -> Style:
    """An ink is a Rich style in which colours go by their names in the theme."""
    theme = MANOR if dark else PARCHMENT
    paper, pen = Color.parse(str(theme.background)), Color.parse(str(theme.foreground))
    blends = {"quiet": 0.68, "faint": 0.48, "rule": 0.2}
    colours = {name: paper.blend(pen, share).hex for name, share in blends.items()}
    colours |= vars(theme) | theme.variables
    colours["past"] = paper.blend(Color.parse(str(theme.secondary)), 0.25).hex
    words = ("foreground", "on", "background", *ink.split())
    return Style.parse(" ".join(colours.get(word, word) for word in words))
