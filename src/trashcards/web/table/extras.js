// All that a deal can do without. It is fetched once the first cards are down.

/**
 * @import {TableLink} from "../core/link.js"
 * @import {Shell} from "../core/types.js"
 * @import {Board} from "./board.js"
 * @import {Narrator} from "./narrator.js"
 * @import {Turn} from "./turn.js"
 */

import { loadStyle } from "../core/dom.js";
import { Coach } from "./coach.js";
import { Liveliness } from "./liveliness.js";
import { Looks } from "./looks.js";
import { Reactions } from "./reactions.js";
import { Results } from "./results.js";

const STYLES = [
  "table/coach.css",
  "table/liveliness.css",
  "table/results.css",
  "table/standings.css",
  "art/prize.css",
];

export const styles = () => Promise.all(STYLES.map(loadStyle));

/**
 * @param {{link: TableLink, shell: Shell, board: Board, turn: Turn, narrator: Narrator,
 *   signal: AbortSignal}} table
 */
export const extrasFor = ({ link, shell, board, turn, narrator, signal }) => ({
  coach: new Coach(link, board, turn, narrator, signal),
  liveliness: new Liveliness(board),
  looks: new Looks(board),
  reactions: new Reactions(link, narrator, signal),
  results: new Results(link, shell, board),
});
