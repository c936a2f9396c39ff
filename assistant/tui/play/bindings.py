"""The main screen's keys, which are also its commands in the palette."""

from string import ascii_letters

from textual.binding import Binding, BindingType

from assistant.tui.keys import SEATS, SIGNS

# key, action, label in the footer, name in the palette
COMMANDS = (
    ("colon", "type", "type", "Type an entry"),
    ("ctrl+z", "undo", "undo", "Undo"),
    ("ctrl+y", "redo", "", "Redo"),
    ("equals_sign", "why", "why", "Why? Prove the cell, or the alert"),
    ("tab", "toggle_log", "log", "Step through the log, and mend it"),
    ("ctrl+r", "repair", "", "Repair a contradiction"),
    ("ctrl+e", "correct_setup", "", "Correct the set-up"),
    ("ctrl+s", "save_as", "", "Save elsewhere"),
    ("ctrl+n", "app.new_game", "", "New game"),
    ("ctrl+o", "app.open_game", "", "Open an earlier game"),
    ("f3", "more_advice", "", "More advice: runners-up, rooms and rivals"),
    ("f4", "review", "", "Review the game"),
    ("f5", "switch('discreet')", "", "Discreet mode on or off"),
    ("f6", "switch('drill')", "", "Practice drill on or off: log the rivals' turns yourself"),
    ("f7", "switch('advice')", "", "Advice on or off"),
    ("f8", "switch('bell')", "", "Bell on or off"),
    ("semicolon", "app.peek", "", "Peek, in discreet mode"),
    ("at", "rooms", "", "Choose the rooms in reach"),
)
MOVES = {
    "enter": "enter",
    "escape": "cancel",
    "backspace": "step_back",
    "delete": "delete",
    "space": "app.hide",
    "up": "move(-1, 0)",
    "down": "move(1, 0)",
    "left": "move(0, -1)",
    "right": "move(0, 1)",
    "pageup": "page(-1, 0)",
    "pagedown": "page(1, 0)",
}
WHILE_TYPING = {"enter", "cancel", "toggle_log", "switch"}

# Priority bindings run in the order pressed, however fast the keys come.
BINDINGS: list[BindingType] = [
    *(
        Binding(key, do, label, bool(label), tooltip=name, priority=True)
        for key, do, label, name in COMMANDS
    ),
    *(Binding(key, action, show=False, priority=True) for key, action in MOVES.items()),
    *(
        Binding("comma" if key == "," else key, f"press({key!r})", show=False, priority=True)
        for key in ascii_letters + SEATS + SIGNS
    ),
]
