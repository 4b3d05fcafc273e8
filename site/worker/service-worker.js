// Serves the site from a cache, so that it works offline.
//
// A release is its pages, which are in this script, and files whose names hold a hash of their
// contents. So a page only ever gets files of its own release, and a new release can take over at
// once: an open page carries on with the old cache, and the next page to load is the new one.

/**
 * @typedef {object} Release As `build/release.js` writes it.
 * @property {string} version A hash of the rest.
 * @property {{ name: string, html: string }[]} pages
 * @property {{ name: string, integrity: string }[]} files
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Release} */
const { version, pages, files } = JSON.parse("%RELEASE%");

const { scope } = worker.registration;
/** Other sites may share this origin, and so may other copies of this one. */
const PREFIX = `napkin ${scope} `;
const CACHE = PREFIX + version;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener(
  "message",
  (event) => event.data === version && event.waitUntil(deleteOldCaches()),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  // The rooms server may be under the site's own address, and its streams outlast this worker.
  if (address.includes("/api/v1/")) return;
  // Some hosts drop `.html` from an address.
  const page = pages.find(({ name }) =>
    [name, name.replace(/(index)?\.html$/, "")].includes(address.slice(scope.length)),
  );
  const headers = { "content-type": "text/html; charset=utf-8" };
  event.respondWith(page ? new Response(page.html, { headers }) : readFile(request));
});

/** Fails, and leaves the old release in charge, unless every file arrives as it was built. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map(({ name, integrity }) => new Request(name, { integrity })));
  await worker.skipWaiting();
}

/** @param {Request} request */
async function readFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** A page of this release has loaded. If it is the only page, nothing needs the old files. */
async function deleteOldCaches() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await Promise.all(old.map((name) => caches.delete(name)));
}
