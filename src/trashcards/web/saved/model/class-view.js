// The children whom the teacher's page shows, and their counts by the week.

import { childrenIn, currentId } from "./children.js";
import { countsIn } from "./counts.js";
import { takeIn } from "./merging.js";
import { sum } from "./rows.js";

/**
 * @import {Finds} from "./counts.js"
 * @import {Rows} from "./rows.js"
 * @typedef {import("./children.js").Child & ReturnType<typeof countsIn> & {tablet: string}} Pupil
 * @typedef {import("./merging.js").Belongings & {tablet: string}} Tablet
 */

export const WEEK_MS = 7 * 24 * 3600 * 1000;
/** The most weeks that are set side by side, or added up in one column. */
export const FEW_WEEKS = 4;
const WEEKS_IN_A_YEAR = 53;

/** @type {(rows: Rows, tabletOf: (id: string) => string) => Pupil[]} */
export const pupilsIn = (rows, tabletOf) =>
  childrenIn(rows).map((child) => ({
    ...child,
    ...countsIn(rows, child.id),
    tablet: tabletOf(child.id),
  }));

/** The children in several backups. Two backups of one tablet count nothing twice. */
export function classOf(/** @type {Tablet[]} */ tablets) {
  const rows = {};
  for (const each of tablets) takeIn(rows, each);
  return pupilsIn(rows, (id) => {
    const holding = tablets.filter(({ children }) =>
      Object.keys(children).some((old) => currentId(rows, old) === id),
    );
    return [...new Set(holding.map(({ tablet }) => tablet))].sort().join(" / ");
  });
}

/** @type {Record<string, number>} a class's page asks about the same few days for every cell */
const mondays = {};

/** The Monday of a day's week, as a time in UTC. */
export function weekOf(/** @type {string} */ day) {
  if (!(day in mondays)) {
    const date = new Date(day);
    mondays[day] = date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  }
  return mondays[day];
}

/** @param {Finds[]} finds oldest first */
export const weeksOf = (finds) => [...new Set(finds.map(({ day }) => weekOf(day)))];

/** How many cards were found at the first try, and how many were counted. */
export const shareOf = (/** @type {Finds[]} */ finds) => ({
  first: sum(finds.map(({ first }) => first)),
  all: sum(finds.map(({ first, later }) => first + later)),
});

/** The first weeks with any counts, and the latest: as many of each, and none in both. */
export function firstAndLatest(/** @type {Finds[]} */ finds) {
  const weeks = weeksOf(finds);
  const each = Math.min(FEW_WEEKS, Math.floor(weeks.length / 2));
  return { first: weeks.slice(0, each), latest: weeks.slice(weeks.length - each) };
}

/** Every week of the year up to the latest count, from the first that has any. */
export function yearOf(/** @type {Finds[]} */ finds) {
  const weeks = weeksOf(finds);
  const last = weeks[weeks.length - 1];
  const start = weeks.find((week) => last - week < WEEKS_IN_A_YEAR * WEEK_MS) ?? last;
  return Array.from({ length: (last - start) / WEEK_MS + 1 }, (_, i) => {
    const week = start + i * WEEK_MS;
    return { week, ...shareOf(finds.filter(({ day }) => weekOf(day) === week)) };
  });
}
