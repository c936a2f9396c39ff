"""One screen's window on the game in play: it takes actions, and gives views."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from assistant.game.errors import Unreadable
from assistant.game.game import Game
from assistant.play.actions import Action, Do, Key, Type
from assistant.play.background import Job
from assistant.play.commands import at_hand, run_command
from assistant.play.game_in_play import GameInPlay
from assistant.play.notepad import Notepad
from assistant.play.pages.ending import EndingPage
from assistant.play.pages.page import Page
from assistant.play.pages.phone import PhonePage
from assistant.play.pages.saved import SavedPage
from assistant.play.pages.setup import SetupPage
from assistant.play.privacy import Privacy, Refused
from assistant.play.scene.game import game_view
from assistant.play.scene.prompt import prompt_view
from assistant.play.views import PromptView, Text, Tone, View

T = TypeVar("T")

PLAIN_KEYS = {
    "enter": Do.ENTER,
    "ctrl+j": Do.ENTER,
    "backspace": Do.BACK,
    "escape": Do.CANCEL,
    "tab": Do.TAB,
}
AT_ONCE = 0.03  # seconds: too short to notice, and it spares the screen a flicker


class Requests(NamedTuple):
    """What only the terminal itself can do."""

    quit: Callable[[], object] = lambda: None
    copy: Callable[[str], object] = lambda _: None


class Window:
    def __init__(
        self,
        play: GameInPlay,
        remote: bool = False,
        on_change: Callable[[], object] = lambda: None,
        requests: Requests | None = None,
    ) -> None:
        """A `remote` window, such as a phone's, cannot name a file or end the program.

        `on_change` is called, from any thread, when there is a new view to fetch.
        """
        self.play: GameInPlay = play
        self.requests: Requests = requests or Requests()
        self.remote, self.on_change = remote, on_change
        self.hidden: bool = False
        self.peeking = False
        self.pages: list[Page] = []
        self.notepad: Notepad | None = None
        self.message: Text | None = None  # about the last action
        self.stamp = 0
        self.wanted: list[Job[Any]] = []
        play.windows.append(self)
        if play.file:
            self.game_opened()
        else:
            fresh = play.wants_setup or not play.preferences.saved_games()
            self.open(SetupPage(self) if fresh else SavedPage(self))

    @property
    def privacy(self) -> Privacy:
        if self.hidden:
            return Privacy.HIDDEN
        exempt = self.peeking or self.play.practice or self.remote  # a phone is held like a hand
        return Privacy.DISCREET if self.play.preferences.discreet and not exempt else Privacy.OPEN

    @property
    def secrets(self) -> bool:
        """Whether they may be shown."""
        return self.privacy is Privacy.OPEN

    def do(self, action: Action) -> None:
        if isinstance(action, Type) and len(action.text) != 1:
            for char in action.text:  # one at a time, since any of them may open a page
                self.do(Type(char))
            return
        if action == Type("\n"):
            action = Do.ENTER
        elif isinstance(action, Key):
            action = PLAIN_KEYS.get(action.name, action)
        self.message = None
        try:
            front = self.pages[-1] if self.pages else self.notepad
            if not (front and front.do(action)):
                run_command(self, action)
        except (Refused, Unreadable) as fault:
            self.message = self.about(fault)

    def view(self) -> View:
        self.wanted = []
        game = game_view(self, self.notepad) if self.notepad else None
        behind, self.wanted = self.wanted, []
        page = self.pages[-1].view() if self.pages else None
        self.wanted += behind
        return View(
            self.stamp,
            self.privacy.value,
            game,
            page,
            at_hand(self),
            light=self.play.preferences.light,
            bells=self.notepad.bells if self.notepad else 0,
        )

    def prompt(self) -> PromptView | None:
        """That part of the view alone, which costs next to nothing. None under a page."""
        notepad = None if self.pages else self.notepad
        return prompt_view(self, notepad, notepad.prompt.read()) if notepad else None

    def drawn(self) -> None:
        """Start the work that the last view lacked. Any sooner, and it would slow the drawing."""
        self.play.background.want([job for each in self.play.windows for job in each.wanted])

    def settled(self) -> View:
        """The view once all its background work is in."""
        while (view := self.view()) and self.wanted:
            self.drawn()
            self.play.background.wait()
        return view

    def close(self) -> None:
        self.play.windows.remove(self)

    def need(self, job: Job[T], at_once: bool = False) -> T | None:
        """The job's result if it is in. Otherwise a later view will have it."""
        if at_once and self.play.background.warm and not job.slow:
            job.try_for(AT_ONCE)
            job.slow = not job.done
        if not job.done:
            self.wanted.append(job)
            return None
        return job.result

    def about(self, fault: Refused | Unreadable) -> Text:
        """A fault as a message. Only a Refused is known to give no secret away."""
        if isinstance(fault, Refused):
            return Text(str(fault), Tone.TROUBLE)
        return Text(str(fault) if self.secrets else "That can't be logged as it is.", Tone.TROUBLE)

    def say(self, message: Text) -> None:
        self.message = message

    def open(self, page: Page) -> None:
        """A doubled key opens it once."""
        if not (self.pages and type(self.pages[-1]) is type(page)):
            self.pages.append(page)
            self.stamp += 1

    def shut(self, page: Page) -> None:
        if page in self.pages:
            del self.pages[self.pages.index(page) :]
            self.stamp += 1

    def hide(self, hidden: bool) -> None:
        self.hidden, self.peeking = hidden, False
        self.stamp += 1
        self.play.remember()

    def hand_over(self) -> None:
        """A phone has taken over."""
        self.pages = [page for page in self.pages if not isinstance(page, PhonePage)]
        self.message = Text("Your phone has the game, so this screen is hidden.")
        self.hide(True)

    def game_opened(self) -> None:
        path = self.play.path
        self.hidden |= bool(path and not self.remote and self.play.preferences.left_hidden(path))
        self.pages, self.notepad, self.peeking = [], Notepad(self), False
        self.stamp += 1

    def game_changed(self, old: Game) -> None:
        """By this window or by another. A page about the old game must not act on the new one."""
        assert self.notepad
        self.notepad.game_changed(old)
        self.pages = [page for page in self.pages if page.outlasts_changes()]
        self.peeking, self.message = False, None
        self.stamp += 1
        if self.play.game.progress.ended and not old.progress.ended:
            self.open(EndingPage(self))
