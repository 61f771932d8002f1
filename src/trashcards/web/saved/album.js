// A child's stars, one for each game finished, and what they open.

import { findChild, keepFor } from "./children.js";
import { fields } from "./storage.js";

/** @import {Named} from "./children.js" */

/** Each opens at a known number of stars: nothing is left to chance, and nothing expires. */
export const PRIZES = /** @type {const} */ ([
  { stars: 1, kind: "back", name: "bubbles" },
  { stars: 2, kind: "felt", name: "sea" },
  { stars: 4, kind: "picture", name: "penguin" },
  { stars: 6, kind: "back", name: "flowers" },
  { stars: 8, kind: "felt", name: "night" },
  { stars: 10, kind: "picture", name: "tiger" },
  { stars: 13, kind: "back", name: "leaves" },
  { stars: 16, kind: "felt", name: "berry" },
  { stars: 20, kind: "picture", name: "koala" },
  { stars: 23, kind: "back", name: "moons" },
  { stars: 26, kind: "felt", name: "cocoa" },
  { stars: 30, kind: "picture", name: "dragon" },
]);

/** @typedef {(typeof PRIZES)[number]} Prize */

/** @param {number} stars */
export const prizeAt = (stars) => PRIZES.find((prize) => prize.stars === stars);

/** @param {Named} seat */
export function albumOf(seat) {
  const { stars, back = "", felt = "", offered = "" } = fields(findChild(seat)?.album);
  return { stars: Math.max(0, Math.trunc(Number(stars)) || 0), back, felt, offered };
}

/** @type {(seat: Named, changes: Partial<ReturnType<typeof albumOf>>) => string} */
export const changeAlbum = (seat, changes) =>
  keepFor(seat, { album: { ...albumOf(seat), ...changes } });

/** Give a star, and return how many there are now. A new back or table is put to use at once. */
export function giveStar(/** @type {Named} */ seat) {
  const stars = albumOf(seat).stars + 1;
  const prize = prizeAt(stars);
  changeAlbum(seat, {
    stars,
    ...(prize && prize.kind !== "picture" && { [prize.kind]: prize.name }),
  });
  return stars;
}
