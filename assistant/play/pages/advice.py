"""The advice that sits behind a key, and the rooms that it may use."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from assistant.game.deck import KINDS, Card
from assistant.game.words import counted, listed, percent
from assistant.play.pages.page import WORKING, Page
from assistant.play.scene.tips import asking, put_in_line
from assistant.play.views import Block, Button, Text, Tone

if TYPE_CHECKING:
    from assistant.coach.briefing import Briefing
    from assistant.play.window import Window

MOST_ALIKE = 4


class AdvicePage(Page):
    title = "The coach's guesses"

    def secret(self) -> Iterable[Block]:
        briefing = self.window.need(self.play.briefing)
        if briefing is None:
            yield WORKING
            return
        if briefing.advice.action != "ask":
            yield Text(briefing.advice.reason, Tone.STRONG)
        yield from self._questions(briefing)
        if briefing.rooms:
            yield Text("Rooms worth walking to", Tone.HEADING)
        for room in briefing.rooms:
            yield Text(f"{room.cards[-1]}. {room.reason}")
        if briefing.guess and not briefing.advice.proven:
            cards, chance = briefing.guess
            yield Text("Best guess", Tone.HEADING)
            yield Text(
                f"{listed(cards)}: about {percent(chance)}%. {briefing.disagreement}", Tone.GUESS
            )
        if briefing.play_on is not None:
            yield Text(
                f"If you play on, you win about {percent(briefing.play_on)} games in a hundred."
            )
        yield from self._rivals(briefing)

    def _questions(self, briefing: "Briefing") -> Iterable[Block]:
        if check := briefing.check:
            yield Text(f"To check the answer, ask {' + '.join(check.cards)}. {check.reason}")
        if briefing.questions:
            yield Text("What to ask, best first", Tone.HEADING)
        for number, ((first, *others), reason, wins) in enumerate(briefing.questions[:9], 1):
            alike = [" + ".join(cards) for cards in others[:MOST_ALIKE]] + ["others"] * (
                len(others) > MOST_ALIKE
            )
            about = [
                reason,
                f"Wins about {percent(wins)}% of games." if wins else "",
                f"Just as good: {listed(alike, 'or')}." if alike else "",
            ]
            button = self.button(" + ".join(first), partial(self._ask, first), str(number))
            yield button._replace(detail=" ".join(filter(None, about)))

    def _rivals(self, briefing: "Briefing") -> Iterable[Block]:
        seen = self.window.need(self.play.study.seen) or {}
        if briefing.rivals:
            yield Text("The others", Tone.HEADING)
        for rival in briefing.rivals:
            about = [
                rival.habits,
                f"Chance that they accuse before you: about {percent(rival.may_accuse)}%."
                * (rival.may_accuse >= 0.01),
                f"Has seen your {listed(cards)}." if (cards := seen.get(rival.player)) else "",
            ]
            yield Text(" ".join(filter(None, about)), margin=rival.player)
        earlier = self.window.need(self.play.earlier) if self.play.preferences.history else None
        if damaged := sum(saved.game is None for saved in earlier or ()):
            yield Text(f"Skipped {counted(damaged, 'saved game')} that can't be read.", Tone.QUIET)

    def _ask(self, cards: tuple[Card, ...]) -> None:
        assert self.window.notepad
        put_in_line(self.window.notepad, asking(self.window.notepad, cards))
        self.close()


class RoomsPage(Page):
    title = "Which rooms can you reach?"

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self.rooms: dict[Card, str] = {}

    def secret(self) -> Iterable[Block]:
        setup = self.play.game.setup
        if setup.rules.any_two_cards:
            yield Text("The card game has no rooms to walk to.")
        else:
            yield Text("The coach will ask about one of them. Pick none for any room.", Tone.QUIET)
            yield self.cards(setup.deck, setup.edition, self.rooms, self._pick, KINDS[-1:])

    def buttons(self) -> Iterable[Button]:
        yield self.button("Done", self.submit, "enter")._replace(main=True)

    def submit(self) -> None:
        self.play.rooms = tuple(self.rooms)
        self.close()

    def _pick(self, room: Card) -> None:
        if not self.rooms.pop(room, ""):
            self.rooms[room] = "in reach"
