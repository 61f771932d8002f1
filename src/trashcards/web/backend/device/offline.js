// The page's side of the service worker: whether the whole app is kept on the device.

import { ask, followVersions } from "./versions.js";

const SECONDS_TO_RETRY = 15;

/** Fires "change" when either field has. */
export const offline = Object.assign(new EventTarget(), {
  /** @type {"checking" | "fetching" | "ready" | "failed" | "impossible"} */
  state: "checking",
  /** @type {{prompt(): Promise<unknown>} | null} the browser's own way to install the app */
  offer: null,
});

/** @param {Partial<Pick<typeof offline, "state" | "offer">>} news */
export function announce(news) {
  Object.assign(offline, news).dispatchEvent(new Event("change"));
}

/** @type {(worker: ServiceWorker) => Promise<void>} resolves once it is in charge, or has failed */
const settled = (worker) =>
  new Promise((resolve) => {
    const look = () => ["activated", "redundant"].includes(worker.state) && resolve();
    worker.addEventListener("statechange", look);
    look();
  });

/**
 * Install the service worker if need be, and ask it whether every file is on the device.
 * @param {Promise<unknown>} firstGame
 */
async function isKept(firstGame) {
  let registration = await ours();
  if (!registration) {
    announce({ state: "fetching" });
    await firstGame;
    registration = await navigator.serviceWorker.register("sw.js");
  }
  const first = registration.installing ?? registration.waiting;
  if (!registration.active && first) {
    announce({ state: "fetching" });
    await settled(first);
  }
  return !!registration.active && ask(registration.active, "whole");
}

/** Another site higher up on this host may have a service worker too. */
async function ours() {
  const found = await navigator.serviceWorker.getRegistration();
  const alive = found?.active ?? found?.installing ?? found?.waiting;
  return alive && found?.scope === new URL(".", location.href).href ? found : undefined;
}

const hostAnswers = () =>
  fetch("./", { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(5000) }).then(
    () => true,
    () => false,
  );

/** @param {Promise<unknown>} firstGame its download, which the rest must not slow */
export async function keepOnDevice(firstGame) {
  addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
    offer.preventDefault(); // or a banner would slide over the table
    announce({ offer });
  });
  try {
    await ours();
  } catch {
    // There are no service workers without https, or where storage is blocked.
    return announce({ state: "impossible" });
  }
  followVersions(ours);
  let seconds = SECONDS_TO_RETRY;
  while (!(await isKept(firstGame).catch(() => false))) {
    announce({ state: "failed" });
    await new Promise((resolve) => {
      addEventListener("online", resolve, { once: true });
      navigator.serviceWorker.addEventListener("controllerchange", resolve, { once: true });
      setTimeout(resolve, seconds * 1000);
    });
    // A try with no network costs nothing. One with no room downloads everything again.
    if (await hostAnswers()) seconds *= 2;
  }
  announce({ state: "ready" });
}
