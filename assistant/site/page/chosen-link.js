// The link to a worker in this very browser. It takes the place of the page's own chosen-link.js.

import { newBell, ring } from "./bell.js";
import { download, pickFiles, share, stayAwake } from "./device.js";
import { Link } from "./link.js";
import { giveWay, isKept, keepLatest } from "./offline.js";
import { capital, HIDE, same, SHOW } from "./parts.js";
import { Store } from "./store.js";
import { VERSION } from "./version.js";

const TRIES = 3; // workers in a row that die before they answer a tap
const PATIENCE = { tap: 20, start: 90 }; // seconds of silence that count as a worker's death
const UNDER_WAY = 24 * 3600_000; // ms for which an unfinished game holds back a new release
const [RELOAD, READ] = [["Link", "reload"], ["Link", "read"]];

const ELSEWHERE = "Run “clue-assistant phone” on a computer instead, and scan its code.";
const COVERS = {
  starting: { sign: "envelope", title: "Clue Assistant", words: "Starting…" },
  downloading: { sign: "envelope", title: "Clue Assistant", words: "Downloading about 10 MB, once…" },
  unable: { sign: "lock", title: "This browser can't run the game", words: ELSEWHERE },
  failed: {
    sign: "link",
    title: "The game could not start",
    words: `Check your connection. If that is fine, this browser can't run it. ${ELSEWHERE}`,
    buttons: [{ label: "try again", intent: RELOAD, main: true }],
  },
  replaced: {
    sign: "cards",
    title: "Open in another tab",
    words: "Only one tab can play at a time.",
    buttons: [{ label: "play here", intent: RELOAD, main: true }],
  },
};
const NOT_SAVED = {
  text: "NOT SAVED: this browser's storage is full or switched off. Closing this page loses new turns.",
  tone: "trouble",
  buttons: [{ label: "save a file", intent: ["Command", "save_all"] }],
};
const NEWS = {
  ready: "Ready to play with no signal.",
  online: "This browser did not keep the app, so it needs a signal to open.",
  iphone:
    "Tap Share, then Add to Home Screen, and play from there. " +
    "Otherwise Safari deletes your games if you stay away for a week.",
  restarted: "The app had to restart. Check the last turn.",
};
const never = () => false;

export class ChosenLink extends Link {
  #store = null;
  #worker = null;
  #firstStamp = ""; // the worker's, once it has started
  #held = []; // its replies, while the stored view is still the better one
  #answers = Promise.resolve(); // each is stored, then shown, in order
  #latest = {};
  #bell = "";
  #silence = 0;
  #deaths = 0;
  #progress = 0;
  #news = new Set();

