// What the spots count: "start at N, step by S". It changes only how cards are drawn and named.

/** @typedef {{start: number, step: number}} Sequence */

export const FACES = /** @type {const} */ (["cards", "pips", "numerals", "frames", "sums"]);

/** Whether cards are numbers alone, with stars for wilds and apple cores for other pictures. */
export const isPlain = (/** @type {string | undefined} */ faces) =>
  faces === "numerals" || faces === "frames" || faces === "sums";

export const SHORTCUTS = {
  ones: { start: 1, step: 1 },
  teens: { start: 11, step: 1 },
  twos: { start: 2, step: 2 },
  fives: { start: 5, step: 5 },
  tens: { start: 10, step: 10 },
};

/** Beyond these, a number is too long to read on a small card. */
export const LARGEST = { start: 1000, step: 100 };
/** A card has room for three ten frames, and a sum that takes away needs more dots than its answer. */
const MOST = { frames: 30, sums: 20 };

/**
 * A way of counting is stored, and written in links, as a shortcut's name or as `27_1`.
 * @param {unknown} counting
 * @returns {Sequence | undefined}
 */
export function sequenceOf(counting) {
  const text = `${counting}`;
  if (Object.hasOwn(SHORTCUTS, text)) return Reflect.get(SHORTCUTS, text);
  const [, start, step] = (/^(-?\d+(?:\.\d)?)_(-?\d+(?:\.\d)?)$/.exec(text) ?? []).map(Number);
  const fits = Math.abs(start) <= LARGEST.start && Math.abs(step) <= LARGEST.step;
  return fits && step ? { start, step } : undefined;
}

/** @param {Sequence} sequence */
export const countingOf = ({ start, step }) =>
  Object.entries(SHORTCUTS).find(([, each]) => each.start === start && each.step === step)?.[0] ??
  `${start}_${step}`;

/** The number of a spot, and of the cards that belong on it. */
export function numberAt(/** @type {number} */ spot, counting = "ones") {
  const { start, step } = sequenceOf(counting) ?? SHORTCUTS.ones;
  return Math.round((start + (spot - 1) * step) * 10) / 10;
}

/** Whether these faces can show every number truly. Dots and pips are there to be counted. */
export function suits(/** @type {string} */ faces, /** @type {string} */ counting) {
  if (faces === "pips") return counting === "ones";
  if (faces !== "frames" && faces !== "sums") return true;
  const numbers = [1, 2, 10].map((spot) => numberAt(spot, counting));
  return numbers.every((n) => Number.isInteger(n) && n >= 0 && n <= MOST[faces]);
}
