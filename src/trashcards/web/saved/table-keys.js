// The tables at which this device is a member, with the token for each. A token outlasts its table
// as a spare key, which sync-tables.js looks after.

import { api, Refused, refusedAs } from "../backend/api.js";
import { inApp, onDevice } from "../backend/backend.js";
import { wordLabels } from "../backend/stand-ins.js";
import { fields, load, loadKept, oneOf, save } from "./storage.js";

/** @import {Table, TableMessage, View} from "../base/types.js" */

/**
 * @typedef {object} Known
 * @property {string} slot where it is stored
 * @property {string} id
 * @property {string} token
 * @property {"server" | "device"} backend which one holds it
 * @property {number} seen when it was last open, or became a spare key, in milliseconds
 * @property {(typeof LISTED | typeof SPARE)[number]} state
 * @property {boolean} shared whether another device may be playing there
 * @property {number} round
 * @property {string} code
 * @property {{name: string, picture: string}[]} players
 * @typedef {Pick<Known, "id" | "token">} Key
 */

const LISTED = /** @type {const} */ (["playing", "lobby", "over"]);
/** A "lost" key was refused. The back end has yet to hear of one "leaving" or "forgetting". */
const SPARE = /** @type {const} */ (["lost", "leaving", "left", "forgetting"]);
/** One address may hold a server at one time and the app at another. Each keeps to its own. */
const BACKEND = inApp ? "device" : "server";

/** The tables that have been opened since this page loaded, and whether a reload would find each. */
const opened = /** @type {Map<string, boolean>} */ (new Map());

/** @param {unknown} value */
const text = (value) => (typeof value === "string" ? value : "");

/** @returns {Known[]} those of either back end, the latest first */
export function everyEntry() {
  return Object.entries(load("tables"))
    .map(([slot, value]) => {
      const { token, backend, seen, state, shared, round, code, players } = fields(value);
      const [id, spare] = slot.split(".");
      // Release 1.0 kept one kind of spare key, under the table's id.
      const kind = !spare && state === "leaving" ? "forgetting" : state;
      return {
        slot,
        id,
        token: text(token),
        backend: oneOf(backend, /** @type {const} */ (["server", "device"])),
        seen: Number(seen) || 0,
        state: oneOf(kind, [...LISTED, ...SPARE]),
        shared: shared !== false,
        round: Number(round) || 1,
        code: text(code),
        players: (Array.isArray(players) ? players : [])
          .map(fields)
          .map(({ name, picture }) => ({ name: text(name), picture: text(picture) })),
      };
    })
    .filter(({ id, token }) => /^[\w-]+$/.test(id) && /^[!-~]+$/.test(token))
    .sort((a, b) => b.seen - a.seen);
}

/** @param {readonly Known["state"][]} states */
export const entries = (states = [...LISTED, ...SPARE]) =>
  everyEntry().filter(({ backend, state }) => backend === BACKEND && states.includes(state));

export const knownTables = () => entries(LISTED);

/** @param {string} id */
export const knownTable = (id) => knownTables().find((known) => known.id === id);

/**
 * Replace all that is stored with a key.
 * @param {Key} key
 * @param {Partial<Known>} [entry] left out, the key is dropped
 */
export function writeTable({ id, token }, entry) {
  const all = load("tables");
  const spare = `${id}.${token}`;
  delete all[spare];
  if (fields(all[id]).token === token) delete all[id];
  if (entry) {
    const slot = SPARE.some((state) => state === entry.state) ? spare : id;
    const other = fields(all[slot]).token;
    if (other) all[`${id}.${other}`] = { token: other, state: "lost", seen: Date.now() };
    all[slot] = { token, seen: Date.now(), ...(inApp && { backend: BACKEND }), ...entry };
  }
  save("tables", all);
}

/**
 * Hide a table that turned this key away. A server's database may yet be restored, so its key is
 * kept. In the app, a damaged table stays listed so that it can be deleted.
 * @param {Key} key
 * @param {unknown} error
 */
export function noteRefusal(key, error) {
  if (knownTable(key.id)?.token !== key.token) return;
  if (refusedAs(error, "not_a_member", "no_table") || (!inApp && refusedAs(error, "damaged"))) {
    writeTable(key, inApp ? undefined : { state: "lost" });
  }
}

