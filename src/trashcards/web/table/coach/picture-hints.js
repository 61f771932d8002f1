// Teaching without words. Nothing here takes a tap, and nothing waits for it.

/**
 * @import {Board} from "../board/board.js"
 * @import {Guidance} from "../board/guidance.js"
 */

import { icon } from "../../art/icons.js";
import { el } from "../../base/dom.js";
import { speak } from "../../base/voice.js";
import { spotName } from "../../ui/event-text.js";
import { takenSpot } from "../board/guidance.js";
import { transformTo } from "../board/motion.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

/** The least time on each spot, when counting along. */
const COUNT_MS = 600;

const rect = (/** @type {Element} */ element) => element.getBoundingClientRect();

export class PictureHints {
  #layer = el("div", { class: "mime", "aria-hidden": true });
  #remark = el("p");
  #width = 0;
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

  stop() {
    if (this.#layer.firstChild) this.#layer.replaceChildren();
  }

  /**
   * The layout as it will be when it is full, card by card, under the goal in words.
   * A spot whose number is hidden gets a tick, since its card would tell.
   */
  goal(/** @type {string} */ text) {
    const board = this.#board;
    const { seat, layouts } = board.cards;
    this.stop();
    layouts[seat].forEach((_, i) => {
      const card = board.showsNumber(seat, i + 1)
        ? board.face(`${RANKS[i]}${"HSDC"[i % 4]}`)
        : icon("check");
      this.#lay("goal-card", board.slot(seat, i + 1), card).style.setProperty("--nth", `${i}`);
    });
    const flag = el("span", null, text);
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
    else if (pointed?.includes(" ") && hand) {
      const [kind, friend] = pointed.split(" ");
      const spot = kind === "give" && board.seats[+friend].grid.querySelector(".wanted");
      ghost(board.hand, spot || board.artOf(pointed), board.face(hand));
    } else {
      const spots = layouts[seat].map((_, i) => `spot ${i + 1}`);
      const places = hand && !pointed ? [...spots, "can"] : glowing;
      places.forEach((name, i) => {
        this.#lay("look-here", board.artOf(name)).style.setProperty("--nth", `${i}`);
      });
    }
  }

  /**
   * Count along a layout from its first spot, aloud and in light. Anything else shown ends it.
   * @param {number} seat
   * @param {number} last
   * @returns {Promise<boolean>} whether it got to the end
   */
  async countAlong(seat, last) {
    this.stop();
    for (let spot = 1; spot <= last; spot++) {
      const name = spotName(spot);
      const light = this.#lay("counted", this.#board.slot(seat, spot), el("b", null, name));
      const pause = new Promise((done) => setTimeout(done, spot < last ? COUNT_MS : 3 * COUNT_MS));
      await Promise.all([speak(name, { after: spot === 1 }), pause]);
      if (!light.isConnected) return false;
      light.remove();
    }
    return true;
  }

  /** The spot that the card in hand cannot have answers: it waves, and wears a tick until the card has gone. */
  takenSpot() {
    const board = this.#board;
    const spot = takenSpot(board.now);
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

  /** @type {(style: string, over: Element, ...art: import("../../base/dom.js").Child[]) => HTMLElement} */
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