  async start() {
    if (!(isSecureContext && window.WebAssembly && window.Worker)) {
      this.stop("unable");
      return;
    }
    const store = new Store();
    await store.open(() => this.stop("replaced"));
    this.#store = store;
    const underWay = Date.now() - store.records.played < UNDER_WAY;
    if (!underWay && (await giveWay().catch(never))) {
      location.reload();
      return;
    }
    // Only iOS has the property, and it is true on the home screen.
    if (navigator.standalone === false && !store.records.told) this.#news.add("iphone");
    if (await isKept().catch(never)) keepLatest().catch(never);
    else await this.#download();
    setInterval(() => this.#listen(), 1000);
    if (this.state !== "replaced") this.#startWorker();
  }

  deliver(tap) {
    const stamp = tap.stamp || this.#firstStamp; // the stored view has none
    if (this.#firstStamp) this.#post({ tap: JSON.stringify({ ...tap, stamp }) });
    if (this.state !== "starting") return;
    if (same(tap.intent, SHOW)) this.hidden = false;
    this.#showStoredView();
  }

  wake() {
    stayAwake(this.#latest.playing);
  }

  // Safari opens a file picker, or shares, only inside a tap.
  handles(intent) {
    if (same(intent, RELOAD)) location.reload();
    if (same(intent, READ)) this.#clearNews();
    if (same(intent, ["Command", "open_file"])) this.#pickFiles();
    if (same(intent, ["Command", "share_review"]) && this.#latest.review) share(this.#latest.review);
    return intent[0] === "Link";
  }

  get cover() {
    const progress = this.state === "downloading" ? { share: this.#progress } : {};
    return { ...(COVERS[this.state] ?? super.cover), ...progress };
  }

  get notices() {
    const text = Object.keys(NEWS).filter((name) => this.#news.has(name)).map((name) => NEWS[name]);
    const waiting = this.state === "starting" && !this.view?.game && this.#waiting();
    return [
      this.#store?.failing && NOT_SAVED,
      text.length && { text: text.join(" "), tone: "plain", buttons: [{ label: "OK", intent: READ }] },
      waiting && { text: waiting, tone: "quiet" },
    ].filter(Boolean);
  }

  // In both places: localStorage is written at once, but a killed browser can still lose it.
  get hidden() {
    return super.hidden || Boolean(this.#store?.records.hidden);
  }

  set hidden(hidden) {
    super.hidden = hidden;
    if (hidden !== Boolean(this.#store?.records.hidden)) this.#store?.put({ hidden });
  }

  stop(state) {
    this.#worker?.terminate();
    [this.#worker, this.#firstStamp, this.#held, this.#latest] = [null, "", [], {}];
    this.stamp = "";
    this.wake();
    super.stop(state);
  }

  async #download() {
    this.state = "downloading";
    const version = await keepLatest((progress) => {
      this.#progress = progress;
      this.changed();
    }).catch(never);
    if (version && version !== VERSION) location.reload(); // it was published a moment ago
    this.#news.add(version ? "ready" : "online");
  }

  #startWorker() {
    const worker = (this.#worker = new Worker("worker.js", { type: "module" }));
    worker.onerror = () => worker === this.#worker && this.#died();
    worker.onmessage = ({ data }) => {
      this.#silence = 0;
      const answered = () => this.#answered(worker, JSON.parse(data));
      this.#answers = this.#answers.then(answered).catch(reportError);
    };
    // The last try leaves the game on the shelf, in case it is the cause.
    const resume = this.#deaths < TRIES - 1;
    this.#post({ start: { files: this.#store.files, hidden: this.hidden, resume } });
    this.state = "starting";
    this.#showStoredView();
  }

  #post(message) {
    const last = this.#bell;
    this.#bell = newBell();
    this.#worker?.postMessage({ ...message, bell: this.#bell });
    ring(last);
  }

  async #answered(worker, answer) {
    const { opening, reply, files, playing, working, save, pick } = answer;
    if (worker !== this.#worker) return;
    if (opening) {
      this.#store.put({ opening: { ...opening, version: VERSION } });
      return;
    }
    if (Object.keys(files).length) {
      await this.#store.putFiles(files, { opening: null, played: playing ? Date.now() : 0 });
      if (worker !== this.#worker) return;
      if (playing && !this.#latest.playing) navigator.storage?.persist?.();
      if (this.state === "live") this.#clearNews();
    }
    this.#latest = answer;
    if (reply.done) this.#deaths = 0;
    if (save) download(save[0], Uint8Array.from(save[1].match(/../g), (hex) => parseInt(hex, 16)));
    if (pick) this.#pickFiles(); // asked for in words
    if (!this.#firstStamp) {
      this.#firstStamp = reply.stamp;
      this.unanswered.forEach((tap) => this.deliver(tap));
    }
    // A new worker's first views lack the odds and the alert, which the stored one has.
    this.#held.push(reply);
    const behind = this.busy ? reply.done < this.unanswered.at(-1).number : working;
    if (this.state === "starting" && this.view && behind) return;
    this.#held.splice(0).forEach((each) => this.receive(each));
    this.wake();
  }

  /** The game as it was left, with the taps that wait for Python in place of the read-back. */
  #showStoredView() {
    const { opening } = this.#store?.records ?? {};
    const view = opening?.version === VERSION ? opening[this.hidden ? "hidden" : "open"] : null;
    const meaning = view?.game && this.#waiting();
    this.view = view;
    if (meaning) {
      const hint = { ...view.game.prompt.hint, text: "Starting…", tone: "quiet" };
      const finish = { label: "log turn", intent: ["Command", "log_turn"], main: true };
      const prompt = { ...view.game.prompt, meaning, hint, finish };
      this.view = { ...view, game: { ...view.game, prompt } };
    }
    this.changed();
  }

  #waiting() {
    const taps = this.unanswered.map(({ intent }) => intent).filter((i) => !same(i, HIDE) && !same(i, SHOW));
    const names = taps.map(([kind, name]) => {
      if (["Command", "Sign"].includes(kind)) return capital(name.replaceAll("_", " "));
      if (["Say", "Fill"].includes(kind)) return "your words";
      return kind.startsWith("Pick") && !this.hidden ? name : "a tap";
    });
    const listed = names.filter((name, at) => name !== "your words" || names[at - 1] !== name);
    const latest = listed.length > 3 ? ["…", ...listed.slice(-2)] : listed; // so nothing moves
    return latest.length ? `Waiting: ${latest.join(", ")}` : "";
  }

  #pickFiles() {
    pickFiles(async (chosen) => {
      while (this.#worker && !this.#firstStamp) await new Promise((done) => setTimeout(done, 100));
      this.#post({ chosen });
    });
  }

  // A worker that the system kills sends no word of it.
  #listen() {
    const expected = this.#worker && (this.busy || !this.#firstStamp || this.#latest.working);
    this.#silence = expected && !document.hidden ? this.#silence + 1 : 0;
    if (this.#silence > (this.#firstStamp && this.busy ? PATIENCE.tap : PATIENCE.start)) this.#died();
  }

  // Unanswered taps are dropped, since one of them may be the cause.
  #died() {
    this.#silence = 0;
    this.stop(++this.#deaths < TRIES ? "starting" : "failed");
    if (this.state === "failed") return;
    this.#news.add("restarted");
    this.#startWorker();
  }

  #clearNews() {
    if (this.#news.has("iphone")) this.#store.put({ told: true });
    this.#news.clear();
  }
}
