import pytest

from assistant import Advice, advise, solve
from assistant.coach.review import review
from tests.coach.positions import CLASSIC, FOUR, example, game_of
from tests.games import CLASSIC as BOARD
from tests.games import THREE, TWO
from tests.simulate import simulate


def test_the_envelopes_fall_to_the_answer():
    game = example("solved-on-a-rivals-turn")
    result = review(game)
    assert result.envelopes == [len(solve(game.until(n)).envelopes) for n in range(7)]
    assert result.solved_at == 6
    assert result.questions == [
        (1, ("White", "Mustard"), advise(game.until(0))),
        (5, ("White", "Peacock"), advise(game.until(4))),
    ]
    assert "| 0 | 24 | " + "█" * 30 + " | The deal |" in result.markdown()


def test_the_closing_accusation_is_not_when_it_could_be_known():
    result = review(game_of(FOUR, "Bob accuses Green, Rope, Spa: right"))
    assert (result.envelopes, result.solved_at) == ([24, 1], None)


def test_a_contradiction_leaves_no_envelope():
    result = review(example("contradiction"))
    assert result.envelopes[-1] == 0 < result.envelopes[-2]
    assert "The turns clash from turn 5 on." in result.markdown()


def test_a_board_question_is_compared_in_its_own_room():
    [question] = review(game_of(CLASSIC, "Ann asks Plum, Rope, Hall: nobody")).questions
    assert question.advice.cards[-1] == "Hall"


def test_a_spectators_messy_log():
    game, _ = simulate(2, "suspect", 3, 40, mess=0.4, spectator=True)
    result = review(game)
    assert len(result.envelopes) == 41
    assert result.envelopes == sorted(result.envelopes, reverse=True)
    assert result.questions == []


@pytest.mark.usefixtures("uncountable")
def test_envelopes_that_cannot_be_counted_are_not_guessed():
    result = review(game_of(FOUR, "Ann asks Green, Spa: Cat shows Spa"))
    assert result.envelopes == [None, None]
    assert "| 1 | ? |" in result.markdown()


def test_names_stay_text():
    game = game_of("edition: suspect", "players: <b>A|n, *Bo*, [C](d)", "*Bo* passes")
    text = review(game).markdown()
    assert r"\<b\>A\|n, \*Bo\* and \[C\](d)" in text
    assert r"| \*Bo\* passes |" in text


TWO_CARDS = "Ann asks Green, Rope: nobody"  # leaves Kitchen or Dining Room
MY_PROOF = [TWO_CARDS, "Ann asks Kitchen, Plum: Bob shows Kitchen"]
BOBS_PROOF = [TWO_CARDS, "Bob asks Kitchen, Plum: Cat shows"]
RIGHT, WRONG = "accuses Green, Rope, Dining Room: right", "accuses Green, Rope, Kitchen: wrong"


