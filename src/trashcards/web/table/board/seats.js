// Who is at the table, as this device sees them.

/**
 * @import {Table, View} from "../../base/types.js"
 * @typedef {{table: Table, you: number}} Company
 * @typedef {{table: Table, view: View, step: number, you: number}} Moment
 */

import { picture } from "../../art/pictures.js";
import { childAt } from "../../saved/children.js";
import { scoreKey } from "../../saved/model/finished.js";
import { whole } from "../../saved/model/rows.js";

/** @type {(now: Company, seat: number) => boolean} */
export const playsHere = ({ table, you }, seat) =>
  table.seats[seat].member === you && !table.seats[seat].bot;

/** The seats that people play on this device. */
export const seatsHere = (/** @type {Company} */ now) =>
  [...now.table.seats.keys()].filter((seat) => playsHere(now, seat));

/** Whether this device may deal, pause and ask for a rematch. */
export const mayManage = (/** @type {Company} */ { table, you }) =>
  table.host === you || table.seats.some((seat) => seat.member === you);

/** @type {(now: Moment, seat: number) => boolean} */
export function isAway({ table }, seat) {
  const { bot, member } = table.seats[seat];
  return !bot && !table.members.some(({ id, online }) => id === member && online);
}

/** A seat's name, or `null` for "you": the only person who plays on this device. */
export const who = (/** @type {Company} */ now, /** @type {number} */ seat) =>
  playsHere(now, seat) && seatsHere(now).length === 1 ? null : now.table.seats[seat].label;

/** @type {(now: Moment, seat: number) => SVGSVGElement} */
export function portrait({ table }, seat) {
  const { bot, picture: slug } = table.seats[seat];
  return picture(slug || (bot && "robot"));
}

/** One player, with turns for a score. A team of one has none. */
export const isSolitaire = (/** @type {Company} */ { table }) =>
  table.seats.length === 1 && !table.rules.together;

export const bestScore = (/** @type {Moment} */ now) =>
  whole(childAt(now, 0)?.best[scoreKey(now.table.changed_rules, now.table.seats[0].ahead)]) || null;

/** Whether a round has been scored, or the game has ended, and no other round dealt. */
export const hasResults = (/** @type {Moment} */ { view }) =>
  view.phase === "over" || (view.phase === "deal" && view.rounds > 0);

/** Changes with each move. The step also changes with a pause or a new name. */
export const positionOf = (/** @type {Moment} */ { table, view }) =>
  JSON.stringify([table.game, view.turns, view.seat, view.legal, view.layouts]);
