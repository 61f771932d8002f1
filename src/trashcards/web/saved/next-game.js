// The settings for the next game: what Play deals.

import { EVERY_PICTURE, FRIENDS, PICTURES } from "../art/pictures.js";
import { FAR, NEAR } from "../backend/backend.js";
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
import { childWith, everyChild, keepChild, maySendName } from "./children.js";
import { sharedInUse } from "./link-settings.js";
import { fields, list, oneOf, opened, text } from "./model/rows.js";
import { seatingAt } from "./model/seating.js";
import { prefs } from "./prefs.js";
import { change, randomId, saved } from "./storage.js";
import { askForPlace, enterTable } from "./table-keys.js";

/** @import {NewSeat, Pace, Rules} from "../base/types.js" */
/** @import {Player} from "./children.js" */

/**
 * @typedef {object} Settings
 * @property {Partial<Rules>} rules what differs from the default preset; the server checks them
 * @property {Player[]} seats an empty name stands for the picture's name
 * @property {number | "random"} first the seat that leads
 * @property {Pace} pace
 * @property {Partial<Rules>} [hidden] choices that have no effect on this kind of game, for the other
 * @property {number | null} [road] the share of games that a team should win, which sets the truck's
 *   distance at each table. With none, `rules` give the distance.
 */

const EVERY_FRIEND = Object.values(FRIENDS).flat();

export const USUAL_PACE = "normal";
export const USUAL_HELP = /** @type {const} */ ("show");

/** The lengths that have names, as the three options that end a game. */
export const lengthsFor = (start_size = USUAL_START) => ({
  one_round: { max_rounds: 1, final_size: 1, minutes: null },
  first_to_three: { max_rounds: null, final_size: Math.max(1, start_size - 2), minutes: null },
  full: { max_rounds: null, final_size: 1, minutes: null },
  down_to_six: { max_rounds: null, final_size: SHORT_GAMES.down_to_six, minutes: null },
  fill_six: { max_rounds: null, final_size: SHORT_GAMES.fill_six, minutes: null },
});

/**
 * One game can have two names, as with eight cards to start. Then it has the one that was chosen.
 * @param {Partial<Rules>} rules
 */
export function namedLength({ start_size, max_rounds = null, final_size = 1, minutes = null }) {
  const lengths = lengthsFor(start_size);
  const names = /** @type {(keyof typeof lengths)[]} */ (Object.keys(lengths));
  const wanted = JSON.stringify({ max_rounds, final_size, minutes });
  const fitting = names.filter((name) => JSON.stringify(lengths[name]) === wanted);
  const { length } = sharedInUse()?.setup ?? fields(saved.setup);
  return [length, "full", ...fitting]
    .flatMap((chosen) => fitting.filter((name) => name === chosen))
    .at(0);
}

