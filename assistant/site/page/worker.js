// Python, off the page's thread. It answers taps, and does the slow work between them.

import { LISTEN, listenTo } from "./bell.js";
import { loadPyodide } from "./pyodide.mjs";

const here = (name) => new URL(name, import.meta.url).href;

let table = null;
let hasRung = null;
let timer = 0;

function work() {
  let tapped = false;
  const answer = table.work(() => (tapped ||= hasRung()));
  if (answer) postMessage(answer);
  if (answer !== undefined) timer = setTimeout(work, tapped ? LISTEN : 0); // the tap comes first
}

// Pyodide only logs it when a browser refuses its WebAssembly, and then waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...parts) => instantiateStreaming(...parts).catch(reportError);

async function start({ files, hidden, resume }) {
  const [pyodide, numpy] = await Promise.all([
    loadPyodide({
      indexURL: here("."),
      stdLibURL: here("python.zip"),
      env: { CLUE_ASSISTANT_HOME: "/data" }, // stored preferences name games by this path
    }),
    fetch("numpy.zip").then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(numpy, "zip", { extractDir: "/lib/python3.14/site-packages" });
  table = pyodide.pyimport("assistant.site.table").Table(JSON.stringify(files), hidden, resume);
  return table.answer();
}

// The page sends nothing more until `start` has been answered.
addEventListener("message", async ({ data }) => {
  clearTimeout(timer);
  hasRung = listenTo(data.bell);
  if (data.start) postMessage(await start(data.start));
  else postMessage(data.tap ? table.tap(data.tap) : table.open_files(data.chosen));
  timer = setTimeout(work);
});

addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
