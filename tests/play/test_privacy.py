"""While hidden, games that differ only in secrets give the same view for the same keys."""

import random
import re
from dataclasses import replace

import numpy as np
import pytest

from assistant.deduce.counting import count_deals
from assistant.deduce.knowledge import Knowledge
from assistant.deduce.sampling import draw_deals
from assistant.game.entries import Comments, Glimpse, Question
from assistant.game.game import Game
from assistant.game.notation import write_game
from assistant.play.actions import Do, Point, Type
from assistant.play.views import Mark
from tests.games import FOUR, example_text
from tests.play.keyboard import random_actions
from tests.simulate import simulate

SOLVED = example_text("solved-on-a-rivals-turn")
TABLES = [("suspect", 3, {}), ("suspect-advanced", 4, {}), ("classic", 3, {"answers": "all"})]


def twins(seed):
    """The same turns as the table heard them, in two deals. In the first, the case is solved."""
    edition, players, rules = TABLES[seed % len(TABLES)]
    game, truth = simulate(seed, edition, players, 5, **rules)
    unseen = [
        replace(q, replies=tuple(r._replace(card=None) for r in q.replies)) for q in game.entries
    ]
    known = Knowledge.of_game(Game(replace(game.setup, me=None, hand=()), tuple(unseen)))
    [holders] = draw_deals(count_deals(known), 1, np.random.default_rng(seed))
    other = {card: known.holders[at] for card, at in zip(known.cards, holders, strict=True)}
    answer = tuple(card for card in known.cards if truth[card] == "envelope")
    card = next(card for card in known.cards if other[card] == game.setup.after(game.setup.me)[0])
    seen = (
        Glimpse("envelope", "has", answer),
        Glimpse(other[card], "has", (card,), comments=Comments(beside="# !")),
    )
    return [
        in_deal(game, deal).then(glimpse)
        for deal, glimpse in zip((truth, other), seen, strict=True)
    ]


def in_deal(game, deal):
    def shown(question: Question):
        return tuple(
            reply._replace(
                card=reply.card and next(c for c in question.cards if deal[c] == reply.player)
            )
            for reply in question.replies
        )

    hand = tuple(card for card in deal if deal[card] == game.setup.me)
    return Game(
        replace(game.setup, hand=hand), tuple(replace(q, replies=shown(q)) for q in game.entries)
    )


@pytest.fixture
def views_of(sit, tmp_path, monkeypatch):
    def views_of(game, name, actions, veil):
        """After each action. One that would lift the veil is followed by one that lowers it."""
        (folder := tmp_path / name).mkdir()
        for variable in ("HOME", "USERPROFILE", "CLUE_ASSISTANT_HOME"):
            monkeypatch.setenv(variable, str(folder))
        monkeypatch.chdir(folder)
        random.seed(0)  # for the deal of a practice game
        user = sit(write_game(game), f"{name}/game.clue")
        for action in (veil, *actions):
            saving = user.window.pages and user.window.pages[-1].title.startswith("Save")
            user.window.do(Do.CANCEL if saving else action)
            if veil is Do.HIDE and not user.window.hidden:
                user.window.do(Do.HIDE)
            yield user.view

    return views_of


def comparable(view):
    return re.sub(r"first|other|\d\d:\d\d", "", repr(view))


@pytest.mark.parametrize("seed", range(24))
def test_a_hidden_view_is_the_same_whatever_the_secrets(views_of, seed):
    first, other = twins(seed)
    assert first != other
    actions = random_actions(seed, first.setup, 70)
    views = [*map(comparable, views_of(first, "first", actions, Do.HIDE))]
    for count, view in enumerate(views_of(other, "other", actions, Do.HIDE)):
        assert comparable(view) == views[count], actions[:count]


@pytest.mark.parametrize("seed", range(6))
def test_discreet_mode_adds_only_rivals_cards_the_dot_and_word_of_a_clash(views_of, seed):
    def without_those(view):
        rivals = [
            column.name not in ("You", "Envelope", "Face down")
            for column in view.game.sheet.columns
        ]
        rows = tuple(
            row._replace(
                cells=tuple(
                    c._replace(mark=Mark.HIDDEN) if rival and c.mark is Mark.HAS else c
                    for rival, c in zip(rivals, row.cells, strict=True)
                )
            )
            for row in view.game.sheet.rows
        )
        game = replace(view.game, sheet=view.game.sheet._replace(rows=rows))
        text = comparable(replace(view, game=game)).replace("•  turn", "·").replace(" • ", " · ")
        return text.replace("Some turns clash.", "Your secrets are hidden.")

    first, other = twins(seed)
    unveiling = (Type(";"), Do.PEEK, Do.DISCREET, Do.PRACTICE)
    actions = [a for a in random_actions(seed, first.setup, 70, menus=False) if a not in unveiling]
    views = [*map(without_those, views_of(first, "first", actions, Do.DISCREET))]
    assert [*map(without_those, views_of(other, "other", actions, Do.DISCREET))] == views


def test_turns_are_logged_while_hidden_and_a_game_resumes_hidden(sit):
    user = sit(SOLVED)
    user.type(" usu")
    assert user.game.prompt.meaning == "Cat asks Plum, Scarlet: You show •••"
    user.type("\nur1\n")
    assert user.log[-2:] == [
        "Cat asks Plum, Scarlet: Ann shows Plum",
        "Dan asks Plum, Rope: Ann shows Plum",
    ]
    again = sit("")
    assert again.view.privacy == "hidden"
    again.press("f2")
    assert "Ready to accuse" in again.text


def test_hidden_words_give_nothing_away_by_their_length_or_their_faults(sit):
    user, prompts = sit(FOUR), []
    user.press("f2")
    for words in (
        "Bob has Spa",
        "Cat lacks Dining Room and Hall",
        ":Bob has D",
        "Bob has Lounge\n",
        "Bob has P\n",
    ):
        user.type(words)
        user.press("tab")
        prompts.append(user.game.prompt)
        user.press("escape")
    assert (prompts[0], prompts[3]) == (prompts[1], prompts[4])
    assert "Dining" not in repr(prompts)


def test_discreet_mode(sit):
    user = sit(SOLVED)
    user.press("f5")
    assert (user.game.banner.title, user.game.hand) == ("Clue Suspect • turn 7", ())
    assert {cell.mark for card in ("Plum", "Rope") for cell in user.cells(card)} == {Mark.HIDDEN}
    assert user.cells("Spa")[2].mark is Mark.HAS
    for action in (Do.CORRECT_SETUP, Do.WHY, Point("envelope", "Rope"), Do.ADVICE, Do.REVIEW):
        user.window.do(action)
        assert [block.text for block in user.view.page.blocks] == ["Hidden."]
        user.press("escape")
    user.press("f2")
    assert user.game.banner.title == "Clue Suspect · turn 7"
    user.press("f2 ;")
    assert "Ready to accuse" in user.text
    user.press("ctrl+z")
    assert (user.game.banner.title, user.game.hand) == ("Clue Suspect · turn 6", ())
