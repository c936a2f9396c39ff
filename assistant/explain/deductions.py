"""The named deductions, simplest first. Each notes what it can, or raises Impossible."""

from itertools import combinations

from assistant.deduce.facts import Fact
from assistant.explain.notes import Finding, Impossible, Notes
from assistant.explain.pigeonholes import apart, spoken_for
from assistant.game.setup import ENVELOPE
from assistant.game.words import counted, listed


def last_of_a_show(notes: Notes) -> None:
    """Also the last of its kind, since the envelope has one of each."""
    for holder in notes.setup.holders:
        for _, cards, needs in notes.shows(holder):
            if len(cards) > 1:
                break
            lost = [f.fact.cards[0] for f in needs if f.fact.claim != "has one of"]
            if holder == ENVELOPE:
                kind = notes.setup.deck.kind_of[[*cards, *lost][0]]
                last = f"every other {kind} is ruled out, which leaves the last of its kind"
                none = f"no {kind} is left for the envelope"
            else:
                lacks = f"{notes.voice.name(holder)} cannot have {notes.voice.cards(lost, 'or')}"
                last = f"{lacks}, which leaves only one card of that show"
                none = f"{lacks}, which leaves no card for that show"
            if not cards:
                raise Impossible(f"but then {none}", needs)
            notes.conclude(last, needs, [Fact(holder, "has", tuple(cards))])
            break


def nobody_else(notes: Notes) -> None:
    for card in notes.setup.deck.cards:
        holders = [holder for holder, cards in notes.open.items() if card in cards]
        if card not in notes.has and len(holders) < 2:
            needs = [found for holder in notes.open for found in notes.lacking(holder, [card])]
            if not holders:
                raise Impossible(f"but then {card} is nowhere: no hand, nor the envelope", needs)
            notes.conclude(
                f"no other place is left for {card}", needs, [Fact(holders[0], "has", (card,))]
            )


def one_of_each_kind(notes: Notes) -> None:
    for found in notes.held(ENVELOPE):
        [card] = found.fact.cards
        kind = notes.setup.deck.kind_of[card]
        others = tuple(
            other
            for other in notes.setup.deck.kinds[kind]
            if other != card and not notes.finding(ENVELOPE, "lacks", other)
        )
        if others:
            reason = f"{card} is the envelope's only {kind}"
            notes.conclude(reason, [found], [Fact(ENVELOPE, "lacks", others)])


def hand_full(notes: Notes) -> None:
    """Known cards, and shows with no card in common, each take a place in the hand."""
    voice = notes.voice
    for holder in notes.setup.holders[:-1]:
        held, shows = notes.held(holder), apart(notes.shows(holder))
        spare = notes.room(holder) - len(shows)
        rest = notes.open[holder].difference(*(show.cards for show in shows))
        if spare > 0 or (spare == 0 and not rest):
            continue
        needs = held + [found for show in shows for found in show.needs]
        places = [found.fact.cards[0] for found in held]
        places += [f"one of {voice.choice(show.cards)}" for show in shows]
        holds = f"{voice.does(holder, 'holds')} {listed(places)}"
        size = counted(notes.setup.sizes[holder], "card")
        if spare < 0:
            raise Impossible(f"but then {holds}: too many for a hand of {size}", needs)
        notes.conclude(
            f"{holds}: a full hand of {size}", needs, [Fact(holder, "lacks", tuple(rest))]
        )


def last_place(notes: Notes) -> None:
    """With one place left in a hand, one card must explain every show."""
    for holder in notes.setup.holders[:-1]:
        if notes.room(holder) != 1:
            continue
        for first, other in combinations(notes.shows(holder), 2):
            if rest := notes.open[holder] - (first.cards & other.cards):
                reason = f"{notes.voice.does(holder, 'has')} one place left to explain both shows"
                needs = notes.held(holder) + first.needs + other.needs
                notes.conclude(reason, needs, [Fact(holder, "lacks", tuple(rest))])


def hand_must_fill(notes: Notes) -> None:
    for holder in notes.setup.holders[:-1]:
        cards, room = notes.open[holder], notes.room(holder)
        if len(cards) > room or room == 0:
            continue
        needs = notes.lacking(holder, notes.setup.deck.cards)
        size = notes.setup.sizes[holder]
        holds = f"{notes.voice.does(holder, 'holds')} {counted(size, 'card')}"
        if len(cards) < room:
            raise Impossible(f"but {holds}, and fewer than that are left to choose from", needs)
        reason = f"{holds}, and only that many are left to choose from"
        notes.conclude(reason, needs, [Fact(holder, "has", tuple(sorted(cards)))])


def wrong_accusation(notes: Notes) -> None:
    for found in notes.groups:
        holder, claim, cards = found.fact
        if claim != "lacks one of" or notes.lacking(holder, cards):
            continue
        needs: list[Finding] = [found, *(notes.has[card] for card in cards if card in notes.has)]
        rest = tuple(card for card in cards if card not in notes.has)
        if not rest:
            raise Impossible("but then that wrong accusation would have been right", needs)
        if len(rest) == 1:
            reason = "the wrong accusation had two cards right"
            notes.conclude(reason, needs, [Fact(holder, "lacks", rest)])


DEDUCTIONS = (
    last_of_a_show,
    nobody_else,
    one_of_each_kind,
    hand_full,
    wrong_accusation,
    last_place,
    hand_must_fill,
    spoken_for,
)


def deduce_once(notes: Notes) -> bool:
    """Apply the simplest deduction that adds anything. False if none does."""
    before = len(notes.steps)
    for deduction in DEDUCTIONS:
        deduction(notes)
        if len(notes.steps) > before:
            return True
    return False
