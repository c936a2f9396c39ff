"""Whatever the coach says of a position is true of it, by the sheet or by playing it out."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from assistant import advise, solve
from assistant.coach.advisor import Advisor
from assistant.coach.arena.match import Match, play_seat
from assistant.coach.arena.players import new_player
from assistant.coach.briefing import AS_GOOD, brief
from assistant.coach.simulated.deal import Deal
from assistant.game.entries import Question
from tests.coach.positions import CLASSIC, DUEL, FOUR, game_of

KINDS = {"suspect": "suspect", "weapon": "weapon", "room": "location"}


@cache
def positions():
    """Each of the tested seat's turns in some simulated games, with the true deal."""
    found = []
    for seed in range(12):
        match = Match(*[("suspect", 3), ("suspect-advanced", 4)][seed % 2], "familiar", "notepad")
        _, game = play_seat(match, seed, lambda rng: new_player("notepad", rng, 1))
        turns = [at for at, e in enumerate(game.entries) if e.whose_turn == game.setup.me]
        deal = Deal.of_seed(game.setup, seed)
        found += [(game.until(at), brief(game.until(at)), deal) for at in turns[:5]]
    return found


def suspected(game, kind):
    odds = solve(game).odds
    return [card for card in game.setup.deck.kinds[kind] if 0 < odds[card]["envelope"] < 1]


def test_every_reason_for_a_question_is_true():
    said, came_true = Counter(), Counter()
    for game, briefing, deal in positions():
        open_cards = {card for kind in KINDS.values() for card in suspected(game, kind)}
        for questions, reason, _ in briefing.questions:
            cards, mine = questions[0], set(game.setup.hand)
            after = game.then(deal.answer(game.setup.me, cards, lambda _, held: held[0]))
            if found := re.match(r"It will probably (?:settle the (\w+)|solve the case)", reason):
                kinds = [KINDS[found[1]]] if found[1] else KINDS.values()
                assert any(suspected(game, kind) for kind in kinds)
                said["probably"] += 1
                came_true["probably"] += not any(suspected(after, kind) for kind in kinds)
            elif found := re.match(r"It tests ([\w ]+), the likeliest (\w+)", reason):
                deals, kind = Advisor(game).deals, game.setup.deck.kinds[KINDS[found[2]]]
                assert found[1] == max(kind, key=lambda card: deals.chance_that("envelope", card))
                assert found[1] in cards
                said["likeliest"] += 1
            elif "own card" in reason:
                assert mine & set(cards)
                assert open_cards & set(cards)
                said["own"] += 1
            elif "could be in the envelope" in reason:
                named = {card for card in game.setup.deck.cards if card in reason}
                assert (named or set(cards)) <= open_cards & set(cards)
                said["could"] += 1
    assert len(said) == 4
    assert came_true["probably"] > 0.6 * said["probably"] > 5


def test_a_reason_is_short_and_only_a_gamble_has_a_figure():
    for _, briefing, _ in positions():
        for advice in filter(None, (briefing.advice, briefing.join)):
            gamble = advice.action in ("accuse", "join") and not advice.proven
            assert len(advice.reason) <= 72
            assert len(re.findall(r"\d+", advice.reason)) == gamble
        assert bool(briefing.hold) == (briefing.advice.action == "ask")
        assert all(len(rival.standing) <= 18 for rival in briefing.rivals)


def test_questions_as_good_as_one_another_share_a_line():
    assert len(brief(game_of(FOUR)).questions[0].questions) > 1
    for _, briefing, _ in positions():
        wins = [alike.wins for alike in briefing.questions]
        assert all(a - b > AS_GOOD - 0.001 for a, b in pairwise(wins))


def test_it_says_why_exactly_when_it_disagrees_with_the_plain_count():
    disagreed = 0
    for game, briefing, _ in positions():
        envelopes = solve(game).envelopes
        best = [e["cards"] for e in envelopes if e["odds"] > 0.999 * envelopes[0]["odds"]]
        assert bool(briefing.disagreement) == (list(briefing.guess.cards) not in best)
        if found := re.search(r"(\w+) asked for ([\w ]+), so", briefing.disagreement):
            asked = {(q.asker, c) for q in game.entries if isinstance(q, Question) for c in q.cards}
            assert found.groups() in asked
            assert found[2] in briefing.guess.cards
            disagreed += 1
        if briefing.disagreement:
            instead = re.match(r"Why not (.+)\? ", briefing.disagreement)[1]
            assert instead not in briefing.guess.cards
            assert any(instead in cards for cards in best)
    assert disagreed


def test_at_first_it_is_too_early_to_tell():
    for rival in brief(game_of(FOUR, "Bob asks Green, Rope: Cat shows")).rivals:
        assert (rival.closeness, rival.standing) == (None, "too early to tell")
        assert rival.habits.startswith("Too early")


def test_a_header_is_believed():
    [bob] = brief(game_of(DUEL, "rivals: casual")).rivals
    assert bob.habits == "You said that they are casual."


ONE_NO = ("envelope has Mustard, Spa", "Ann asks Rope, Plum: nobody")


def test_an_answer_that_rests_on_one_no_can_be_checked_while_nobody_is_close():
    game = game_of(FOUR, "rivals: casual", *ONE_NO)
    briefing = brief(game)
    assert set(briefing.check.cards) == {"Rope", "Plum"}
    assert "Bob's “no” in turn 2" in briefing.check.reason
    assert briefing.advice == advise(game)
    assert (briefing.advice.action, briefing.advice.proven) == ("accuse", True)
    assert brief(game_of(FOUR, "rivals: casual", *ONE_NO, ONE_NO[1])).check is None


def test_there_is_no_time_to_check_when_a_rival_is_close():
    told = ("Bob asks Mustard, Spa: nobody", "Ann reveals Plum, White")
    assert brief(game_of(FOUR, "rivals: sharp", *ONE_NO, *told)).check is None


@pytest.mark.parametrize(
    ("rooms", "room"), [(None, "Hall"), (["Study"], "Study"), (["Kitchen"], "Kitchen")]
)
def test_a_board_games_check_stays_in_reach(rooms, room):
    lines = ("envelope has Green, Lounge", "Ann asks Plum, Wrench, Hall: nobody")
    check = brief(game_of(CLASSIC, "rivals: casual", *lines), rooms).check
    assert check.cards == ("Plum", "Wrench", room)
