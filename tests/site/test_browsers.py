"""Installing, new releases, what the phone does for the page, and browsers that fall short."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest
from playwright.async_api import expect

from assistant.game.notation import write_game
from assistant.site.build import write_release
from tests.phone.devices import DEMO, TABLE
from tests.simulate import simulate
from tests.site.hosts import BELL, START

pytestmark = pytest.mark.asyncio(loop_scope="session")

EXAMPLES = sorted((Path(__file__).parents[1] / "examples").glob("*.clue"))
SOLVE = """
import json
from assistant import Contradiction, read_game, solve

def solved(text):
    try:
        solution = solve(read_game(text))
    except Contradiction as clash:
        return str(clash)
    return [solution.deals, solution.solution, solution.solved_at, solution.odds]

def solve_all(texts):
    return json.dumps([solved(text) for text in texts])
"""
IN_PYODIDE = """async ([code, texts]) => {
    const { loadPyodide } = await import("./pyodide.mjs");
    const pyodide = await loadPyodide({stdLibURL: "python.zip"});
    pyodide.unpackArchive(await (await fetch("numpy.zip")).arrayBuffer(), "zip");
    return pyodide.runPython(`${code}\nsolve_all`)(texts);
}"""
WHOLE_RELEASES = """async () => (await Promise.all((await caches.keys()).map(
    (cacheName) => caches.match("release.json", {cacheName})))).filter(Boolean).length"""
AN_IPHONE = """
    window.did = [];
    Object.defineProperty(navigator, "standalone", {value: false});
    navigator.share = async ({text}) => did.push(navigator.userActivation.isActive && text);
    navigator.storage.persist = async () => did.push("persist");
    navigator.wakeLock.request = async () => {
        did.push("awake");
        return {release() { did.push("sleep"); this.onrelease(); }};
    };
"""


async def test_marks_and_odds_equal_the_native_ones_though_integers_have_32_bits(host, phone):
    big = [simulate(1, "classic", 6, 6), simulate(1, "master-detective", 10, 6)]
    texts = [file.read_text("utf-8") for file in EXAMPLES] + [write_game(game) for game, _ in big]
    await phone.page.goto(host.blank)
    theirs = json.loads(await phone.page.evaluate(IN_PYODIDE, [SOLVE, texts]))
    exec(SOLVE, native := {})
    assert theirs == json.loads(native["solve_all"](texts))
    assert theirs[-1][0] > 2**32


async def test_a_new_release_waits_until_it_is_whole_and_no_game_is_under_way(
    host, phone, tmp_path
):
    async def reopened():
        await phone.page.reload()
        await phone.page.locator(".game, .page").first.wait_for(timeout=START)
        return await phone.page.title()

    async def until(condition):
        for _ in range(START // 100):
            if await condition():
                return
            await phone.page.wait_for_timeout(100)
        pytest.fail("it never happened")

    async def both_are_whole():
        return await phone.page.evaluate(WHOLE_RELEASES) == 2

    async def it_has_tried():
        return "new.txt" in host.asked

    await phone.open(host.link)
    host.folder = shutil.copytree(host.folder, tmp_path / "newer")
    index = (host.folder / "index.html").read_text("utf-8")
    (host.folder / "index.html").write_text(index.replace("<title>", "<title>New "), "utf-8")
    (host.folder / "new.txt").write_text("new", "utf-8")
    write_release(host.folder)
    host.missing, host.asked = {"new.txt"}, []
    await reopened()
    await until(it_has_tried)
    assert await reopened() == "Clue Assistant"
    await phone.write("Players", "Ann, Bob, Cat, Dan")
    await phone.tap("Plum", "White", "Kitchen", "Start")
    host.missing = set()
    await reopened()
    await until(both_are_whole)
    assert await reopened() == "Clue Assistant"
    await phone.tap("Accuses", "Mustard", "Rope", "Spa", "Right", "Log turn")
    assert await reopened() == "New Clue Assistant"
    assert "pyodide.asm.wasm" not in host.asked  # it had not changed
    assert await phone.log() == ["Ann accuses Mustard, Rope, Spa: right"]


async def test_a_busy_worker_hears_the_bell(host, phone):
    await phone.page.goto(host.blank)
    assert await asyncio.wait_for(phone.page.evaluate(BELL), START / 1000) == "heard"


async def test_it_can_be_installed(host, phone):
    await phone.open(host.link)
    devtools = await phone.page.context.new_cdp_session(phone.page)
    manifest = await devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.link)
    errors = (await devtools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


async def test_an_iphone_is_told_once_stays_awake_in_a_game_and_shares_the_review(host, phone):
    await phone.keep(host, TABLE)
    await phone.page.add_init_script(AN_IPHONE)
    await phone.open(host.link)
    await phone.shows("Add to Home Screen")
    await phone.tap("OK", "Accuses", "Green", "Rope", "Spa", "Right", "Log turn", "Review")
    await expect(phone.page.locator(".page")).not_to_contain_text("Working", timeout=START)
    await phone.tap("Share")
    *did, review = await phone.page.evaluate("did")
    assert (did, review[:2]) == (["persist", "awake", "sleep"], "# ")
    await phone.open(host.link)
    await expect(phone.page.get_by_text("Add to Home Screen")).to_have_count(0)


@pytest.mark.parametrize("lack", ["WebAssembly", "modules", "pyodide.asm.wasm"])
async def test_a_browser_that_cannot_run_it_is_pointed_to_the_computer(host, phone, lack):
    if lack == "WebAssembly":
        await phone.page.add_init_script("delete window.WebAssembly")
    host.missing = {"main.js" if lack == "modules" else lack}
    await phone.page.goto(host.link)
    shown = phone.page.get_by_text("clue-assistant phone").and_(phone.page.locator(":visible"))
    await shown.wait_for(timeout=START)
    phone.faults.clear()


async def test_a_worker_that_throws_is_restarted_with_the_game(host, phone):
    await phone.keep(host, DEMO)
    await phone.open(host.link)
    await phone.tap("No question", "Log turn")
    await phone.page.workers[0].evaluate("setTimeout(() => { throw Error('out of memory'); })")
    await phone.shows("had to restart")
    await phone.tap("No question", "Log turn")
    assert (await phone.log())[-2:] == ["Ann passes", "Bob passes"]
