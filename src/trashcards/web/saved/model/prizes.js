// What a child's stars open.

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
