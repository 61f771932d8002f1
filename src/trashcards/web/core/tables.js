// The tables at which this device is a member, with the token for each.

import { api, Refused, refusedAs } from "./api.js";
import { inApp, onDevice } from "./backend.js";
import { wordLabels } from "./stand-ins.js";
import { fields, load, loadKept, oneOf, save } from "./storage.js";

/** @import {Table, View} from "./types.js" */

/**
 * "leaving" is a table that this device has left, though its back end has not heard so yet.
 * @typedef {object} Known
 * @property {string} id
 * @property {string} token
 * @property {"server" | "device"} backend which one holds it
 * @property {number} seen when it was last open, in milliseconds
 * @property {"playing" | "lobby" | "over" | "leaving"} state
 * @property {number} round
 * @property {string} code
 * @property {{name: string, picture: string}[]} players
 */

/** Beyond this many, the oldest finished games are left. */
const FINISHED_KEPT = 20;
/** One address may hold a server at one time and the app at another. Each keeps to its own. */
const BACKEND = inApp ? "device" : "server";

/** The tables that have been opened since this page loaded, and whether a reload would find each. */
const opened = /** @type {Map<string, boolean>} */ (new Map());

/** @param {unknown} value */
const text = (value) => (typeof value === "string" ? value : "");

/** @returns {Known[]} the latest first */
function stored() {
  return Object.entries(load("tables"))
    .map(([id, value]) => {
      const { token, backend, seen, state, round, code, players } = fields(value);
      return {
        id,
        token: text(token),
        backend: oneOf(backend, /** @type {const} */ (["server", "device"])),
        seen: Number(seen) || 0,
        state: oneOf(state, /** @type {const} */ (["playing", "lobby", "over", "leaving"])),
        round: Number(round) || 1,
        code: text(code),
        players: (Array.isArray(players) ? players : [])
          .map(fields)
          .map(({ name, picture }) => ({ name: text(name), picture: text(picture) })),
      };
    })
    .filter(({ id, token }) => /^[\w-]+$/.test(id) && /^[!-~]+$/.test(token))
    .filter(({ backend }) => backend === BACKEND)
    .sort((a, b) => b.seen - a.seen);
}

/**
 * @param {string} id
 * @param {object} [entry] left out, the table is dropped
 */
export function writeTable(id, entry) {
  save("tables", {
    ...load("tables"),
    [id]: entry && inApp ? { ...entry, backend: BACKEND } : entry,
  });
}

export const knownTables = () => stored().filter(({ state }) => state !== "leaving");

/** @param {string} id */
export const knownTable = (id) => knownTables().find((known) => known.id === id);

/**
 * In the app, make the list agree with the database. A killed browser loses its last seconds of
 * localStorage, and either of the two may be full while the other is not.
 */
export async function restoreTables() {
  if (!inApp) return;
  const listed = knownTables();
  const rows = await (await onDevice()).storedTables();
  const noted = new Set(stored().map(({ id }) => id));
  for (const { id, token, used } of rows) {
    // One with no token is damaged. It is listed all the same, so that it can be deleted.
    if (!noted.has(id)) writeTable(id, { token: text(token) || "lost", seen: used });
  }
  for (const { id } of listed) {
    if (!opened.has(id) && rows.every((row) => row.id !== id)) writeTable(id);
  }
}

/**
 * Whether the token for a table would outlast a reload.
 * @param {string} id
 */
export const tokenIsKept = (id) => id in loadKept("tables");

/**
 * Note whether a table is being kept. With storage full or blocked, only the page's entry in the
 * browser's history can carry that over a reload.
 * @param {string} id
 * @param {boolean} kept
 */
export function noteKept(id, kept) {
  opened.set(id, kept);
  const unkeptSince = kept ? undefined : performance.timeOrigin;
  if (history.state?.unkeptSince !== unkeptSince) history.replaceState({ unkeptSince }, "");
}

/** Whether this page was showing a game that was not being kept, and has been reloaded. */
export const wasNotKept = () =>
  (history.state?.unkeptSince ?? performance.timeOrigin) !== performance.timeOrigin;

/**
 * The table that an address names. If this device has none such, the refusal says why.
 * @param {string} id
 */
export async function findTable(id) {
  if (!knownTable(id)) await restoreTables();
  const known = knownTable(id);
  if (!known) throw new Refused({ code: wasNotKept() ? "not_kept" : "not_a_member" });
  if (opened.get(id) === false) noteKept(id, false);
  return known;
}

/**
 * Keep a new membership, and go to its table.
 * @param {{table: string, token: string}} membership
 */
export function enterTable({ table, token }) {
  writeTable(table, { token, seen: Date.now() });
  opened.set(table, true);
  // Going back from a table leads home, and not to a form that has been sent.
  if (location.hash.length > 2) location.replace(`#/t/${table}`);
  else location.hash = `#/t/${table}`;
}

/**
 * Note what the first page says about a table.
 * @param {{table: Table, view: View | null}} now
 * @param {number} [seen]
 */
export function noteTable({ table, view }, seen) {
  const known = knownTable(table.id);
  if (!known) return;
  writeTable(table.id, {
    token: known.token,
    seen: seen ?? known.seen,
    state: view?.phase === "over" ? "over" : table.status,
    round: (view?.rounds ?? 0) + 1,
    code: table.code ?? "",
    players: table.seats.map(({ label, picture }) => ({ name: label, picture })),
  });
}

/** @param {unknown} error */
const isGone = (error) => refusedAs(error, "not_a_member", "no_table");

/**
 * Ask the back end how a table stands, and drop it if this device is no longer there.
 * @param {Known} known
 */
export async function checkTable({ id, token }) {
  try {
    const now = await api(`tables/${id}`, null, { token, quiet: true });
    wordLabels(now.table);
    noteTable(now);
  } catch (error) {
    if (isGone(error)) writeTable(id);
  }
}

/**
 * Leave tables: their names go from this device at once, and from the back end when it answers.
 * Those that it has not heard about are tried again on the next call.
 * @param {Known[]} tables
 * @returns {Promise<boolean>} whether the back end has heard about them all
 */
export async function leaveTables(tables) {
  for (const { id, token } of tables) writeTable(id, { token, state: "leaving" });
  let heard = true;
  for (const { id, token } of stored().filter(({ state }) => state === "leaving")) {
    try {
      await api(`tables/${id}`, null, { token, method: "DELETE", quiet: true });
    } catch (error) {
      if (refusedAs(error, "offline")) return false;
      if (!isGone(error)) {
        heard = false;
        continue;
      }
    }
    writeTable(id);
  }
  return heard;
}

export function tidyTables() {
  const finished = knownTables().filter(({ state }) => state === "over");
  return leaveTables(finished.slice(FINISHED_KEPT));
}
