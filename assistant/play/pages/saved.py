"""Resume the last game, start a new one, or reopen an earlier one."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from assistant.game.errors import Unreadable, printable
from assistant.game.words import counted, listed
from assistant.play.pages.page import WORKING, Page
from assistant.play.pages.setup import PracticePage, SetupPage
from assistant.play.pages.small import leave_game
from assistant.play.privacy import Refused
from assistant.play.scene.banner import outcome
from assistant.play.views import Block, Button, Text, Tone
from assistant.storage.saved import SavedGame, saved_games

if TYPE_CHECKING:
    from assistant.play.window import Window

AT_A_TIME = 20


class SavedPage(Page):
    title = "Clue Assistant"
    has_secrets, has_focus = False, True

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self.last, self.most = next(saved_games(self.play.preferences), None), AT_A_TIME
        self.play.earlier.try_for(0.01)  # a short list is there for the very next key

    def public(self) -> Iterable[Block]:
        if self.last:
            label, about = _described(self.last)
            carry_on = self.button("Carry on with the last game", partial(self._open, self.last))
            yield carry_on._replace(detail=f"{label} · {about}", main=True)
        for label, page, keys, about in (
            ("New game", SetupPage, "n ctrl+n", "Set up the table in front of you"),
            ("Practice", PracticePage, "p", "Learn the game and the app, with no cards"),
        ):
            yield self.button(label, partial(self._start, page), keys)._replace(detail=about)
        earlier = self.window.need(self.play.earlier)
        others = [saved for saved in earlier or () if self.last and saved.path != self.last.path]
        if others or earlier is None:
            yield Text("Saved games", Tone.HEADING) if others else WORKING
        for number, saved in enumerate(others[: self.most]):
            label, about = _described(saved)
            button = self.button(label, partial(self._open, saved), name=f"game {number}")
            yield button._replace(detail=about)
        if len(others) > self.most:
            more = partial(setattr, self, "most", self.most + AT_A_TIME)
            yield self.button("Older games", more, name=f"game {self.most}")

    def closer(self) -> Iterable[Button]:
        return super().closer() if self.play.file else ()

    def close(self) -> None:
        if self.play.file:
            super().close()

    def _start(self, page: type[Page]) -> None:
        self.window.open(page(self.window))

    def _open(self, saved: SavedGame) -> None:
        if saved.path == self.play.path:
            self.close()
            return
        try:
            leave_game(self.window, partial(self.play.open, saved.path))
        except Unreadable as fault:
            if self.window.remote or not self.window.secrets:  # it may quote a line, or a path
                raise Refused("That game can't be read, and was left as it is.") from None
            raise Unreadable(f"{printable(saved.path.name)} was left as it is: {fault}") from None


def _described(saved: SavedGame) -> tuple[str, str]:
    when, game = f"{saved.when:%a} {saved.when.day} {saved.when:%b %Y, %H:%M}", saved.game
    if game is None:
        return when, "Can't be read"
    name = "Practice" if game.setup.practice is not None else game.setup.edition.title
    stage = (
        outcome(game.progress)
        if game.progress.ended
        else f"{counted(len(game.entries), 'turn')} so far"
    )
    return f"{when} · {listed(game.setup.players)}", f"{name} · {stage}"
