// Putting together what was kept apart: two children who are one, a backup, a removal undone.

import { childIn, choose, currentId, joinedRows } from "./children.js";
import { COUNTS, countsKey, eraseCounts, joinedDays } from "./counts.js";
import { fields, list, opened, rowsUnder } from "./rows.js";

/**
 * @import {Rows} from "./rows.js"
 * @typedef {{children: Rows, merged: Record<string, string>, counts: Rows}} Belongings
 * Children's rows by id, and their counts by `id/day`.
 */

/** @type {(rows: Rows, id?: string) => Belongings} everyone's, or one child's */
export const belongingsIn = (rows, id) => ({
  children: id ? { [id]: fields(rows.children)[id] ?? {} } : fields(rows.children),
  merged: fields(rows.merged),
  counts: Object.fromEntries(
    rowsUnder(rows, COUNTS).filter(([key]) => !id || key.startsWith(`${id}/`)),
  ),
});

/**
 * Add belongings to those that are here. Each count keeps the greater number from each source, so
 * nothing is counted twice.
 * @type {(rows: Rows, given: Belongings) => void}
 */
export function takeIn(rows, given) {
  for (const pair of Object.entries(given.merged)) {
    const [into, from] = pair.map((id) => currentId(rows, id)).sort();
    if (into !== from) opened(rows, "merged")[from] = into;
  }
  const here = belongingsIn(rows);
  rows.children = {};
  for (const key of Object.keys(here.counts)) rows[COUNTS + key] = undefined;
  for (const { children, counts } of [here, given]) {
    for (const [old, row] of Object.entries(children)) {
      const id = currentId(rows, old);
      rows.children[id] = joinedRows(fields(rows.children[id]), fields(row));
    }
    for (const [old, row] of Object.entries(counts)) {
      const [id, day] = old.split("/");
      const key = countsKey(currentId(rows, id), day);
      rows[key] = joinedDays(rows[key], row);
    }
  }
}

/**
 * Make two children one, who looks as `kept` does and has what both had.
 * @type {(rows: Rows, kept: string, other: string, at: number) => void}
 */
export function mergeChildren(rows, kept, other, at) {
  const [one, two] = [childIn(rows, kept), childIn(rows, other)];
  if (!one || !two) return;
  takeIn(rows, { children: {}, counts: {}, merged: { [one.id]: two.id } });
  const { picture, usual } = one;
  choose(rows, kept, { name: one.name || two.name, picture, usual }, at);
}

/**
 * @param {Rows} rows
 * @param {string} id
 * @param {{device: string, newcomer: string}} fresh ids for this device, and for whoever next sits
 *   in the child's seat: the old ones may come back from a backup
 */
export function removeChild(rows, id, { device, newcomer }) {
  eraseCounts(rows, id, device);
  delete fields(rows.children)[id];
  passSeats(rows, id, newcomer);
}

/**
 * Undo a removal: the child has their things again, and their seat in the next game.
 * @type {(rows: Rows, had: Belongings, newcomer: string) => void}
 */
export function bringChildBack(rows, had, newcomer) {
  takeIn(rows, had);
  if (!childIn(rows, newcomer)) passSeats(rows, newcomer, Object.keys(had.children)[0]);
}

/** @type {(rows: Rows, from: string, to: string) => void} */
function passSeats(rows, from, to) {
  const setup = fields(rows.setup);
  const seats = [...list(setup.seats), ...list(setup.shared?.setup?.seats), rows.device];
  for (const seat of seats.map(fields)) {
    if (seat.child && currentId(rows, seat.child) === from) seat.child = to;
  }
}
