// Settings as a link. The format is promised: docs/client.md describes it.

import { api, Refused } from "../backend/api.js";
import { HELPS, LEVELS, MAX_SEATS, PACES } from "../base/constants.js";
import { sequenceOf } from "../base/counting.js";
import { named, newSeat, USUAL_PACE } from "./next-game.js";
import { CHOICES, chosenPrefs } from "./prefs.js";

/**
 * @import {Player} from "./children.js"
 * @import {Prefs} from "./prefs.js"
 * @import {Settings} from "./next-game.js"
 * @import {Info, Rules} from "../base/types.js"
 */

const VERSION = 1;
/** Preferences that every link sets: to their defaults, if it does not name them. */
const COUNTING = /** @type {const} */ (["faces", "labels"]);
/** Those that stay the device's own unless the link names them. Older links name none. */
const OPTIONAL = /** @type {const} */ ([
  "sums",
  "sound",
  "speech",
  "arrangement",
  "pick",
  "lock",
  "language",
]);

/** @param {string} [reason] */
export const badLink = (reason) => new Refused({ code: "bad_link", reason });

/**
 * Throw `bad_rules` if these settings cannot be dealt, since nobody could open their link.
 * @param {Settings} settings
 */
export const checkSettings = ({ rules, seats }) =>
  api("preview", { rules, seats: seats.map(named) });

/**
 * @param {Settings} settings
 * @param {Prefs} prefs
 * @param {Rules} defaults
 * @param {"invite" | "join"} [next] where to go on from there, in place of the first page
 */
export function settingsRoute({ rules, seats, first, pace, road }, prefs, defaults, next) {
  const query = new URLSearchParams(next && { next });
  for (const [name, usual] of Object.entries(defaults)) {
    const value = Reflect.get(rules, name) ?? usual;
    if (`${value}` !== `${usual}`) query.set(name, [value].flat().join(" "));
  }
  if (rules.together && road) query.set("road", `${road}`);
  if (first) query.set("first", `${first}`);
  if (pace !== USUAL_PACE) query.set("pace", pace);
  if (prefs.counting !== "ones") query.set("counting", prefs.counting);
  if (prefs.faces === "sums") query.set("sums", prefs.sums);
  for (const name of [...COUNTING, .../** @type {const} */ (["pick", "lock"])]) {
    if (prefs[name] !== CHOICES[name][0]) query.set(name, `${prefs[name]}`);
  }
  for (const name of /** @type {const} */ (["sound", "speech", "arrangement"])) {
    query.set(name, `${prefs[name]}`);
  }
  // Otherwise each device follows its own browser.
  if (chosenPrefs().language) query.set("language", prefs.language);
  // Last and required, so that a link cut short is refused and not taken for other rules.
  query.set("seats", seats.map(({ bot, help, ahead }) => `${bot ?? help}${ahead || ""}`).join("."));
  return `#/settings/${VERSION}?${query}`;
}

/**
 * @template {string | number | boolean} T
 * @param {string | null} given
 * @param {readonly T[]} choices the first is the default
 */
function pick(given, choices) {
  const found = given === null ? choices[0] : choices.find((choice) => `${choice}` === given);
  if (found === undefined) throw badLink();
  return found;
}

/** @type {(query: URLSearchParams) => Record<string, unknown>} */
function readPrefs(query) {
  const counting = query.get("counting") ?? "ones";
  if (!sequenceOf(counting)) throw badLink();
  const names = [...COUNTING, ...OPTIONAL.filter((name) => query.has(name))];
  /** @type {Record<string, readonly (string | boolean)[]>} */
  const choices = CHOICES;
  const chosen = Object.fromEntries(
    names.map((name) => [name, pick(query.get(name), choices[name])]),
  );
  // No link unlocks a device.
  if (!chosen.lock) delete chosen.lock;
  return { ...chosen, counting };
}

/**
 * Seats as the link asks. The people in them are this device's own.
 * @param {string} given
 * @param {Player[]} own
 */
function readSeats(given, own) {
  const people = own.filter(({ bot }) => !bot);
  /** @type {Player[]} */
  const seats = [];
  for (const word of given.split(".")) {
    const [, kind = "", ahead] = /^([a-z]+)(\d?)$/.exec(word) ?? [];
    const bot = LEVELS.find((level) => level === kind);
    const seat = bot
      ? newSeat(bot, seats)
      : { ...(people.shift() ?? newSeat(null, seats)), help: pick(kind, HELPS) };
    if (seats.push({ ...seat, ahead: Number(ahead) }) > MAX_SEATS) throw badLink();
  }
  return seats;
}

/**
 * Read a link, which anyone may have written. Its rules are still text, for the server to check.
 * @param {string} version
 * @param {string} text the query
 * @param {Info} info
 * @param {Player[]} own this device's seats
 */
export function readSettingsLink(version, text, info, own) {
  if (version !== `${VERSION}`) throw badLink(Number(version) > VERSION ? "newer_link" : undefined);
  const query = new URLSearchParams(text);
  const seats = readSeats(query.get("seats") ?? "", own);
  const given = Object.keys(info.options).filter((name) => query.has(name));
  const road = query.has("road") ? Number(query.get("road")) : undefined;
  if (road !== undefined && !(road > 0 && road <= 1)) throw badLink();
  return {
    road,
    rules: Object.fromEntries(given.map((name) => [name, query.get(name)])),
    seats,
    first: pick(query.get("first"), [...seats.keys(), /** @type {const} */ ("random")]),
    pace: pick(query.get("pace"), [USUAL_PACE, ...PACES]),
    prefs: readPrefs(query),
    next: query.get("next"),
  };
}
