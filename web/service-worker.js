// @ts-check
/// <reference lib="webworker" />
// Keeps one whole build for playing offline. scripts/build-web fills in the names between at-signs,
// so each build changes this file, which makes browsers fetch that build for the next launch.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = "@BUILD@";
const FILES = "./ @FILES@".split(" ");
// Other sites, and other copies of the game, may share this origin's caches.
const CACHE_PREFIX = `twenty48 ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD;

/** Stores all of the build or, if any file fails, none: the last build then stays in use. */
async function storeBuild() {
  // What is in the build's own folder never changes. The rest may be stale in the browser's cache.
  const requests = FILES.map((file) => new Request(file, { cache: file.startsWith(BUILD) ? "default" : "reload" }));
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
