// Racing or together: which options are in force, and how far away the truck starts.

import { api, getInfo } from "../backend/api.js";
import { changedOptions, everyOption } from "./house-rules.js";
import { seatingAt } from "./model/seating.js";
import { saved } from "./storage.js";

/**
 * @import {Info, Rules} from "../base/types.js"
 * @import {Settings} from "./next-game.js"
 * @typedef {{turns: number, share: number}} Truck
 */

/** @type {(name: string, rules: Partial<Rules>, info: Info) => boolean} */
export const hasEffect = (name, { together }, { options }) =>
  together ? !options[name].race_only : name !== "truck";

/** @type {(rules: Partial<Rules>, wanted: (name: string) => boolean) => Partial<Rules>} */
const only = (rules, wanted) =>
  Object.fromEntries(Object.entries(rules).filter(([name]) => wanted(name)));

/**
 * The options to deal with, and those to keep for the other kind of game.
 * @type {(all: Rules, info: Info) => {rules: Partial<Rules>, hidden: Partial<Rules>}}
 */
export function sortOptions(all, info) {
  const changed = changedOptions(all, info);
  return {
    rules: only(changed, (name) => hasEffect(name, all, info)),
    hidden: only(changed, (name) => !hasEffect(name, all, info)),
  };
}

/**
 * Every option for a form to edit: those in force, and for the others, what was last chosen.
 * @param {Settings} settings
 * @param {Info} info
 * @param {Partial<Rules>} [inForce] a table's own, in place of the settings'
 */
export function rememberedOptions({ rules, hidden }, info, inForce = rules) {
  const [now, kept] = [inForce, hidden ?? {}].map((each) => everyOption(each, info));
  const own = everyOption(rules, info);
  for (const name of Object.keys(info.options)) {
    if (!hasEffect(name, now, info)) now[name] = (hasEffect(name, own, info) ? own : kept)[name];
  }
  return now;
}

/**
 * What `trucks` needs to know of a table.
 * @type {(rules: Partial<Rules>, seats: {ahead: number}[]) => object}
 */
export const roadQuestion = (rules, seats) => ({
  rules: { ...rules, truck: null },
  seats: seats.map(({ ahead }, i) => ({ name: `${i + 1}`, ahead })),
});

/** @type {(question: object) => Promise<Truck[]>} easiest first */
export const trucksFor = async (question) => (await api("trucks", question)).trucks;

/** @type {(trucks: Truck[], road: number) => Truck | undefined} */
export const nearest = (trucks, road) =>
  [...trucks].sort((a, b) => Math.abs(a.share - road) - Math.abs(b.share - road))[0];

/**
 * The rules, with the truck as far away as the chosen road is at this table. Where a team mostly
 * runs out of cards, there is no truck.
 * @param {{rules: Partial<Rules>, seats: {ahead: number}[], road?: number | null}} settings
 */
export async function withTruck({ rules, seats, road }) {
  if (!rules.together || !road) return rules;
  const trucks = await trucksFor(roadQuestion(rules, seats));
  return { ...rules, truck: nearest(trucks, road)?.turns ?? null };
}

/** @type {(table: string) => number | null} the road that was chosen for a table, on this device */
export const roadAt = (table) => seatingAt(saved, table).road ?? null;

/** These settings for one game as a team. */
export async function asTeam(/** @type {Settings} */ settings) {
  const info = await getInfo();
  const all = { ...rememberedOptions(settings, info), together: true };
  return { ...settings, ...sortOptions(all, info) };
}
