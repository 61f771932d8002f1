// The end of a game that one round decided: the winners wear crowns.

/** @import {Moment} from "../board/seats.js" */

import { trashCan } from "../../art/pictures.js";
import { crown } from "../../art/prizes.js";
import { el } from "../../base/dom.js";
import { cheering, isCrowded, wins } from "./ladder.js";

/** @type {(now: Moment, tally: import("./ladder.js").Tally) => HTMLElement} */
export function podium(now, tally) {
  const { seats } = now.table;
  const { winners } = now.view;
  const others = [...seats.keys()].filter((seat) => !winners.includes(seat));
  /** @param {number} seat */
  const figure = (seat) =>
    el(
      "div",
      { class: winners.includes(seat) ? "winner" : "runner" },
      winners.includes(seat) && crown(),
      cheering(now, seat),
      el("span", null, el("span", null, seats[seat].label), wins(tally, seat)),
    );
  /** @type {(some: number[], ...more: (Node | false)[]) => Node | false} */
  const row = (some, ...more) =>
    some.length > 0 &&
    el(
      "div",
      { class: some.length > 1 && isCrowded(some.map((seat) => seats[seat])) ? "listed" : null },
      some.map(figure),
      more,
    );
  return el(
    "div",
    { class: "podium", "--winners": winners.length, "--others": others.length },
    row(winners, winners.length === 1 && el("div", { class: "cheer" }, trashCan())),
    row(others),
  );
}
