// A child's `scan`: empty for none, "two" for two switches, or else the seconds of one step.

export const TWO = "two";
export const SECONDS = [0.7, 1, 1.5, 2, 3, 5];

/** A value that this release does not offer is the slowest scan, so that the child can still play. */
export const readScan = (/** @type {string} */ scan) =>
  !scan || scan === TWO || SECONDS.some((each) => `${each}` === scan) ? scan : `${SECONDS.at(-1)}`;

/**
 * The milliseconds of one step: Infinity for two switches, and 0 if nobody scans. Children who share
 * a screen get the slowest timed scan among them, since one switch cannot step by hand.
 * @param {string[]} scans
 */
export function stepFor(scans) {
  const timed = scans.map(readScan).filter((scan) => scan && scan !== TWO);
  if (timed.length) return 1000 * Math.max(...timed.map(Number));
  return scans.includes(TWO) ? Infinity : 0;
}
