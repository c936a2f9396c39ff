"""Naming the cause of a contradiction."""

from typing import NamedTuple

from assistant.deduce.facts import Fact, entry_facts, setup_facts
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import fits
from assistant.explain.evidence import evidence, irreducible, knowing
from assistant.explain.givens import observed
from assistant.explain.voice import Voice, sentence
from assistant.game.game import Game

SETUP = -1  # in place of an entry's number


class Conflict(NamedTuple):
    entries: list[int]  # from 0: with the set-up they leave no deal, and none can be dropped
    doubts_setup: bool  # whether another hand or other face-up cards could make them fit
    cause: str


def find_conflict(game: Game, logged: int | None = None) -> Conflict:
    """For a game that no deal fits. Entries after the first `logged` are only supposed."""
    logged = len(game.entries) if logged is None else logged
    entries, rules = evidence(game), Knowledge.of_rules(game.setup)
    doubts_setup = fits(knowing(rules, game, entries))
    told = [(at, f) for at in entries for f in entry_facts(game.setup, game.entries[at])]
    if doubts_setup:
        for seen in setup_facts(game.setup):
            rest = tuple(card for card in game.setup.deck.cards if card not in seen.cards)
            # "You lack Plum" is the shorter way to say what a whole hand would.
            told[:0] = [(SETUP, Fact(seen.holder, "lacks", rest)), (SETUP, seen)]
    single = [(at, part) for at, fact in told for part in _card_by_card(fact)]
    if clash := _direct_clash(single, rules):
        cause = ", but ".join(_in_words(game, clash, logged))
        return Conflict(entries, doubts_setup, sentence(cause))
    clash = irreducible(single, rules, lambda known, some: known.learn(fact for _, fact in some))
    cause = f"no deal fits all of this: {'; '.join(_in_words(game, clash, logged))}"
    return Conflict(entries, doubts_setup, sentence(cause))


def _card_by_card(fact: Fact) -> list[Fact]:
    whole = fact.claim.endswith("one of")
    return [fact] if whole else [fact._replace(cards=(card,)) for card in fact.cards]


def _direct_clash(told: list[tuple[int, Fact]], rules: Knowledge) -> list[tuple[int, Fact]]:
    """Two facts that deny each other outright, if there are any."""
    pairs = ((a, b) for at, b in enumerate(told) for a in told[:at] if a[1].cards == b[1].cards)
    clashes = ([a, b] for a, b in pairs if a[0] != b[0] and not fits(rules.learn([a[1], b[1]])))
    return max(clashes, key=lambda pair: pair[0][1].claim == "has", default=[])


def _in_words(game: Game, clash: list[tuple[int, Fact]], logged: int) -> list[str]:
    voice = Voice(game.setup)
    grouped: dict[tuple[int, str, str], list[Fact]] = {}
    for at, fact in clash:
        alone = fact.holder if fact.claim.endswith("one of") else ""
        grouped.setdefault((at, fact.claim, alone), []).append(fact)
    return [
        f"the set-up says that {voice.facts(facts)}"
        if at == SETUP
        else f"you supposed that {voice.facts(facts)}"
        if at >= logged
        else f"{observed(voice, game.entries[at], facts)} in turn {at + 1}"
        for (at, _, _), facts in grouped.items()
    ]
