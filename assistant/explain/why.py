"""Answers to "why?": for a card, a cell of the sheet, and the alert."""

from typing import NamedTuple

from assistant.deduce.facts import Fact, entry_facts
from assistant.deduce.sheet import Sheet
from assistant.explain.evidence import evidence, weak_links
from assistant.explain.givens import observed
from assistant.explain.proof import prove
from assistant.explain.voice import Voice, sentence, turns
from assistant.game.deck import Card
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE, TABLE, Holder
from assistant.game.words import listed, percent


class Explanation(NamedTuple):
    claim: str
    entries: list[int]  # those that the proof needs, from 0; none for an open question
    steps: list[str]
    summary: str  # the same in a sentence or two


class Safety(NamedTuple):
    weak_links: list[int]  # entries, from 0
    verdict: str


def why_card(game: Game, sheet: Sheet, card: Card) -> Explanation:
    if holder := sheet.holder(card):
        return _proven(game, Fact(holder, "has", (card,)))
    return _open(game, sheet, card)


def why_cell(game: Game, sheet: Sheet, holder: Holder, card: Card) -> Explanation:
    if sheet.may_hold(holder, card):
        return why_card(game, sheet, card)
    return _proven(game, Fact(holder, "lacks", (card,)))


def why_envelope(game: Game, cards: tuple[Card, ...]) -> Explanation:
    return _proven(game, Fact(ENVELOPE, "has", cards))


def safety(game: Game, solution: tuple[Card, ...]) -> Safety:
    """Which entries, if any, could each undo the answer by being a slip."""
    weak = weak_links(game, Fact(ENVELOPE, "has", solution))
    if not weak:
        return Safety([], "Still true if any one turn was logged wrong.")
    was = "was" if len(weak) == 1 else "were"
    return Safety(weak, f"True if {turns([at + 1 for at in weak])} {was} logged right.")


def _proven(game: Game, claim: Fact) -> Explanation:
    entries = evidence(game, claim)
    steps = prove(game, entries, claim)
    return Explanation(sentence(Voice(game.setup).facts([claim])), entries, steps, steps[-1])


def _open(game: Game, sheet: Sheet, card: Card) -> Explanation:
    voice, holders = Voice(game.setup), sheet.holders(card)
    chances = [
        voice.name(holder) + ("" if odds is None else f" ({percent(odds)}%)")
        for holder, odds in sheet.odds[card].items()
        if holder in holders
    ]
    steps = [f"it may be with {listed(chances, 'or')}"]
    if others := [at for at in game.setup.holders if at not in holders and at != TABLE]:
        steps.append(voice.facts(Fact(holder, "lacks", (card,)) for holder in others))
    steps += _open_shows(game, sheet, card)
    steps += _would_settle(game, sheet, card)
    steps = list(map(sentence, steps))
    return Explanation(f"Where {card} lies is not proven yet.", [], steps, steps[0])


def _open_shows(game: Game, sheet: Sheet, card: Card) -> list[str]:
    voice, lines = Voice(game.setup), {}
    for turn, entry in enumerate(game.entries, 1):
        for fact in entry_facts(game.setup, entry):
            left = sheet.unexplained(fact.holder, fact.cards) if fact.claim == "has one of" else ()
            if card in left and (fact.holder, left) not in lines:
                others = voice.cards(set(left) - {card})
                lines[fact.holder, left] = (
                    f"turn {turn}: {observed(voice, entry, [fact])}. If "
                    f"{voice.does(fact.holder, 'lacks')} {others}, the card was {card}"
                )
    return list(lines.values())


def _would_settle(game: Game, sheet: Sheet, card: Card) -> list[str]:
    voice, holders = Voice(game.setup), sheet.holders(card)
    players = [holder for holder in holders if holder in game.setup.players]
    if not players:
        return ["no player holds it: only the other cards of its kind, or a look, can settle it"]
    seeing = f"seeing {card} in the hand of {voice.names(players, 'or')} would settle it"
    if len(holders) == 2 or len(players) == len(holders) - 1:
        who = voice.names(players, "or" if len(holders) == 2 else "and")
        return [seeing, f"so would a pass on it by {who}"]
    return [seeing, f"each pass on {card} would narrow it down"]
