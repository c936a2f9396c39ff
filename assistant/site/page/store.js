// What the browser keeps, in IndexedDB: the data folder's files, and a few notes of the page's own.
// Every later release must read it: tests/samples/browser-1.json is a sample.

const [DATABASE, FORMAT, RECORDS] = ["clue-assistant", 1, "records"];
const FILE = "file:";

/** Resolves once all that `use` asked for is on disk. */
function transact(use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, FORMAT); // each time, since Safari drops connections
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => opening.result.createObjectStore(RECORDS);
    opening.onsuccess = () => resolve(opening.result);
  }).then((database) => new Promise((resolve, reject) => {
    const transaction = database.transaction(RECORDS, "readwrite", { durability: "strict" });
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    use(transaction.objectStore(RECORDS));
    database.close();
  }));
}

/** Only the tab that opened it last may write. The records stay in memory, whatever happens. */
export class Store {
  records = {};
  failing = false;

  #owner = crypto.randomUUID();
  #unstored = new Set();
  #tabs = new BroadcastChannel(DATABASE);
  #taken;

  /** `taken` is called if another tab takes over, unless this one has games that it alone holds. */
  async open(taken) {
    this.#taken = () => this.failing || taken();
    await transact((store) => {
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      values.onsuccess = () => {
        this.records = Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]]));
        delete this.records.owner;
        store.put(this.#owner, "owner");
      };
    }).catch(() => (this.failing = true));
    this.#tabs.onmessage = () => this.put({}); // which finds out whose it is
    this.#tabs.postMessage("opened");
  }

  get files() {
    const files = Object.entries(this.records).filter(([key]) => key.startsWith(FILE));
    return Object.fromEntries(files.map(([key, file]) => [key.slice(FILE.length), file]));
  }

  putFiles(files, notes) {
    const records = Object.entries(files).map(([name, file]) => [FILE + name, file]);
    return this.put({ ...Object.fromEntries(records), ...notes });
  }

  /** All of them or none, along with any that could not be stored before. */
  async put(records) {
    Object.assign(this.records, records);
    Object.keys(records).forEach((key) => this.#unstored.add(key));
    let [owner, written] = [this.#owner, []];
    try {
      await transact((store) => {
        store.get("owner").onsuccess = ({ target: { result } }) => {
          if ((owner = result ?? owner) !== this.#owner) return;
          // With no owner, the browser has been cleared since this tab opened.
          written = Object.entries(this.records).filter(([key]) => !result || this.#unstored.has(key));
          for (const [key, value] of [...written, ["owner", owner]]) store.put(value, key);
        };
      });
    } catch {
      this.failing = true;
      return;
    }
    for (const [key, value] of written) {
      if (this.records[key] === value) this.#unstored.delete(key);
    }
    if (owner === this.#owner) this.failing = false;
    else this.#taken();
  }
}
