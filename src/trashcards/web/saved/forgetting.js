// "Forget this device": only bare keys stay, until the back end has erased their names too.

import { SITE_PATH } from "../base/site-path.js";
import { setPrefs } from "./prefs.js";
import { dropUnsaved, fields, forgetting, load, save } from "./storage.js";
import { tellBackEnd } from "./sync-tables.js";
import { everyEntry, restoreTables } from "./table-keys.js";

/** Of any version and section, but not those of a server under another sub-path. */
const isOurs = (/** @type {string} */ key) =>
  key.startsWith("trashcards.") && (key.match(/\/.*/)?.[0] ?? "/") === SITE_PATH;

/** @param {"localStorage" | "sessionStorage"} name */
function eraseStorage(name) {
  try {
    for (const key of Object.keys(window[name]).filter(isOurs)) window[name].removeItem(key);
  } catch {
    // It is blocked, so it holds nothing.
  }
}

/** Every key that this page knows, with no names, and marked for the back end to hear of. */
const bareKeys = () => ({
  tables: Object.fromEntries(
    everyEntry().map(({ id, token, backend, seen }) => [
      `${id}.${token}`,
      { token, backend, seen, state: "forgetting" },
    ]),
  ),
  requests: Object.fromEntries(
    Object.entries(load("requests")).map(([key, request]) => [
      key,
      { table: fields(request).table, forget: true },
    ]),
  ),
});

function eraseHere() {
  const unsaved = bareKeys();
  dropUnsaved();
  const stored = bareKeys();
  eraseStorage("localStorage");
  eraseStorage("sessionStorage");
  save("tables", { ...stored.tables, ...unsaved.tables });
  save("requests", { ...stored.requests, ...unsaved.requests });
  setPrefs({});
}

/** Erase what this browser stores, and have its other tabs follow. The back end has yet to hear. */
export async function forgetHere() {
  eraseHere();
  forgetting.postMessage(null);
  await restoreTables().catch(console.warn);
  eraseHere();
}

/** Another tab has forgotten. What is stored may be newer, so erase what this tab alone holds. */
export function forgetToo() {
  const held = bareKeys();
  eraseStorage("sessionStorage");
  if (dropUnsaved()) {
    const stored = new Set(everyEntry().map(({ id, token }) => `${id}.${token}`));
    const own = Object.entries(held.tables).filter(([slot]) => !stored.has(slot));
    save("tables", { ...Object.fromEntries(own), ...load("tables") });
    save("requests", { ...held.requests, ...load("requests") });
  }
  setPrefs({});
  tellBackEnd();
}
