"""The named deductions, simplest first. Each notes what it can, or raises Impossible."""

from itertools import combinations

from assistant.deduce.effort import Budget
from assistant.deduce.facts import Fact
from assistant.explain.notes import Finding, Impossible, Notes
from assistant.explain.pigeonholes import cards_used_up, without_overlap
from assistant.game.setup import ENVELOPE, Holder
from assistant.game.words import counted, listed


def last_of_a_group(notes: Notes) -> None:
    """A "has one of" with one card left. The envelope has one of each kind, so that too."""
    voice = notes.voice
    for holder in notes.setup.holders:
        for _, cards, needs in notes.one_ofs(holder)[:1]:
            if len(cards) > 1:
                continue
            lost = [found.fact.cards[0] for found in needs if found.fact.claim != "has one of"]
            if len(lost) == len(needs):
                kind = voice.kind([*cards, *lost][0])
                last, none = f"no other {kind} is left", f"no {kind} is left for the envelope"
                rule = f"the envelope must have a {kind}"
            else:
                group = voice.facts([needs[0].fact])
                last = f"{group}, and it isn't {voice.cards(lost, 'or')}"
                none, rule = f"{group}, and yet it can't be any of them", ""
            if not cards:
                raise Impossible(none, needs, rule)
            notes.conclude(last, needs, [Fact(holder, "has", tuple(cards))])


def nobody_else(notes: Notes) -> None:
    for card in notes.setup.deck.cards:
        holders = [holder for holder, cards in notes.open.items() if card in cards]
        if card not in notes.has and len(holders) < 2:
            needs = [found for holder in notes.open for found in notes.lacking(holder, [card])]
            if not holders:
                reason = f"nobody has {card}, and it isn't in the envelope"
                raise Impossible(reason, needs, f"{card} has to be somewhere")
            reason = f"{card} can't be anywhere else"
            notes.conclude(reason, needs, [Fact(holders[0], "has", (card,))])


def one_of_each_kind(notes: Notes) -> None:
    deck = notes.setup.deck
    for found in notes.held(ENVELOPE):
        [card] = found.fact.cards
        rule = f"the envelope has only one {notes.voice.kind(card)}"
        others = tuple(
            other
            for other in deck.kinds[deck.kind_of[card]]
            if other != card and not notes.finding(ENVELOPE, "lacks", other)
        )
        for second in (notes.has[other] for other in others if other in notes.has):
            both = notes.voice.facts([found.fact, second.fact])
            raise Impossible(f"{both}, and {rule}", [found, second], rule)
        if others:
            notes.conclude(
                f"{rule}, and that is {card}", [found], [Fact(ENVELOPE, "lacks", others)]
            )


def hand_full(notes: Notes) -> None:
    """Each known card takes up one card of the hand, and so does each group with no overlap."""
    voice = notes.voice
    for holder in notes.setup.holders[:-1]:
        held, groups = notes.held(holder), without_overlap(notes.one_ofs(holder))
        spare = notes.space(holder) - len(groups)
        rest = notes.open[holder].difference(*(group.cards for group in groups))
        if spare > 0 or (spare == 0 and not rest):
            continue
        needs = held + [found for group in groups for found in group.needs]
        cards = [found.fact.cards[0] for found in held]
        cards += [f"either {voice.cards(group.cards, 'or')}" for group in groups]
        rule = _has_only(notes, holder)
        if spare < 0:
            reason = f"{voice.does(holder, 'has')} {listed(cards)}, and {rule}"
            raise Impossible(reason, needs, rule)
        notes.conclude(f"{rule} ({listed(cards)})", needs, [Fact(holder, "lacks", tuple(rest))])


def last_card(notes: Notes) -> None:
    """With one card of a hand unknown, that card must be in every group."""
    voice = notes.voice
    for holder in notes.setup.holders[:-1]:
        if notes.space(holder) != 1:
            continue
        for first, other in combinations(notes.one_ofs(holder), 2):
            if rest := notes.open[holder] - (first.cards & other.cards):
                reason = (
                    f"{voice.does(holder, 'has')} just one unknown card. It must be "
                    f"{voice.cards(first.cards, 'or')}, and also {voice.cards(other.cards, 'or')}"
                )
                needs = notes.held(holder) + first.needs + other.needs
                notes.conclude(reason, needs, [Fact(holder, "lacks", tuple(rest))])


def hand_must_fill(notes: Notes) -> None:
    for holder in notes.setup.holders[:-1]:
        cards, space = notes.open[holder], notes.space(holder)
        if len(cards) > space or space == 0:
            continue
        needs = notes.lacking(holder, notes.setup.deck.cards)
        size = counted(notes.setup.sizes[holder], "card")
        rule = f"{notes.voice.name(holder)} must have {size}"
        if len(cards) < space:
            raise Impossible(f"too few cards are left, since {rule}", needs, rule)
        left = notes.voice.cards([*cards, *(found.fact.cards[0] for found in notes.held(holder))])
        reason = f"{rule}, and every card but {left} is ruled out"
        notes.conclude(reason, needs, [Fact(holder, "has", tuple(sorted(cards)))])


def wrong_accusation(notes: Notes) -> None:
    for found in notes.groups:
        holder, claim, cards = found.fact
        if claim != "lacks one of" or notes.lacking(holder, cards):
            continue
        right: list[Finding] = [notes.has[card] for card in cards if card in notes.has]
        rest = tuple(card for card in cards if card not in notes.has)
        if not rest:
            raise Impossible("the wrong accusation would have been right", [found, *right])
        if len(rest) == 1:
            reason = (
                f"the accusation of {notes.voice.cards(cards)} was wrong, but "
                f"{notes.voice.facts(each.fact for each in right)}"
            )
            notes.conclude(reason, [found, *right], [Fact(holder, "lacks", rest)])


def _has_only(notes: Notes, holder: Holder) -> str:
    return f"{notes.voice.does(holder, 'has')} only {counted(notes.setup.sizes[holder], 'card')}"


DEDUCTIONS = (
    last_of_a_group,
    nobody_else,
    one_of_each_kind,
    hand_full,
    wrong_accusation,
    last_card,
    hand_must_fill,
    cards_used_up,
)


def deduce_once(notes: Notes, budget: Budget) -> bool:
    """Apply the simplest deduction that adds anything. False if none does. Raises OverBudget."""
    cells = len(notes.setup.holders) * len(notes.setup.deck.cards)
    budget.spend(30 * cells + 300 * len(notes.groups) + 10 * len(notes.groups) ** 2)
    before = len(notes.steps)
    for deduction in DEDUCTIONS:
        deduction(notes)
        if new := notes.steps[before:]:
            for step in new:
                step.deduction = deduction
            return True
    return False
