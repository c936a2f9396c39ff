"""Changing what is logged: the set-up, or anything else that may cost later entries."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from assistant.game.edits import commented_out, misfits, with_setup
from assistant.game.game import Game
from assistant.play.form import Form
from assistant.play.pages.page import Run
from assistant.play.pages.setup import SetupPage
from assistant.play.pages.small import ConfirmPage
from assistant.play.privacy import Refused
from assistant.play.telling import told
from assistant.play.views import Block, Button, Text, Tone

if TYPE_CHECKING:
    from assistant.play.window import Window


def propose(window: "Window", game: Game, then: Run = lambda: None) -> None:
    """Change the game, asking first if other entries would no longer make sense."""
    unreadable = misfits(game)

    def take() -> None:
        window.play.change(commented_out(game, unreadable) if unreadable else game)
        then()

    if not unreadable:
        take()
        return
    why = [
        Text(f"{told(entry, game.setup)}. {reason}", margin=str(turn))
        for turn, entry, reason in unreadable
    ]
    why.append(Text("They would leave the log, and stay in the file as notes.", Tone.STRONG))
    window.open(
        ConfirmPage(window, "These turns would no longer make sense", why, "go ahead", take)
    )


class CorrectingPage(SetupPage):
    title = "Fix the players or my cards"
    has_secrets = True

    def __init__(self, window: "Window", edition: str = "") -> None:
        if window.play.practice:
            raise Refused("In a practice game the computer deals.")
        super().__init__(window, Form.of(window.play.game.setup))
        self.edition_chosen = True
        if edition:
            self.choose_deck(edition)

    def public(self) -> Iterable[Block]:
        return ()

    def secret(self) -> Iterable[Block]:
        return self.fields()

    def buttons(self) -> Iterable[Button]:
        yield self.button("Done", self.start, "enter")._replace(main=True)
        yield from self.table_buttons()

    def deck_changed(self) -> None:
        """It is kept only if the correction is."""

    def start(self) -> None:
        if missing := self.missing():
            raise Refused(missing)
        if (setup := self.form.setup()) == self.play.game.setup:
            self.close()
            self.keep_deck()
        else:
            propose(self.window, with_setup(self.play.game, setup), then=self.keep_deck)
