// The service worker. It stores the offline page and its files when it installs, and never anything else.
/* global OFFLINE_PAGE, OFFLINE_FILES */
const CACHE = `offline ${OFFLINE_FILES[0]}`;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([OFFLINE_PAGE, ...OFFLINE_FILES].map((url) => new Request(url, { credentials: "omit" })));
  await self.skipWaiting();
}

async function activate() {
  // Pages are then requested while the worker is still waking.
  await self.registration.navigationPreload?.enable();
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
}

async function pageOrOffline({ request, preloadResponse }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return caches.match(OFFLINE_PAGE, { ignoreVary: true });
  }
}

const storedFile = async (request) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(pageOrOffline(event));
  else if (OFFLINE_FILES.includes(new URL(url).pathname)) event.respondWith(storedFile(event.request));
});
