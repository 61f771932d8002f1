// The tables at which this device is a member, with the token for each. A token outlasts its table
// as a spare key, which sync-tables.js looks after.

import { api, Refused, refusedAs } from "../backend/api.js";
import { FAR, inApp, NEAR, onDevice } from "../backend/backend.js";
import { wordLabels } from "../backend/stand-ins.js";
import { showOwnNames } from "./children.js";
import { fields, list, oneOf, opened, text } from "./model/rows.js";
import { awaitSeats } from "./model/seating.js";
import { change, randomId, saved, sync } from "./storage.js";

/** @import {Table, TableMessage, View} from "../base/types.js" */
/** @import {Rows} from "./model/rows.js" */

/**
 * @typedef {object} Known
 * @property {string} slot where it is stored
 * @property {string} id
 * @property {string} token
 * @property {string} backend the name of the one that holds it
 * @property {number} seen when it was last open, or became a spare key, in milliseconds
 * @property {(typeof LISTED | typeof SPARE)[number]} state
 * @property {boolean} shared whether another device may be playing there
 * @property {number} round
 * @property {string} code
 * @property {{name: string, picture: string}[]} players
 * @typedef {Pick<Known, "id" | "token" | "backend">} Key
 */

const LISTED = /** @type {const} */ (["playing", "lobby", "over"]);
/** A "lost" key was refused. The back end has yet to hear of one "leaving" or "forgetting". */
const SPARE = /** @type {const} */ (["lost", "leaving", "left", "forgetting"]);

/** The tables that have been opened since this page loaded, and whether a reload would find each. */
const visited = /** @type {Map<string, boolean>} */ (new Map());

/** @returns {Known[]} those of either back end, the latest first */
export function everyEntry(rows = saved) {
  return Object.entries(fields(rows.tables))
    .map(([slot, value]) => {
      const { token, backend, seen, state, shared, round, code, players } = fields(value);
      const [id, spare] = slot.split(".");
      // Release 1.0 kept one kind of spare key, under the table's id.
      const kind = !spare && state === "leaving" ? "forgetting" : state;
      return {
        slot,
        id,
        token: text(token),
        backend: text(backend) || "server",
        seen: Number(seen) || 0,
        state: oneOf(kind, [...LISTED, ...SPARE]),
        shared: shared !== false,
        round: Number(round) || 1,
        code: text(code),
        players: list(players)
          .map(fields)
          .map(({ name, picture }) => ({ name: text(name), picture: text(picture) })),
      };
    })
    .filter(({ id, token }) => /^[\w-]+$/.test(id) && /^[!-~]+$/.test(token))
    .sort((a, b) => b.seen - a.seen);
}

/**
 * One address may hold a server at one time and the app at another. Each keeps to its own.
 * @param {readonly Known["state"][]} states
 */
export const entries = (states = [...LISTED, ...SPARE]) =>
  everyEntry().filter(
    ({ backend, state }) => [NEAR, FAR].includes(backend) && states.includes(state),
  );

export const knownTables = () => entries(LISTED);

/** @param {string} id */
export const knownTable = (id) => knownTables().find((known) => known.id === id);

/**
 * Replace all that is stored with a key.
 * @param {Rows} rows
 * @param {Key} key
 * @param {Partial<Known> & {seen: number}} [entry] left out, the key is dropped
 */
function putKey(rows, { id, token, backend }, entry) {
  const all = opened(rows, "tables");
  const spare = `${id}.${token}`;
  delete all[spare];
  if (fields(all[id]).token === token) delete all[id];
  if (entry) {
    const slot = SPARE.some((state) => state === entry.state) ? spare : id;
    const other = fields(all[slot]).token;
    if (other) all[`${id}.${other}`] = { token: other, backend, state: "lost", seen: entry.seen };
    all[slot] = { token, backend, ...entry };
  }
  const wanted = (/** @type {Known} */ key) =>
    key.slot === id || (key.id === id && key.state === "lost");
  if (!everyEntry(rows).some(wanted)) delete rows.seating?.[id];
}

/**
 * @param {Key} key
 * @param {Partial<Known>} [entry] left out, the key is dropped
 * @param {string[]} [children] those who have asked for seats there
 */
export function writeTable({ id, token, backend }, entry, children) {
  const dated = entry && { seen: Date.now(), ...entry };
  return change((rows) => {
    putKey(rows, { id, token, backend }, dated);
    if (children) awaitSeats(rows, id, children);
  });
}

/**
 * Hide a table that turned this key away. A server's database may yet be restored, so its key is
 * kept. On the device, a damaged table stays listed so that it can be deleted.
 * @param {Key} key
 * @param {unknown} error
 */
export function noteRefusal(key, error) {
  if (knownTable(key.id)?.token !== key.token) return;
  const onDevice = key.backend === "device";
  if (refusedAs(error, "not_a_member", "no_table") || (!onDevice && refusedAs(error, "damaged"))) {
    writeTable(key, onDevice ? undefined : { state: "lost" });
  }
}

