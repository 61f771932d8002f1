// What this browser keeps, in IndexedDB. The small rows are mirrored in `saved`, so that a screen can
// be drawn without waiting. docs/client.md describes the rows, and how they change.

import { Refused } from "../backend/api.js";
import { openChannel } from "../base/channel.js";
import { Database, result } from "../base/database.js";
import { mayHoldUnwritten } from "../base/reloading.js";
import { SITE_PATH } from "../base/site-path.js";

/**
 * @import {Rows} from "./model/rows.js"
 * @typedef {object} Manner
 * @property {(rows: Rows) => string[]} [needs] keys beyond the mirrored rows. One that is empty, or
 *   ends with a slash, stands for all that begin with it.
 * @property {"at once" | "once tried" | "only if stored"} [shown] when `saved` has the change
 * @typedef {Manner & {apply: (rows: Rows) => void, era: unknown,
 *   done: (stored: boolean) => void}} Change
 */

const MIRRORED = "prefs setup tables requests children merged seating device era migrated".split(
  " ",
);
/** A database that has not answered by now is taken to be keeping nothing, until it does. */
const PATIENCE_MS = 8000;

const NAME = `trashcards.saved${SITE_PATH}`;
export const database = new Database(NAME, [(made) => made.createObjectStore("rows")]);
const tabs = openChannel(NAME);
const events = new EventTarget();

/** The mirrored rows, with this page's changes. Change them only through `change`. @type {Rows} */
export let saved = {};
/** False while this page holds changes that it could not store. */
export let keeping = true;

/** The mirrored rows as the database last had them. @type {Rows | undefined} */
let stored;
/** @type {Change[]} */
let pending = [];
let queue = Promise.resolve();

/** A mirrored row as it would be found after a reload. */
export const storedRow = (/** @type {string} */ key) => stored?.[key];

export const randomId = () =>
  crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");

const mirrored = (/** @type {Rows} */ rows) =>
  Object.fromEntries(MIRRORED.map((key) => [key, rows[key]]));

/**
 * Forgetting starts a new era, and no change from an earlier one is made.
 * @type {(rows: Rows, changes: Change[]) => Rows}
 */
const applied = (rows, changes) =>
  changes.reduce((before, { apply, era }) => {
    // A copy for each, so that none can alter a value which another will use again.
    const after = structuredClone(before);
    if (era === after.era) apply(after);
    return after;
  }, rows);

/**
 * Listen for a change to one of these rows, from any tab, or to "keeping". "forgotten" brings what
 * this page held and had not stored, when another tab has forgotten the device.
 * @param {string[]} names
 * @param {(detail: any) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onSaved(names, listener, signal) {
  /** @param {Event} event */
  const hear = (event) => {
    const { changed, unstored } = /** @type {CustomEvent} */ (event).detail;
    if (names.some((name) => changed.includes(name))) listener(unstored);
  };
  events.addEventListener("change", hear, { signal });
}

/** @type {(changed: string[], unstored?: Rows) => void} */
const announce = (changed, unstored) =>
  void events.dispatchEvent(new CustomEvent("change", { detail: { changed, unstored } }));

/** @param {Rows} rows */
function show(rows) {
  const before = saved;
  saved = mirrored(rows);
  announce(MIRRORED.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(saved[key])));
}

const visible = () => pending.filter(({ shown }) => shown === "at once");

/** @param {boolean} now */
function setKeeping(now) {
  if (keeping === now) return;
  keeping = now;
  announce(["keeping"]);
}

/** @type {(store: IDBObjectStore, keys: string[]) => Promise<Rows>} */
async function fetchRows(store, keys) {
  const found = [...new Set(keys)].map(async (key) => {
    if (key && !key.endsWith("/")) return [[key, await result(store.get(key))]];
    const range = IDBKeyRange.bound(key, `${key}\uffff`);
    const asked = [store.getAllKeys(range), store.getAll(range)];
    const [names, rows] = await Promise.all(asked.map(result));
    return names.map((name, i) => [name, rows[i]]);
  });
  return Object.fromEntries((await Promise.all(found)).flat());
}

