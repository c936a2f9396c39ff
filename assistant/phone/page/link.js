// The connection to the computer: pairing, numbered actions, and coming back after a break.

const BEAT = 2000; // ms between pings. One that is unanswered two beats later means cut off.
const RETRY = 1000;
const TOO_BIG = 1009;
const REPLACED = 4000; // the server's close code when too many pages are open

/** The server sends `{}` for each part of a view that is as it was in the one before. */
function whole(part, before) {
  if (part === null || typeof part !== "object") return part;
  const names = Object.keys(part);
  if (!names.length && !Array.isArray(part)) return before;
  for (const name of names) part[name] = whole(part[name], before?.[name]);
  return part;
}

export class Link {
  /** One of: starting, live, cut off, unpaired, used, locked out, replaced, no cookies. */
  state = "starting";
  view = null;

  #page = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #socket = null;
  #unanswered = []; // sent again after a break; the server goes by their numbers
  #received = null;
  #number = 0;
  #silentBeats = 0;
  #retry = 0;
  #key = "";
  #hiddenFrom = 0; // no view is drawn that was made before this action
  #changed;

  /** `changed` is called with the reason, if it is because something was refused. */
  constructor(changed) {
    this.#changed = changed;
    setInterval(() => this.#beat(), BEAT);
    addEventListener("offline", () => this.#socket && this.#lost());
    addEventListener("online", () => this.wake());
  }

  get busy() {
    return this.#unanswered.length > 0;
  }

  /** Pair with the key in the link, if it has one, and connect. */
  start() {
    if (!navigator.cookieEnabled) {
      this.#stop("no cookies"); // before the key is used up
      return;
    }
    this.#key = location.hash.slice(1);
    history.replaceState(null, "", "/");
    this.#drop();
    if (this.#key) this.#knock();
    else this.#connect();
  }

  /** Find out now whether the connection still holds, or make a new one. */
  wake() {
    if (this.#socket) this.#beat();
    else if (["cut off", "replaced"].includes(this.state)) this.#knock();
  }

  send(action, stamp = this.view?.stamp ?? "") {
    const tap = { number: ++this.#number, stamp, action };
    this.#unanswered.push(tap);
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(tap));
  }

  /** The secrets go at once, whether or not the computer can be reached. */
  hide() {
    localStorage.setItem("hidden", "yes");
    this.view = null;
    this.send(["Do", "hide"]);
    this.#hiddenFrom = this.#number;
    this.#changed();
  }

  // A WebSocket cannot tell a refusal from a dead network, but a request can.
  async #knock() {
    clearTimeout(this.#retry);
    const key = encodeURIComponent(this.#key);
    const pairing = key ? { method: "POST", headers: { "Pairing-Key": key } } : {};
    const request = fetch("/pair", { ...pairing, signal: AbortSignal.timeout(2 * BEAT) });
    const response = await request.catch(() => null);
    if (this.#socket) return;
    if (!response) {
      this.#lost();
      return;
    }
    this.#key = "";
    if (response.ok) this.#connect();
    else this.#stop(response.status === 429 ? "locked out" : key ? "used" : "unpaired");
  }

  #connect() {
    const hidden = localStorage.getItem("hidden") ? "&hidden" : "";
    const socket = new WebSocket(`ws://${location.host}/game?page=${this.#page}${hidden}`);
    socket.onopen = () => this.#unanswered.forEach((tap) => socket.send(JSON.stringify(tap)));
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = ({ code }) => this.#closed(code);
    this.#socket = socket;
    this.#silentBeats = 0;
  }

  #receive(data) {
    this.#silentBeats = 0;
    if (data === "pong") return;
    const view = (this.#received = whole(JSON.parse(data), this.#received));
    this.#unanswered = this.#unanswered.filter((tap) => tap.number > view.done);
    if (view.refused === "malformed") this.#forgetWriting();
    if (view.done < this.#hiddenFrom) return;
    this.#hiddenFrom = 0;
    localStorage.setItem("hidden", view.privacy === "hidden" ? "yes" : "");
    this.view = view;
    this.state = "live";
    this.#changed(view.refused);
  }

  #closed(code) {
    if (code === TOO_BIG) {
      this.#forgetWriting();
      this.#changed("malformed");
    }
    if (code === REPLACED) this.#stop("replaced");
    else this.#lost();
  }

  // Only a field's text can be too big or unreadable, and sending it again would not help.
  #forgetWriting() {
    this.#unanswered = this.#unanswered.filter(({ action }) => action[0] !== "Write");
  }

  #beat() {
    if (!this.#socket || document.hidden) return;
    if (++this.#silentBeats > 2) this.#lost();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send("ping");
  }

  #lost() {
    const again = this.state === "cut off";
    this.#drop();
    this.state = "cut off";
    this.#retry = setTimeout(() => this.#knock(), again ? RETRY : 0);
    this.#changed();
  }

  #stop(state) {
    this.#drop();
    this.state = state;
    this.view = null;
    this.#unanswered = [];
    this.#hiddenFrom = 0;
    this.#changed();
  }

  #drop() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
