// The tables at which this device is a member, with the token for each.

import { api, refusedAs } from "./api.js";
import { fields, load, oneOf, save } from "./storage.js";

/** @import {Table, View} from "./types.js" */

/**
 * "leaving" is a table that this device has left, though the server has not heard so yet.
 * @typedef {object} Known
 * @property {string} id
 * @property {string} token
 * @property {number} seen when it was last open, in milliseconds
 * @property {"playing" | "lobby" | "over" | "leaving"} state
 * @property {number} round
 * @property {string} code
 * @property {{name: string, picture: string}[]} players
 */

/** Beyond this many, the oldest finished games are left. */
const FINISHED_KEPT = 20;

/** @param {unknown} value */
const text = (value) => (typeof value === "string" ? value : "");

/** @returns {Known[]} the latest first */
function stored() {
  return Object.entries(load("tables"))
    .map(([id, value]) => {
      const { token, seen, state, round, code, players } = fields(value);
      return {
        id,
        token: text(token),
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
    .sort((a, b) => b.seen - a.seen);
}

/**
 * @param {string} id
 * @param {object} [entry] left out, the table is dropped
 */
export const writeTable = (id, entry) => save("tables", { ...load("tables"), [id]: entry });

export const knownTables = () => stored().filter(({ state }) => state !== "leaving");

/** @param {string} id */
export const knownTable = (id) => knownTables().find((known) => known.id === id);

/**
 * Keep a new membership, and go to its table.
 * @param {{table: string, token: string}} membership
 */
export function enterTable({ table, token }) {
  writeTable(table, { token, seen: Date.now() });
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
 * Ask the server how a table stands, and drop it if this device is no longer there.
 * @param {Known} known
 */
export async function checkTable({ id, token }) {
  try {
    noteTable(await api(`tables/${id}`, null, { token }));
  } catch (error) {
    if (isGone(error)) writeTable(id);
  }
}

/**
 * Leave tables: their names go from this device at once, and from the server when it answers.
 * Those that it has not heard about are tried again on the next call.
 * @param {Known[]} tables
 * @returns {Promise<boolean>} whether the server has heard about them all
 */
export async function leaveTables(tables) {
  for (const { id, token } of tables) writeTable(id, { token, state: "leaving" });
  let heard = true;
  for (const { id, token } of stored().filter(({ state }) => state === "leaving")) {
    try {
      await api(`tables/${id}`, null, { token, method: "DELETE" });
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
