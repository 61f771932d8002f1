// Teaching without words. Nothing here takes a tap, and nothing waits for it.

/**
 * @import {Board} from "./board.js"
 * @import {Guidance} from "./guidance.js"
 */

import { numberOf } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { el } from "../core/dom.js";
import { transformTo } from "./motion.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

const rect = (/** @type {Element} */ element) => element.getBoundingClientRect();

export class Mime {
  #layer = el("div", { class: "mime", "aria-hidden": true });
  #remark = el("p");
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.element.append(this.#layer);
    // The pictures are placed in pixels.
    new ResizeObserver(() => this.#width === board.element.offsetWidth || this.stop()).observe(
      board.element,
    );
  }

  #width = 0;

  stop() {
    if (this.#layer.firstChild) this.#layer.replaceChildren();
  }

  /** The layout as it will be when it is full, card by card, under the goal in words. */
  goal(/** @type {string} */ text) {
    const board = this.#board;
    const { seat, layouts } = board.cards;
    this.stop();
    layouts[seat].forEach((_, i) => {
      const card = board.face(`${RANKS[i]}${"HSDC"[i % 4]}`);
      this.#lay("goal-card", board.slot(seat, i + 1), card).style.setProperty("--nth", `${i}`);
    });
    const flag = el("span", null, icon("check"), text);
    const banner = this.#lay("goal", board.seats[seat].head, flag);
    // It ends by the clock, since with reduced motion no animation ends.
    setTimeout(() => banner.isConnected && this.stop(), 5500);
  }

  /**
   * A ghost of the card makes the move. With no move to give away, the places to look take turns.
   * @param {Guidance} guidance
   */
  move({ pointed, glowing }) {
    const board = this.#board;
    const { hand, top, seat, layouts } = board.cards;
    this.stop();
    this.#remark.remove();
    if (pointed) this.takenSpot();
    const ghost = (
      /** @type {Element} */ from,
      /** @type {Element} */ to,
      /** @type {Node} */ art,
    ) => this.#lay("ghost", to, art).style.setProperty("--from", transformTo(rect(to), rect(from)));
    if (pointed === "stock") ghost(board.stock, board.hand, board.back());
    else if (pointed === "can" && hand) ghost(board.hand, board.top, board.face(hand));
    else if (pointed === "can" && top) ghost(board.top, board.hand, board.face(top));
    else if (pointed?.startsWith("spot") && hand) {
      ghost(board.hand, board.artOf(pointed), board.face(hand));
    } else {
      const spots = layouts[seat].map((_, i) => `spot ${i + 1}`);
      const places = hand && !pointed ? [...spots, "can"] : glowing;
      places.forEach((name, i) => {
        this.#lay("look-here", board.artOf(name)).style.setProperty("--nth", `${i}`);
      });
    }
  }

  /** The spot that the card in hand belongs on, if another card has it. */
  taken() {
    const { hand, why_discard } = this.#board.now.view;
    return hand && (why_discard === "filled" || why_discard === "locked") ? numberOf(hand) : 0;
  }

  /** That spot answers: it waves, and wears a tick until the card has gone. */
  takenSpot() {
    const board = this.#board;
    const spot = this.taken();
    if (!spot || this.#layer.querySelector(".taken")) return;
    const { seat, layouts } = board.cards;
    const card = layouts[seat][spot - 1];
    this.#lay("taken", board.slot(seat, spot), card && board.face(card), icon("check"));
  }

  /**
   * Answer a tap on cards that are not in play.
   * @param {number} seat
   * @param {string} text
   * @param {boolean} redirect whether to show the cards that are
   */
  notThese(seat, text, redirect) {
    const board = this.#board;
    const remark = el("p", { class: "remark", "aria-hidden": true }, text);
    this.#remark.remove();
    this.#remark = remark;
    board.seats[seat].element.append(remark);
    setTimeout(() => remark.remove(), 2200);
    if (redirect) this.#lay("look-here", board.seats[board.cards.seat].element);
  }

  /** @type {(style: string, over: Element, ...art: import("../core/dom.js").Child[]) => HTMLElement} */
  #lay(style, over, ...art) {
    const [{ x, y, width, height }, origin] = [rect(over), rect(this.#layer)];
    const box = { x: x - origin.x, y: y - origin.y, width, height };
    const part = el("div", { class: `placed ${style}` }, ...art);
    for (const [name, value] of Object.entries(box))
      part.style.setProperty(`--${name}`, `${value}px`);
    this.#width = this.#board.element.offsetWidth;
    this.#layer.append(part);
    return part;
  }
}
