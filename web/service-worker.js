// @ts-check
/// <reference lib="webworker" />
// Keeps one whole build for playing offline. scripts/build-web fills in the names between at-signs,
// so each build changes this file, which makes browsers fetch that build for the next launch.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = "@BUILD@";
const FILES = "./ @FILES@".split(" ");
/** Languages and data, within the build's folder. Each is kept once a page has used it. */
const EXTRAS = "@EXTRAS@".split(" ");
// Other sites, and other copies of the game, may share this origin's caches.
const CACHE_PREFIX = `twenty48 ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD;

/** The part of an address that is within a build's folder. @param {string} address */
const withinBuild = (address) => address.slice(worker.registration.scope.length).replace(/^[^/]*\//, "");

/** A file's language. Any other counts as data, which every update needs. @param {string} name */
const setOf = (name) => name.match(/^(?:text|fonts)\/(.+?)(?:-Text|-Bold)?\.\w+$/)?.[1] ?? "data";

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** An update brings the data and the player's languages along, as its first launch may be offline. */
async function extrasInUse() {
  const kept = await Promise.all((await olderCaches()).map(async (name) => (await caches.open(name)).keys()));
  const sets = new Set(kept.flat().map(({ url }) => setOf(withinBuild(url))));
  return EXTRAS.filter((name) => sets.has(setOf(name))).map((name) => `${BUILD}/${name}`);
}

/** Stores all of the build or, if any file fails, none: the last build then stays in use. */
async function storeBuild() {
  // What is in the build's own folder never changes. The rest may be stale in the browser's cache.
  const files = [...FILES, ...(await extrasInUse())];
  const requests = files.map((file) => new Request(file, { cache: file.startsWith(BUILD) ? "default" : "reload" }));
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function dropOlderBuilds() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
}

/** Keeps an extra that a page fetched some other way. @param {string} name */
async function keep(name) {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(`${BUILD}/${name}`, { ignoreVary: true }))) await cache.add(`${BUILD}/${name}`);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && EXTRAS.some((name) => address === `${worker.registration.scope}${BUILD}/${name}`)) {
    // With no room to keep it, it still serves this visit.
    await caches.open(CACHE).then((cache) => cache.put(address, response.clone())).catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("message", (event) => EXTRAS.includes(event.data) && event.waitUntil(keep(event.data)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
