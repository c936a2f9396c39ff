"""The foot of the screen: the entry read back, and what the app wants next."""

from textual.content import Content

from assistant.game.errors import Unreadable
from assistant.game.notation import read_entry, write_entry
from assistant.tui.drafts.completion import completions
from assistant.tui.play.desk import Desk
from assistant.tui.text import QUIET, button, clickable, spaced, styled

MAX_COMPLETIONS = 6


def entry_line(desk: Desk, width: int) -> Content:
    draft = desk.draft
    if desk.browsing:
        return styled("The log. ↑ and ↓ step through it.", "bold")
    if draft is None:
        return styled("The game is over.", "bold")
    text = styled(draft.text(desk.secrets), "bold")
    if desk.mending:
        verb = "Change" if desk.mending.replacing else "New"
        text = styled(f"{verb} turn {desk.mending.at + 1}: ", "bold $text-accent") + text

    buttons = []
    if len(desk.drafts) > 1 or desk.mending:
        buttons += [button("⌫", "back", "step_back"), button("esc", "cancel", "cancel")]
    if draft.entry():
        buttons.append(clickable(styled(" Enter ", "bold reverse $text-success"), "enter"))
    while len(buttons) > 1 and text.cell_length + spaced(buttons).cell_length + 2 > width:
        del buttons[0]
    return (
        text
        + " " * max(1, width - text.cell_length - spaced(buttons).cell_length)
        + spaced(buttons)
    )


def prompt(desk: Desk) -> list[Content]:
    if desk.complaint:
        return [styled(f"✗ {desk.complaint}", "bold $text-error")]
    why = button("=", "why", "why")
    if desk.browsing:
        changes = [("e", "edit"), ("i", "insert"), ("d", "delete"), ("~", "set aside")]
        buttons = [] if desk.practice else [button(*change) for change in changes]
        return [*buttons, why, button("esc", "back", "cancel")]
    if desk.draft is None:
        return [button("^n", "new game", "app.new_game"), button("F4", "review", "review")]
    if desk.cursor and len(desk.drafts) == 1:
        marks = [] if desk.practice else [button("+", "has"), button("-", "lacks")]
        return [styled("This cell:", QUIET), why, *marks, button("esc", "leave", "cancel")]
    return [styled(desk.draft.wants()), *(button(*choice) for choice in desk.draft.choices())]


def typing_prompt(desk: Desk, line: str) -> list[Content]:
    """The typed line read back if it is complete, or else the words that could come next."""
    if not desk.secrets:
        trouble = "✗ That line cannot be logged. " if desk.complaint else ""
        return [styled(f"{trouble}Typing is masked. Enter logs it; Escape cancels.", QUIET)]
    if desk.complaint:
        return prompt(desk)
    try:
        entry = read_entry(line, desk.game.setup)
    except Unreadable:
        words = [word for word, _ in completions(line, desk.game.setup)]
        if not words:
            return [styled("As in “Bob asks Plum, Spa: Dan shows”. Escape cancels.", QUIET)]
        shown = words[:MAX_COMPLETIONS] + ["…"] * (len(words) > MAX_COMPLETIONS)
        return [button("tab", "completes", "toggle_log"), *(styled(word, QUIET) for word in shown)]
    return [button("Enter", "logs", "enter"), styled(write_entry(entry))]
