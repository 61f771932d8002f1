// The one way to load a part of the page late: its module, its words and its style sheets.

import { el } from "./dom.js";
import { justReloaded } from "./reloading.js";
import { wordsReady } from "./words.js";

/** A page that has just been reloaded gains nothing from another reload. */
const RELOAD_AFTER_MS = 10_000;

/** @type {Map<string, Promise<void> | null>} null once a fetch has failed */
const sheets = new Map();
let importFailed = false;

/** @param {string} path */
function fetchSheet(path) {
  const href = new URL(`../${path}`, import.meta.url).href;
  const fetching =
    sheets.get(path) ??
    new Promise((resolve, reject) => {
      const onerror = () => {
        link.remove();
        reject(new TypeError(`${href} did not load`));
      };
      const link = el("link", { rel: "stylesheet", href, onload: () => resolve(), onerror });
      document.head.append(link);
    });
  sheets.set(path, fetching);
  fetching.catch(() => sheets.set(path, null));
  return fetching;
}

/**
 * Start fetching the style sheets that a module uses. `load` waits for them.
 * @param {string[]} paths from the top of the client's folder
 */
export function useStyles(...paths) {
  for (const path of paths) fetchSheet(path);
}

/** Wait for the words and style sheets in use, and try again for any that failed. */
export const wordsAndStyles = () =>
  Promise.all([wordsReady(), ...[...sheets.keys()].map(fetchSheet)]);

/** A browser may never retry an import that failed, so only a reload is sure to. */
async function reloadIfHostAnswers() {
  if (justReloaded(RELOAD_AFTER_MS)) return;
  if ((await fetch("./", { cache: "no-store" })).ok) location.reload();
}

/**
 * Wait for a module, and for the words and style sheets in use. A failure throws a `TypeError`,
 * and can be tried again. The second import to fail reloads the page, if its host answers.
 * @template T
 * @param {Promise<T>} importing
 */
export async function load(importing) {
  const module = await importing.catch(async (error) => {
    if (importFailed) await reloadIfHostAnswers();
    importFailed = true;
    throw error;
  });
  await wordsAndStyles();
  return module;
}

/**
 * As `load`, for a part that the page cannot go on without: it tries until `signal` says to stop.
 * @template T
 * @param {() => Promise<T>} importing
 * @param {AbortSignal} signal
 * @returns {Promise<T | undefined>}
 */
export async function loadPatiently(importing, signal) {
  while (!signal.aborted) {
    try {
      const module = await load(importing());
      return signal.aborted ? undefined : module;
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}
