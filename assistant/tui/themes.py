"""A dark and a light theme. No two meanings are told apart by red and green alone."""

from textual.theme import Theme

MANOR = Theme(
    name="manor",
    dark=True,
    background="#15131c",
    surface="#1e1b29",
    panel="#2c273d",
    foreground="#e9e4d8",
    primary="#9d86e9",
    secondary="#6fb7e8",
    accent="#f0a868",
    success="#5fd0b5",
    warning="#f4cf5d",
    error="#f07178",
)
PARCHMENT = Theme(
    name="parchment",
    dark=False,
    background="#f8f2e3",
    surface="#efe6d0",
    panel="#e2d5b7",
    foreground="#2b2433",
    primary="#5f43b2",
    secondary="#1f6ca6",
    accent="#b4530a",
    success="#0b7563",
    warning="#946800",
    error="#b3261e",
)
