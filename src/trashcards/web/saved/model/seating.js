// Which child sits in each of this device's seats, at every table.

import { addChild, childIn, childrenIn, rowOf } from "./children.js";
import { fields, list, opened, text } from "./rows.js";

/**
 * @import {Rows} from "./rows.js"
 * @typedef {{id: number, name: string, picture: string}} OwnSeat with no name, if none was typed
 */

/** @type {(rows: Rows, table: string) => Record<string, any>} */
export const seatingAt = (rows, table) => fields(fields(rows.seating)[table]);

/** @type {(rows: Rows, table: string, seat: number) => import("./children.js").Child | undefined} */
export const childInSeat = (rows, table, seat) =>
  childIn(rows, seatingAt(rows, table).seats?.[seat]);

/** @type {(rows: Rows, table: string, seat: number, child: string) => void} */
export function seatChild(rows, table, seat, child) {
  // An ending that is still showing has the stars of whoever sat here.
  const { stars } = fields(seatingAt(rows, table).noted);
  if (stars?.[seat] && childInSeat(rows, table, seat)?.id !== child) stars[seat] = 0;
  opened(opened(opened(rows, "seating"), table), "seats")[seat] = child;
  rowOf(rows, child).played = true;
}

/**
 * Note who has asked for seats, in order. Whoever gets none now is first in line for one later.
 * @type {(rows: Rows, table: string, children: string[]) => void}
 */
export function awaitSeats(rows, table, children) {
  const seating = opened(opened(rows, "seating"), table);
  // A request that is repeated has its seats already.
  const seated = list(seating.held).map((seat) => seating.seats?.[seat]);
  seating.waiting = children.filter((id) => !seated.includes(id));
  // A seat that comes by its link was played elsewhere until now.
  if (!children.length) seating.held ??= [];
}

const folded = (/** @type {string} */ name) =>
  name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/**
 * The child whom release 1.1.0 took to be in a seat. This is only for what that release stored.
 * @template {{name: string, picture: string, usual?: string}} T
 * @param {{name: string, picture: string}} seat
 * @param {T[]} children
 */
export function formerMatch({ name, picture }, children) {
  const pictured = children.filter((child) => [child.picture, child.usual].includes(picture));
  return (
    (name && children.find((child) => folded(child.name) === folded(name))) ||
    pictured.find((child) => !child.name) ||
    (name ? undefined : pictured[0])
  );
}

/**
 * Fill the seats that have come to this device since it last looked. A table numbers its seats in
 * the order in which they were asked for. Any seat that is left has to be asked about.
 * @param {Rows} rows
 * @param {string} table
 * @param {OwnSeat[]} seats
 * @param {string} fresh a random id, from which those of any new children are made
 */
export function fillSeats(rows, table, seats, fresh) {
  const seating = opened(opened(rows, "seating"), table);
  const strangers = seating.former !== undefined || !childrenIn(rows).length;
  for (const seat of [...seats].sort((a, b) => a.id - b.id)) {
    // A seat that comes back goes to whoever is waiting, or else to the child who had it.
    const wanted = list(seating.waiting).length && !list(seating.held).includes(seat.id);
    if (seating.seats?.[seat.id] !== undefined && !wanted) continue;
    const seated = Object.values(fields(seating.seats));
    const former = list(seating.former).filter(({ id }) => !seated.includes(id));
    let child = text(list(seating.waiting).shift() ?? formerMatch(seat, former)?.id);
    if (!child && strangers) {
      child = `${fresh}${seat.id}`;
      addChild(rows, child, { name: seat.name, picture: seat.picture });
      // A device that is used for the first time is this child's, until set-up says otherwise.
      if (!childIn(rows, rows.device?.child)) opened(rows, "device").child = child;
    }
    if (child) seatChild(rows, table, seat.id, child);
  }
  seating.held = seats.map(({ id }) => id);
  delete seating.former;
}
