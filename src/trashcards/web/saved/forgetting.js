// "Forget this device": only bare keys stay, until the back end has erased their names too.

import { inApp, onDevice } from "../backend/backend.js";
import { fields } from "./model/rows.js";
import { eraseKeys, newDevice } from "./opening.js";
import { change, database, dropUnstored, randomId, saved } from "./storage.js";
import { tellBackEnd } from "./sync-tables.js";
import { everyEntry, restoreTables } from "./table-keys.js";

/** @import {Rows} from "./model/rows.js" */

/**
 * Add every key in `held` to the rows, with no names, and marked for the back end to hear of.
 * @type {(rows: Rows, held: Rows) => void}
 */
function keepBareKeys(rows, held) {
  for (const { id, token, backend, seen } of everyEntry(held)) {
    const bare = { token, backend, seen, state: "forgetting" };
    rows.tables = { ...rows.tables, [`${id}.${token}`]: bare };
  }
  for (const [key, request] of Object.entries(fields(held.requests))) {
    const { table, backend } = fields(request);
    rows.requests = { ...rows.requests, [key]: { table, backend, forget: true } };
  }
}

/** @param {Rows} rows */
function eraseRows(rows) {
  for (const key of Object.keys(rows)) if (key !== "migrated") rows[key] = undefined;
}

/**
 * Erase what this browser stores, and have its other tabs follow. The back end has yet to hear.
 * @returns {Promise<boolean>} whether it is off the disk
 */
export async function forgetHere() {
  await restoreTables().catch(console.warn);
  const [held, anew] = [saved, { era: randomId(), device: newDevice(), migrated: true }];
  const needs = () => [""];
  dropUnstored();
  eraseKeys("localStorage");
  eraseKeys("sessionStorage");
  const forget = (/** @type {Rows} */ rows) => {
    const before = { ...rows };
    eraseRows(rows);
    Object.assign(rows, anew);
    for (const each of [before, held]) keepBareKeys(rows, each);
  };
  // First, or a kill in between would let the app list its games again.
  const tablesGone = !inApp || (await (await onDevice()).eraseTables());
  if (await change(forget, { needs, shown: "only if stored" })) return tablesGone;
  // Storage that is full still lets rows be deleted.
  const erased = await change(eraseRows, { needs, shown: "only if stored" });
  change(forget, { needs });
  return tablesGone && (erased || !(await database.exists()));
}

/**
 * Another tab has forgotten, and could not know of the keys that this one failed to store.
 * @param {Rows} unstored
 */
export function forgetToo(unstored) {
  eraseKeys("sessionStorage");
  const device = newDevice();
  change((rows) => {
    rows.device ??= device;
    keepBareKeys(rows, unstored);
  });
  tellBackEnd();
}
