// The backup file. The format is promised: docs/client.md describes it.

import { CHOSEN, childrenIn } from "./children.js";
import { isDay } from "./counts.js";
import { addFinished, addRecord, finishedIn, RECORDS } from "./finished.js";
import { belongingsIn, takeIn } from "./merging.js";
import { fields, isObject, rowsUnder, text } from "./rows.js";

/**
 * @import {Rows} from "./rows.js"
 * @typedef {import("./merging.js").Belongings & {format: string, version: number, made: number,
 *   finished: Rows, records: Record<string, string>, prefs: Rows, setup: Rows, tablet?: string}} Backup
 * @typedef {(value: any) => boolean} Check
 */

const FORMAT = "trashcards-backup";
const VERSION = 1;
export const MAX_BYTES = 100_000_000;

/** What a teacher has called this device, if anything. */
export const tabletLabel = (/** @type {Rows} */ rows) => text(fields(rows.device).label);

/** @type {(rows: Rows, made: number) => Backup} */
export function backupOf(rows, made) {
  const { lock: _, ...prefs } = fields(rows.prefs);
  // Taking them in gives each child every key.
  const sound = {};
  takeIn(sound, belongingsIn(rows));
  return {
    format: FORMAT,
    version: VERSION,
    made,
    tablet: tabletLabel(rows),
    ...belongingsIn(sound),
    finished: Object.fromEntries(
      finishedIn(rows).map(({ key, at, players }) => [key, { at, players }]),
    ),
    records: Object.fromEntries(rowsUnder(rows, RECORDS)),
    prefs,
    setup: fields(rows.setup),
  };
}

/** @type {(pattern: RegExp) => Check} */
const like = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(key: Check, value: Check) => Check} */
const mapOf = (key, value) => (given) =>
  isObject(given) && Object.entries(given).every(([name, each]) => key(name) && value(each));
/** @type {(checks: Record<string, Check>) => Check} */
const shaped = (checks) => (given) =>
  isObject(given) && Object.entries(checks).every(([name, check]) => check(given[name]));

const isText = like(/^/);
/** @type {Check} */
const isTextIfGiven = (value) => value === undefined || isText(value);
const isId = like(/^[0-9a-f]{16,40}$/);
const isGame = like(/^[\w-]+\.\d+$/);
/** @type {Check} no greater than the last time that a date can hold */
const isCount = (value) => Number.isInteger(value) && value >= 0 && value <= 8.64e15;
const isTally = mapOf(isText, isCount);

const isSound = shaped({
  made: isCount,
  tablet: isTextIfGiven,
  children: mapOf(
    isId,
    shaped({
      ...Object.fromEntries(CHOSEN.map((key) => [key, isText])),
      ...{ changed: isTally, stars: isTally, met: isTally, best: isTally },
      scan: isTextIfGiven,
      stickers: (given = {}) => isTally(given),
    }),
  ),
  merged: mapOf(isId, isId),
  counts: mapOf(
    (key) => isId(key.slice(0, -11)) && key.at(-11) === "/" && isDay(key.slice(-10)),
    mapOf(isText, isTally),
  ),
  finished: mapOf(isGame, shaped({ at: isCount, players: Array.isArray })),
  records: mapOf(isGame, isText),
  prefs: isObject,
  setup: isObject,
});

/**
 * Read a file, which may be anything. The answer is a backup, or why it is none.
 * @param {string} content
 * @returns {Backup | "wrong" | "damaged" | "newer"}
 */
export function readBackup(content) {
  let file;
  try {
    file = fields(JSON.parse(content));
  } catch {
    return content.slice(0, 200).includes(FORMAT) ? "damaged" : "wrong";
  }
  if (file.format !== FORMAT) return "wrong";
  if (file.version > VERSION) return "newer";
  return file.version === VERSION && isSound(file) ? /** @type {Backup} */ (file) : "damaged";
}

/** @param {Backup} backup */
export const contentsOf = (backup) => ({
  children: childrenIn(backup),
  games: Object.keys(backup.finished).length,
});

/**
 * Add a backup to what is here. Its settings, if they are wanted, replace all but the lock.
 * @type {(rows: Rows, backup: Backup, withSettings: boolean) => void}
 */
export function restore(rows, backup, withSettings) {
  takeIn(rows, backup);
  addFinished(rows, finishedIn(backup));
  for (const [key, record] of Object.entries(backup.records)) addRecord(rows, key, record);
  if (!withSettings) return;
  rows.prefs = { ...backup.prefs, lock: fields(rows.prefs).lock };
  rows.setup = backup.setup;
}
