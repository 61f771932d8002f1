// The end of a game: its stars, counts, score and record, noted once however often it is seen.

import { giveStar, rowOf } from "./children.js";
import { count, dayOf } from "./counts.js";
import { fields, list, opened, text, whole } from "./rows.js";
import { childInSeat, seatingAt } from "./seating.js";

/**
 * @import {Rows} from "./rows.js"
 * @typedef {{name: string, picture: string, won: boolean, team?: boolean}} Player
 * @typedef {{key: string, at: number, players: Player[], recorded: boolean}} Finished
 *
 * @typedef {object} Ending
 * @property {string} table
 * @property {number} game its number at that table
 * @property {number} at
 * @property {Player[]} players
 * @property {number[]} seats the ids of those that people played on this device
 * @property {number[]} [robots] those that a robot finished, which earn nothing when taken back
 * @property {{key: string, turns: number} | null} score in solitaire. No turns, if it was cut short.
 *
 * @typedef {{game: number, stars: Record<number, number>, best: number | null}} Note
 * What a table's last game gave: each seat's stars after it, and the best score before it.
 */

export const RECORDS = "record/";
const GAMES_KEPT = 200;

/** @param {{id: string, game: number}} table */
export const gameKey = ({ id, game }) => `${id}.${game}`;

/** @param {string} key */
export const tableOf = (key) => key.split(".")[0];

/**
 * What a best score is kept under, such as `max_rounds=1&wild=K&ahead=0`. Options at their defaults
 * are left out, so that a release with more options finds the same scores.
 * @type {(changedRules: object, ahead: number) => string}
 */
export function scoreKey(changedRules, ahead) {
  const options = Object.entries(changedRules).map(([name, value]) => `${name}=${value}`);
  return [...options.sort(), `ahead=${ahead}`].join("&");
}

/** @type {(rows: Rows) => Finished[]} the latest first */
export const finishedIn = (rows) =>
  Object.entries(fields(rows.finished))
    .map(([key, stored]) => ({
      key,
      at: whole(stored?.at),
      recorded: stored?.recorded === true,
      players: list(stored?.players)
        .map(fields)
        .map(({ name, picture, won, team }) => ({
          name: text(name),
          picture: text(picture),
          won: !!won,
          ...(team && { team: true }),
        })),
    }))
    .sort((a, b) => b.at - a.at || (a.key < b.key ? -1 : 1));

/** @type {(rows: Rows, games: Finished[]) => void} */
export function addFinished(rows, games) {
  const all = opened(rows, "finished");
  for (const { key, at, players } of games) all[key] ??= { at, players };
  for (const { key } of finishedIn(rows).slice(GAMES_KEPT)) {
    delete all[key];
    rows[RECORDS + key] = undefined;
  }
}

/** @type {(rows: Rows, key: string, record: string) => void} unless its game is no longer listed */
export function addRecord(rows, key, record) {
  const game = fields(rows.finished)[key];
  if (!game || game.recorded) return;
  game.recorded = true;
  rows[RECORDS + key] = record;
}

/** @type {(rows: Rows, table: string, game: number) => Note | undefined} */
export function noteOf(rows, table, game) {
  const { noted } = seatingAt(rows, table);
  return noted?.game === game ? noted : undefined;
}

/** @type {(rows: Rows, ending: Pick<Ending, "table" | "game" | "seats">) => boolean} */
export function needsNoting(rows, { table, game, seats }) {
  if (!fields(rows.seating)[table] || seatingAt(rows, table).noted?.game > game) return false;
  const note = noteOf(rows, table, game);
  return !note || seats.some((seat) => !(seat in note.stars) && childInSeat(rows, table, seat));
}

/** @type {(rows: Rows, ending: Ending) => void} */
export function noteEnding(rows, ending) {
  if (!needsNoting(rows, ending)) return;
  const { table, game, at, players, seats, score } = ending;
  const note = noteOf(rows, table, game) ?? { game, stars: {}, best: null };
  seatingAt(rows, table).noted = note;
  addFinished(rows, [{ key: gameKey({ id: table, game }), at, players, recorded: false }]);
  noteLateSeats(rows, table, game, ending.robots ?? []);
  for (const seat of seats) {
    const child = childInSeat(rows, table, seat);
    if (!child || seat in note.stars) continue;
    const starred = Object.entries(note.stars).some(
      ([other, stars]) => stars && childInSeat(rows, table, +other)?.id === child.id,
    );
    note.stars[seat] = starred ? 0 : giveStar(rows, child.id, at);
    if (!starred) count(rows, child.id, dayOf(at), "games");
    const friend = text(seatingAt(rows, table).friend?.name);
    if (friend)
      opened(rowOf(rows, child.id), "stickers")[friend] = whole(child.stickers[friend]) + 1;
    if (!score) continue;
    note.best = whole(child.best[score.key]) || null;
    if (score.turns && score.turns < (note.best ?? Infinity)) {
      opened(rowOf(rows, child.id), "best")[score.key] = score.turns;
    }
  }
}

/**
 * A seat that came here after its game was over earned its star on the device where it was played.
 * @type {(rows: Rows, table: string, game: number, seats: number[]) => void}
 */
export function noteLateSeats(rows, table, game, seats) {
  const note = noteOf(rows, table, game) ?? { game, stars: {}, best: null };
  opened(opened(rows, "seating"), table).noted = note;
  for (const seat of seats) note.stars[seat] ??= 0;
}
