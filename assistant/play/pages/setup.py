"""Setting up a game, real or practice, and correcting the set-up of the one in play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from assistant.game.deck import KINDS, Card, Deck
from assistant.game.editions import EDITIONS
from assistant.game.edits import with_setup
from assistant.game.errors import Unreadable
from assistant.game.names import folded, tidy
from assistant.game.notation import read_players, write_names
from assistant.game.notation.header import read_deck
from assistant.game.setup import Setup
from assistant.game.words import listed
from assistant.play.changes import propose
from assistant.play.game_in_play import GameInPlay
from assistant.play.intents import Choose, Command, Fill, Intent, PickCard, Refused
from assistant.play.pages.form import DEFAULT, PRACTICE_TABLE, Form
from assistant.play.state import BACK, Confirm, Page, PublicPage, State
from assistant.play.views import DONE, Block, Button, Cards, Choice, Field, Text, Tone
from assistant.play.wording import MASK, kind_name
from assistant.storage.preferences import OwnDeck

PLAYERS, HANDS, KEEP_AS = "Players", "Hands", "Keep as"
CARD_NAMES, OUR_RULES, SEAT_ORDER = "card names", "other ways to play", "who sits where"
READY = Text("Ready.", Tone.PROVEN)
USUAL = {"": "as the box says"}
RULES = {  # a choice's label: the form's field, and its options
    "Play goes": ("direction", {"left": "to the left", "right": "to the right"}),
    "Who shows": ("answers", USUAL | {"first": "the first who can", "all": "everyone who can"}),
    "Spare cards": (
        "leftovers",
        USUAL | {"dealt": "are dealt", "face up": "lie face up", "face down": "lie face down"},
    ),
}
COUNTS = {"Face down": "put_aside", "Face up": "turned_up"}
LISTS = {f"{kind_name(kind).title()}s": kind for kind in KINDS}
RIVALS = {
    "mixed": "each has their own habits",
    "casual": "they cross off what they see",
    "sharp": "they note every answer",
}


@dataclass(frozen=True)
class SetupPage(Page):
    form: Form
    decks: Mapping[str, OwnDeck]
    deck_name: str
    deck_chosen: bool  # otherwise it follows the number of players
    correcting: bool = False
    part: str = ""  # one of the rarer parts, in place of the main one
    typed: Mapping[str, str] = field(default_factory=dict)
    untyped: "SetupPage | None" = None  # before the names that are being typed
    keep_deck: bool = False
    trouble: str = ""  # with the preferences

    @classmethod
    def of(cls, form: Form, play: GameInPlay) -> Self:
        decks = play.preferences.all_decks()
        named = (name for name, own in decks.items() if own == (form.edition, form.deck))
        name = next(named, form.edition.name)
        return cls(form, decks, name, name != form.usual_edition, trouble=play.preferences.trouble)

    @property
    def title(self) -> str:  # type: ignore[override]
        main = "Fix the players or my cards" if self.correcting else "New game"
        return self.part.capitalize() or main

    def overheard(self) -> Page:
        if self.correcting:
            return super().overheard()
        form = replace(self.form, hand=(MASK,) * len(self.form.hand))
        return replace(self, form=form, untyped=None)

    def draw(self, state: State) -> Iterable[Block]:
        form = self.form
        if self.part == CARD_NAMES:
            yield Text("Rename, add or take out cards. An empty line brings the usual ones back.")
            for label, kind in LISTS.items():
                yield self._field(label, write_names(form.deck.kinds[kind]))
            name = "" if self.deck_name in EDITIONS else self.deck_name
            yield self._field(KEEP_AS, name, "a name, if you like")
        elif self.part == OUR_RULES:
            for label, (rule, options) in RULES.items():
                yield _choice(label, options, getattr(form, rule))
            for label, rule in COUNTS.items():
                count = getattr(form, rule)
                yield self._field(label, "" if count is None else str(count), "before the deal")
        elif self.part == SEAT_ORDER:
            yield Text("Going left round the table. Choose a name to move it up one place.")
            yield from (Button(p, Choose("seat", str(n))) for n, p in enumerate(form.seats, 1))
        else:
            yield from self._table(state)

    def buttons(self, state: State) -> Iterable[Button]:
        yield Button("done" if self.part or self.correcting else "start", DONE, main=True)
        if not self.part:
            yield from (Button(part, Choose(part)) for part in (CARD_NAMES, OUR_RULES, SEAT_ORDER))
        if not (self.part or self.correcting):
            yield Button("practice", Choose("practice"))
        yield BACK

    def back(self, state: State) -> State:
        if self.part:
            return state.opened(replace(self, part=""))
        state = replace(state.closed(), put_aside=self)
        unsaved = self.correcting and self.form != Form.of(state.pad.setup)
        return state.saying("Nothing was changed: that was left unfinished.") if unsaved else state

    def take(self, intent: Intent, state: State, play: GameInPlay) -> State:
        if isinstance(intent, Fill):
            return state.opened(self._filled(intent.field, intent.text))
        page = replace(self, untyped=None)
        match intent:
            case PickCard(card):
                page = replace(page, form=page.form.picking(card))
            case Choose("practice"):
                return practising(state, play, page.form)
            case Choose("done") if page.part == CARD_NAMES:
                page = page._with_cards_typed()
                return (
                    state.opened(page) if page.correcting else page._kept(state.opened(page), play)
                )
            case Choose("done") if not page.part:
                return page._start(state, play)
            case Choose(option, value):
                page = page._chosen(option, value)
        return state.opened(page)

    def _table(self, state: State) -> Iterable[Block]:
        form = self.form
        editions = {
            name: f"{edition.title if name in EDITIONS else name} ({len(deck.cards)} cards)"
            for name, (edition, deck) in self.decks.items()
        }
        if self.trouble:
            yield Text(self.trouble, Tone.TROUBLE)
        yield _choice("Game", editions, self.deck_name)
        yield self._field(PLAYERS, write_names(form.seats), "you first, then going left")
        seats = {str(seat): name for seat, name in enumerate(form.seats or ["the first player"])}
        yield _choice("I am", seats | {"None": "just watching"}, str(form.my_seat))
        yield _choice("Starts", seats, str(form.first_seat))
        if len(set(form.hand_sizes)) > 1 or HANDS in self.typed:
            yield self._field(HANDS, ", ".join(map(str, form.hand_sizes)), "cards each")
        if Command.DISCREET in state.screen.extras and not self.correcting:
            shared = Command.DISCREET in state.switched_on
            mine = Button("only I can see it", Command.DISCREET, chosen=not shared)
            ours = Button("others can see it", Command.DISCREET, chosen=shared)
            options = (b._replace(intent=Choose("Screen")) if b.chosen else b for b in (mine, ours))
            yield Choice("Screen", tuple(options))
        if not self.deck_chosen and self.deck_name != DEFAULT:
            yield Text(f"With {len(form.seats)} players it is now the advanced deck.")
        if state.privacy != "open":
            yield state.veil("The screen is hidden, so the cards that you pick won't show.")
        yield Text(self._missing, Tone.STRONG) if self._missing else READY
        picked = dict.fromkeys(form.hand, "mine") | dict.fromkeys(form.table, "face up")
        yield cards_to_pick(form.deck, picked)

    @property
    def _missing(self) -> str:
        try:
            read_players(self.typed.get(PLAYERS, ""))
        except Unreadable as fault:
            return fault.message
        return self.form.missing

    def _field(self, label: str, usual: str, hint: str = "") -> Field:
        return Field(label, self.typed.get(label, usual), hint)

    def _filled(self, label: str, text: str) -> "SetupPage":
        # Names are read afresh from where the typing began, so a half-typed one leaves no trace.
        untyped = (self.untyped or self) if label == PLAYERS else None
        page = replace(untyped or self, untyped=untyped, typed={**self.typed, label: text})
        if label == PLAYERS:
            return page._seated(text)
        if label == HANDS:
            sizes = text.replace(",", " ").split()
            return page._with(sizes=tuple(int(n[:3]) if n.isdecimal() else 0 for n in sizes))
        if label not in COUNTS:
            return page
        if text.strip() and not (text.strip().isdecimal() and len(text) < 4):
            raise Refused("Type a number of cards.")
        return page._with(**{COUNTS[label]: int(text) if text.strip() else None})

    def _seated(self, text: str) -> "SetupPage":
        try:
            names, me = read_players(text)
        except Unreadable:
            return self
        form = self.form.seated(names)
        page = self._holding(replace(form, my_seat=names.index(me)) if me else form)
        return page if page.deck_chosen else page._with_deck(form.usual_edition)

    def _chosen(self, option: str, value: str) -> "SetupPage":
        if option in RULES:
            return self._with(**{RULES[option][0]: value})
        match option:
            case "Game":
                return replace(self._with_deck(value), deck_chosen=True, keep_deck=False)
            case "I am" if value == "None":
                return self._with(my_seat=None, hand=())
            case "I am":
                return self._with(my_seat=int(value))
            case "Starts":
                return self._with(first_seat=int(value))
            case "seat":
                names, seat = [*self.form.seats], int(value) - 1
                names.insert(seat - 1 if seat else len(names), names.pop(seat))
                return self._holding(self.form.seated(names), PLAYERS)
        return replace(self, part=option if option in (CARD_NAMES, OUR_RULES, SEAT_ORDER) else "")

    def _with(self, **changes: Any) -> "SetupPage":
        form = replace(self.form, **changes)
        if "sizes" in changes:
            return replace(self, form=form)
        return self._holding(form if form.dealt == self.form.dealt else replace(form, sizes=()))

    def _with_deck(self, name: str) -> "SetupPage":
        form = self.form.using(*self.decks[name])
        return replace(self._holding(form, *LISTS, KEEP_AS, *COUNTS), deck_name=name)

    def _holding(self, form: Form, *stale: str) -> "SetupPage":
        """With that form. The `stale` fields show it afresh, in place of what was typed."""
        stale += () if form.sizes else (HANDS,)
        typed = {label: text for label, text in self.typed.items() if label not in stale}
        return replace(self, form=form, typed=typed)

    def _with_cards_typed(self) -> "SetupPage":
        edition, deck = self.form.edition, self.form.deck
        own_name = "" if self.deck_name in EDITIONS else self.deck_name
        name = tidy(self.typed.get(KEEP_AS, own_name))[:30]
        if folded(name) in EDITIONS:
            raise Refused("Choose another name for these cards.")
        lists = {
            f"{kind}s": self.typed.get(label, write_names(deck.kinds[kind]))
            for label, kind in LISTS.items()
        }
        try:
            own = OwnDeck(edition, read_deck(lists, edition))
        except Unreadable as fault:
            raise Refused(fault.message) from None
        page = replace(self, decks={**self.decks, name or edition.name: own})
        page = page._with_deck(name or edition.name)
        return replace(page, part="", deck_chosen=True, keep_deck=True)

    def _kept(self, state: State, play: GameInPlay) -> State:
        """Keep the deck for later games, if the user has changed it."""
        edition, deck = self.form.edition, self.form.deck
        if self.keep_deck and not play.preferences.remember_deck(self.deck_name, edition, deck):
            return state.saying("Your cards could not be kept for later games.", Tone.TROUBLE)
        return state

    def _start(self, state: State, play: GameInPlay) -> State:
        if self._missing:
            raise Refused(self._missing)
        setup = self.form.setup()
        if not self.correcting:
            return begin(state, play, setup)
        if setup == play.game.setup:
            return self._kept(state.closed(), play)
        game = with_setup(play.game, setup)
        return propose(state, play, game, then=lambda state: self._kept(state, play))


@dataclass(frozen=True)
class PracticePage(PublicPage):
    form: Form  # with no cards picked
    instead_of: str = ""  # a board game that was chosen
    rivals: str = "mixed"
    title = "Practice"

    def draw(self, state: State) -> Iterable[Block]:
        yield Text("The app deals, and plays the others. You log each turn, as in a real game.")
        form = self.form
        if self.instead_of:
            yield Text(f"There is no practice for {self.instead_of}.", Tone.STRONG)
        seats = listed(form.seats or PRACTICE_TABLE)
        yield Text(f"It deals {form.edition.title} to {seats}.", Tone.STRONG)
        yield _choice("The others", RIVALS, self.rivals)

    def buttons(self, state: State) -> Iterable[Button]:
        return Button("deal", DONE, main=True), BACK

    def take(self, intent: Intent, state: State, play: GameInPlay) -> State:
        if isinstance(intent, Choose) and intent != DONE:
            return state.opened(replace(self, rivals=intent.value))
        try:
            return begin(state, play, self.form.practice(self.rivals))
        except Unreadable as fault:
            raise Refused(fault.message) from None


def new_game(state: State, play: GameInPlay) -> State:
    return _resumed(state, SetupPage.of(_next_form(play), play))


def _resumed(state: State, page: SetupPage) -> State:
    """With that page, or with the one like it that was left unfinished."""
    if isinstance(left := state.put_aside, SetupPage) and left.correcting == page.correcting:
        return replace(state.opened(left), put_aside=None)
    return state.opened(page)


def practising(state: State, play: GameInPlay, form: Form | None = None) -> State:
    form = replace(form or _next_form(play), hand=(), table=())
    if form.edition.rules.any_two_cards:
        return state.opened(PracticePage(form))
    edition, deck = play.preferences.all_decks()[form.usual_edition]
    cards = Form(edition, deck, form.seats, form.my_seat, form.first_seat)
    return state.opened(PracticePage(cards, instead_of=form.edition.title))


def correcting(state: State, play: GameInPlay, edition: str = "") -> State:
    if play.dealer:
        raise Refused("In a practice game the app deals.")
    page = replace(SetupPage.of(Form.of(play.game.setup), play), correcting=True, deck_chosen=True)
    return (
        state.opened(page._with_deck(edition)) if edition in page.decks else _resumed(state, page)
    )


def begin(state: State, play: GameInPlay, setup: Setup) -> State:
    def begun(state: State) -> State:
        play.begin(setup)
        return state

    return leaving(state, play, begun)


def leaving(state: State, play: GameInPlay, leave: Callable[[State], State]) -> State:
    """Leave the game in play, asking first if no folder will take all of it."""
    file = play.file
    before = file and file.whereabouts
    if not file or play.shelf.keep(file):
        state = leave(state)
        moved = file and file.whereabouts != before and file.whereabouts
        return state.saying(moved, Tone.TROUBLE) if moved else state
    why = Text("Its last turns would be lost. Go back, and save it somewhere else first.")
    return state.opened(
        Confirm("This game is not saved", (why,), "leave it anyway", leave, public=True)
    )


def cards_to_pick(deck: Deck, picked: Mapping[Card, str], kinds: Sequence[str] = KINDS) -> Cards:
    """`picked` says what each card was picked as."""

    def button(card: Card) -> Button:
        return Button(card, PickCard(card), picked.get(card, ""), card in picked)

    return Cards(tuple((kind_name(k), tuple(map(button, deck.kinds[k]))) for k in kinds))


def _choice(label: str, options: Mapping[str, str], value: str) -> Choice:
    buttons = (
        Button(name, Choose(label, each), chosen=each == value) for each, name in options.items()
    )
    return Choice(label, tuple(buttons))


def _next_form(play: GameInPlay) -> Form:
    """The last real table. After a finished game there, the next player starts."""
    game = play.last_played()
    setup = game.setup if game else play.preferences.table()
    if setup is None:
        return Form(*play.preferences.all_decks()[DEFAULT])
    form = Form.of(setup, cards=False)
    if game and game.progress.ended:
        form = form.seated([player for player in setup.players if player not in game.progress.left])
        turns = filter(None, (entry.whose_turn for entry in game.entries))
        following = setup.after(next(turns, setup.players[0]))
        first = next((form.seats.index(p) for p in following if p in form.seats), 0)
        form = replace(form, first_seat=first)
    mine = form.my_seat or 0
    return form.seated(form.seats[mine:] + form.seats[:mine])  # as typed, with the user first