/** @param {Partial<Rules>} rules */
export function describeLength(rules) {
  const { max_rounds, final_size = 1, minutes } = rules;
  if (rules.together) return t("common.together");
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
 * A seat for a robot, or for someone new, with a picture that nobody else has.
 * @param {NewSeat["bot"]} bot
 * @param {{picture: string}[]} others
 * @returns {Player}
 */
export function newSeat(bot, others) {
  const pictures = bot ? [...FRIENDS[bot], ...EVERY_FRIEND] : PICTURES;
  const free = pictures.filter((slug) => others.every(({ picture }) => picture !== slug));
  const picture = (bot ? undefined : free.find(isUnused)) ?? free[0] ?? pictures[0];
  return { name: "", picture, ahead: 0, help: USUAL_HELP, bot, ...(!bot && { child: randomId() }) };
}

/** Whether no child on this device has a picture. */
export const isUnused = (/** @type {string} */ slug) =>
  everyChild().every(({ picture, usual }) => picture !== slug && usual !== slug);

/**
 * A seat with a child in it. Help that was chosen for the child comes before the seat's.
 * @type {(seat: Player, id: string) => Player}
 */
export function withChild({ ahead, help, picture }, id) {
  const child = childWith(id);
  return {
    child: child?.id ?? id,
    name: shortName(child?.name ?? ""),
    picture: oneOf(child?.picture, [picture, ...EVERY_PICTURE]),
    help: oneOf(child?.help, [help, ...HELPS]),
    ahead,
    bot: null,
  };
}

/** Whoever plays on a device where nobody has been set up. */
export const firstPerson = () => withChild(newSeat(null, []), text(saved.device?.child));

/**
 * As much of a name as a table takes, which counts code points after composing accents.
 * @param {string} name
 */
export function shortName(name) {
  const letters = [...name.trim().normalize()];
  return letters.length > MAX_NAME ? letters.slice(0, MAX_NAME).join("") : name;
}

/** A name of only spaces and invisible characters is none. */
const isTyped = (/** @type {string} */ name) => /[^\s\p{C}]/u.test(name);

/**
 * The typed name, or else the picture's.
 * @param {{name: string, picture: string}} seat
 */
export const nameOf = (seat) =>
  (isTyped(seat.name) && shortName(seat.name).trim()) || pictureName(seat.picture);

/**
 * A seat as a table is asked for it. Who the child is stays on this device.
 * @type {(seat: NewSeat) => NewSeat}
 */
export const named = ({ name, picture, ahead, help, bot }) => ({
  name: nameOf({ name, picture }),
  nameless: !isTyped(name),
  picture,
  ahead,
  help,
  bot,
});

/**
 * As `named`. The app sends its server only a name that it has been allowed to.
 * @type {(backend: string, seat: Player) => NewSeat}
 */
export const namedFor = (backend, seat) =>
  named(backend === NEAR || !seat.child || maySendName(seat.child) ? seat : { ...seat, name: "" });

/** @type {(value: unknown, count: number) => number} */
const indexBelow = (value, count) => oneOf(value, [...Array(count).keys()]);

/**
 * @param {unknown} value
 * @param {Player[]} earlier
 * @returns {Player}
 */
function readSeat(value, earlier) {
  const { child, name, picture, ahead, help, bot } = fields(value);
  const level = oneOf(bot, [null, ...LEVELS]);
  const fresh = newSeat(level, earlier);
  const seat = {
    ...fresh,
    picture: oneOf(picture, [fresh.picture, ...(level ? EVERY_FRIEND : EVERY_PICTURE)]),
    ahead: indexBelow(ahead, MAX_AHEAD + 1),
    help: oneOf(help, [USUAL_HELP, ...HELPS]),
  };
  if (level) return { ...seat, name: shortName(text(name)) };
  // While children pick their pictures, a seat is nobody's, and its help is for whoever has none.
  if (prefs.pick) return { ...seat, child: text(child) || fresh.child };
  return withChild(seat, text(child) || text(saved.device?.child));
}

/**
 * The settings in use: a link's, or the device's own.
 * @returns {Settings}
 */
export const loadSettings = () => readSettings(sharedInUse()?.setup ?? fields(saved.setup));

export const ownSettings = () => readSettings(fields(saved.setup));

/**
 * @param {Record<string, unknown>} stored
 * @returns {Settings}
 */
function readSettings(stored) {
  /** @type {Player[]} */
  const seats = [];
  for (const value of list(stored.seats).slice(0, MAX_SEATS)) {
    const seat = readSeat(value, seats);
    // Two children who had a seat each may have been merged.
    if (seat.bot || prefs.pick || seats.every(({ child }) => child !== seat.child))
      seats.push(seat);
  }
  if (!seats.length) seats.push(readSeat(saved.device, []), newSeat("sleepy", []));
  const rules = stored.rules ? { ...fields(stored.rules) } : lengthsFor().one_round;
  // Until someone has chosen, the road is the easiest.
  const { road = "together" in rules && rules.together ? null : 1 } = stored;
  return {
    rules,
    hidden: { ...fields(stored.hidden ?? lengthsFor().one_round) },
    road: typeof road === "number" ? road : null,
    seats,
    first: stored.first === "random" ? "random" : indexBelow(stored.first, seats.length),
    pace: oneOf(stored.pace, [USUAL_PACE, ...PACES]),
  };
}

/**
 * A seat as it is stored: a person's name, and any help of their own, are with the child.
 * @param {Player} seat
 * @param {boolean} withHelp whether its help is the seat's in any case
 */
export function storedSeat(seat, withHelp = prefs.pick) {
  const { child, picture, ahead, help, bot } = seat;
  if (bot) return { name: seat.name, picture, ahead, help, bot };
  return { child, picture, ahead, ...((withHelp || !childWith(child)?.help) && { help }) };
}

/**
 * Change the settings in use.
 * @param {Partial<Settings> & {length?: string}} changes `length` is the name it was chosen by
 * @param {boolean} [withHelp] as for `storedSeat`
 */
export function saveSettings({ seats, ...others }, withHelp) {
  for (const seat of seats ?? []) if (seat.edits) keepChild(seat);
  const changes = structuredClone({
    ...others,
    ...(seats && { seats: seats.map((seat) => storedSeat(seat, withHelp)) }),
  });
  return change((rows) => {
    const own = opened(rows, "setup");
    Object.assign(own.shared?.inUse ? opened(own.shared, "setup") : own, changes);
  });
}

/** @type {(table: string, facts: {friend?: object, road?: number | null}) => Promise<boolean>} */
export const noteAt = (table, facts) =>
  change((rows) => void Object.assign(seatingAt(rows, table), facts));

/**
 * Make a table and go to it. Seat 0 leads, so the seats are turned to put the leader there.
 * @param {Settings} settings
 * @param {boolean} lobby whether to wait for other devices
 * @param {{name: string, look: object} | null} friend whose own game it is, and how its cards look
 */
export async function startGame({ rules, seats, first, pace, road }, lobby = false, friend = null) {
  const leader = first === "random" ? Math.floor(Math.random() * seats.length) : first;
  const turned = [...seats.slice(leader), ...seats.slice(0, leader)];
  const backend = lobby ? FAR : NEAR;
  const { name, nameless } = namedFor(backend, seats.find(({ bot }) => !bot) ?? firstPerson());
  seats.forEach(keepChild);
  const request = {
    backend,
    about: JSON.stringify([
      rules,
      seats.map((seat) => namedFor(backend, seat)),
      first,
      pace,
      lobby,
    ]),
    children: turned.flatMap(({ child }) => child ?? []),
  };
  const body = {
    rules,
    seats: turned.map((seat) => namedFor(backend, seat)),
    pace,
    lobby,
    name,
    nameless,
  };
  const place = await askForPlace("tables", body, request);
  if (friend || rules.together) noteAt(place.table, friend ? { friend } : { road });
  enterTable(place);
}
