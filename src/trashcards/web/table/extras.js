// All that a deal can do without. It is fetched once the first cards are down.

/**
 * @import {TableLink} from "../backend/link.js"
 * @import {Shell} from "../base/types.js"
 * @import {Board} from "./board/board.js"
 * @import {Narrator} from "./board/narrator.js"
 * @import {Turn} from "./input/turn.js"
 */

import { loadStyle } from "../base/dom.js";
import { Coach } from "./coach/coach.js";
import { Looks } from "./coach/first-tries.js";
import { Results } from "./results/results.js";
import { Liveliness } from "./scenes/liveliness.js";
import { Reactions } from "./scenes/reactions.js";

const STYLES = [
  "table/coach/coach.css",
  "table/scenes/liveliness.css",
  "table/results/results.css",
  "table/results/standings.css",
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
