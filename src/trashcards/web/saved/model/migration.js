// What releases 1.0.0 and 1.1.0 kept in localStorage, as today's rows. They knew a child by name
// and picture, so this is the one place that matches those.

import { addChild, childrenIn, rowOf, sourceOf } from "./children.js";
import { countsKey, isDay } from "./counts.js";
import { addFinished, addRecord, finishedIn, scoreKey, tableOf } from "./finished.js";
import { fields, joined, list, opened, text, whole } from "./rows.js";
import { formerMatch } from "./seating.js";

/** @import {Rows} from "./rows.js" */

export const FORMER_SECTIONS =
  "prefs setup tables requests best children counts finished records".split(" ");

/** Release 1.0.0 keyed a score by every option, and these were its defaults. */
const FIRST_DEFAULTS = {
  ...{ wild: ["J"], jokers: 0, pictures: true, decks: null, start_size: 10, final_size: 1 },
  ...{ upcard: false, take_discard: true, swap_wilds: true, call_trash: false, last_turns: 0 },
  ...{ reveal: false, lead: "winner", max_rounds: null, minutes: null },
};

/** @type {(content: string | null) => any} */
function parsed(content) {
  try {
    return JSON.parse(content ?? "");
  } catch {
    return undefined;
  }
}

/** @type {(values: unknown) => Record<string, number>} */
const counted = (values) =>
  Object.fromEntries(Object.entries(fields(values)).map(([key, n]) => [key, whole(n)]));

/** @param {Rows} best keys of 1.0.0 are `[[[option, value], …], ahead]` */
function scores(best) {
  let all = {};
  for (const [key, turns] of Object.entries(counted(best))) {
    const [options, ahead] = list(parsed(key));
    const changed = list(options)
      .map(list)
      .filter(([name, value]) => `${value}` !== `${Reflect.get(FIRST_DEFAULTS, name)}`);
    const today = options ? scoreKey(Object.fromEntries(changed), ahead) : key;
    if (turns) all = joined(all, { [today]: turns }, Math.min);
  }
  return all;
}

/** @type {(rows: Rows, old: Rows, newId: () => string) => void} */
function takeChildren(rows, old, newId) {
  for (const [number, stored] of Object.entries(old.children)) {
    const { name, picture, usual, labels, met, album } = fields(stored);
    const { stars, back, felt, offered } = fields(album);
    const chosen = Object.entries({ name, picture, usual, labels, back, felt, offered });
    const id = newId();
    addChild(rows, id, Object.fromEntries(chosen.map(([key, value]) => [key, text(value)])));
    const source = sourceOf(rows, id);
    Object.assign(rowOf(rows, id), {
      played: true,
      met: counted(met),
      stars: { [source]: whole(stars) },
    });
    for (const [day, tallies] of Object.entries(fields(old.counts[number]))) {
      if (isDay(day)) rows[countsKey(id, day)] = { [source]: counted(tallies) };
    }
  }
}

/**
 * Point each person's seat to a child.
 * @type {(rows: Rows, setup: Rows, ownHelp: boolean, newId: () => string) => void}
 */
function takeSeats(rows, setup, ownHelp, newId) {
  const seated = new Set();
  for (const seat of list(setup.seats).map(fields)) {
    if (seat.bot) continue;
    const looks = { name: text(seat.name).trim(), picture: text(seat.picture) || "fox" };
    const free = childrenIn(rows).filter(({ id }) => !seated.has(id));
    seat.child = formerMatch(looks, free)?.id ?? newId();
    seated.add(seat.child);
    addChild(rows, seat.child, {});
    const row = rowOf(rows, seat.child);
    Object.assign(row, { name: looks.name || text(row.name), picture: text(seat.picture) });
    delete seat.name;
    if (!ownHelp || !seat.help || seat.help === "show") continue;
    row.help = text(seat.help);
    delete seat.help;
  }
}

/** @type {(rows: Rows, old: Rows) => void} */
function takeTables(rows, old) {
  const former = childrenIn(rows).map(({ id, name, picture, usual }) => ({
    id,
    name,
    picture,
    usual,
  }));
  for (const [slot, entry] of Object.entries(old.tables)) {
    if (["leaving", "left", "forgetting"].includes(entry?.state)) continue;
    // Its seats' ids are known only to the table, so they are matched when it is next opened.
    opened(rows, "seating")[tableOf(slot)] = { former };
  }
  for (const [key, stored] of Object.entries(old.finished)) {
    const [seating, game] = [rows.seating?.[tableOf(key)], whole(key.split(".")[1])];
    if (!seating || seating.noted?.game > game) continue;
    const stars = list(stored?.players).map((player) => [player?.id, whole(player?.stars)]);
    seating.noted = { game, stars: Object.fromEntries(stars), best: whole(stored?.best) || null };
  }
}

/**
 * @param {Rows} rows with this device's id in them
 * @param {Record<string, string | null>} sections as they were stored
 * @param {string} fresh a random id, from which the children's are made
 */
export function migrate(rows, sections, fresh) {
  const old = Object.fromEntries(
    FORMER_SECTIONS.map((name) => [name, fields(parsed(sections[name]))]),
  );
  let made = 0;
  const newId = () => `${fresh}${made++}`;
  const { prefs, setup, tables, requests } = old;
  const link = fields(setup.shared);
  const linkPrefs = fields(link.prefs);
  // The lock was one of a link's settings, and is now the device's.
  if (link.inUse && "lock" in linkPrefs) prefs.lock = linkPrefs.lock;
  delete linkPrefs.lock;

  takeChildren(rows, old, newId);
  const setups = [setup, fields(link.setup)];
  const inUse = setups[link.inUse ? 1 : 0];
  // Those in use go last, so that each child looks as they did on the first page.
  for (const each of [...setups.filter((other) => other !== inUse), inUse]) {
    takeSeats(rows, each, each === setup && !link.inUse && !prefs.pick, newId);
  }
  const best = scores(old.best);
  const [first] = list(inUse.seats).filter((seat) => seat?.child);
  const child = first?.child ?? formerMatch({ name: "", picture: "fox" }, childrenIn(rows))?.id;
  if (child) rows.device.child = child;

  addFinished(rows, finishedIn(old));
  for (const [key, record] of Object.entries(old.records)) {
    if (text(record)) addRecord(rows, key, record);
  }
  if (Object.keys(best).length) {
    // Scores were the device's. They go to whoever is known to have played alone.
    const alone = finishedIn(old).filter(({ players }) => players.length === 1);
    const owners = alone.flatMap(
      ({ players }) => formerMatch(players[0], childrenIn(rows))?.id ?? [],
    );
    if (!owners.length) addChild(rows, rows.device.child, { picture: "fox" });
    for (const id of owners.length ? owners : [rows.device.child]) {
      Object.assign(rowOf(rows, id), { best: { ...best }, played: true });
    }
  }
  takeTables(rows, old);
  for (const [name, row] of Object.entries({ prefs, setup, tables, requests })) {
    if (Object.keys(row).length) rows[name] = row;
  }
}
