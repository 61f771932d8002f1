// The fewest turns in which solitaire has been won here, for each set of rules and head start.

import { fields, load, save } from "./storage.js";

/** @import {Table} from "../base/types.js" */

/**
 * Such as `max_rounds=1&wild=K&ahead=0`. Options at their defaults are left out, so that a release
 * with more options finds the same scores.
 * @param {Table} table
 */
function keyOf({ changed_rules, seats }) {
  const options = Object.entries(changed_rules).map(([name, value]) => `${name}=${value}`);
  return [...options.sort(), `ahead=${seats[0].ahead}`].join("&");
}

/**
 * Whether this is a key of release 1.0.0, `[[[option, value], …], ahead]`, for the same game.
 * @param {string} key
 * @param {Table} table
 */
function isOldKeyOf(key, { rules, changed_rules, seats }) {
  try {
    const [options, ahead] = JSON.parse(key);
    const then = fields(Object.fromEntries(options));
    const names = Object.keys({ ...then, ...changed_rules });
    return ahead === seats[0].ahead && names.every((name) => `${then[name]}` === `${rules[name]}`);
  } catch {
    return false;
  }
}

/**
 * A score under an old key is moved to the new one here, when its table is next played.
 * @param {Table} table
 */
export function bestTurns(table) {
  const stored = load("best");
  const old = Object.keys(stored).filter((key) => key[0] === "[" && isOldKeyOf(key, table));
  const scores = [keyOf(table), ...old]
    .map((key) => stored[key])
    .filter((turns) => typeof turns === "number")
    .filter((turns) => turns > 0);
  if (!scores.length) return null;
  const best = Math.min(...scores);
  if (old.length) {
    for (const key of old) delete stored[key];
    save("best", { ...stored, [keyOf(table)]: best });
  }
  return best;
}

/**
 * Keep a score, if it is a new best.
 * @param {Table} table
 * @param {number} turns
 */
export function recordTurns(table, turns) {
  if (turns > 0 && turns < (bestTurns(table) ?? Infinity)) {
    save("best", { ...load("best"), [keyOf(table)]: turns });
  }
}
