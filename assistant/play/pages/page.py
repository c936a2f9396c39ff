"""What every page shares: buttons, fields, the keyboard's focus, and a veil over its secrets."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from assistant.game.deck import Card, Deck
from assistant.game.editions import Edition
from assistant.play.actions import Action, Choose, Do, Key, Paste, Type, Write
from assistant.play.keys import MORE, card_keys
from assistant.play.line import Line
from assistant.play.telling import kind_name
from assistant.play.views import Block, Button, Cards, Choice, Field, PageView, Text, Tone

if TYPE_CHECKING:
    from assistant.play.window import Window

T = TypeVar("T")
Run: TypeAlias = Callable[[], object]

WORKING = Text("⋯ Working", Tone.QUIET)
STEPS = {Do.TAB: 1, Key("down"): 1, Key("shift+tab"): -1, Key("up"): -1}
TURNS = {Key("right"): 1, Type(" "): 1, Key("left"): -1}
CARDS = "cards"


class Page:
    """It is described afresh for each view, and only what it then offers can be chosen."""

    title = ""
    has_secrets = True  # False if `public` is all there is
    has_focus = False  # whether Tab and the arrows move a focus, or leave the screen to scroll

    def __init__(self, window: "Window") -> None:
        self.window, self.play = window, window.play
        self.focus = ""
        self.lines: dict[str, Line] = {}
        self._options: dict[str, Run] = {}
        self._keys: dict[str, Run] = {}
        self._stops: dict[str, Callable[[Action], bool]] = {}  # what takes a key, by focus
        self._last_key = ""

    def public(self) -> Iterable[Block]:
        """What anyone may see."""
        return ()

    def secret(self) -> Iterable[Block]:
        return ()

    def buttons(self) -> Iterable[Button]:
        """For the foot of the page. Secret, if the page has secrets."""
        return ()

    def submit(self) -> None:
        """Enter, where the focus has no use for it."""

    def close(self) -> None:
        self.window.shut(self)

    def outlasts_changes(self) -> bool:
        """Whether it stays open when the log changes."""
        return not self.has_secrets

    def closer(self) -> Iterable[Button]:
        yield Button("back", Do.CANCEL, "escape")

    def view(self) -> PageView:
        view = self._describe()
        if self.has_focus and self._stops and self.focus not in self._stops:
            self.focus = next(iter(self._stops))
            view = self._describe()
        return view

    def do(self, action: Action) -> bool:
        """False if the action is not the page's, and may be a command."""
        self.view()
        focused, stops = self._stops.get(self.focus), [*self._stops]
        match action:
            case Choose(option) if option in self._options:
                self._options[option]()
            case Write(field) if field in self.lines and field in self._stops:
                self._stops[field](action)
            case _ if focused and focused(action):
                pass
            case _ if action in STEPS and focused:
                self.focus = stops[(stops.index(self.focus) + STEPS[action]) % len(stops)]
            case _ if CARDS in self._stops and self._stops[CARDS](action):
                pass
            case Type(key) | Key(key) if key.lower() in self._keys:
                self._keys[key.lower()]()
            case Do.ENTER if self.window.secrets or not self.has_secrets:
                self.submit()
            case Do.CANCEL:
                self.close()
            case _:
                return False
        return True

    def button(self, label: str, run: Run, keys: str = "", name: str = "") -> Button:
        """Of its keys, the first is shown. `name` tells apart buttons with the same label."""
        name = name or label
        self._options[name] = run
        self._keys |= dict.fromkeys(keys.split(), run)
        if self.has_focus:
            self._stops[name] = partial(_on_enter, run)
        return Button(label, Choose(name), keys.partition(" ")[0], focused=self.focus == name)

    def field(
        self, label: str, start: str = "", hint: str = "", changed: Callable[[str], object] = str
    ) -> Field:
        """Its text is in `self.lines[label]`."""

        def take(action: Action) -> bool:
            if (line := _edited(self.lines[label], action)) is not None:
                old, self.lines[label] = self.lines[label], line
                if line.text != old.text:
                    changed(line.text)
            return line is not None

        line, self._stops[label] = self.lines.setdefault(label, Line(start)), take
        self._options[label] = partial(setattr, self, "focus", label)
        cursor = len(line.before) if self.focus == label else None
        return Field(label, label, line.text, hint, cursor, Choose(label))

    def choice(
        self, label: str, options: Mapping[T, str], value: T, choose: Callable[[T], object]
    ) -> Choice:
        values = [*options]

        def take(action: Action) -> bool:
            if action in TURNS:
                choose(values[(values.index(value) + TURNS[action]) % len(values)])
            return action in TURNS

        self._stops[label] = take
        names = {each: f"{label} {at}" for at, each in enumerate(values)}
        self._options |= {names[each]: partial(choose, each) for each in values}
        buttons = (
            Button(options[each], Choose(names[each]), chosen=each == value) for each in values
        )
        return Choice(label, tuple(buttons), self.focus == label)

    def cards(
        self,
        deck: Deck,
        edition: Edition,
        picked: Mapping[Card, str],
        pick: Callable[[Card], object],
        kinds: Iterable[str] = (),
    ) -> Cards:
        """`picked` says what each card was picked as. It is secret, even on a public page."""
        keys, shown = card_keys(deck, edition), picked if self.window.secrets else {}
        offered = {kind: deck.kinds[kind] for kind in kinds or deck.kinds}
        by_key = {keys[card]: card for cards in offered.values() for card in cards}

        def take(action: Action) -> bool:
            if action is Do.BACK and picked:
                pick([*picked][-1])
            elif isinstance(action, Type) and (action.text.isalpha() or action.text == MORE):
                key, self._last_key = self._last_key + action.text.lower(), ""
                if key in by_key:
                    pick(by_key[key])
                elif key == MORE:
                    self._last_key = MORE
                elif key in self._keys:
                    return False
                else:
                    self.window.message = Text(no_such_key(key), Tone.TROUBLE)
            else:
                return False
            return True

        def button(card: Card) -> Button:
            self._options[name := f"card {card}"] = partial(pick, card)
            return Button(card, Choose(name), keys[card], shown.get(card, ""), card in shown)

        self._stops[CARDS] = take
        columns = ((f"{kind_name(k)}s", tuple(map(button, cards))) for k, cards in offered.items())
        return Cards(tuple(columns), self.focus == CARDS)

    def _describe(self) -> PageView:
        self._options, self._keys, self._stops = {}, {}, {}
        blocks, veiled = [*self.public()], self.has_secrets and not self.window.secrets
        if veiled:
            show = (
                Button("show", Do.SHOW, "f2")
                if self.window.hidden
                else Button("peek", Do.PEEK, ";")
            )
            blocks.append(Text("Hidden.", Tone.QUIET, buttons=(show,)))
        else:
            blocks += self.secret()
        buttons = [*(() if veiled else self.buttons()), *self.closer()]
        return PageView(self.title, tuple(blocks), tuple(buttons), self.window.message)


def no_such_key(key: str) -> str:
    return f"No card has the key “{key}”." + " Is the keyboard set to English?" * (
        not key.isascii()
    )


def _on_enter(run: Run, action: Action) -> bool:
    if action is Do.ENTER:
        run()
    return action is Do.ENTER


def _edited(line: Line, action: Action) -> Line | None:
    match action:
        case Type("/") if not line.text:
            return None  # the menu
        case Type(text) | Paste(text):
            return line.typed(text)
        case Write(_, text):
            return Line().typed(text)
        case Key(name):
            return line.edited(name)
    return line.edited("backspace") if action is Do.BACK else None
