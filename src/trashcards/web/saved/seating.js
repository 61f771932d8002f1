// Who sits where at a table, and what is counted for them there.

import { childAt, keepingOf } from "./children.js";
import { currentId } from "./model/children.js";
import { count, countsKey, dayOf, tallyFor } from "./model/counts.js";
import { noteLateSeats } from "./model/finished.js";
import { childInSeat, fillSeats, seatChild, seatingAt } from "./model/seating.js";
import { pictureName } from "./next-game.js";
import { change, randomId, saved } from "./storage.js";

/**
 * @import {Table, View} from "../base/types.js"
 * @typedef {{table: Table, view: View | null, you: number}} Seen
 */

/**
 * The name that a seat brings with it, for a child who is new here.
 * @param {{name: string, nameless?: boolean}} seat
 */
export const nameFrom = ({ name, nameless }) => (nameless ? "" : name);

/** Give each seat that has come to this device to the child who was waiting for it. */
export function noteSeats(/** @type {Seen} */ { table, view, you }) {
  const seating = seatingAt(saved, table.id);
  const own = table.seats
    .filter(({ member }) => member === you)
    .map(({ id, picture, ...seat }) => {
      // Earlier releases did not say that a seat had no name.
      const nameless = seat.nameless || (!!seating.former && seat.name === pictureName(picture));
      return { id, picture, name: nameFrom({ ...seat, nameless }) };
    });
  const over = view?.phase === "over";
  const held = own.map(({ id }) => id);
  if (seating.held && `${seating.held}` === `${held}`) return;
  const fresh = randomId();
  change((rows) => {
    if (!rows.tables?.[table.id]) return;
    const before = seatingAt(rows, table.id).held;
    fillSeats(rows, table.id, own, fresh);
    const late = before && over ? held.filter((id) => !before.includes(id)) : [];
    if (late.length) noteLateSeats(rows, table.id, table.game, late);
  });
}

/** @type {(table: string, seat: number, player: import("./children.js").Player) => void} */
export function putInSeat(table, seat, player) {
  const child = `${player.child}`;
  const keep = keepingOf(player);
  change((rows) => {
    keep(rows);
    if (rows.tables?.[table]) seatChild(rows, table, seat, child);
  });
}

/** Keep, for its host, what a stand-in could change at a table. */
export function noteSeen(/** @type {Seen} */ { table, you }) {
  const { seats, members, host, lasting_host, game, changed_rules } = table;
  const seen =
    lasting_host === you ? { seats, members, host, lasting_host, game, changed_rules } : undefined;
  if (JSON.stringify(seen) === JSON.stringify(seatingAt(saved, table.id).seen)) return;
  change((rows) => {
    seatingAt(rows, table.id).seen = seen;
  });
}

/** A table's seats, and in each of this device's its child's id and own name. */
export const playersAt = (/** @type {Seen} */ now) =>
  now.table.seats.map((seat, place) => {
    const child = childAt(now, place);
    return { ...seat, child: child?.id, name: nameFrom(seat) };
  });

/** The places of the seats that people play on this device, and nobody has said who. */
export const unknownSeats = (/** @type {Seen} */ now) =>
  [...now.table.seats.keys()].filter((place) => {
    const { member, bot } = now.table.seats[place];
    return member === now.you && !bot && !childAt(now, place);
  });

/**
 * The rows in which the children at a table have today's counts.
 * @type {(table: string, at: number) => (rows: import("./model/rows.js").Rows) => string[]}
 */
export const countsAt = (table, at) => (rows) =>
  [seatingAt(rows, table), seatingAt(saved, table)]
    .flatMap(({ seats }) => Object.values(seats ?? {}))
    .flatMap((id) => [rows, saved].map((each) => countsKey(currentId(each, id), dayOf(at))));

/**
 * @param {string} table
 * @param {number} seat its id
 * @param {import("./model/counts.js").FirstTry} attempt
 * @param {string} position counted only once, however often it is tried or reloaded
 */
export function countFirstTry(table, seat, attempt, position) {
  const at = Date.now();
  change(
    (rows) => {
      const [seating, child] = [seatingAt(rows, table), childInSeat(rows, table, seat)];
      if (!child || seating.tried === position) return;
      seating.tried = position;
      count(rows, child.id, dayOf(at), tallyFor(attempt));
    },
    { needs: countsAt(table, at), shown: "once tried" },
  );
}
