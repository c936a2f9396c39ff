"""What is said while the sheet goes on through a clash."""

import re
from itertools import product

import pytest

from assistant import Unreadable
from assistant.deduce.slips import game_sheet
from assistant.explain.clash import describe
from assistant.explain.evidence import without
from assistant.explain.what_if import Doubt, read_doubt, supposed
from assistant.explain.why import safety, why_cell
from tests.brute_force import fitting_deals
from tests.deduce.test_slips import clashing
from tests.games import THREE, TWO, game_of

ROPE, GREEN, WHITE = ([f"Bob has {c}", f"Cat has {c}"] for c in ("Rope", "Green", "White"))
LOOK = "a slip there would explain it too."


@pytest.mark.parametrize(
    ("header", "entries", "said"),
    [
        (THREE, ROPE, "One of turns 1 and 2 is wrong. These marks hold either way."),
        (THREE, [*ROPE, ROPE[0]], "Turn 2 is wrong. These marks hold without it."),
        (
            THREE,
            ["Bob has Plum"],
            f"Turn 1 is wrong. These marks hold without it. But look at your hand: {LOOK}",
        ),
        (
            TWO,
            ["Bob has Green"],
            "Turn 1 is wrong. These marks hold without it. "
            f"But look at your hand and the face-up card: {LOOK}",
        ),
        (
            THREE,
            ROPE + GREEN,
            "Turns 1 and 2 can't both be right. "
            "No one turn explains it. These marks hold if only two are wrong.",
        ),
        (
            THREE,
            ROPE + GREEN + WHITE,
            "Turns 1 and 2 can't both be right. Until it is fixed, the sheet leaves out the log.",
        ),
    ],
)
def test_what_the_marks_assume(header, entries, said):
    game = game_of(header, *entries)
    assert describe(game, game_sheet(game)).told == said


def test_an_alert_that_my_hand_could_undo_asks_me_to_look_first():
    proof = "Ann asks Green, Rope: nobody", "Bob has Kitchen"
    mine, theirs = game_of(THREE, *proof, "Cat has Plum"), game_of(THREE, *proof, *proof, *WHITE)
    assert safety(mine, game_sheet(mine)).verdict.startswith("First look at your hand")
    assert safety(theirs, game_sheet(theirs)).verdict == (
        "One of turns 5 and 6 is wrong. True either way, if no other turn is wrong."
    )


def test_each_mark_is_proven_without_each_turn_in_doubt():
    by_cases = 0
    for game, _ in clashing((("suspect", 3), ("suspect", 4)), 8, turns=6):
        sheet, rivals = game_sheet(game), game.setup.after(game.setup.me)
        for holder, card in product((*rivals, "envelope"), game.setup.deck.cards):
            if sheet.may_hold(holder, card):
                continue
            why = why_cell(game, sheet, holder, card)
            parts = re.split(r"^If turn (.*) is wrong:$", "\n".join(why.steps), flags=re.M)
            cases = dict(zip(parts[1::2], parts[2::2], strict=True))
            by_cases += bool(cases)
            for at in sheet.doubted:
                steps = [
                    s for turns, s in cases.items() if str(at + 1) in re.findall(r"\d+", turns)
                ]
                [proof] = steps if cases else parts
                cited = {int(turn) - 1 for turn in re.findall(r"Turn (\d+)", proof)}
                assert at not in cited
                deals = fitting_deals(without(game, {*range(len(game.entries))} - cited))
                assert all(deal[card] != holder for deal in deals)
    assert by_cases


GAME = game_of(
    THREE,
    "Ann asks Green, Rope: nobody",
    "Ann asks Kitchen, White: Bob shows Kitchen",
    "Ann asks Scarlet, Peacock: Cat shows Scarlet",
    "Cat asks White, Mustard: Bob shows",
)


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("what if turn 2 is wrong", Doubt(2)),
        ("What if  Turn 2 was a mistake?", Doubt(2)),
        ("what if bob was wrong", Doubt(player="Bob")),
        ("suppose Cat misspoke", Doubt(player="Cat")),
        ("what if I was wrong", Doubt(player="Ann")),
        ("what if Bob accuses and is wrong", None),
        ("what if Bob has Rope", None),
    ],
)
def test_reading_a_doubt(line, doubt):
    assert read_doubt(line, GAME) == doubt


@pytest.mark.parametrize("turn", [0, 5])
def test_a_doubt_about_no_turn(turn):
    with pytest.raises(Unreadable, match="the log has 4 turns"):
        read_doubt(f"what if turn {turn} is wrong", GAME)


def test_doubting_a_player_drops_their_answers_but_no_card_that_i_saw():
    rest = "Cat lacks Green, Rope", "Bob has Kitchen", "Cat has Scarlet"
    assert game_sheet(supposed(GAME, [Doubt(player="Bob")])).odds == (
        game_sheet(game_of(THREE, *rest)).odds
    )
