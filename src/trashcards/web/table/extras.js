// All that a deal can do without. It is fetched once the first cards are down.

/**
 * @import {TableLink} from "../backend/link.js"
 * @import {Shell} from "../base/types.js"
 * @import {Board} from "./board/board.js"
 * @import {Narrator} from "./board/narrator.js"
 * @import {Turn} from "./input/turn.js"
 */

import { useStyles } from "../base/load.js";
import { Coach } from "./coach/coach.js";
import { FirstTries } from "./coach/first-tries.js";
import { holdBehindDialogs } from "./hold.js";
import { putOnShow } from "./on-show.js";
import { Results } from "./results/results.js";
import { Liveliness } from "./scenes/liveliness.js";
import { Reactions } from "./scenes/reactions.js";
import { stayAwake } from "./wake-lock.js";

useStyles(
  "table/coach/coach.css",
  "table/scenes/liveliness.css",
  "table/results/results.css",
  "table/results/standings.css",
  "art/prize.css",
);

/**
 * @param {{link: TableLink, shell: Shell, board: Board, turn: Turn, narrator: Narrator,
 *   signal: AbortSignal}} table
 */
export function startExtras({ link, shell, board, turn, narrator, signal }) {
  holdBehindDialogs(link, signal);
  stayAwake(link, signal);
  putOnShow({ board, turn }, signal);
  return {
    coach: new Coach(board, turn, narrator, signal),
    liveliness: new Liveliness(board),
    firstTries: new FirstTries(board),
    reactions: new Reactions(link, narrator, signal),
    results: new Results(link, shell, board, signal),
  };
}
