"""Answers to "why?": for a card, a cell of the sheet, and the alert."""

from typing import NamedTuple

from assistant.deduce.effort import ANSWER_BUDGET, Budget
from assistant.deduce.facts import Fact, entry_facts
from assistant.deduce.sheet import Sheet
from assistant.explain.evidence import NOT_MINIMAL, evidence, weak_links
from assistant.explain.givens import observed
from assistant.explain.proof import prove
from assistant.explain.summary import Summary
from assistant.explain.voice import MOST_TURNS, WHERE, Voice, sentence, turns
from assistant.game.deck import Card
from assistant.game.game import Game
from assistant.game.setup import ENVELOPE, TABLE, Holder
from assistant.game.words import listed, percent

MOST_SHOWS = 8  # that the steps for an unproven card list
CUT_SHORT = "The proof is too long to write out in full."


class Explanation(NamedTuple):
    claim: str
    entries: list[int]  # those that the proof needs, from 0; none for an unproven card
    steps: list[str]
    summary: str  # the reason, in a sentence or two
    gaps: tuple[str, ...] = ()  # what could not be done within the budget, as sentences


class Safety(NamedTuple):
    weak_links: list[int]  # entries, from 0, that could each undo the answer by being a slip
    verdict: str


def why_card(game: Game, sheet: Sheet, card: Card) -> Explanation:
    if holder := sheet.holder(card):
        return _proven(game, Fact(holder, "has", (card,)))
    return _unproven(game, sheet, card)


def why_cell(game: Game, sheet: Sheet, holder: Holder, card: Card) -> Explanation:
    if sheet.may_hold(holder, card):
        return why_card(game, sheet, card)
    return _proven(game, Fact(holder, "lacks", (card,)))


def safety(game: Game, solution: tuple[Card, ...]) -> Safety:
    """How far the proven answer depends on the log being right."""
    claim, budget = Fact(ENVELOPE, "has", solution), Budget(ANSWER_BUDGET)
    entries, _ = evidence(game, claim, budget.part(budget.left // 2))
    weak = weak_links(game, claim, entries, budget)
    if not weak:
        return Safety([], "Still true if any one turn was logged wrong.")
    # The weak links alone may not be enough: two other turns can stand in for each other.
    if len(entries) <= MOST_TURNS:
        cited, were = turns([at + 1 for at in entries]), "were" if entries[1:] else "was"
        return Safety(weak, f"True if {cited} {were} logged right.")
    above_all = f", above all {turns([at + 1 for at in weak])}" * (len(weak) <= MOST_TURNS)
    return Safety(weak, f"True if the turns in its proof were logged right{above_all}.")


def _proven(game: Game, claim: Fact) -> Explanation:
    entries, minimal = evidence(game, claim, Budget(ANSWER_BUDGET))
    steps, found = prove(game, entries, claim)
    said = sentence(Voice(game.setup).facts([claim]))
    summary = Summary(game, entries).of(claim, found)
    gaps = (NOT_MINIMAL,) * (not minimal) + (CUT_SHORT,) * (not found)
    return Explanation(said, entries, steps or [said], summary, gaps)


def _unproven(game: Game, sheet: Sheet, card: Card) -> Explanation:
    voice, holders = Voice(game.setup), sheet.holders(card)
    wheres = {holder: WHERE.get(holder) or f"with {voice.name(holder)}" for holder in holders}
    chances = [
        wheres[holder] + ("" if odds is None else f" ({percent(odds)}%)")
        for holder, odds in sheet.odds[card].items()
        if holder in holders
    ]
    others = [at for at in game.setup.holders if at not in holders and at != TABLE]
    steps = [
        f"it could be {listed(chances, 'or')}",
        *voice.clauses(Fact(holder, "lacks", (card,)) for holder in others),
        *_unexplained_shows(game, sheet, card)[:MOST_SHOWS],
        *_would_settle(game, sheet, card),
    ]
    players = [holder for holder in holders if holder not in WHERE]
    could_be = [f"with {voice.names(players, 'or')}"] * bool(players)
    could_be += [WHERE[holder] for holder in holders if holder in WHERE]
    summary = sentence(f"{card} could still be {', or '.join(could_be)}")
    claim = f"Nothing proves yet where {card} is."
    return Explanation(claim, [], list(map(sentence, steps)), summary, tuple(sheet.gaps))


def _unexplained_shows(game: Game, sheet: Sheet, card: Card) -> list[str]:
    voice, lines = Voice(game.setup), {}
    for turn, entry in enumerate(game.entries, 1):
        for fact in entry_facts(game.setup, entry):
            left = sheet.unexplained(fact.holder, fact.cards) if fact.claim == "has one of" else ()
            if card in left and (fact.holder, left) not in lines:
                others = voice.cards(set(left) - {card}, "or")
                lines[fact.holder, left] = (
                    f"turn {turn}: {observed(voice, entry, [fact])}. "
                    f"If it isn't {others}, it is {card}"
                )
    return list(lines.values())


def _would_settle(game: Game, sheet: Sheet, card: Card) -> list[str]:
    voice, holders = Voice(game.setup), sheet.holders(card)
    here = set(game.setup.players) - game.progress.left
    players = [holder for holder in holders if holder in here]
    if not players:
        return ["nobody can show it, so only the other cards or a look can settle it"]
    showing = f"you would know if {voice.names(players, 'or')} showed it to you"
    if len(holders) == 2 or len(players) == len(holders) - 1:
        who = voice.names(players, "or" if len(holders) == 2 else "and")
        return [showing, f"you would also know if {who} said no to it"]
    return [showing, "each player who says no to it narrows it down"]
