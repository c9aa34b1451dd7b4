// The service worker, which keeps the whole site for use with no network. vite.config.js puts
// FILES, and a VERSION made from their bytes, before this.
const PREFIX = `yut ${registration.scope} `;
const CACHE = PREFIX + VERSION;

async function keep(cache, file) {
  // The host is always asked, since the browser may hold a 404 from the middle of a deployment.
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  // Some hosts redirect index.html to its folder, and only a copy of such an answer can be shown.
  await cache.put(file, new Response(response.body, response));
}

async function fetchAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file) => keep(cache, file)));
}

async function takeOver() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function answer(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const how = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(address, how)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fetchAll()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
