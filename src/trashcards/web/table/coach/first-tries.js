// Counts a child's first try at each card, for the teacher's page.

import { numberOf, sumOn } from "../../art/cards.js";
import { numberAt } from "../../base/counting.js";
import { prefs } from "../../saved/prefs.js";
import { countFirstTry } from "../../saved/seating.js";
import { openSpots } from "../../ui/event-text.js";
import { isLabelled } from "../board/appearance.js";
import { positionOf } from "../board/seats.js";

export class FirstTries {
  /** A position in which the answer has been seen, though the help may have changed since. */
  #helped = "";
  #board;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** Call whenever the table may have changed. */
  follow() {
    const { now } = this.#board;
    if (now.table.seats[now.view.seat].help !== "find") this.#helped = positionOf(now);
  }

  /** Only when the child had to look: a number, with its spot among several that are open. */
  tried(/** @type {string} */ control) {
    const { now, appearance } = this.#board;
    const { table, view } = now;
    const [seat, layout] = [table.seats[view.seat], view.layouts[view.seat]];
    const open = openSpots(layout, table);
    const looking = seat.help === "find" && view.choice === "number" && open.length > 1;
    const guess = control === "can" || control.startsWith("spot");
    if (!looking || !guess || !view.hand || this.#helped === positionOf(now)) return;
    const spot = numberOf(view.hand);
    const attempt = {
      number: numberAt(spot, prefs.counting),
      printed: isLabelled(appearance.labels, spot, layout.length),
      sum: prefs.faces === "sums" ? sumOn(view.hand, prefs).kind : "",
      found: control === `spot ${spot}`,
    };
    countFirstTry(table.id, seat.id, attempt, positionOf(now));
  }
}
