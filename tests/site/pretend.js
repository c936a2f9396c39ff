// What a test puts in place of the device. It runs before the page's own scripts, in any browser.
// The address chooses: `?as=iphone-tab`, `?as=iphone-app` or `?as=mac-tab`, and `&storage=…`.

const asked = new URLSearchParams(location.search);
const [device, place] = (asked.get("as") ?? "").split("-");
const define = (object, name, value) => Object.defineProperty(object, name, { value, configurable: true });
const inATap = () => {
  if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
};

window.did = [];
window.faults = [];
window.pretend = { storage: asked.get("storage"), share: "" };
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));

// Python is started once, by warm.html, and each page's worker is a line to it.
// With `&held`, it hears nothing until the test calls `pretend.release()`.
const released = new Promise((done) => (asked.has("held") ? (pretend.release = done) : done()));
window.Worker = class {
  #line = new BroadcastChannel("python");
  #name = crypto.randomUUID();

  constructor() {
    this.#line.onmessage = ({ data: [name, data] }) => name === this.#name && this.onmessage({ data });
  }

  postMessage(message) {
    released.then(() => this.#line.postMessage([this.#name, message]));
  }

  terminate() {
    this.#name = "";
  }
};

// The icon on the home screen has a store of its own. Storage "fails", "hangs" or is "full".
const { open } = IDBFactory.prototype;
window.reallyOpen = (name, version) => open.call(indexedDB, place === "app" ? `app ${name}` : name, version);
IDBFactory.prototype.open = (...parts) => {
  const request = { error: new DOMException("", "UnknownError") };
  if (pretend.storage === "fails") setTimeout(() => request.onerror());
  return ["fails", "hangs"].includes(pretend.storage) ? request : reallyOpen(...parts);
};
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...parts) {
  const { transaction } = this;
  put.apply(this, parts).onsuccess = () => {
    if (pretend.storage !== "full") return;
    define(transaction, "error", new DOMException("", "QuotaExceededError"));
    transaction.abort();
  };
};

if (device) {
  define(navigator, "standalone", place === "app");
  define(navigator, "maxTouchPoints", device === "mac" ? 0 : 5);
  define(navigator, "storage", { persist: async () => did.push("persist") });
  define(navigator, "wakeLock", {
    async request() {
      did.push("awake");
      return { release() { did.push("sleep"); this.onrelease(); } };
    },
  });
  define(navigator, "clipboard", {
    writeText: async (text) => (inATap(), sessionStorage.setItem("clipboard", text)),
    readText: async () => (inATap(), sessionStorage.getItem("clipboard") ?? ""),
  });
  define(navigator, "canShare", () => true);
  define(navigator, "share", async ({ text, files: [file] = [] }) => {
    inATap();
    if (pretend.share) throw new DOMException("", pretend.share);
    did.push(text ?? [file.name, await file.text()]);
  });
  HTMLAnchorElement.prototype.click = function () {
    did.push(`download ${this.download}`);
  };
}

/** As on an iPhone, where it covers the window and does not resize it. */
pretend.keyboard = (height) => {
  define(visualViewport, "height", innerHeight - height);
  visualViewport.dispatchEvent(new Event("resize"));
};

pretend.away = (away) => {
  define(document, "hidden", away);
  document.dispatchEvent(new Event("visibilitychange"));
};
