"""The end of a game: who won, what the envelope held, the evening's score, and the next game."""

from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING

from assistant.game.deck import KINDS, Card
from assistant.game.entries import Glimpse
from assistant.game.setup import ENVELOPE
from assistant.game.words import counted, listed
from assistant.play.actions import Action, Do, Type
from assistant.play.background import Job
from assistant.play.drafts.accusation import with_one_of_its_kind
from assistant.play.form import Form
from assistant.play.keys import card_keys
from assistant.play.pages.page import WORKING, Page
from assistant.play.pages.review import ReviewPage
from assistant.play.pages.setup import SetupPage
from assistant.play.prompt import WORDS
from assistant.play.scene.banner import outcome
from assistant.play.score import evening, wins
from assistant.play.views import Bar, Block, Button, Text, Tone

if TYPE_CHECKING:
    from assistant.coach.briefing import Briefing
    from assistant.coach.practice import Practice
    from assistant.play.window import Window


class EndingPage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self.has_secrets = self.play.game.progress.ended
        self.title = "Case closed" if self.has_secrets else "Tonight's score"
        self.picked: tuple[Card, ...] = ()
        self.reading = Job(self._read_rivals)

    def public(self) -> Iterable[Block]:
        game = self.play.game
        if game.progress.ended:
            yield Text(outcome(game.progress), Tone.PROVEN)
        if not self.play.practice:
            yield from self._score()

    def secret(self) -> Iterable[Block]:
        setup, analysis = self.play.game.setup, self.window.need(self.play.study.analysis, True)
        if not self.has_secrets:
            return
        if self.play.practice:
            yield from self._hands(self.play.practice)
        elif analysis is None:
            yield WORKING
        elif analysis.solution:
            yield Text(f"The envelope held {listed(analysis.solution)}.", Tone.STRONG)
        elif not analysis.clashes:
            keep = (self.button("log these", self.submit, "enter"),) * (
                len(self.picked) == len(KINDS)
            )
            yield Text("What was in the envelope?", Tone.STRONG, buttons=keep)
            yield self.cards(
                setup.deck, setup.edition, dict.fromkeys(self.picked, "in it"), self._pick
            )
        else:
            yield Text("Some turns clash, so the envelope is not known.", Tone.TROUBLE)

    def closer(self) -> Iterable[Button]:
        """These are for anyone to see, so their keys must not depend on what is known."""
        setup = self.play.game.setup
        taken = card_keys(setup.deck, setup.edition).values()
        keys = "> ctrl+n n" if "n" in taken else "n ctrl+n >"
        yield self.button("Next game", self._next, keys)._replace(main=True)
        yield self.button("review", lambda: self.window.open(ReviewPage(self.window)), "f4 r")
        yield self.button("undo", self.play.undo, "ctrl+z")
        yield Button("the sheet", Do.CANCEL, "escape")

    def do(self, action: Action) -> bool:
        if action != Type(WORDS):
            return super().do(action)
        self.close()  # a card seen afterwards can still be typed
        self.window.do(action)
        return True

    def submit(self) -> None:
        if len(self.picked) == len(KINDS):
            entry, self.picked = Glimpse(ENVELOPE, "has", self.picked), ()
            self.play.change(self.play.game.then(entry))

    def outlasts_changes(self) -> bool:
        return self.has_secrets and self.play.game.progress.ended

    def _pick(self, card: Card) -> None:
        others = tuple(each for each in self.picked if each != card)
        setup = self.play.game.setup
        self.picked = others if card in self.picked else with_one_of_its_kind(setup, others, card)

    def _score(self) -> Iterable[Block]:
        if (earlier := self.window.need(self.play.earlier)) is None:
            yield WORKING
            return
        game, path = self.play.game, self.play.path
        when = (
            datetime.fromtimestamp(path.stat().st_mtime)
            if path and path.exists()
            else datetime.now()
        )
        games = evening(game, when, earlier)
        yield Text(f"Tonight: {counted(len(games), 'game')}", Tone.HEADING)
        for player, won in wins(game.setup.players, games):
            yield Bar(player, won / max(1, len(games)), counted(won, "win"))
        yield Text("")

    def _hands(self, practice: "Practice") -> Iterable[Block]:
        yield Text(f"The envelope held {listed(practice.envelope)}.", Tone.STRONG)
        briefing = self.window.need(self.reading)
        guesses = {rival.player: rival.habits for rival in briefing.rivals} if briefing else {}
        for player, hand in practice.hands.items():
            if player in practice.habits:
                yield Text(f"{player} held {listed(hand)}", Tone.HEADING)
                yield Text(practice.habits[player], margin="Really")
                if player in guesses:
                    yield Text(guesses[player], Tone.GUESS, "Coach")

    def _read_rivals(self) -> "Briefing":
        """What the coach made of them just before the end."""
        from assistant.coach.briefing import brief

        return brief(self.play.game.until(-1))

    def _next(self) -> None:
        setup = self.play.game.setup
        if not self.play.practice:
            self.window.open(SetupPage(self.window))
            return
        form = Form.of(setup, cards=False)
        form.first_seat = 1
        self.play.begin(form.practice(setup.rivals))
