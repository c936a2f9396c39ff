import pytest

from assistant import advise, solve
from assistant.coach.review import review
from tests.coach.positions import CLASSIC, FOUR, example, game_of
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
    assert "contradict each other from turn 5" in result.markdown()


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
