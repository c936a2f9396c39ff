// What the phone does for the page: files, sharing, and keeping the screen on.

const LARGEST = 20e6; // bytes read of a chosen file: more than any archive of games
const IDLE = 30 * 60_000; // ms with no tap, after which the screen may lock again

let awake = null;
let idle = 0;

export function download(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function share(review) {
  const shared = navigator.share?.({ text: review }) ?? Promise.reject(new Error());
  shared.catch(({ name }) => name === "AbortError" || download("clue-review.md", review));
}

// It names no types, since an iPhone greys out the files of a type that it does not know.
const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });

/** `picked` gets each file's name and bytes. One that cannot be read comes empty. */
export function pickFiles(picked) {
  picker.value = "";
  picker.onchange = async () => {
    const bytes = (file) => file.slice(0, LARGEST).arrayBuffer().catch(() => []);
    const read = async (file) => [file.name, new Uint8Array(await bytes(file))];
    picked(await Promise.all([...picker.files].map(read)));
  };
  picker.click();
}

/** A browser lets go of the lock whenever the page is put away, so this is called again and again. */
export function stayAwake(wanted) {
  clearTimeout(idle);
  if (wanted) {
    idle = setTimeout(stayAwake, IDLE, false);
    awake ??= navigator.wakeLock?.request("screen").then(
      (lock) => Object.assign(lock, { onrelease: () => (awake = null) }),
      () => (awake = null),
    );
  } else {
    awake?.then((lock) => lock?.release());
  }
}
