// Python, off the page's thread. It answers taps, and does the slow work between them.

import { loadPyodide } from "./pyodide.mjs";

const LISTEN = 20; // ms of slow work between looks at the bell
const here = (name) => new URL(name, import.meta.url).href;

let table = null;
let bell = "";
let heard = 0;
let timer = 0;

// A busy worker gets no messages, and GitHub Pages cannot turn on shared memory. So each message
// brings a "bell", the address of an empty blob, which the page revokes when it sends the next.
function tapped() {
  if (!bell || performance.now() - heard < LISTEN) return false;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", bell, false);
    request.send();
  } catch {
    bell = ""; // it rings once, so the work ends even if no message comes
  }
  heard = performance.now();
  return !bell;
}

function work() {
  const listening = bell;
  const answer = table.work(tapped);
  if (answer) postMessage(answer);
  if (answer !== undefined) timer = setTimeout(work, bell === listening ? 0 : LISTEN);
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
  bell = data.bell;
  if (data.start) postMessage(await start(data.start));
  else postMessage(data.tap ? table.tap(data.tap) : table.open_files(data.chosen));
  timer = setTimeout(work);
});

addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
