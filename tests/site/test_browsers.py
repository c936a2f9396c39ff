"""Python in a browser, installing, and browsers that fall short."""

import asyncio
import json
from pathlib import Path

import pytest

from assistant.game.notation import write_game
from tests.phone.devices import DEMO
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


async def test_marks_and_odds_equal_the_native_ones_though_integers_have_32_bits(
    real_host, new_phone
):
    big = [simulate(1, "classic", 6, 6), simulate(1, "master-detective", 10, 6)]
    texts = [file.read_text("utf-8") for file in EXAMPLES] + [write_game(game) for game, _ in big]
    await new_phone.page.goto(real_host.blank)
    theirs = json.loads(await new_phone.page.evaluate(IN_PYODIDE, [SOLVE, texts]))
    exec(SOLVE, native := {})
    assert theirs == json.loads(native["solve_all"](texts))
    assert theirs[-1][0] > 2**32


async def test_a_busy_worker_hears_the_bell(real_host, new_phone):
    await new_phone.page.goto(real_host.blank)
    assert await asyncio.wait_for(new_phone.page.evaluate(BELL), START / 1000) == "heard"


async def test_it_can_be_installed(real_host, new_phone):
    await new_phone.open(real_host.link)
    devtools = await new_phone.page.context.new_cdp_session(new_phone.page)
    manifest = await devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], real_host.link)
    errors = (await devtools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


@pytest.mark.parametrize("lack", ["WebAssembly", "modules", "pyodide.asm.wasm"])
async def test_a_browser_that_cannot_run_it_is_pointed_to_the_computer(real_host, new_phone, lack):
    if lack == "WebAssembly":
        await new_phone.page.add_init_script("delete window.WebAssembly")
    real_host.missing = {"main.js" if lack == "modules" else lack}
    await new_phone.page.goto(real_host.link)
    shown = new_phone.page.get_by_text("clue-assistant phone").and_(
        new_phone.page.locator(":visible")
    )
    await new_phone.run("() => document.getAnimations().forEach((each) => each.finish())")
    await shown.wait_for(timeout=START)
    new_phone.faults.clear()


async def test_a_worker_that_throws_is_restarted_with_the_game(real_host, new_phone):
    await new_phone.keep(real_host, DEMO)
    await new_phone.open(real_host.link)
    await new_phone.tap("No question", "Log turn")
    await new_phone.page.workers[0].evaluate("setTimeout(() => { throw Error('out of memory'); })")
    await new_phone.shows("had to restart")
    await new_phone.tap("No question", "Log turn")
    assert (await new_phone.log())[-2:] == ["Ann passes", "Bob passes"]
