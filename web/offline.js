// The service worker. vite.config.js puts FILES, and a VERSION made from their bytes, before this.
const PREFIX = `yut ${registration.scope} `;
const CACHE = PREFIX + VERSION;

async function fetchAll() {
  const cache = await caches.open(CACHE);
  // The names in assets/ hold a hash, so any copy of those will do.
  const mode = (file) => (file.startsWith("assets/") ? "force-cache" : "reload");
  await cache.addAll(FILES.map((file) => new Request(file, { cache: mode(file) })));
}

async function takeOver() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await caches.match(address, {
    cacheName: CACHE,
    ignoreSearch: true,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fetchAll()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