@pytest.mark.parametrize(
    ("entries", "verdict"),
    [
        (
            [*MY_PROOF, f"Ann {RIGHT}"],
            "You won in turn 3, with a proof and not a guess. "
            "The question that you chose in turn 2 proved the answer.",
        ),
        (
            [*BOBS_PROOF, f"Ann {RIGHT}"],
            "You won in turn 3, with a proof and not a guess. "
            "By luck, Bob's question in turn 2 proved the answer.",
        ),
        (
            [TWO_CARDS, f"Ann {RIGHT}"],
            "You won on a guess in turn 2. Guessing was your choice, and being right was luck.",
        ),
        (
            [TWO_CARDS, f"Ann {WRONG}", "envelope has Green, Rope, Dining Room", f"Bob {RIGHT}"],
            "You lost on a guess in turn 2. Guessing was your choice, and the odds were even.",
        ),
        (
            [*MY_PROOF, f"Ann {WRONG}"],
            "You lost in turn 3. Turn 2 proved the answer, but you chose other cards.",
        ),
        (
            [*MY_PROOF, f"Bob {RIGHT}"],
            "Bob won in turn 3. "
            "Turn 2 proved the answer, but it was bad luck that your turn didn't come in time.",
        ),
        (
            [*BOBS_PROOF, "Cat passes", "Ann passes", f"Bob {RIGHT}"],
            "Bob won in turn 5. The answer was proven, but you chose not to accuse in turn 4.",
        ),
        (
            [*MY_PROOF, f"Bob {WRONG}", f"Cat {RIGHT}"],
            "Cat won in turn 4. The answer was proven, but you chose not to accuse in turn 3.",
        ),
        (
            [*MY_PROOF, f"Bob {RIGHT}; Ann {RIGHT}"],
            "You were right in turn 3, but Bob accused first. That was bad luck.",
        ),
        (
            [TWO_CARDS, "Bob accuses: right", "envelope has Green, Rope, Kitchen"],
            "Bob won in turn 2. "
            "You had no proof by then, so you passed up no sure win: call it bad luck.",
        ),
        (
            [TWO_CARDS, "Ann leaves", f"Bob {RIGHT}"],
            "You left in turn 2. Bob won in turn 3.",
        ),
        (
            [TWO_CARDS, "envelope has Dining Room", f"Ann {RIGHT}"],
            "You won in turn 3, with a proof and not a guess. "
            "What you found out in turn 2 proved the answer, with a bit of luck.",
        ),
        (MY_PROOF, "The log doesn't say who won. Turn 2 proved the answer."),
        ([TWO_CARDS], "The log doesn't say who won. No turn of play proved the answer."),
        (
            ["Bob has Plum", f"Bob {RIGHT}"],
            "Bob won in turn 2. The log has a clash, so it can't tell any more than that.",
        ),
    ],
)
def test_why_it_was_won_or_lost(entries, verdict):
    result = review(game_of(THREE, *entries))
    assert result.verdict == verdict
    assert result.markdown().splitlines()[2] == verdict


def test_a_spectator_neither_wins_nor_loses():
    game = game_of("edition: suspect\nplayers: Ann, Bob, Cat\n", f"Ann {WRONG}; Bob accuses: wrong")
    assert review(game).verdict == (
        "The game ended in turn 1 with no winner. "
        "No turn of play proved the answer to someone watching."
    )


def test_in_a_game_for_two_the_second_guess_is_no_choice():
    game = game_of(TWO, "Bob accuses: wrong", "Ann accuses Scarlet, Rope, Kitchen: wrong")
    assert "You had to guess" in review(game).verdict


def test_on_a_board_one_may_accuse_straight_after_asking():
    game = game_of(BOARD, "Ann asks Scarlet, Rope, Study: nobody", "Bob accuses: right")
    assert review(game).verdict.endswith("you chose not to accuse in turn 1.")


@pytest.mark.parametrize(
    "ending",
    [
        ["Bob accuses: right", "envelope has Green, Rope, Kitchen"],
        ["Bob accuses: right", "Bob reveals Dining Room"],
        ["envelope has Green, Rope, Kitchen"],
    ],
)
def test_what_is_noted_afterwards_is_not_when_it_could_be_known(ending):
    result = review(game_of(THREE, TWO_CARDS, *ending))
    assert (result.envelopes[-1], result.solved_at) == (1, None)


def test_the_coach_is_given_the_earlier_games(monkeypatch):
    seen, game = [], game_of(THREE, TWO_CARDS)
    monkeypatch.setattr(
        "assistant.coach.review.advise",
        lambda *args, history: seen.append(history) or advise(*args),
    )
    review(game, [game])
    assert seen == [[game]]


def test_a_long_log_says_that_it_leaves_questions_out(monkeypatch):
    monkeypatch.setattr("assistant.coach.review.MOST_QUESTIONS", 2)
    result = review(game_of(THREE, *[TWO_CARDS] * 3))
    assert [question.turn for question in result.questions] == [1, 2]
    assert "Some of your questions are left out" in result.markdown()


def test_a_guess_of_the_coachs_that_would_have_won(monkeypatch):
    guess = Advice("accuse", ["Green", "Rope", "Dining Room"], "Bob is close.", 0.5)
    monkeypatch.setattr("assistant.coach.review.advise", lambda *_, history: guess)
    assert review(game_of(THREE, "Bob passes", TWO_CARDS, f"Bob {RIGHT}")).verdict == (
        "Bob won in turn 3. You chose to play on in turn 2, when the coach's guess would have won."
    )
