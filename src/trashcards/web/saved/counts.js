// What a teacher can learn about each child. The format is promised: docs/client.md describes it.

import { keepFor } from "./children.js";
import { fields, load, save } from "./storage.js";

/**
 * @import {Named} from "./children.js"
 * @typedef {{day: string, number: number, printed: boolean, first: number, later: number}} Finds
 * How often one number was found at the first try and at a later one, on one day, on a spot that
 * did or did not show it.
 */

/** Swedish dates are written year first, and this one is in local time. */
export const today = () => new Date().toLocaleDateString("sv");

/** @param {unknown} value */
const whole = (value) => Math.max(0, Math.trunc(Number(value)) || 0);

/**
 * Add one to a count of today's.
 * @param {Named} seat
 * @param {string} what
 * @param {string} [occasion] counted only once, however often it is reloaded
 */
function add(seat, what, occasion) {
  const id = keepFor(seat);
  const all = load("counts");
  const own = fields(all[id]);
  if (occasion && own.last === occasion) return;
  const day = fields(own[today()]);
  day[what] = whole(day[what]) + 1;
  save("counts", { ...all, [id]: { ...own, last: occasion ?? own.last, [today()]: day } });
}

/** @param {Named} seat */
export const countGame = (seat) => add(seat, "games");

/**
 * @param {Named} seat
 * @param {{number: number, printed: boolean, found: boolean}} look the first try at a card
 * @param {string} occasion
 */
export const countLook = (seat, { number, printed, found }, occasion) =>
  add(seat, `${number} ${printed ? "printed" : "blank"} ${found ? "first" : "later"}`, occasion);

/** A child's games and finds, oldest first. */
export function countsOf(/** @type {string} */ id) {
  const days = Object.entries(fields(load("counts")[id]))
    .filter(([day]) => /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day))
    .sort(([a], [b]) => a.localeCompare(b));
  /** @type {Finds[]} */
  const finds = days.flatMap(([day, stored]) => {
    const counts = fields(stored);
    const kinds = Object.keys(counts).flatMap((key) => /^-?[\d.]+ \w+/.exec(key) ?? []);
    return [...new Set(kinds)].map((kind) => ({
      day,
      number: Number.parseFloat(kind),
      printed: kind.endsWith("printed"),
      first: whole(counts[`${kind} first`]),
      later: whole(counts[`${kind} later`]),
    }));
  });
  return { games: days.map(([day, each]) => ({ day, count: whole(fields(each).games) })), finds };
}

/** @param {string} id */
export function eraseCounts(id) {
  const { [id]: _, ...others } = load("counts");
  save("counts", others);
}
