"""The commands: their keys, their names in the menu, and what they do."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from assistant.play.actions import Action, Do, Key, Type
from assistant.play.keys import LEAVES, REVEALS
from assistant.play.notepad import Notepad
from assistant.play.pages.advice import AdvicePage, RoomsPage
from assistant.play.pages.clash import ClashPage
from assistant.play.pages.correcting import CorrectingPage
from assistant.play.pages.ending import EndingPage
from assistant.play.pages.menu import HelpPage, MenuPage
from assistant.play.pages.page import Page
from assistant.play.pages.phone import PhonePage
from assistant.play.pages.review import ReviewPage
from assistant.play.pages.saved import SavedPage
from assistant.play.pages.setup import PracticePage, SetupPage
from assistant.play.pages.small import leave_game, save_elsewhere
from assistant.play.pages.why import WhyPage
from assistant.play.scene.tips import take_advice
from assistant.play.views import Button, Text

if TYPE_CHECKING:
    from assistant.play.window import Window


class Command(NamedTuple):
    name: str  # in the menu
    run: Callable[["Window"], object]
    keys: str = ""  # with spaces between them; the first is the one shown
    anywhere: bool = False  # otherwise only with no page open
    local: bool = False  # not for a phone
    setting: str = ""  # the preference that it switches


def _opens(page: Callable[["Window"], Page]) -> Callable[["Window"], None]:
    return lambda window: window.open(page(window))


def _notepad(window: "Window") -> Notepad:
    assert window.notepad
    return window.notepad


def _switch(name: str, setting: str, key: str = "", local: bool = False) -> Command:
    def run(window: "Window") -> None:
        preferences = window.play.preferences
        preferences.change(setting, on := not getattr(preferences, setting))
        window.message, window.peeking = Text(f"{name}: {'on' if on else 'off'}."), False
        window.stamp += 1

    return Command(name, run, key, True, local, setting)


def _starts(line: str) -> Callable[["Window"], None]:
    return lambda window: _notepad(window).start_line(line)


def _passed_on(command: Do) -> Callable[["Window"], object]:
    """For what the notepad does itself, and the table only names."""
    return lambda window: _notepad(window).do(command)


def _peek(window: "Window") -> None:
    window.peeking = not window.peeking
    window.stamp += 1


def _hide_or_show(window: "Window") -> None:
    window.hide(not window.hidden)


def _quit(window: "Window") -> None:
    leave_game(window, window.requests.quit)


def _help(window: "Window") -> None:
    if window.pages and isinstance(window.pages[-1], HelpPage):
        window.shut(window.pages[-1])
    else:
        window.open(HelpPage(window))


MENU = {
    "This turn": {
        Do.UNDO: Command("Undo", lambda w: w.play.undo(), "ctrl+z"),
        Do.REDO: Command("Redo", lambda w: w.play.undo(redo=True), "ctrl+y"),
        Do.WHAT_IF: Command("What if? Try a hunch", _starts("what if "), "("),
        Do.TAKE_ADVICE: Command("Take the advice", lambda w: take_advice(w, _notepad(w)), "*"),
        Do.ADVICE: Command("More advice, and how the others play", _opens(AdvicePage), "f3"),
        Do.ROOMS: Command("Choose the rooms in reach", _opens(RoomsPage), "@"),
        Do.NOTE: Command("Add a note to the last turn", _passed_on(Do.NOTE)),
        Do.SET_ASIDE: Command("Set the last turn aside", _passed_on(Do.SET_ASIDE), "~"),
        Do.REVEALS: Command("Someone shows everyone a card", _starts(REVEALS), REVEALS),
        Do.LEAVES: Command("Someone leaves the game", _starts(LEAVES), LEAVES),
    },
    "This game": {
        Do.WHY: Command("Why? Prove a mark", _opens(WhyPage), "="),
        Do.LOG: Command("Look back, or change a turn", _passed_on(Do.LOG), "tab"),
        Do.REPAIR: Command("Fix turns that clash", _opens(ClashPage), "ctrl+r"),
        Do.CORRECT_SETUP: Command("Fix the players or my cards", _opens(CorrectingPage), "ctrl+e"),
        Do.REVIEW: Command("Review the game", _opens(ReviewPage), "f4"),
        Do.SAVE_AS: Command("Save somewhere else", save_elsewhere, "ctrl+s", local=True),
        Do.PHONE: Command("Continue on my phone", _opens(PhonePage), anywhere=True, local=True),
    },
    "Games": {
        Do.NEW_GAME: Command("New game", _opens(SetupPage), "ctrl+n"),
        Do.PRACTICE: Command("Practice game", _opens(PracticePage)),
        Do.OPEN_GAME: Command("Open a saved game", _opens(SavedPage), "ctrl+o"),
        Do.SCORE: Command("Tonight's score", _opens(EndingPage)),
    },
    "Settings": {
        Do.HIDE_OR_SHOW: Command("Hide or show secrets", _hide_or_show, "f2 space", anywhere=True),
        Do.DISCREET: _switch("Discreet mode", "discreet", "f5", local=True),
        Do.PEEK: Command("Peek, in discreet mode", _peek, ";", anywhere=True, local=True),
        Do.COACH: _switch("The coach", "advice", "f7"),
        Do.HISTORY: _switch("Learn from saved games", "history"),
        Do.LOG_RIVALS: _switch("Log the others' turns in practice", "log_rivals", "f6"),
        Do.BELL: _switch("Bell for the alert", "bell", "f8", local=True),
        Do.THEME: _switch("Light theme", "light", local=True),
        Do.HELP: Command("Help", _help, "f1", anywhere=True),
        Do.QUIT: Command("Quit", _quit, "ctrl+q ctrl+c", anywhere=True, local=True),
    },
}
COMMANDS = {do: command for group in MENU.values() for do, command in group.items()} | {
    Do.HIDE: Command("", lambda w: w.hide(True), anywhere=True),
    Do.SHOW: Command("", lambda w: w.hide(False), anywhere=True),
    Do.MENU: Command("", lambda w: w.open(MenuPage(w, _menu(w))), "/ ctrl+p", anywhere=True),
}
BY_KEY = {key: do for do, command in COMMANDS.items() for key in command.keys.split()}
AT_HAND = {
    Do.UNDO: "undo",
    Do.WHY: "why",
    Do.LOG: "log",
    Do.HIDE_OR_SHOW: "hide",
    Do.DISCREET: "discreet",
    Do.MENU: "menu",
    Do.HELP: "help",
}


def run_command(window: "Window", action: Action) -> None:
    """Do the command that the action names, if it names one that is on offer."""
    match action:
        case Type(key) | Key(key):
            do = BY_KEY.get("space" if key == " " else key)
        case _:
            do = action if isinstance(action, Do) else None
    if do in COMMANDS and _offered(window, do):
        COMMANDS[do].run(window)


def at_hand(window: "Window") -> tuple[Button, ...]:
    labels = AT_HAND | ({Do.HIDE_OR_SHOW: "show"} if window.hidden else {})
    if window.pages:  # where its key may be the page's own
        del labels[Do.DISCREET]
    elif window.play.preferences.discreet:
        labels[Do.DISCREET] = "discreet: on"
    return tuple(
        Button(label, do, _shown_key(do)) for do, label in labels.items() if _offered(window, do)
    )


def _menu(window: "Window") -> dict[str, list[Button]]:
    def state(setting: str) -> str:
        return setting and ("on" if getattr(window.play.preferences, setting) else "off")

    return {
        heading: [
            Button(command.name, do, _shown_key(do), state(command.setting))
            for do, command in group.items()
            if _offered(window, do) and _useful(window, do)
        ]
        for heading, group in MENU.items()
    }


def _offered(window: "Window", do: Do) -> bool:
    command = COMMANDS[do]
    return (command.anywhere or not window.pages) and not (command.local and window.remote)


def _useful(window: "Window", do: Do) -> bool:
    match do:
        case Do.ROOMS:
            return not window.play.game.setup.rules.any_two_cards
        case Do.LOG_RIVALS:
            return bool(window.play.practice)
        case Do.UNDO | Do.LOG | Do.TAKE_ADVICE | Do.HIDE_OR_SHOW:
            return not window.remote  # a phone has buttons for these
        case Do.PEEK:
            return window.play.preferences.discreet
    return True


def _shown_key(do: Do) -> str:
    return next(iter(COMMANDS[do].keys.split()), "")
