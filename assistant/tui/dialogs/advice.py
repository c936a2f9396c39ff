"""The advice that sits behind a key, and the rooms that it may use."""

from collections.abc import Iterable, Iterator
from functools import partial

from textual.binding import Binding
from textual.content import Content
from textual.events import Key

from assistant.coach.briefing import Briefing, brief
from assistant.coach.showing import seen_by
from assistant.game.deck import Card
from assistant.game.words import percent
from assistant.tui.background import in_background
from assistant.tui.dialogs.dialog import Dialog
from assistant.tui.keys import card_keys
from assistant.tui.play.desk import Desk
from assistant.tui.text import KEY, QUIET, button, clickable, meter, stacked, styled


class AdviceDialog(Dialog[tuple[Card, ...]]):
    """Closes with the question chosen."""

    BINDINGS = [Binding(str(at + 1), f"ask({at})") for at in range(9)]

    def __init__(self, desk: Desk) -> None:
        super().__init__("Advice")
        self.desk = desk
        self.questions: list[tuple[Card, ...]] = []

    async def fill(self) -> None:
        desk = self.desk
        briefing = desk.briefing or await in_background(
            partial(brief, desk.game, list(desk.rooms) or None)
        )
        self.questions = [tuple(option.cards) for option in briefing.questions]
        self.text.show(stacked(self._lines(briefing)))

    def _lines(self, briefing: Briefing) -> Iterator[Content]:
        advice = briefing.advice
        if advice.action != "ask":
            yield styled(advice.reason + "\n", "bold")
        if briefing.questions:
            yield styled("Questions, best first", QUIET)
        for at, option in enumerate(briefing.questions):
            cards = Content.assemble((f" {at + 1} ", KEY), (", ".join(option.cards), "bold"))
            yield clickable(cards + f"\n   {option.reason}", f"ask({at})")
        if briefing.rooms:
            yield styled("\nRooms worth walking to", QUIET)
        for option in briefing.rooms:
            room = option.cards[-1]
            yield Content.assemble((f"   {room}  ", "bold"), option.reason)
        if briefing.guess and not advice.proven:
            yield styled("\nReading the table: guesses from people's habits, not proof", QUIET)
            yield styled(
                f"   {', '.join(briefing.guess.cards)}: about {percent(briefing.guess.chance)}%"
            )
        if briefing.play_on is not None:
            yield styled(f"   Playing on wins about {percent(briefing.play_on)}%")
        seen = seen_by(self.desk.game)
        for rival in briefing.rivals:
            saw = f"; saw your {', '.join(mine)}" if (mine := seen.get(rival.player)) else ""
            yield Content.assemble(
                "   ",
                meter(rival.closeness),
                f" {rival.player}: about {percent(rival.may_accuse)}% to accuse before you{saw}",
            )

    def action_ask(self, at: int) -> None:
        if at < len(self.questions):
            self.dismiss(self.questions[at])


class RoomsDialog(Dialog[tuple[Card, ...]]):
    """Closes with the rooms in reach; none stands for any."""

    SECRECY = ""
    BINDINGS = [Binding("enter", "done")]

    def __init__(self, desk: Desk) -> None:
        super().__init__("Which rooms can you reach this turn?")
        deck, edition = desk.game.setup.deck, desk.game.setup.edition
        self.rooms = {card_keys(deck, edition)[room]: room for room in deck.locations}
        self.chosen: set[Card] = set()
        self._draw()

    def buttons(self) -> Iterable[Content]:
        yield button("Enter", "done (none: any room)", "done")
        yield button("esc", "cancel", "close")

    def on_key(self, event: Key) -> None:
        if event.character in self.rooms:
            self.action_press(event.character)

    def action_press(self, key: str) -> None:
        self.chosen ^= {self.rooms[key]}
        self._draw()

    def action_done(self) -> None:
        self.dismiss(tuple(room for room in self.rooms.values() if room in self.chosen))

    def _draw(self) -> None:
        marks = {room: "✓" if room in self.chosen else " " for room in self.rooms.values()}
        self.text.show(stacked(button(key, f"{marks[r]} {r}") for key, r in self.rooms.items()))
