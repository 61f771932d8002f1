// What the end of a game leaves on this device: stars, a best score and a record.

/** @import {Moment} from "../board/seats.js" */

import { fetchBody } from "../../backend/api.js";
import { giveStar } from "../../saved/album.js";
import { recordTurns } from "../../saved/best-scores.js";
import { countGame } from "../../saved/counts.js";
import { finishedGames, gameKey, keepRecord, noteFinished } from "../../saved/finished-games.js";
import { knownTable } from "../../saved/table-keys.js";
import { bestScore, playsHere } from "../board/seats.js";

/** A solitaire that the clock cut short has no score to compare. */
export const isSolved = (/** @type {Moment} */ { view, table }) =>
  view.sizes[0] < table.rules.final_size || view.rounds === table.rules.max_rounds;

/**
 * Note a game that is over, once however often it is seen, and return the note.
 * @param {Moment} now
 * @param {() => boolean} latest whether it is still the table's latest game
 */
export function recordFinish(now, latest) {
  const { table, view } = now;
  const [key, known] = [gameKey(table), knownTable(table.id)];
  const noted = finishedGames().find((game) => game.key === key);
  if (noted || !known || !view.rounds) return noted;
  const solo = table.seats.length === 1;
  const players = table.seats.map((seat, i) => ({
    id: seat.id,
    name: seat.label,
    picture: seat.picture,
    won: !solo && view.winners.includes(i),
    stars: playsHere(now, i) ? giveStar(seat) : 0,
  }));
  for (const seat of table.seats.filter((_, i) => playsHere(now, i))) countGame(seat);
  const game = { key, at: Date.now(), players, best: solo ? bestScore(now) : null };
  noteFinished(game);
  if (solo && isSolved(now) && playsHere(now, 0)) recordTurns(table, view.turns[0]);
  fetchBody(`tables/${table.id}/record`, null, { token: known.token, quiet: true })
    .then((file) => file.text())
    .then((record) => latest() && keepRecord(key, record), console.warn);
  return game;
}