/**
 * In the app, make the list agree with the database. A browser may be killed between the two
 * writes, or find room for only one.
 */
export async function restoreTables() {
  if (!inApp) return;
  const listed = knownTables().filter(({ backend }) => backend === "device");
  const rows = await (await onDevice()).storedTables();
  // Dropping the list now would let Forget say that games were erased when they were not.
  if (!rows) return;
  const noted = new Set(entries().map(({ id }) => id));
  for (const { id, token, used } of rows) {
    // One with no token is damaged. It is listed all the same, so that it can be deleted.
    if (!noted.has(id))
      writeTable({ id, token: text(token) || "lost", backend: "device" }, { seen: used });
  }
  for (const known of listed) {
    if (!visited.has(known.id) && rows.every(({ id }) => id !== known.id)) writeTable(known);
  }
}

/**
 * Note whether a table is being kept. With storage full or blocked, only the page's entry in the
 * browser's history can carry that over a reload.
 * @param {string} id
 * @param {boolean} kept
 */
export function noteKept(id, kept) {
  visited.set(id, kept);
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
  if (!knownTable(id)) await sync().then(restoreTables);
  const known = knownTable(id) ?? entries(["lost"]).find((key) => key.id === id);
  if (!known) throw new Refused({ code: wasNotKept() ? "not_kept" : "not_a_member" });
  if (visited.get(id) === false) noteKept(id, false);
  return known;
}

/** @param {(request: Record<string, unknown>, key: string) => boolean} done */
export function dropRequests(done) {
  const keys = Object.keys(fields(saved.requests)).filter((key) =>
    done(fields(saved.requests[key]), key),
  );
  if (!keys.length) return;
  change((rows) => {
    for (const key of keys) delete rows.requests?.[key];
  });
}

/**
 * Ask for a place at a table, and keep it. Until an answer comes, the same request from any tab has
 * the same key, and so earns the same place.
 * @param {"tables" | "join" | "claim"} path
 * @param {object} body
 * @param {{about: string, backend: string, table?: string, children: string[]}} request `about` is equal for two
 *   requests that are one. The children's ids stay on this device.
 * @returns {Promise<{table: string, seated: number}>}
 */
export async function askForPlace(path, body, request) {
  const own = [randomId(), randomId(), randomId()].join("-");
  const find = (/** @type {Rows} */ rows) =>
    Object.keys(fields(rows.requests)).find((key) => rows.requests[key]?.about === request.about);
  const seen = Date.now();
  const { backend } = request;
  // The device loses no answers.
  if (backend !== "device") {
    await change((rows) => {
      if (!find(rows)) opened(rows, "requests")[own] = { ...request, seen };
    });
  }
  const key = find(saved) ?? own;
  const earlier = key !== own;
  // A repeat gets the first request's seats, in that request's order.
  const children = saved.requests?.[key]?.children ?? request.children;
  const drop = () => dropRequests((_, each) => each === key);
  const { era } = saved;
  try {
    const answer = await api(path, { ...body, key }, { backend });
    const place = { id: answer.table, token: answer.token, backend };
    if (saved.era !== era) {
      // The device was forgotten meanwhile.
      writeTable(place, { state: "forgetting" });
      throw new Refused({ code: "not_a_member" });
    }
    const written = writeTable(place, {}, children);
    visited.set(answer.table, true);
    drop();
    await written;
    return answer;
  } catch (error) {
    if (saved.era !== era) throw error;
    const spent = refusedAs(error, "not_a_member", "bad_message", "damaged");
    if (spent || (!earlier && !refusedAs(error, "offline"))) drop();
    if (spent && earlier) return askForPlace(path, body, request);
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
  const summary = {
    state: view?.phase === "over" ? /** @type {const} */ ("over") : table.status,
    shared: table.code !== null || table.members.length > 1,
    round: (view?.rounds ?? 0) + 1,
    code: table.code ?? "",
    players: table.seats.map(({ label, picture }) => ({ name: label, picture })),
  };
  change((rows) => {
    const keys = everyEntry(rows).filter(({ id }) => id === key.id);
    const entry =
      keys.find(({ slot, state }) => slot === key.id && state !== "forgetting") ??
      keys.find(({ token, state }) => token === key.token && state === "lost");
    if (entry?.token === key.token) putKey(rows, key, { seen: seen ?? entry.seen, ...summary });
  });
}

/**
 * Ask the back end how a table stands, and note it.
 * @param {Key} key
 * @returns {Promise<TableMessage | null>}
 */
export async function checkTable(key) {
  try {
    const now = await api(`tables/${key.id}`, null, { ...key, quiet: true });
    wordLabels(now.table);
    showOwnNames(now);
    noteTable(key, now);
    return now;
  } catch (error) {
    noteRefusal(key, error);
    return null;
  }
}

export const hasRequests = () => Object.keys(fields(saved.requests)).length > 0;

/** Whether anything is stored that sync-tables.js may have to see to. */
export const needsSync = () => entries().length > 0 || hasRequests();
