// The names that a table makes up for people who gave none. They come in English, with their parts.

import { canSay, t } from "../base/words.js";

/**
 * @typedef {{kind: "host" | "guest" | "player", number: number | null} | null} StandIn
 * @typedef {{label: string, stand_in?: StandIn, nameless?: boolean, picture?: string,
 *   copy?: number | null}} Labelled
 */

/**
 * @param {string} label
 * @param {StandIn} [standIn]
 */
function calledHere(label, standIn) {
  if (!standIn) return label;
  const { kind, number } = standIn;
  return number === null
    ? t(`common.standIns.${kind}.plain`)
    : t(`common.standIns.${kind}.numbered`, { number });
}

/** Someone who gave no name is called after their picture, in each device's own language. */
export function labelHere(/** @type {Labelled} */ { label, stand_in, nameless, picture, copy }) {
  const key = `common.pictures.${picture}`;
  if (!nameless || !canSay(key)) return calledHere(label, stand_in);
  return copy ? `${t(key)} ${copy}` : t(key);
}

/**
 * Put a table's labels in this device's words, as it arrives.
 * @param {{seats: Labelled[], members: Labelled[]}} table
 */
export function wordLabels({ seats, members }) {
  for (const each of [...seats, ...members]) each.label = labelHere(each);
}

/**
 * The same for the players of a reviewed game.
 * @param {{name: string, stand_in?: StandIn}[]} players
 */
export function wordNames(players) {
  for (const each of players) each.name = calledHere(each.name, each.stand_in);
}
