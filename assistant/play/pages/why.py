"""Proofs: a sentence or two for each card, with the full steps a key away."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from assistant.explain.voice import Voice, sentence
from assistant.game.deck import Card
from assistant.game.entries import Glimpse
from assistant.game.setup import Holder
from assistant.play.actions import Do
from assistant.play.analysis import Analysis
from assistant.play.background import Job
from assistant.play.pages.page import WORKING, Page
from assistant.play.telling import told
from assistant.play.views import Block, Button, Text, Tone

if TYPE_CHECKING:
    from assistant.explain.why import Explanation
    from assistant.play.window import Window

NOTHING_YET = "Nothing is proven to be in the envelope yet."


def numbered(steps: Sequence[str]) -> list[Text]:
    return [Text(step, margin=str(number)) for number, step in enumerate(steps, 1)]


class WhyPage(Page):
    """About a cell; or else the turn selected in the log; or else the envelope."""

    title = "Why?"

    def __init__(self, window: "Window", cell: tuple[Holder, Card] | None = None) -> None:
        super().__init__(window)
        assert window.notepad
        self.notepad, self.study = window.notepad, window.notepad.study
        self.of_a_turn = bool(self.notepad.lookback.selected and not cell)
        self.cell = cell or (None if self.of_a_turn else self.notepad.cursor)
        self.proofs, self.in_full = Job(self._prove), False

    def secret(self) -> Iterable[Block]:
        analysis = self.window.need(self.study.analysis)
        if analysis and analysis.clashes:
            fix = self.button("fix it", self._repair, "ctrl+r")
            yield Text("Some turns clash, so nothing can be proven.", Tone.TROUBLE, buttons=(fix,))
        elif analysis is None or (proofs := self.window.need(self.proofs)) is None:
            yield WORKING
        else:
            yield from self._opening(analysis, len(proofs))
            for proof in proofs:
                proven = not self.cell or analysis.odds[self.cell[1]][self.cell[0]] in (0, 1)
                yield Text(proof.claim, Tone.PROVEN if proven else Tone.STRONG)
                yield from numbered(proof.steps) if self.in_full else [Text(proof.summary)]
                yield from (Text(gap, Tone.QUIET) for gap in (*proof.gaps, ""))
            if analysis.solution and not (self.cell or self.of_a_turn):
                yield from self._safety()

    def buttons(self) -> Iterable[Button]:
        if self.proofs.done and self.proofs.result:
            label = "in short" if self.in_full else "every step"
            yield self.button(label, partial(setattr, self, "in_full", not self.in_full), "= enter")
        if self.cell and not self.notepad.lookback.past:
            holder, card = self.cell
            has, lacks = Glimpse(holder, "has", (card,)), Glimpse(holder, "lacks", (card,))
            if not self.play.practice:
                yield self.button("I saw it here", partial(self._log, has), "+")
                yield self.button("I know it's not", partial(self._log, lacks), "-")
            yield self.button("what if it's here?", partial(self._suppose, has), "(")
            yield self.button("what if not?", partial(self._suppose, lacks), ")")

    def submit(self) -> None:
        self.in_full = not self.in_full

    def _opening(self, analysis: Analysis, proofs: int) -> Iterable[Text]:
        game = self.study.game
        if self.of_a_turn:
            from assistant.explain.news import newly_proved

            assert analysis.sheet
            news = Voice(game.setup).facts(
                newly_proved(analysis.before or analysis.sheet, analysis.sheet)
            )
            yield Text(f"Turn {len(game.entries)}: {self.study.told[-1].text}", Tone.STRONG)
            yield from (Text(sentence(news or "it proved nothing new")), Text(""))
        elif not proofs:
            how = "Tap" if self.window.remote else "Click, or choose with the arrows,"
            yield Text(f"{NOTHING_YET} {how} any mark on the sheet to ask why.")

    def _safety(self) -> Iterable[Text]:
        if safety := self.window.need(self.study.safety):
            game = self.study.game
            yield Text(safety.verdict, Tone.STRONG)
            if safety.weak_links:
                yield Text("A slip here could change the answer, so think back:", Tone.QUIET)
            for at in safety.weak_links:
                yield Text(told(game.entries[at], game.setup), Tone.QUIET, str(at + 1))

    def _prove(self) -> "list[Explanation]":
        from assistant.explain.news import newly_proved
        from assistant.explain.why import why_card, why_cell

        game, analysis = self.study.game, self.study.analysis.result
        assert analysis
        assert analysis.sheet
        if self.cell:
            return [why_cell(game, analysis.sheet, *self.cell)]
        cards = analysis.solved
        if self.of_a_turn:
            facts = newly_proved(analysis.before or analysis.sheet, analysis.sheet)
            cards = tuple(fact.cards[0] for fact in facts if fact.claim == "has")
        return [why_card(game, analysis.sheet, card) for card in cards]

    def _repair(self) -> None:
        self.close()
        self.window.do(Do.REPAIR)

    def _log(self, entry: Glimpse) -> None:
        self.play.change(self.play.game.then(entry))

    def _suppose(self, entry: Glimpse) -> None:
        self.close()
        self.notepad.suppose(*self.notepad.what_if.entries, entry)
