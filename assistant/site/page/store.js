// What the browser keeps, in IndexedDB: the data folder's files, and a few notes of the page's own.
// Every later release must read it: tests/samples/browser-1.json is a sample.

const [DATABASE, FORMAT, RECORDS] = ["clue-assistant", 1, "records"];
const FILE = "file:";
const PATIENCE = 3000; // ms, since Safari's database may neither open nor fail

/** Each time, since Safari drops connections. */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, FORMAT);
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => opening.result.createObjectStore(RECORDS);
    opening.onsuccess = () => resolve(opening.result);
    setTimeout(reject, PATIENCE);
  });
}

/** Resolves once all that `use` asked for is on disk. */
async function transact(use) {
  const database = await connect();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(RECORDS, "readwrite", { durability: "strict" });
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    use(transaction.objectStore(RECORDS));
    database.close();
  });
}

export function filesIn(records) {
  const files = Object.entries(records).filter(([key, file]) => key.startsWith(FILE) && file);
  return Object.fromEntries(files.map(([key, file]) => [key.slice(FILE.length), file]));
}

/** Only the tab that read it last may write. The records stay in memory, whatever happens. */
export class Store {
  records = {};
  /** Why they are not all stored: "unread", "full", "unwritten" or "outdated". */
  trouble = "unread";

  #owner = crypto.randomUUID();
  #unstored = new Set();
  #tabs = new BroadcastChannel(DATABASE);
  #taken;
  #changed;

  /**
   * `taken` is called if another tab takes over, unless this one has games that it alone holds.
   * `changed` is called when a write brings trouble, or ends it.
   */
  constructor(taken, changed) {
    [this.#taken, this.#changed] = [taken, changed];
    this.#tabs.onmessage = () => this.put({}); // which finds out whose it is
  }

  /** The stored records, or null if they cannot be read just now. */
  async read() {
    let [keys, values] = [];
    try {
      await transact((store) => {
        [keys, values] = [store.getAllKeys(), store.getAll()];
        store.put(this.#owner, "owner");
      });
    } catch {
      return null;
    }
    this.#tabs.postMessage("opened");
    const records = keys.result.map((key, at) => [key, values.result[at]]);
    return Object.fromEntries(records.filter(([key]) => key !== "owner"));
  }

  /** Until this, nothing is written, since it might take the place of what could not be read. */
  adopt(stored) {
    this.records = { ...stored, ...this.records };
    this.trouble = this.#unstored.size ? "unwritten" : "";
  }

  /** A file that is null is deleted. */
  putFiles(files, notes) {
    const records = Object.entries(files).map(([name, file]) => [FILE + name, file]);
    return this.put({ ...Object.fromEntries(records), ...notes });
  }

  /** All of them or none, along with any that could not be stored before. */
  async put(records) {
    Object.assign(this.records, records);
    Object.keys(records).forEach((key) => this.#unstored.add(key));
    if (this.trouble === "unread") return;
    let [owner, written] = [this.#owner, []];
    try {
      await transact((store) => {
        store.get("owner").onsuccess = ({ target: { result } }) => {
          if ((owner = result ?? owner) !== this.#owner) return;
          // With no owner, the browser has been cleared since this tab opened.
          written = Object.entries(this.records).filter(([key]) => !result || this.#unstored.has(key));
          for (const [key, value] of [...written, ["owner", owner]]) {
            if (value === null && key.startsWith(FILE)) store.delete(key);
            else store.put(value, key);
          }
        };
      });
    } catch (error) {
      this.#report(error?.name === "QuotaExceededError" ? "full" : "unwritten");
      return;
    }
    for (const [key, value] of written) {
      if (this.records[key] === value) this.#unstored.delete(key);
    }
    if (owner === this.#owner) this.#report("");
    else if (this.trouble) this.#report("outdated");
    else this.#taken();
  }

  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.#changed();
  }
}
