// What a teacher can learn about each child: one row for each child and day.

import { childIn, currentId, sourceOf } from "./children.js";
import { fields, joined, opened, rowsUnder, whole } from "./rows.js";

/**
 * @import {Rows} from "./rows.js"
 * @typedef {{number: number, printed: boolean, sum?: string, found: boolean}} FirstTry
 * @typedef {{day: string, number: number, printed: boolean, sum: string, first: number,
 *   later: number}} Finds
 * How often one number was found at the first try and at a later one, on one day, on a spot that
 * did or did not show it. `sum` is "add" or "take" if the card showed a sum, and otherwise empty.
 */

export const COUNTS = "counts/";

/** Swedish dates are written year first, and this one is in local time. */
export const dayOf = (/** @type {number} */ at) => new Date(at).toLocaleDateString("sv");

export const isDay = (/** @type {string} */ day) =>
  /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day));

/** @type {(id: string, day?: string) => string} with no day, the start of all the child's keys */
export const countsKey = (id, day = "") => `${COUNTS}${id}/${day}`;

/** @param {FirstTry} attempt */
export const tallyFor = ({ number, printed, sum, found }) =>
  `${number} ${printed ? "printed" : "blank"}${sum ? ` ${sum}` : ""} ${found ? "first" : "later"}`;

/** @type {(rows: Rows, id: string, day: string, tally: string) => void} */
export function count(rows, id, day, tally) {
  if (!childIn(rows, id)) return;
  const tallies = opened(opened(rows, countsKey(currentId(rows, id), day)), sourceOf(rows, id));
  tallies[tally] = whole(tallies[tally]) + 1;
}

/** @type {(a: unknown, b: unknown) => Record<string, any>} two rows for one child and day, as one */
export const joinedDays = (a, b) => joined(a, b, (x, y) => joined(x, y, Math.max));

/**
 * A child's games and finds, oldest first.
 * @param {Rows} rows
 * @param {string} id
 */
export function countsIn(rows, id) {
  const days = rowsUnder(rows, countsKey(id))
    .filter(([day]) => isDay(day))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([day, sources]) => ({
      day,
      tallies: Object.values(fields(sources)).reduce(
        (total, each) => joined(total, each, (a, b) => whole(a) + whole(b)),
        {},
      ),
    }));
  /** @type {Finds[]} */
  const finds = days.flatMap(({ day, tallies }) => {
    const kinds = Object.keys(tallies).flatMap(
      (key) => /^-?\d+(\.\d)? \w+( add| take)?/.exec(key)?.[0] ?? [],
    );
    return [...new Set(kinds)].map((kind) => ({
      day,
      number: Number.parseFloat(kind),
      printed: kind.includes("printed"),
      sum: kind.split(" ")[2] ?? "",
      first: whole(tallies[`${kind} first`]),
      later: whole(tallies[`${kind} later`]),
    }));
  });
  return { games: days.map(({ day, tallies }) => ({ day, count: whole(tallies.games) })), finds };
}

/**
 * @param {Rows} rows
 * @param {string} id
 * @param {string} device a new id for this device. Counting from 0 again under the old one would be
 *   hidden by the greater numbers in a backup.
 */
export function eraseCounts(rows, id, device) {
  for (const [day] of rowsUnder(rows, countsKey(id))) rows[countsKey(id, day)] = undefined;
  opened(rows, "device").id = device;
}
