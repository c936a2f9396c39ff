"""The least that Textual can do: a screenful of text that is painted again on Enter."""

from textual.app import App
from textual.widgets import Static


class Empty(App):
    presses = 0

    def compose(self):
        yield Static(self.screenful())

    def key_enter(self):
        self.presses += 1
        self.query_one(Static).update(self.screenful(), layout=False)

    def screenful(self):
        return "\n" * 22 + f"painted {self.presses} times"


if __name__ == "__main__":
    Empty().run()
