// Keeping the site's files, so that it opens with no network. Each release has a cache of its own,
// which counts only once its release.json is in, and that goes in last. The oldest is served.

const PREFIX = `${new URL(".", import.meta.url)} `; // other sites may share the origin
const ours = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function releases() {
  const names = await ours();
  const lists = await Promise.all(names.map((cacheName) => caches.match("release.json", { cacheName })));
  return names.filter((_, at) => lists[at]);
}

/** Whether the site opens with no network. */
export async function isKept() {
  return Boolean(await navigator.serviceWorker.getRegistration()) && (await releases()).length > 0;
}

/** Drop the release in use if a newer one is whole, and say whether it was. */
export async function giveWay() {
  const [inUse, newer] = await releases();
  return Boolean(newer) && caches.delete(inUse);
}

/** Download the latest release, if it is new, and give its version. `progress` hears 0 to 1. */
export async function keepLatest(progress = () => {}) {
  await navigator.serviceWorker.register("service.js");
  const listing = await fetch("release.json?latest", { cache: "no-store" });
  const { version, files } = await listing.clone().json();
  const [latest, whole] = [PREFIX + version, await releases()];
  for (const name of await ours()) {
    if (name !== latest && name !== whole[0]) await caches.delete(name);
  }
  if (whole.includes(latest)) return version;
  const cache = await caches.open(latest);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let bytes = 0;
  const count = (more) => progress((bytes += more) / total);
  await Promise.all(files.map(async (file) => cache.put(file.name, await obtain(file, count))));
  await cache.put("release.json", listing);
  await navigator.serviceWorker.ready;
  return version;
}

async function obtain({ name, size, hash }, count) {
  const old = await caches.match(name);
  if (old && (await hashOf(old.clone())) === hash) {
    count(size);
    return old;
  }
  const response = await fetch(`${name}?${hash}`, { cache: "no-store" });
  const chunks = [];
  for (let reader = response.body.getReader(), part; !(part = await reader.read()).done; ) {
    chunks.push(part.value);
    count(part.value.length);
  }
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  const whole = new Response(await new Blob(chunks).arrayBuffer(), { headers });
  if ((await hashOf(whole.clone())) !== hash) throw new Error(`${name} is not as listed`);
  return whole;
}

async function hashOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
