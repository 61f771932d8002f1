// The games that ended on this device. The format is promised: docs/client.md describes it.

import { fields, load, save } from "./storage.js";

/**
 * @typedef {object} Finished
 * @property {string} key the table's id and the game's number there
 * @property {number} at when it ended, in milliseconds
 * @property {{id: number, name: string, picture: string, won: boolean, stars: number}[]} players
 *   `stars` is how many a child here had after it, and otherwise 0
 * @property {number | null} best in solitaire, the best score before it
 */

const GAMES_KEPT = 200;
/** Records are long, and must leave room in storage for the keys to unfinished games. */
const RECORDS_KEPT = { count: 20, characters: 400_000 };

/** @param {{id: string, game: number}} table */
export const gameKey = ({ id, game }) => `${id}.${game}`;

/** @param {string} key */
export const tableOf = (key) => key.split(".")[0];

/** @returns {Finished[]} the latest first */
export const finishedGames = () =>
  Object.entries(load("finished"))
    .map(([key, stored]) => {
      const { at, players, best } = fields(stored);
      return {
        key,
        at: Number(at) || 0,
        best: Number(best) || null,
        players: (Array.isArray(players) ? players : []).map(fields).map((player) => ({
          id: Number(player.id),
          name: `${player.name}`,
          picture: `${player.picture}`,
          won: player.won === true,
          stars: Number(player.stars) || 0,
        })),
      };
    })
    .sort((a, b) => b.at - a.at);

/** @type {(games: Finished[], records?: Record<string, unknown>) => void} */
function keep(games, records = load("records")) {
  const kept = games.slice(0, GAMES_KEPT);
  save("finished", Object.fromEntries(kept.map(({ key, ...game }) => [key, game])));
  let room = RECORDS_KEPT.characters;
  const fitting = kept.slice(0, RECORDS_KEPT.count).filter(({ key }) => {
    const record = records[key];
    if (typeof record !== "string" || record.length > room) return false;
    room -= record.length;
    return true;
  });
  save("records", Object.fromEntries(fitting.map(({ key }) => [key, records[key]])));
}

/** @param {Finished} game */
export const noteFinished = (game) => keep([game, ...finishedGames()]);

/** It is dropped if its game has been left or forgotten meanwhile. */
export const keepRecord = (/** @type {string} */ key, /** @type {string} */ record) =>
  keep(finishedGames(), { ...load("records"), [key]: record });

/** @returns {Record<string, unknown>} each record's text, by its game's key */
export const keptRecords = () => load("records");

/** @param {string} table */
export const dropFinished = (table) =>
  keep(finishedGames().filter(({ key }) => tableOf(key) !== table));
