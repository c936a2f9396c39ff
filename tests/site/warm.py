"""The site with one start of Python for all its tests, and a device that can be made to misbehave.

Only Pyodide's loader is changed. The worker runs in a tab of its own, which outlasts each test.
"""

import shutil
from pathlib import Path

from assistant.site.build import write_release
from tests.hasty import HASTY_COACH

HASTE = "; ".join(f"assistant.coach.{name} = {number}" for name, number in HASTY_COACH.items())
LOADER = """
import { loadPyodide as load } from "./real-pyodide.mjs";

let started = null;

export async function loadPyodide(options) {
  postMessage("afresh");
  if (!started) return (started = load(options));
  const { runPython, pyimport } = await started;
  runPython("import shutil; shutil.rmtree('/data')");
  runPython("import assistant.coach.briefing; HASTE");
  return { pyimport, unpackArchive() {} };
}
""".replace("HASTE", HASTE)
# Whatever the worker says before "afresh" was meant for an earlier page.
KEEPER = """<script>
  const worker = new Worker("worker.js", {type: "module"}), line = new BroadcastChannel("python");
  let [next, page] = [[], ""];
  line.onmessage = ({data: [name, message]}) => {
    if (message.start) next.push(name);
    if (message.start || (name === page && !next.length)) worker.postMessage(message);
  };
  worker.onmessage = ({data}) => {
    if (data === "afresh") page = next.shift();
    else line.postMessage([page, data]);
  };
  window.faults = [];
  worker.onerror = ({message}) => faults.push(message);
</script>"""
WIPE = """async () => {
    localStorage.clear();
    sessionStorage.clear();
    for (const name of ["clue-assistant", "app clue-assistant"]) {
        const opening = indexedDB.open(name, 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("records");
        await new Promise((done) => (opening.onsuccess = done));
        const store = opening.result.transaction("records", "readwrite").objectStore("records");
        store.clear();
        await new Promise((done) => (store.transaction.oncomplete = done));
        opening.result.close();
    }
    return window.faults?.splice(0);
}"""


def warm_copy(site, folder):
    shutil.copytree(site, folder, dirs_exist_ok=True)
    (folder / "pyodide.mjs").rename(folder / "real-pyodide.mjs")
    shutil.copy(Path(__file__).with_name("pretend.js"), folder)
    index = (folder / "index.html").read_text("utf-8")
    index = index.replace("<title>", '<script src="pretend.js"></script><title>')
    for name, text in {"pyodide.mjs": LOADER, "warm.html": KEEPER, "index.html": index}.items():
        (folder / name).write_text(text, "utf-8")
    write_release(folder)
    return folder
