// Keeps one whole version of the app on the device. A new version installs beside it, and waits
// until every tab has closed. Not `skipWaiting`: Chromium may put that off for minutes, and would
// then take the old files from a page in mid-game.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { Downloads } from "../../web/backend/device/download.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL(worker.registration.scope);
const downloads = new Downloads(site);
const precache = new PrecacheController();
precache.addToCacheList(PRECACHE);

// The page is part of this script, so it matches the files even if a host caches or rewrites it.
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" &&
    [site.pathname, `${site.pathname}index.html`].includes(url.pathname),
  async () => new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } }),
);
registerRoute(new PrecacheRoute(precache));

async function keepRuntime() {
  const parts = await Promise.all(Object.values(RUNTIME.parts).map((part) => downloads.get(part)));
  if (!parts.every(({ kept }) => kept)) throw new Error("There is no room for the runtime");
}

/**
 * Whether every file is on the device, after fetching any that the browser has dropped.
 * @param {ExtendableEvent} event
 */
async function isWhole(event) {
  try {
    const cache = await caches.open(precache.strategy.cacheName);
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    for (const { url, integrity } of PRECACHE) {
      const params = { cacheKey: precache.getCacheKeyForURL(url) ?? url, integrity };
      if (kept.has(params.cacheKey)) continue;
      await Promise.all(precache.strategy.handleAll({ event, request: new Request(url), params }));
      if (!(await precache.matchPrecache(url))) return false;
    }
    await keepRuntime();
    return true;
  } catch {
    return false;
  }
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([precache.install(event), keepRuntime()]));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(
    Promise.all([precache.activate(event), downloads.tidy(), worker.clients.claim()]),
  );
});

worker.addEventListener("message", (event) => {
  event.waitUntil(isWhole(event).then((yes) => event.ports[0].postMessage(yes)));
});
