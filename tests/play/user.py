"""Playing with no screen: pressing keys, choosing buttons, and reading the view."""

from dataclasses import is_dataclass

from assistant import read_game
from assistant.game.notation import write_entry
from assistant.play.actions import Key, Type
from assistant.play.views import Button
from assistant.play.window import Window


def parts(view):
    """Every piece of a view, however deep."""
    yield view
    if is_dataclass(view):
        view = tuple(vars(view).values())
    if isinstance(view, tuple):
        for part in view:
            yield from parts(part)


def action_for(key):
    return Type(" ") if key == "space" else Type(key) if len(key) == 1 else Key(key)


class User:
    def __init__(self, play, **window):
        self.play, self.window = play, Window(play, **window)

    @property
    def view(self):
        return self.window.settled()

    @property
    def game(self):
        return self.view.game

    @property
    def front(self):
        view = self.view
        return view.page or view.game

    @property
    def text(self):
        return "\n".join(part for part in parts(self.front) if type(part) is str)

    @property
    def log(self):
        """The entries in the file."""
        return [*map(write_entry, read_game(self.play.path.read_text("utf-8")).entries)]

    def cells(self, card):
        return next(row.cells for row in self.game.sheet.rows if row.card == card)

    def type(self, text):
        """All at once, as a script would send it. A new line is Enter."""
        self.window.do(Type(text))

    def press(self, keys):
        """Keys with spaces between them."""
        for key in keys.split():
            self.window.do(action_for(key))

    def choose(self, *labels):
        """The first button whose label starts like that."""
        for label in labels:
            buttons = (part for part in parts(self.front) if isinstance(part, Button))
            self.window.do(next(each.action for each in buttons if each.label.startswith(label)))
