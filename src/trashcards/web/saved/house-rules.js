// House rules as this browser keeps them. `info` declares the options.

import { PICTURE_RANKS } from "../base/constants.js";

/** @import {Info, Rules} from "../base/types.js" */

/**
 * Every option, from the stored ones. One that is missing or damaged is at its default.
 * @param {Partial<Rules>} stored
 * @param {Info} info
 * @returns {Rules}
 */
export function everyOption(stored, info) {
  const rules = { ...info.presets.jacks };
  for (const [name, option] of Object.entries(info.options)) {
    const value = stored[name];
    const sound = {
      switch: typeof value === "boolean",
      number: Number.isInteger(value) && value >= option.low && value <= option.high,
      choice: option.choices.includes(value),
      pictures: Array.isArray(value) && value.every((rank) => PICTURE_RANKS.includes(rank)),
    }[option.kind];
    if (sound) rules[name] = value;
  }
  return rules;
}

/**
 * The options that are not at their defaults. Only these are stored, so that a release with fewer
 * options can still deal the game.
 * @param {Partial<Rules>} rules
 * @param {Info} info
 * @returns {Partial<Rules>}
 */
export const changedOptions = (rules, info) =>
  Object.fromEntries(
    Object.entries(rules).filter(([name, value]) => `${value}` !== `${info.presets.jacks[name]}`),
  );
