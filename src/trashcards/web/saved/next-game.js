// The settings for the next game: what Play deals.

import { EVERY_PICTURE, FRIENDS, PICTURES } from "../art/pictures.js";
import {
  HELPS,
  LEVELS,
  MAX_AHEAD,
  MAX_NAME,
  MAX_SEATS,
  PACES,
  SHORT_GAMES,
  USUAL_START,
} from "../base/constants.js";
import { t } from "../base/words.js";
import { saveShared, sharedInUse } from "./link-settings.js";
import { fields, load, oneOf, save } from "./storage.js";
import { askForPlace, enterTable } from "./table-keys.js";

/** @import {NewSeat, Pace, Rules} from "../base/types.js" */

/**
 * @typedef {object} Settings
 * @property {Partial<Rules>} rules what differs from the default preset; the server checks them
 * @property {NewSeat[]} seats an empty name stands for the picture's name
 * @property {number | "random"} first the seat that leads
 * @property {Pace} pace
 */

export const USUAL_PACE = "normal";
const USUAL_HELP = "show";

/** The lengths that have names, as the three options that end a game. */
export const lengthsFor = (start_size = USUAL_START) => ({
  one_round: { max_rounds: 1, final_size: 1, minutes: null },
  down_to_six: { max_rounds: null, final_size: SHORT_GAMES.down_to_six, minutes: null },
  fill_six: { max_rounds: null, final_size: SHORT_GAMES.fill_six, minutes: null },
  full: { max_rounds: null, final_size: 1, minutes: null },
  first_to_three: { max_rounds: null, final_size: Math.max(1, start_size - 2), minutes: null },
});

/** @param {Partial<Rules>} rules */
export function namedLength({ start_size, max_rounds = null, final_size = 1, minutes = null }) {
  const lengths = lengthsFor(start_size);
  const names = /** @type {(keyof typeof lengths)[]} */ (Object.keys(lengths));
  const wanted = JSON.stringify({ max_rounds, final_size, minutes });
  return names.find((name) => JSON.stringify(lengths[name]) === wanted);
}

/** @param {Partial<Rules>} rules */
export function describeLength(rules) {
  const { max_rounds, final_size = 1, minutes } = rules;
  const name = namedLength(rules);
  if (name) return t(`common.lengths.${name}`);
  const ends = [
    final_size > 1 && t("common.lengths.finalSize", { count: final_size }),
    max_rounds && t("common.lengths.rounds", { count: max_rounds }),
    minutes && t("common.lengths.minutes", { count: minutes }),
  ].filter((end) => typeof end === "string");
  return t("common.lengths.either", { ends });
}

/**
 * What a player is called until someone types a name.
 * @param {string} picture
 */
export const pictureName = (picture) => t(`common.pictures.${oneOf(picture, EVERY_PICTURE)}`);

/**
 * A seat with a picture that nobody else has.
 * @param {NewSeat["bot"]} bot
 * @param {{picture: string}[]} others
 * @returns {NewSeat}
 */
export function newSeat(bot, others) {
  const pictures = bot ? FRIENDS[bot] : PICTURES;
  const free = pictures.find((slug) => others.every(({ picture }) => picture !== slug));
  return { name: "", picture: free ?? pictures[0], ahead: 0, help: USUAL_HELP, bot };
}

/**
 * As much of a name as a table takes, which counts code points after composing accents.
 * @param {string} name
 */
export function shortName(name) {
  const letters = [...name.trim().normalize()];
  return letters.length > MAX_NAME ? letters.slice(0, MAX_NAME).join("") : name;
}

/**
 * The typed name, unless it holds only spaces and invisible characters.
 * @param {NewSeat} seat
 */
export const nameOf = (seat) =>
  (/[^\s\p{C}]/u.test(seat.name) && shortName(seat.name).trim()) || pictureName(seat.picture);

/** @param {NewSeat} seat */
export const named = (seat) => ({ ...seat, name: nameOf(seat) });

/** @type {(value: unknown, count: number) => number} */
const indexBelow = (value, count) => oneOf(value, [...Array(count).keys()]);

/**
 * @param {unknown} value
 * @param {NewSeat[]} earlier
 * @returns {NewSeat}
 */
function readSeat(value, earlier) {
  const { name, picture, ahead, help, bot } = fields(value);
  const level = oneOf(bot, [null, ...LEVELS]);
  return {
    name: typeof name === "string" ? shortName(name) : "",
    picture: oneOf(
      picture,
      level ? [newSeat(level, earlier).picture, ...FRIENDS[level]] : EVERY_PICTURE,
    ),
    ahead: indexBelow(ahead, MAX_AHEAD + 1),
    help: oneOf(help, [USUAL_HELP, ...HELPS]),
    bot: level,
  };
}

/**
 * The settings in use: a link's, or the device's own.
 * @returns {Settings}
 */
export const loadSettings = () => readSettings(sharedInUse()?.setup ?? load("setup"));

export const ownSettings = () => readSettings(load("setup"));

/**
 * @param {Record<string, unknown>} stored
 * @returns {Settings}
 */
function readSettings(stored) {
  /** @type {NewSeat[]} */
  const seats = [];
  for (const seat of Array.isArray(stored.seats) ? stored.seats.slice(0, MAX_SEATS) : []) {
    seats.push(readSeat(seat, seats));
  }
  if (!seats.length) seats.push(newSeat(null, []), newSeat("sleepy", []));
  return {
    rules: stored.rules ? fields(stored.rules) : lengthsFor().one_round,
    seats,
    first: stored.first === "random" ? "random" : indexBelow(stored.first, seats.length),
    pace: oneOf(stored.pace, [USUAL_PACE, ...PACES]),
  };
}

/**
 * Change the settings in use.
 * @param {Partial<Settings>} changes
 */
export function saveSettings(changes) {
  const setup = { ...loadSettings(), ...changes };
  const shared = sharedInUse();
  if (shared) saveShared({ ...shared, setup });
  else save("setup", { ...setup, shared: load("setup").shared });
}

/**
 * Keep a name that was typed at a table, if this device's first person has none yet.
 * @param {NewSeat} seat
 */
export function rememberName({ name, picture }) {
  const { seats } = loadSettings();
  const own = seats.find(({ bot }) => !bot);
  if (!own || own.name) return;
  Object.assign(own, { name: name === pictureName(picture) ? "" : name, picture });
  saveSettings({ seats });
}

/**
 * A change that was made to a player at a table holds for their next game too.
 * @param {string} name
 * @param {Partial<NewSeat>} changes
 */
export function rememberSeat(name, changes) {
  const { seats } = loadSettings();
  const own = seats.find((seat) => !seat.bot && nameOf(seat) === name);
  if (!own) return;
  Object.assign(own, changes);
  saveSettings({ seats });
}

/**
 * Make a table and go to it. Seat 0 leads, so the seats are turned to put the leader there.
 * @param {Settings} settings
 * @param {boolean} lobby whether to wait for other devices
 */
export async function startGame({ rules, seats, first, pace }, lobby = false) {
  const leader = first === "random" ? Math.floor(Math.random() * seats.length) : first;
  const turned = [...seats.slice(leader), ...seats.slice(0, leader)].map(named);
  const name = nameOf(seats.find(({ bot }) => !bot) ?? newSeat(null, []));
  const about = JSON.stringify([rules, seats, first, pace, lobby]);
  enterTable(await askForPlace("tables", { rules, seats: turned, pace, lobby, name }, about));
}
