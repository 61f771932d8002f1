// Looking for a new version of the app, and changing over to it when that disturbs nobody.

import { allWritten } from "../../base/reloading.js";
import { SITE_PATH } from "../../base/site-path.js";

const LOOK_EVERY_MS = 15 * 60_000;
const TRY_CHANGE_EVERY_MS = 2000;
/** Each tab that is in a game shares this lock. A frozen one keeps it, and a dead one does not. */
const PLAYING = `trashcards-playing${SITE_PATH}`;

/**
 * Put a question to a service worker. Its answers are in site/browser/service-worker.js.
 * @type {(worker: ServiceWorker, question: "whole" | "mine" | "takeOver") => Promise<boolean>}
 */
export const ask = (worker, question) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ question, from: import.meta.url }, [port2]);
  });

function tellWhenPlaying() {
  let release = () => {};
  const follow = () => {
    const before = release;
    if (!location.hash.startsWith("#/t/")) return before();
    const over = new Promise((resolve) => {
      release = () => resolve(null);
    });
    const hold = () => {
      before();
      return over;
    };
    navigator.locks.request(PLAYING, { mode: "shared" }, hold).catch(() => {});
  };
  addEventListener("hashchange", follow);
  addEventListener("pageshow", follow);
  // Or Safari would keep the lock of a page that has been left.
  addEventListener("pagehide", () => release());
  follow();
}

const anyonePlaying = async () =>
  (await navigator.locks.query()).held?.some(({ name }) => name === PLAYING);

const restingOnFirstPage = () =>
  !!document.querySelector("main.home") &&
  !document.querySelector("dialog[open], [aria-busy=true]") &&
  allWritten();

/** @param {() => Promise<ServiceWorkerRegistration | undefined>} registration */
export function followVersions(registration) {
  const workers = navigator.serviceWorker;
  tellWhenPlaying();

  // The browser looks at each start, but a tablet may not start the app for weeks.
  const look = async () => !document.hidden && (await registration())?.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  setInterval(look, LOOK_EVERY_MS);

  // The browser may put the change off until a game has begun, so each tab picks its own moment.
  let outdated = false;
  const change = async () => {
    if (!restingOnFirstPage()) return;
    const { waiting } = (await registration()) ?? {};
    if (!(outdated || waiting) || (await anyonePlaying()) || !restingOnFirstPage()) return;
    if (waiting) return ask(waiting, "takeOver");
    outdated = false;
    location.reload();
  };
  workers.addEventListener("controllerchange", async () => {
    outdated = !!workers.controller && !(await ask(workers.controller, "mine"));
    change();
  });
  setInterval(change, TRY_CHANGE_EVERY_MS);
}