/**
 * Read the rows afresh, and store these changes to them, in one transaction.
 * @type {(changes: Change[], keys: string[]) => Promise<{before: Rows, after: Rows}>}
 */
const transact = (changes, keys) =>
  database.transact(["rows"], changes.length ? "readwrite" : "readonly", async (store) => {
    const before = await fetchRows(store, MIRRORED);
    const needed = pending.flatMap(({ needs }) => needs?.(before) ?? []);
    Object.assign(before, await fetchRows(store, [...keys, ...needed]));
    const after = applied(before, changes);
    for (const [key, row] of changes.length ? Object.entries(after) : []) {
      if (key in before && JSON.stringify(row) === JSON.stringify(before[key])) continue;
      if (row === undefined) store.delete(key);
      else store.put(row, key);
    }
    return { before, after };
  });

/** Show changes that could not be stored, and say so. They are tried again with the next. */
function giveUpOn(/** @type {Change[]} */ changes) {
  for (const each of changes) if (each.shown === "once tried") each.shown = "at once";
  if (visible().length) setKeeping(false);
  show(applied(stored ?? {}, visible()));
  for (const { done } of visible()) done(false);
}

/** Store what is pending, and take in what other tabs have stored. */
async function catchUp() {
  const changes = [...pending];
  const slow = setTimeout(() => giveUpOn(changes), PATIENCE_MS);
  const written = await transact(changes, []).catch(() => {});
  const found = written ?? (await transact([], []).catch(() => {}));
  clearTimeout(slow);
  const forgotten = found && stored && found.before.era !== stored.era;
  const unstored = keeping ? {} : saved;
  const over = pending.filter(
    (each) =>
      (forgotten && each.era !== found.before.era) ||
      (changes.includes(each) && (written || each.shown === "only if stored")),
  );
  pending = pending.filter((each) => !over.includes(each));
  if (found) stored = mirrored(found.after);
  if (written) {
    if (changes.length) tabs.postMessage(null);
    setKeeping(true);
    show(applied(stored ?? {}, visible()));
  } else giveUpOn(changes);
  for (const { done, era } of over) done(!!written && (!forgotten || era === found.before.era));
  if (forgotten) announce(["forgotten"], unstored);
}

let waiting = false;

/** One at a time. Changes that come meanwhile share the next transaction. */
export function sync() {
  if (!waiting) {
    queue = queue.then(() => {
      waiting = false;
      return catchUp().catch(reportError);
    });
  }
  waiting = true;
  return Promise.race([queue, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/**
 * Change the rows. `apply` may run several times, on the mirror and then on the database's own rows,
 * so it must do the same each time, and take its times and random ids from outside.
 * @param {(rows: Rows) => void} apply
 * @param {Manner} [manner]
 * @returns {Promise<boolean>} whether it has been stored
 */
export function change(apply, { needs, shown = "at once" } = {}) {
  return new Promise((done) => {
    const made = { apply, needs, shown, era: saved.era, done };
    pending.push(made);
    sync().then(() => pending.includes(made) && giveUpOn([made]));
    if (shown === "at once") show(applied(saved, [made]));
  });
}

/**
 * Make a change that is no use unless it is stored. Otherwise nothing changes, and this throws.
 * @type {(apply: (rows: Rows) => void, ...keys: string[]) => Promise<void>}
 */
export async function changeOrRefuse(apply, ...keys) {
  const done = await change(apply, { needs: () => keys, shown: "only if stored" });
  if (!done) throw new Refused({ code: "not_stored" });
}

/** Drop the changes that could not be stored. */
export function dropUnstored() {
  for (const { done } of pending) done(false);
  pending = [];
}

/**
 * The mirrored rows, and these others, as for `needs`.
 * @param {string[]} keys
 */
export async function read(...keys) {
  await sync();
  const found = transact([], keys).catch(async (error) => {
    if (await database.exists()) throw error;
    return { after: {} };
  });
  // Not those that are stored while this waits, or they would count twice.
  const unstored = visible();
  return applied((await found).after, unstored);
}

mayHoldUnwritten(() => pending.length > 0);
tabs.onmessage = sync;
// A frozen tab hears no messages.
document.addEventListener("visibilitychange", sync);