/**
 * In the app, make the list agree with the database. A killed browser loses its last seconds of
 * localStorage, and either of the two may be full while the other is not.
 */
export async function restoreTables() {
  if (!inApp) return;
  const listed = knownTables();
  const rows = await (await onDevice()).storedTables();
  // Dropping the list now would let Forget say that games were erased when they were not.
  if (!rows) return;
  const noted = new Set(entries().map(({ id }) => id));
  for (const { id, token, used } of rows) {
    // One with no token is damaged. It is listed all the same, so that it can be deleted.
    if (!noted.has(id)) writeTable({ id, token: text(token) || "lost" }, { seen: used });
  }
  for (const known of listed) {
    if (!opened.has(known.id) && rows.every(({ id }) => id !== known.id)) writeTable(known);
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
  const known = knownTable(id) ?? entries(["lost"]).find((key) => key.id === id);
  if (!known) throw new Refused({ code: wasNotKept() ? "not_kept" : "not_a_member" });
  if (opened.get(id) === false) noteKept(id, false);
  return known;
}

/** @param {(request: Record<string, unknown>, key: string) => boolean} done */
export function dropRequests(done) {
  const all = Object.entries(load("requests"));
  const open = all.filter(([key, request]) => !done(fields(request), key));
  if (open.length < all.length) save("requests", Object.fromEntries(open));
}

/**
 * Ask for a place at a table, and keep it. Until an answer comes, the same request from any tab has
 * the same key, and so earns the same place.
 * @param {"tables" | "join" | "claim"} path
 * @param {object} body
 * @param {string} about what is equal for two requests that are one
 * @param {string} [table]
 * @returns {Promise<{table: string, seated: number}>}
 */
export async function askForPlace(path, body, about, table) {
  const requests = load("requests");
  const earlier = Object.keys(requests).find((key) => fields(requests[key]).about === about);
  const key = earlier ?? crypto.getRandomValues(new BigUint64Array(3)).join("-");
  const drop = () => dropRequests((_, each) => each === key);
  if (!earlier && !inApp) {
    save("requests", { ...requests, [key]: { about, table, seen: Date.now() } });
  }
  try {
    const answer = await api(path, { ...body, key });
    writeTable({ id: answer.table, token: answer.token }, {});
    opened.set(answer.table, true);
    drop();
    return answer;
  } catch (error) {
    const spent = refusedAs(error, "not_a_member", "bad_message", "damaged");
    if (spent || (!earlier && !refusedAs(error, "offline"))) drop();
    if (spent && earlier) return askForPlace(path, body, about, table);
    throw error;
  }
}

/** @param {{table: string}} place */
export function enterTable({ table }) {
  // Going back from a table leads home, and not to a form that has been sent.
  if (location.hash.length > 2) location.replace(`#/t/${table}`);
  else location.hash = `#/t/${table}`;
}

/**
 * Note what the first page says about a table. A lost key that works again is listed again.
 * @param {Key} key
 * @param {{table: Table, view: View | null}} now
 * @param {number} [seen]
 */
export function noteTable(key, { table, view }, seen) {
  const entry = knownTable(key.id) ?? entries(["lost"]).find(({ token }) => token === key.token);
  if (entry?.token !== key.token) return;
  writeTable(key, {
    seen: seen ?? entry.seen,
    state: view?.phase === "over" ? "over" : table.status,
    shared: table.code !== null || table.members.length > 1,
    round: (view?.rounds ?? 0) + 1,
    code: table.code ?? "",
    players: table.seats.map(({ label, picture }) => ({ name: label, picture })),
  });
}

/**
 * Ask the back end how a table stands, and note it.
 * @param {Key} key
 * @returns {Promise<TableMessage | null>}
 */
export async function checkTable(key) {
  try {
    const now = await api(`tables/${key.id}`, null, { token: key.token, quiet: true });
    wordLabels(now.table);
    noteTable(key, now);
    return now;
  } catch (error) {
    noteRefusal(key, error);
    return null;
  }
}

/** Whether anything is stored that sync-tables.js may have to see to. */
export const needsSync = () => entries().length + Object.keys(load("requests")).length > 0;
