// The sum that a card shows in place of its number. It depends on nothing but the card.

/** @typedef {{kind: "add" | "take", first: number, second: number}} Sum */

export const SUMS = /** @type {const} */ (["add", "take", "both"]);

/**
 * Different pairs come first, then the same pairs turned round, and adding 0 last.
 * @returns {Sum[]}
 */
function additions(/** @type {number} */ total) {
  const half = Math.floor(total / 2);
  const firsts = Array.from({ length: half }, (_, i) => (i % 2 ? total - half + i : half - i));
  const all = new Set([...firsts, ...firsts.map((first) => total - first), total, 0]);
  return [...all].map((first) => ({ kind: "add", first, second: total - first }));
}

/** @type {(left: number) => Sum[]} */
const subtractions = (left) =>
  [2, 1, 3, 4].map((second) => ({ kind: "take", first: left + second, second }));

/**
 * @param {number} answer
 * @param {string} suit `S`, `H`, `D` or `C`: each has a different sum, where there are enough
 * @param {(typeof SUMS)[number]} [sums]
 */
export function sumFor(answer, suit, sums = "add") {
  const [add, take] = [additions(answer), subtractions(answer)];
  const both = take.flatMap((each, i) => (add[i] ? [add[i], each] : [each]));
  const all = { add, take, both }[sums];
  return all["HSDC".indexOf(suit) % all.length];
}

/** @param {Sum} sum */
export const written = ({ kind, first, second }) =>
  `${first} ${kind === "add" ? "+" : "−"} ${second}`;
