"""What can be measured of the look: sizes, places and contrast."""

import pytest

from assistant.game.notation import write_game
from tests.phone.devices import DEMO
from tests.simulate import simulate

pytestmark = pytest.mark.asyncio(loop_scope="session")

PLACES = """(buttons) => buttons.map((button) => {
    const {x, y, width, height} = button.getBoundingClientRect();
    const corners = [[x + 6, y + 6], [x + width - 6, y + height - 6]];
    const inView = corners.every((at) => button.contains(document.elementFromPoint(...at)));
    return {x, y, width, height, inView};
})"""
CUT_SHORT = "(all) => all.filter((s) => s.scrollWidth > s.clientWidth).map((s) => s.textContent)"
TOO_WIDE = """() => [...document.querySelectorAll("#app *")]
    .filter((each) => each.getBoundingClientRect().right > document.documentElement.clientWidth + 1)
    .map((each) => each.className)"""
# Each piece of text whose contrast with the nearest plain background is below WCAG's 4.5.
FAINT = """() => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const light = (colours) => {
        for (const colour of colours) { canvas.fillStyle = colour; canvas.fillRect(0, 0, 1, 1); }
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data]
            .map((v) => v < 11 ? v / 3294.6 : ((v / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const behind = (each) =>
        each ? [...behind(each.parentElement), getComputedStyle(each).backgroundColor] : [];
    return [...document.querySelectorAll("#app *")]
        .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
        .filter((each) => each.checkVisibility() && !each.closest(":disabled, [inert]"))
        .filter((each) => {
            const ratio = light([getComputedStyle(each).color]) / light(behind(each));
            return Math.max(ratio, 1 / ratio) < 4.5;
        })
        .map((each) => `${each.className}: ${each.textContent}`);
}"""
LONG_NAME = DEMO.replace("Bob", "W" * 20)
CROWD = write_game(simulate(2, "master-detective", 10, 6)[0])


@pytest.mark.parametrize("size", [(390, 664), (360, 560), (664, 340)], ids=str)
async def test_a_turns_buttons_are_in_view_large_enough_and_never_move(computer, phone, size):
    await phone.hold(size)
    await phone.open((await computer.start(DEMO)).link)
    buttons = phone.page.locator(".card, .player, .log-turn")
    places = await buttons.evaluate_all(PLACES)
    assert len(places) == 15 + 5 + 1
    assert all(place["inView"] and min(place["width"], place["height"]) >= 44 for place in places)
    assert await phone.page.locator(".card .name > span").evaluate_all(CUT_SHORT) == []
    mine = ["Green", "Hall", "Cat", "Hall", "Log turn"]
    clash = ["Scarlet", "Plum", "Nobody", "Log turn"]
    for name in [*mine, *clash, "Hide"]:
        await phone.tap(name)
        assert await buttons.evaluate_all(PLACES) == places, name


@pytest.mark.parametrize(
    ("game", "size", "scheme"),
    [
        pytest.param(LONG_NAME, (360, 640), "light", id="a long name"),
        pytest.param(CROWD, (360, 640), "dark", id="ten players"),
        pytest.param(LONG_NAME, (640, 360), "dark", id="on its side"),
        pytest.param(CROWD, (768, 1024), "light", id="a tablet"),
    ],
)
async def test_nothing_is_too_wide_or_too_faint(computer, phone, game, size, scheme):
    await phone.hold(size, scheme)
    await phone.open((await computer.start(game)).link)
    await phone.shows("Best guess")
    steps = [(phone.tap, "Green"), (phone.tab, "Sheet"), (phone.tab, "Log"), (phone.tap, "Menu")]
    for step, name in [*steps, (phone.tap, "New game")]:
        await step(name)
        assert await phone.page.evaluate(TOO_WIDE) == [], name
        assert await phone.page.evaluate(FAINT) == [], name
