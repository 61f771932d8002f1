// Keeps one whole version of the app on the device. A new version installs beside it, and takes
// over when a page asks. Chromium may put that off for minutes, until a game has begun, so the old
// version's files are served for as long as a tab may need them.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { Downloads } from "../../web/backend/device/download.js";

const WAIT_FOR_HOST_MS = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL(worker.registration.scope);
const downloads = new Downloads(site);
const precache = new PrecacheController({
  // Past the browser's own cache, which keeps a wrong answer that a host gave during an upload.
  plugins: [{ requestWillFetch: async ({ request }) => new Request(request, { cache: "reload" }) }],
});
precache.addToCacheList(PRECACHE);
const { cacheName } = precache.strategy;

const isOurPage = (/** @type {URL} */ { pathname }) =>
  [site.pathname, `${site.pathname}index.html`].includes(pathname);

/** The small files that the browser has dropped. */
async function dropped() {
  const kept = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return PRECACHE.filter(({ url }) => !kept.has(precache.getCacheKeyForURL(url) ?? url));
}

/**
 * The page is part of this script, so it matches the files even if a host caches or rewrites it.
 * But files that have been dropped may be gone from the host too. Its own page is then the way on.
 */
async function page() {
  try {
    const [lost, hasRuntime] = await Promise.all([dropped(), downloads.hasAll()]);
    if (!lost.length && hasRuntime) return PAGE;
    const signal = AbortSignal.timeout(WAIT_FOR_HOST_MS);
    const theirs = await (await fetch(site, { cache: "reload", signal })).text();
    return theirs.includes("trashcards-app") && !theirs.includes(VERSION) ? theirs : PAGE;
  } catch {
    return PAGE;
  }
}

registerRoute(
  ({ request, url }) => request.mode === "navigate" && isOurPage(url),
  async () =>
    new Response(await page(), { headers: { "Content-Type": "text/html; charset=utf-8" } }),
);
registerRoute(new PrecacheRoute(precache));
registerRoute(
  ({ url }) => url.href.startsWith(`${site}app-`),
  async ({ request }) =>
    (await caches.match(request, { cacheName })) ?? fetch(request, { cache: "reload" }),
);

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
    for (const { url, integrity } of await dropped()) {
      const params = { cacheKey: precache.getCacheKeyForURL(url) ?? url, integrity };
      await Promise.all(precache.strategy.handleAll({ event, request: new Request(url), params }));
      if (!(await precache.matchPrecache(url))) return false;
    }
    await keepRuntime();
    return true;
  } catch {
    return false;
  }
}

/**
 * Delete other versions' files, if the tab that asks is the only one and no version is on its way.
 * @param {ExtendableEvent} event
 */
async function tidy(event) {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => isOurPage(new URL(url)));
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  await Promise.all([precache.activate(event), downloads.tidy()]);
}

/** @param {ExtendableMessageEvent} event sent by `ask` in web/backend/device/versions.js */
async function answer(event) {
  // A page from before there were questions sends null.
  const { question = "whole", from = "" } = event.data ?? {};
  const mine = from.startsWith(`${site}${VERSION}/`);
  if (question === "mine") return mine;
  if (question === "takeOver") {
    worker.skipWaiting();
    return true;
  }
  if (mine) await tidy(event).catch(console.warn);
  return isWhole(event);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([precache.install(event), keepRuntime()]));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  event.waitUntil(answer(event).then((yes) => event.ports[0].postMessage(yes)));
});
