// The service worker: it serves the oldest whole release that offline.js has kept.
// Browsers replace this file when they like, so it must suit every release.

async function kept(request) {
  for (const cacheName of await caches.keys()) {
    const ours = cacheName.startsWith(`${registration.scope} `);
    if (ours && (await caches.match("release.json", { cacheName }))) {
      return caches.match(request, { cacheName });
    }
  }
  return undefined;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.url.split(/[?#]/)[0] === registration.scope;
  const found = kept(isPage ? "index.html" : request).catch(() => undefined);
  event.respondWith(found.then((response) => response ?? fetch(request)));
});
