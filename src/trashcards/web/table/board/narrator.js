// The game in words, for screen readers.

/**
 * @import {Card, GameEvent} from "../../base/types.js"
 * @import {Moment} from "./seats.js"
 */

import { el } from "../../base/dom.js";
import { sentences, t, useWords } from "../../base/words.js";
import {
  canLabel,
  describeEvent,
  handLabel,
  isThief,
  lookOf,
  spotName,
  stockLabel,
} from "../../ui/event-text.js";
import { isAway, who } from "./seats.js";

useWords("stealing", "table");

const LINES_KEPT = 30;

/** @type {(now: Moment, seat: number, layout: (Card | null)[]) => string} */
export function describeSeat(now, seat, layout) {
  const { label } = now.table.seats[seat];
  /** @type {(test: (card: Card | null) => unknown) => string[]} */
  const spots = (test) => layout.flatMap((card, i) => (test(card) ? [spotName(i + 1)] : []));
  const down = spots((card) => !card);
  const wild = spots((card) => card && lookOf(card, now.table).wild);
  const blocked = spots((card) => isThief(card, now.table));
  const up = layout.length - down.length - blocked.length;
  const name = isAway(now, seat) ? t("table.away", { name: label }) : label;
  return sentences(
    t("table.narrator.faceUp", { name, up, size: layout.length }),
    down.length && t("table.narrator.faceDown", { spots: down, count: down.length }),
    blocked.length && t("stealing.blockedSpots", { spots: blocked }),
    wild.length && t("table.narrator.wilds", { spots: wild, count: wild.length }),
  );
}

/** @type {(now: Moment, event: GameEvent) => string} */
export const describe = (now, event) =>
  describeEvent(event, (seat) => who(now, seat), now.table, now.table.seats.length);

export class Narrator {
  element = el("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
  #lastMove = "";
  #paused = false;

  /** @param {string} text */
  say(text) {
    this.element.append(el("p", null, text));
    if (this.element.childElementCount > LINES_KEPT) this.element.firstChild?.remove();
  }

  /**
   * @param {Moment} now
   * @param {GameEvent} event
   */
  tell(now, event) {
    const text = describe(now, event);
    // A move, to a player, is the whole turn so far.
    const fresh = event.type === "drew" || event.type === "dealt";
    this.#lastMove = fresh ? text : sentences(this.#lastMove, text);
    // The results say who won.
    if (event.type !== "game_ended") this.say(text);
  }

  /** Say when a pause begins and ends. */
  notePause(/** @type {boolean} */ paused) {
    if (paused !== this.#paused) this.say(paused ? t("table.prompts.paused") : t("table.resumed"));
    this.#paused = paused;
  }

  /** The game has moved on unseen, as it does while a phone sleeps. */
  forget() {
    this.#lastMove = "";
  }

  repeat() {
    this.say(this.#lastMove || t("table.narrator.noMove"));
  }

  /**
   * @param {Moment} now
   * @param {string} prompt
   */
  readTable(now, prompt) {
    const { hand, top, stock_size, layouts, seat } = now.view;
    const seats = layouts.map((_, i) => (seat + i) % layouts.length);
    const piles = t("table.narrator.piles", {
      hand: handLabel(hand, now.table),
      can: canLabel(top, now.table),
      stock: stockLabel(stock_size),
    });
    const mats = seats.map((each) => describeSeat(now, each, layouts[each]));
    this.say(sentences(prompt, piles, ...mats));
  }
}
