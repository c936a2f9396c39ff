"""Why a mark is true, and why some turns cannot all be."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from assistant.explain.voice import Voice, sentence
from assistant.game.deck import Card
from assistant.game.setup import Holder
from assistant.play.findings import Analysis, Findings
from assistant.play.game_in_play import GameInPlay
from assistant.play.intents import Choose, Command, Intent, Saw, Suppose
from assistant.play.notepad import propose
from assistant.play.state import BACK, Page, State
from assistant.play.views import WORKING, Block, Button, Text, Tone
from assistant.play.wording import told

EVERY_STEP, MORE = Choose("every step"), Choose("more")
FIRST_FIXES = 5
NO_FIX = "No small change fixes it. Look back through the log, and check your own cards."


@dataclass(frozen=True)
class WhyPage(Page):
    """About a mark or a card; or else the turn selected in the log; or else the envelope."""

    card: Card = ""
    holder: Holder = ""
    in_full: bool = False
    title = "Why?"

    def draw(self, state: State) -> Iterable[Block]:
        findings = state.pad.past or state.pad.findings
        assert findings
        analysis = findings.analysis()
        if analysis.clashes:
            fix = Button("fix it", Command.FIX)
            yield Text("Some turns clash, so nothing can be proven.", Tone.TROUBLE, buttons=(fix,))
            return
        if not (sheet := analysis.sheet):
            yield WORKING
            return
        cards = (self.card,) if self.card else analysis.solved
        if of_a_turn := bool(state.pad.selected and not self.card):
            from assistant.explain.news import newly_proved

            game, facts = findings.game, newly_proved(analysis.before or sheet, sheet)
            cards = tuple(fact.cards[0] for fact in facts if fact.claim == "has")
            turn = f"Turn {len(game.entries)}: {told(game.entries[-1], game.setup)}"
            yield Text(turn, Tone.STRONG)
            yield Text(sentence(Voice(game.setup).facts(facts) or "it proved nothing new"))
        elif not cards:
            yield Text("Nothing is proven to be in the envelope yet.")
            yield Text("Choose any mark on the sheet to ask about it.", Tone.QUIET)
        if (proofs := findings.proofs(sheet, cards, self.holder)) is None:
            yield WORKING
        for card, proof in zip(cards, proofs or (), strict=False):
            proven = sheet.holder(card) or (self.holder and not sheet.may_hold(self.holder, card))
            yield Text(proof.claim, Tone.PROVEN if proven else Tone.STRONG)
            yield from _numbered(proof.steps) if self.in_full else [Text(proof.summary)]
            yield from (Text(gap, Tone.QUIET) for gap in (*proof.gaps, ""))
        if not (self.card or of_a_turn):
            yield from _safety(findings, analysis)

    def buttons(self, state: State) -> Iterable[Button]:
        yield Button("in short" if self.in_full else "every step", EVERY_STEP)
        if self.holder and not state.pad.past:
            if not state.pad.dealer:
                yield Button("I saw it here", Saw(self.card, self.holder, True))
                yield Button("I know it's not", Saw(self.card, self.holder, False))
            yield Button("what if it's here?", Suppose(self.card, self.holder, True))
            yield Button("what if not?", Suppose(self.card, self.holder, False))
        yield BACK

    def take(self, intent: Intent, state: State, play: GameInPlay) -> State:
        return state.opened(replace(self, in_full=not self.in_full))


@dataclass(frozen=True)
class ClashPage(Page):
    in_full: bool = False
    all_fixes: bool = False
    title = "Fix turns that clash"

    def draw(self, state: State) -> Iterable[Block]:
        findings = state.pad.findings
        assert findings
        analysis = findings.analysis()
        if analysis.trusted:
            yield Text("Nothing clashes: all the turns can be true.")
        elif not (analysis.clashes and (conflict := findings.conflict())):
            yield WORKING
        elif self.in_full:
            yield from (Text(conflict.cause, Tone.TROUBLE), Text(""))
            yield from _numbered(steps) if (steps := findings.refutation(conflict)) else [WORKING]
        elif (fixes := findings.fixes(conflict)) is None:
            yield from (Text(conflict.headline, Tone.TROUBLE), WORKING)
        else:
            yield Text(conflict.headline, Tone.TROUBLE)
            yield Text("What really happened?" if fixes else NO_FIX, Tone.QUIET)
            for number, fix in enumerate(fixes if self.all_fixes else fixes[:FIRST_FIXES], 1):
                yield Button(fix.description, Choose("fix", str(number)))
            if len(fixes) > FIRST_FIXES and not self.all_fixes:
                yield Button("More", MORE)
            game = findings.game
            if conflict.entries:
                yield Text("What the log says", Tone.HEADING)
            for at in conflict.entries:
                yield Text(f"Turn {at + 1}: {told(game.entries[at], game.setup)}", Tone.QUIET)

    def buttons(self, state: State) -> Iterable[Button]:
        return Button("the fixes" if self.in_full else "why they clash", EVERY_STEP), BACK

    def take(self, intent: Intent, state: State, play: GameInPlay) -> State:
        match intent:
            case Choose("fix", number):
                conflict = play.findings.conflict()
                fixes = conflict and play.findings.fixes(conflict)
                assert fixes
                return propose(state, play, fixes[int(number) - 1].game)
            case Choose("more"):
                return state.opened(replace(self, all_fixes=True))
        return state.opened(replace(self, in_full=not self.in_full))


def _safety(findings: Findings, analysis: Analysis) -> Iterable[Text]:
    if safety := analysis.solution and findings.safety(analysis.solution):
        game = findings.game
        yield Text(safety.verdict, Tone.STRONG)
        if safety.weak_links:
            yield Text("A slip here could change the answer, so think back:", Tone.QUIET)
        for at in safety.weak_links:
            yield Text(told(game.entries[at], game.setup), Tone.QUIET, str(at + 1))


def _numbered(steps: Sequence[str]) -> list[Text]:
    return [Text(step, margin=str(number)) for number, step in enumerate(steps, 1)]
