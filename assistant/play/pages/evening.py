"""Between games: the last screen with the evening's score, and the saved games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from assistant.game.deck import KINDS, Card
from assistant.game.entries import Glimpse
from assistant.game.errors import Unreadable
from assistant.game.names import folded
from assistant.game.setup import ENVELOPE, Player
from assistant.game.words import counted, listed
from assistant.play.game_in_play import GameInPlay, Listed
from assistant.play.intents import Choose, Command, Intent, PickCard
from assistant.play.jobs import AT_ONCE
from assistant.play.notepad import UNDO, propose
from assistant.play.pages.form import Form
from assistant.play.pages.setup import begin, cards_to_pick, leaving, new_game
from assistant.play.state import BACK, Page, PublicPage, State
from assistant.play.turn import one_of_each
from assistant.play.views import WORKING, Bar, Block, Button, Text, Tone
from assistant.play.wording import outcome

LONGEST_BREAK = timedelta(hours=4)  # between two games of one evening
AT_A_TIME = 20  # saved games


@dataclass(frozen=True)
class EndingPage(Page):
    title: str = ""
    when: datetime = datetime.min
    name: str = ""  # among the saved games
    picked: tuple[Card, ...] = ()  # for the envelope
    see_through = True

    @classmethod
    def of(cls, play: GameInPlay) -> Self:
        title = "Case closed" if play.game.progress.ended else "Tonight's score"
        return cls(title, play.when, str(play.file and play.file.path))

    def draw(self, state: State) -> Iterable[Block]:
        pad = state.pad
        if pad.progress.ended:
            yield Text(outcome(pad.progress), Tone.PROVEN)
        if pad.setup.practice is None:
            yield from self._score(state)
        elif pad.setup.me in pad.progress.out:
            yield Text("Your accusation was wrong, so you were out.")
        if pad.progress.ended:
            yield from self._envelope(state)

    def buttons(self, state: State) -> Iterable[Button]:
        if state.pad.progress.ended:
            yield Button("next game", Choose("next game"), main=True)
            yield from (Button("review", Command.REVIEW), UNDO)
        yield BACK

    def take(self, intent: Intent, state: State, play: GameInPlay) -> State:
        setup = play.game.setup
        if isinstance(intent, PickCard):
            picked = one_of_each(self.picked, intent, setup)
            if len(picked) < len(KINDS):
                return state.opened(replace(self, picked=picked))
            game = play.game.then(Glimpse(ENVELOPE, "has", picked))
            return propose(state.opened(replace(self, picked=())), play, game)
        if play.dealer:
            form = replace(Form.of(setup, cards=False), first_seat=1)
            return begin(state, play, form.practice(setup.rivals))
        return new_game(state, play)

    def overheard(self) -> Page:
        return replace(self, picked=())

    def outlasts_changes(self, state: State) -> bool:
        return state.pad.progress.ended

    def _score(self, state: State) -> Iterable[Block]:
        if (saved := state.listing.get()) is None:
            yield WORKING
            return
        players, progress = state.pad.setup.players, state.pad.progress
        earlier = evening(players, self.when, [each for each in saved if each.name != self.name])
        winners = [each.winner for each in earlier] + ([progress.winner] if progress.ended else [])
        yield Text(f"Tonight: {counted(len(winners), 'game')}", Tone.HEADING)
        for player, won in wins(players, winners):
            yield Bar(player, won / max(1, len(winners)), counted(won, "win"))
        yield Text("")

    def _envelope(self, state: State) -> Iterable[Block]:
        pad = state.pad
        if not pad.findings:
            yield state.veil("The envelope is hidden.")
        elif pad.dealer:
            deal, briefing = pad.dealer.deal, pad.findings.briefing((), tuple)
            guesses = {rival.player: rival.habits for rival in briefing.rivals} if briefing else {}
            yield Text(f"The envelope held {listed(deal.envelope)}.", Tone.STRONG)
            for player, habits in deal.habits.items():
                yield Text(f"{player} held {listed(deal.hands[player])}", Tone.HEADING)
                yield Text(habits, margin="Really")
                if guesses.get(player):
                    yield Text(guesses[player], Tone.GUESS, "Coach")
        elif (analysis := pad.findings.analysis()).clashes:
            fix = Button("fix it", Command.FIX)
            yield Text("Some turns clash.", Tone.TROUBLE, buttons=(fix,))
        elif analysis.solution:
            yield Text(f"The envelope held {listed(analysis.solution)}.", Tone.STRONG)
        else:
            yield Text("What was in the envelope?", Tone.STRONG)
            yield cards_to_pick(pad.setup.deck, dict.fromkeys(self.picked, "in it"))


def evening(players: Sequence[Player], when: datetime, saved: Sequence[Listed]) -> list[Listed]:
    """The finished games that led up to one played then. `saved` is newest first."""
    games, names = list[Listed](), {*map(folded, players)}
    for game in (game for game in saved if game.when <= when):
        if when - game.when > LONGEST_BREAK:
            break
        if len(names & {*map(folded, game.players)}) > 1:
            games, when = [*games, game], game.when
    return [game for game in games if game.outcome and not game.practice]


def wins(players: Sequence[Player], winners: Sequence[Player | None]) -> list[tuple[Player, int]]:
    """The leader first, with anyone who won and has since gone home."""
    names = {folded(name): name for name in players}
    score = Counter(dict.fromkeys(players, 0))
    score.update(names.setdefault(folded(winner), winner) for winner in winners if winner)
    return score.most_common()


@dataclass(frozen=True)
class SavedPage(PublicPage):
    last: Listed | None
    most: int = AT_A_TIME
    title = "Clue Assistant"

    def draw(self, state: State) -> Iterable[Block]:
        if self.last:
            about = " · ".join(_described(self.last))
            yield Button("Carry on with the last game", Choose("open"), about, main=True)
        yield Button("New game", Command.NEW_GAME, "Set up the table in front of you")
        yield Button("Practice", Command.PRACTICE, "Learn the game and the app, with no cards")
        if Command.OPEN_FILE in state.screen.extras:
            yield Button("Open games from a file", Command.OPEN_FILE)
        others = self._others(state)
        if others or (others is None and self.last):
            yield Text("Saved games", Tone.HEADING) if others else WORKING
        for number, saved in enumerate((others or [])[: self.most]):
            label, about = _described(saved)
            yield Button(label, Choose("open", str(number)), about)
        if others and len(others) > self.most:
            yield Button("Older games", Choose("older"))

    def buttons(self, state: State) -> Iterable[Button]:
        return (BACK,) if state.notepad else ()

    def back(self, state: State) -> State:
        return state.closed() if state.notepad else state

    def take(self, intent: Intent, state: State, play: GameInPlay) -> State:
        assert isinstance(intent, Choose)
        if intent.option == "older":
            return state.opened(replace(self, most=self.most + AT_A_TIME))
        saved = (self._others(state) or [])[int(intent.value)] if intent.value else self.last
        assert saved
        if play.file and saved.name == str(play.file.path):
            return replace(state, pages=())

        def open_it(state: State) -> State:
            try:
                play.open(saved.name)
            except Unreadable as fault:
                raise Unreadable(
                    f"That game can't be read, and was left as it is: {fault}"
                ) from None
            return state

        return leaving(state, play, open_it)

    def _others(self, state: State) -> list[Listed] | None:
        saved = state.listing.get(AT_ONCE)
        return saved and [each for each in saved if not self.last or each.name != self.last.name]


def _described(saved: Listed) -> tuple[str, str]:
    when = f"{saved.when:%a} {saved.when.day} {saved.when:%b %Y, %H:%M}"
    if not saved.players:
        return when, "Can't be read"
    stage = saved.outcome or f"{counted(saved.turns, 'turn')} so far"
    return f"{when} · {listed(saved.players)}", f"{saved.edition} · {stage}"
