// The children who play on this device. Each is known by a random id, and by nothing else.

import { prizeAt } from "./prizes.js";
import { fields, isObject, joined, opened, sum, text, whole } from "./rows.js";

/** @import {Rows} from "./rows.js" */

/**
 * What is chosen for a child. Each is empty until then: a child need have no name.
 * `usual` is their picture before any prize, and `offered` the game that asked "Ready for more?".
 */
export const CHOSEN = /** @type {const} */ ([
  "name",
  "picture",
  "usual",
  "help",
  "labels",
  "scan",
  "back",
  "felt",
  "offered",
]);

/**
 * @typedef {Record<(typeof CHOSEN)[number], string>} Chosen
 * @typedef {Chosen & {id: string, stars: number, played: boolean, met: Record<string, number>,
 *   best: Record<string, number>, stickers: Record<string, number>}} Child
 */

/**
 * The id that a child has now. A merged child's leads to a smaller one, so this always ends.
 * @type {(rows: Rows, id: string) => string}
 */
export function currentId(rows, id) {
  const into = text(fields(rows.merged)[id]);
  return into && into < id ? currentId(rows, into) : id;
}

/** @type {(rows: Rows, id: unknown) => Child | undefined} */
export function childIn(rows, given) {
  const id = currentId(rows, text(given));
  const stored = fields(rows.children)[id];
  if (!isObject(stored)) return undefined;
  return {
    .../** @type {Chosen} */ (Object.fromEntries(CHOSEN.map((key) => [key, text(stored[key])]))),
    id,
    stars: sum(Object.values(fields(stored.stars))),
    played: stored.played === true,
    met: fields(stored.met),
    best: fields(stored.best),
    stickers: fields(stored.stickers),
  };
}

/** Those who have played or been named. Any other is only a seat that was set up. */
export const childrenIn = (/** @type {Rows} */ rows) =>
  Object.keys(fields(rows.children))
    .flatMap((id) => childIn(rows, id) ?? [])
    .filter(({ played, name }) => played || name);

/**
 * A child's row, to be changed in place. What is written for a removed child goes nowhere.
 * @type {(rows: Rows, id: string) => Record<string, any>}
 */
export const rowOf = (rows, id) => fields(fields(rows.children)[currentId(rows, id)]);

/**
 * @param {Rows} rows
 * @param {string} id
 * @param {Partial<Chosen>} changes
 * @param {number} at the time: when two devices disagree, the later choice stands
 */
export function choose(rows, id, changes, at) {
  const row = rowOf(rows, id);
  const changed = opened(row, "changed");
  for (const [key, value] of Object.entries(changes)) {
    row[key] = value;
    changed[key] = Math.max(at, whole(changed[key]) + 1);
  }
}

/** @type {(rows: Rows, id: string, chosen: Partial<Chosen>) => void} unless they are here already */
export function addChild(rows, id, chosen) {
  if (!childIn(rows, id)) opened(rows, "children")[currentId(rows, id)] = { ...chosen };
}

/**
 * What this device counts for a child is kept under this, and no other device adds to it.
 * @type {(rows: Rows, id: string) => string}
 */
export const sourceOf = (rows, id) => `${text(fields(rows.device).id)}.${currentId(rows, id)}`;

/**
 * Give a star, and return how many there are now. A new back or table is put to use at once.
 * @type {(rows: Rows, id: string, at: number) => number}
 */
export function giveStar(rows, id, at) {
  const [stars, source] = [opened(rowOf(rows, id), "stars"), sourceOf(rows, id)];
  stars[source] = whole(stars[source]) + 1;
  const count = sum(Object.values(stars));
  const prize = prizeAt(count);
  if (prize && prize.kind !== "picture") choose(rows, id, { [prize.kind]: prize.name }, at);
  return count;
}

/**
 * Two rows of one child as one. The order does not matter, and nor does doing it twice.
 * @type {(a: Record<string, any>, b: Record<string, any>) => Record<string, any>}
 */
export function joinedRows(a, b) {
  /** @param {string} key */
  const later = (key) => {
    const lead = whole(a.changed?.[key]) - whole(b.changed?.[key]);
    return lead > 0 || (lead === 0 && text(a[key]) > text(b[key])) ? a : b;
  };
  return {
    ...Object.fromEntries(CHOSEN.map((key) => [key, text(later(key)[key])])),
    played: a.played === true || b.played === true,
    changed: joined(a.changed, b.changed, Math.max),
    stars: joined(a.stars, b.stars, Math.max),
    met: joined(a.met, b.met, Math.max),
    stickers: joined(a.stickers, b.stickers, Math.max),
    best: joined(a.best, b.best, Math.min),
  };
}
