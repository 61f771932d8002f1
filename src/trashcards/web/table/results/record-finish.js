// What the end of a game leaves on this device: stars, counts, a best score and a record.

/** @import {Moment} from "../board/seats.js" */

import { fetchBody } from "../../backend/api.js";
import {
  addRecord,
  gameKey,
  needsNoting,
  noteEnding,
  scoreKey,
} from "../../saved/model/finished.js";
import { countsAt, noteSeats } from "../../saved/seating.js";
import { change, saved } from "../../saved/storage.js";
import { knownTable } from "../../saved/table-keys.js";
import { isSolitaire, seatsHere } from "../board/seats.js";

/** A star waits no longer than this for its game's record, which then follows by itself. */
const RECORD_WAIT_MS = 700;

/** @type {Map<string, Promise<void>>} */
const noting = new Map();

/** A solitaire that the clock cut short has no score to compare. */
export const isSolved = (/** @type {Moment} */ { view, table }) =>
  view.sizes[0] < table.rules.final_size || view.rounds === table.rules.max_rounds;

const gameAt = (/** @type {Moment} */ now) => ({
  table: now.table.id,
  game: now.table.game,
  seats: seatsHere(now).map((place) => now.table.seats[place].id),
});

/** Whether a game is over, and what it earned has yet to be stored. */
export const awaitsNoting = (/** @type {Moment} */ now) =>
  now.view.phase === "over" && now.view.rounds > 0 && needsNoting(saved, gameAt(now));

/** @type {(now: Moment, latest: () => boolean) => Promise<void>} */
async function note(now, latest) {
  const { table, view } = now;
  const [key, at, solo] = [gameKey(table), Date.now(), isSolitaire(now)];
  const ending = {
    ...gameAt(now),
    at,
    robots: table.seats.filter(({ bot }) => bot).map(({ id }) => id),
    players: table.seats.map(({ label, picture }, place) => ({
      name: label,
      picture,
      won: !solo && view.winners.includes(place),
      ...(table.rules.together && { team: true }),
    })),
    score: solo
      ? {
          key: scoreKey(table.changed_rules, table.seats[0].ahead),
          turns: isSolved(now) ? view.turns[0] : 0,
        }
      : null,
  };
  const request = { ...knownTable(table.id), quiet: true };
  const coming = fetchBody(`tables/${table.id}/record`, null, request)
    .then((file) => file.text())
    .then((record) => (latest() ? record : ""), console.warn);
  const late = new Promise((resolve) => setTimeout(resolve, RECORD_WAIT_MS));
  const record = await Promise.race([coming, late]);
  const counts = countsAt(table.id, at);
  await change(
    (rows) => {
      noteEnding(rows, ending);
      if (record) addRecord(rows, key, record);
    },
    { needs: (rows) => ["finished", ...counts(rows)], shown: "once tried" },
  );
  if (record) return;
  coming.then((text) => {
    if (text) change((rows) => addRecord(rows, key, text), { needs: () => ["finished"] });
  });
}

/**
 * Store what a finished game has earned, once however often it is seen.
 * @param {Moment} now
 * @param {() => boolean} latest whether it is still the table's latest game
 */
export function recordFinish(now, latest) {
  const key = gameKey(now.table);
  noteSeats(now);
  if (!noting.has(key) && awaitsNoting(now)) {
    noting.set(
      key,
      note(now, latest).finally(() => noting.delete(key)),
    );
  }
  return noting.get(key);
}
