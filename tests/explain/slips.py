"""Simulated games with one slip each, played until the log first clashes."""

from dataclasses import replace
from itertools import count, islice
from random import Random

from assistant.deduce.knowledge import Knowledge
from assistant.deduce.marks import fits
from assistant.deduce.sheet import sheet_for
from assistant.explain.conflict import find_conflict
from assistant.explain.repairs import find_repairs
from assistant.game.edits import replaced
from assistant.game.entries import Accusation, Accusations, Reply
from assistant.game.errors import BadSetup, Unreadable
from assistant.game.legality import check_entry
from tests.brute_force import could_happen
from tests.simulate import simulate


def wrong_player(rng, setup, truth, question):
    [show] = question.shows
    other = rng.choice([p for p in setup.after(question.asker) if p not in (show.player, setup.me)])
    card = show.card if question.asker == setup.me else None
    return replace(question, replies=(Reply(other, "shows", card),))


def missed_show(rng, setup, truth, question):
    [_] = question.shows
    return replace(question, replies=())


def said_no(rng, setup, truth, question):
    """A rival overlooks their card, and the question goes on round the table."""
    [liar] = [show.player for show in question.shows if show.player != setup.me]
    for player in setup.after(question.asker):
        if player != liar and (held := [card for card in question.cards if truth[card] == player]):
            card = rng.choice(held) if setup.me in (player, question.asker) else None
            return replace(question, replies=(Reply(player, "shows", card),))
    return replace(question, replies=())


def wrong_card_asked(rng, setup, truth, question):
    old = rng.choice(
        [card for card in question.cards if card not in [s.card for s in question.shows]]
    )
    deck = setup.deck
    new = rng.choice(deck.cards if setup.rules.any_two_cards else deck.kinds[deck.kind_of[old]])
    return replace(question, cards=tuple(new if card == old else card for card in question.cards))


def wrong_card_shown(rng, setup, truth, question):
    [show] = [show for show in question.shows if show.card]
    return replace(question, replies=(show._replace(card=rng.choice(question.cards)),))


def wrong_asker(rng, setup, truth, question):
    rivals = [player for player in setup.after(question.asker) if player != setup.me]
    return replace(question, asker=rng.choice(rivals if question.asker != setup.me else []))


# Each kind of slip, with the words of the fix that undoes it.
KINDS = {
    "the wrong player showed": (wrong_player, "showed, not"),
    "a show logged as nobody": (missed_show, "showed a card"),
    "a rival said no by mistake": (said_no, "said no by mistake"),
    "a wrong card in the question": (wrong_card_asked, "the question had"),
    "the wrong card shown": (wrong_card_shown, "the card shown was"),
    "the wrong asker": (wrong_asker, "asked, not"),
    "a wrong card in my hand": (None, "in your hand"),
}


def slipped(kind, seed, edition, players):
    """The clashing game, the true game, the true deal and the slip's entry, or None if no clash.

    A player who is shown the alert accuses, which is how many slips come to light.
    """
    rng = Random(f"{kind} {seed} {edition} {players}")
    true, truth = simulate(seed, edition, players, 16 if edition.startswith("suspect") else 40)
    setup, slip, at = true.setup, KINDS[kind][0], rng.randrange(len(true.entries))
    try:
        if slip:
            entry = slip(rng, setup, truth, true.entries[at])
            check_entry(setup, entry)
            game = replaced(true, at, entry)
        else:
            hand = (rng.choice(setup.deck.cards), *setup.hand[1:])
            game, at = replace(true, setup=replace(setup, hand=hand)), None
    except (ValueError, IndexError, Unreadable, BadSetup):  # it cannot be made in that turn
        return None
    if fits(Knowledge.of_game(game)) and not sheet_for(Knowledge.of_game(game)).solution:
        return None
    for turn in range(1, len(game.entries) + 1):
        so_far = game.until(turn)
        if (sheet := sheet_for(Knowledge.of_game(so_far))) is None:
            return so_far, true, truth, at
        if (answer := sheet.solution) and so_far.progress.turn == setup.me:
            if all(truth[card] == "envelope" for card in answer):
                return None
            miss = Accusations((Accusation(setup.me, answer, False),))
            return so_far.then(miss), true, truth, at
    return None


def clashes(kind, tables, first_seed, number):
    """That many, going round the tables."""
    cases = (slipped(kind, seed, *tables[seed % len(tables)]) for seed in count(first_seed))
    return list(islice(filter(None, cases), number))


def rank_of_the_true_fix(kind, game, true, truth, at):
    """From 1, or None. It names the right turn and kind of slip, and the true deal then fits."""
    where = "Set-up:" if at is None else f"Turn {at + 1}:"
    for rank, (said, fixed) in enumerate(find_repairs(game, find_conflict(game)), 1):
        named = said.startswith(where) and KINDS[kind][1] in said
        if named and {*fixed.setup.hand} == {*true.setup.hand}:
            askers = at is None or fixed.entries[at].asker == true.entries[at].asker
            if askers and all(could_happen(fixed.setup, entry, truth) for entry in fixed.entries):
                return rank
    return None
