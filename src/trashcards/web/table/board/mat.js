// One player's mat: their picture, name and layout.

/**
 * @import {Moment} from "./seats.js"
 * @import {Place} from "./geometry.js"
 */

import { icon } from "../../art/icons.js";
import { picture } from "../../art/pictures.js";
import { el, redraw } from "../../base/dom.js";
import { facts, t, useWords } from "../../base/words.js";
import { openSpots } from "../../ui/event-text.js";
import { trim } from "./geometry.js";
import { bestScore, isAway, isSolitaire, portrait } from "./seats.js";

useWords("table");

/**
 * @param {HTMLElement} element
 * @param {Place} place
 * @param {Record<string, number>} [lengths] further CSS variables, in pixels
 */
export function position(element, place, lengths = trim(place.card)) {
  for (const [name, value] of Object.entries({ ...place, ...lengths })) {
    element.style.setProperty(`--${name}`, `${Math.round(value)}px`);
  }
}

/** @type {(turns: number, best: number | null) => string} */
export const scoreLine = (turns, best) =>
  facts(t("table.turns", { count: turns }), best && t("table.bestTurns", { best }));

export class SeatMat {
  head = el("div", { class: "mat-head" });
  grid = el("div", { class: "layout" });
  element = el("div", { class: "mat placed", role: "img" }, this.head, this.grid);

  /** The holders of a layout of this size. */
  slots(/** @type {number} */ size) {
    redraw(this.grid, [size], () =>
      Array.from({ length: size }, () => el("div", { class: "slot" })),
    );
    return [...this.grid.children];
  }

  /**
   * @param {Moment} now
   * @param {number} seat
   * @param {(string | null)[]} layout
   * @param {boolean} finished
   */
  label(now, seat, layout, finished) {
    const { label, bot, member, picture: slug } = now.table.seats[seat];
    const [away, standIn] = [isAway(now, seat), Boolean(bot) && member !== null];
    const solo = isSolitaire(now);
    const score = solo && scoreLine(now.view.turns[0], bestScore(now));
    const filled = layout.length - openSpots(layout, now.table).length;
    const badge = away ? icon("moon") : finished ? icon("check") : standIn && picture("robot");
    redraw(this.head, [label, slug, away, standIn, finished, score, filled, layout.length], () => [
      el("span", { class: "mat-face" }, portrait(now, seat), badge && el("i", null, badge)),
      el("span", { class: "mat-name" }, away ? t("table.away", { name: label }) : label),
      el(
        "span",
        { class: "mat-score" },
        score || (filled < layout.length && t("table.filled", { up: filled, size: layout.length })),
      ),
    ]);
    this.element.classList.toggle("away", away);
    this.element.classList.toggle("finished", finished);
  }
}
