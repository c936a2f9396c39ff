"""Whole games in a real browser, by touch."""

import re

import pytest
from playwright.async_api import expect

from assistant.game.entries import Question
from assistant.game.game import Game
from assistant.game.notation import write_entry, write_game
from tests.phone.devices import DEMO, TABLE
from tests.simulate import simulate

pytestmark = pytest.mark.asyncio(loop_scope="session")


def starting(words):
    return re.compile(f"^{words}")


async def test_an_evening_from_set_up_to_the_next_game(computer, phone):
    await phone.open((await computer.start()).link)
    await phone.write("Players", "Ann, Bob, Cat, Dan")
    await phone.tap("Plum", "White", "Kitchen", "Start")
    await phone.tap("White", "Mustard", "Nobody", "Log turn")
    await phone.tap("Scarlet", "Spa", "Cat", "Log turn")
    await phone.tap("Rope", "Green", "Nobody", "Log turn")
    await phone.tap("Mustard", "Peacock", "Bob", "Log turn")
    await phone.tap("White", "Peacock", "Bob", "Peacock", "Log turn")
    await expect(phone.page.get_by_role("alert")).to_have_count(0)
    await phone.tap("White", "Spa", "Cat", "Log turn")
    await expect(phone.page.get_by_role("alert")).to_contain_text("Mustard, Rope, Dining Room")
    await expect(phone.button("Rope")).to_have_accessible_description("Envelope: has it")
    await phone.tap("Why")
    await phone.shows("Dining Room is in the envelope")
    await phone.tap("Back", "Accuses", "Wrong", "Log turn", "No question", "Log turn")
    await phone.tap("Accuses", "Mustard", "Rope", "Dining Room", "Right", "Log turn")
    await phone.shows("You won!", "1 win")
    assert computer.on_disk() == [
        "Ann asks White, Mustard: nobody",
        "Bob asks Scarlet, Spa: Cat shows",
        "Cat asks Rope, Green: nobody",
        "Dan asks Mustard, Peacock: Bob shows",
        "Ann asks White, Peacock: Bob shows Peacock",
        "Bob asks White, Spa: Cat shows",
        "Cat accuses: wrong",
        "Dan passes",
        "Ann accuses Mustard, Rope, Dining Room: right",
    ]
    await phone.tap("Next game", "Rope", "Spa", "Green", "Start")
    await phone.shows("Bob asks")
    await phone.tap("Menu", starting("Open a saved"), re.compile("You won!"))
    await phone.shows("The game is over.")


@pytest.mark.parametrize(("edition", "players"), [("classic", 6), ("master-detective", 10)])
async def test_a_simulated_board_game_is_logged_as_it_was_played(computer, phone, edition, players):
    game, _ = simulate(1, edition, players, 3)
    await phone.open((await computer.start(write_game(Game(game.setup)))).link)
    for entry in game.entries:
        assert isinstance(entry, Question)
        answers = [name for show in entry.shows for name in (show.player, show.card) if name]
        await phone.tap(*entry.cards, *(answers or ["Nobody"]), "Log turn")
    assert computer.on_disk() == [write_entry(entry) for entry in game.entries]


async def test_set_up_offers_every_edition(computer, phone):
    await phone.open((await computer.start()).link)
    await phone.write("Players", "Ann, Bob, Cat")
    await phone.page.get_by_role("combobox", name="Game").select_option(label="Cluedo (21 cards)")
    await phone.tap("Just watching", "Start")
    await expect(phone.button("Spanner")).to_be_visible()
    await expect(phone.button("Ann")).not_to_contain_text("You")


async def test_half_heard_turns_seen_cards_and_words(computer, phone):
    await phone.open((await computer.start(TABLE)).link)
    await phone.tap("Rope", "Knife", "Back", "Didn't catch", "Dan", "Log turn")
    await phone.tap("Saw a card", "Bob", "Green", "Log turn")
    words = phone.page.get_by_role("textbox")
    await words.press_sequentially("cat asked about spa and knife and dan showed")
    await phone.shows("Cat asks Spa, Knife: Dan shows")
    await expect(words).to_have_value("cat asked about spa and knife and dan showed")
    await words.press("Enter")
    await expect(words).to_have_value("")
    assert computer.on_disk()[1:] == [
        "Bob asks Rope, ?: Dan shows",
        "Bob has Green",
        "Cat asks Spa, Knife: Dan shows",
    ]


async def test_a_turn_is_changed_deleted_and_brought_back(computer, phone):
    await phone.open((await computer.start(DEMO)).link)
    await phone.tab("Log")
    await phone.tap(starting("2 Bob"), "Change")
    await phone.write("What happened", "Bob asks Plum, White: Dan shows")
    await phone.tap("Log turn")
    assert computer.on_disk()[1] == "Bob asks Plum, White: Dan shows"
    await phone.tab("Log")
    await phone.tap(starting("2 Bob"), "Change", "Cancel")
    await phone.tab("Log")
    await phone.tap(starting("2 Bob"), "Delete")
    assert len(computer.on_disk()) == 7
    await phone.touch(phone.button("Undo").first)
    await phone.touch(phone.button("Undo").last)
    assert computer.on_disk() == DEMO.strip().splitlines()[-8:]
    await phone.tab("Cards")
    await phone.shows("You ask")


async def test_a_clash_is_kept_and_repaired_when_asked(computer, phone):
    await phone.open((await computer.start(DEMO)).link)
    await phone.tap("Bob", "Scarlet", "Plum", "Nobody", "Log turn")
    await phone.shows("Turns 1 and 9 can't both be right.")
    await phone.tap("Fix it", re.compile("turn 9.*Cat showed", re.I))
    await expect(phone.button("Fix it")).to_have_count(0)
    assert computer.on_disk()[-1] == "Bob asks Scarlet, Plum: Cat shows"


async def test_a_what_if_looks_unlike_proof_and_is_not_saved(computer, phone):
    await phone.open((await computer.start(DEMO)).link)
    await phone.tab("Sheet")
    await phone.tap("Green, Bob: 41%", starting("What if it"))
    supposed = phone.button("Green, Bob: has it (what if)")
    await expect(supposed).to_have_css("outline-style", "dashed")
    await expect(phone.button("Scarlet, Cat: has it")).to_have_css("outline-style", "none")
    await phone.tap("End what if")
    await expect(supposed).to_have_count(0)
    assert computer.on_disk() == DEMO.strip().splitlines()[-8:]


async def test_advice_is_explained_and_taken(computer, phone):
    await phone.open((await computer.start(DEMO)).link)
    await phone.tap("More advice")
    await phone.shows("What to ask, best first")
    await phone.tap("Back", "Take it")
    await expect(phone.page.locator('.card[aria-pressed="true"]')).to_have_count(2)


async def test_practice_deals_and_plays(computer, phone):
    await phone.open((await computer.start()).link)
    await phone.tap("Practice", "Deal", "Take it", "Log turn")
    assert len(computer.on_disk()) == 1


async def test_names_stay_text(computer, phone):
    game = TABLE.replace("Bob", "<b>Mum").replace("Cat", "<img src=x>")
    await phone.open((await computer.start(game)).link)
    await phone.tap("Green", "Rope", "<img src=x>", "Log turn")
    await phone.shows("<b>Mum asks Green, Rope: <img src=x> shows")
    await phone.tab("Sheet")
    await expect(phone.page.get_by_role("columnheader", name="<b>Mum")).to_have_text("<b>Mum")
    await expect(phone.page.locator("img")).to_have_count(0)
