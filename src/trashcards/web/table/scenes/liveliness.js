// Faces that react and answer a poke, a can that gulps, and a chain counted as it grows.
// None of it takes a tap, and nothing waits for it.

/**
 * @import {Mood} from "../../art/moods.js"
 * @import {Card} from "../../base/types.js"
 * @import {Board} from "../board/board.js"
 */

import { numberOf } from "../../art/cards.js";
import { express } from "../../art/moods.js";
import { star } from "../../art/prizes.js";
import { el, fill } from "../../base/dom.js";
import { speak } from "../../base/voice.js";
import { t, useWords } from "../../base/words.js";
import { openSpots } from "../../ui/event-text.js";
import { sound } from "./sound.js";

useWords("coach");

const MOOD_MS = 1500;
/** Chains of this many cards are cheered. */
const LONG_CHAINS = [4, 7, 10];
const POKED = /** @type {const} */ (["joyful", "surprised", "starry"]);

export class Liveliness {
  #counter = el("p", { class: "chain", "aria-hidden": true, hidden: true });
  /** @type {WeakMap<Element, number>} */
  #timers = new WeakMap();
  #pokes = 0;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    // On the stock, where there is nothing to count.
    board.controls.get("stock")?.append(this.#counter);
    board.element.addEventListener("click", ({ target }) => {
      const head = target instanceof Element && target.closest(".mat-head");
      if (head) this.#poke(board.seats.findIndex((mat) => mat.head === head));
    });
  }

  /** @type {(seat: number, mood: Mood) => void} */
  react(seat, mood) {
    const face = this.#board.seats[seat].head.querySelector(".mat-face > .picture");
    if (!face) return;
    express(face, mood);
    this.#after(face, MOOD_MS, () => express(face));
  }

  /** @type {(seat: number, count: number) => void} */
  chain(seat, count) {
    if (count < 2) return;
    fill(this.#counter, el("span", null, t("coach.chain", { count })));
    this.#counter.hidden = false;
    this.#counter.classList.toggle("long", count >= LONG_CHAINS[0]);
    this.#after(this.#counter, 20_000, () => this.#endChain());
    if (!LONG_CHAINS.includes(count)) return;
    sound("fanfare", LONG_CHAINS.indexOf(count));
    for (const each of this.#board.seats.keys()) {
      this.react(each, each === seat ? "joyful" : "surprised");
    }
    const stars = Array.from({ length: 2 * count }, (_, i) =>
      el("i", { "--turn": `${(i * 180) / count}deg` }, star()),
    );
    const burst = el("div", { class: "burst" }, stars);
    this.#board.seats[seat].element.append(burst);
    setTimeout(() => burst.remove(), 1100);
  }

  /** @type {(seat: number, card: Card, reason: string) => void} */
  discard(seat, card, reason) {
    const { can } = this.#board;
    can.classList.add("gulping");
    this.#after(can, 700, () => can.classList.remove("gulping"));
    this.#after(this.#counter, 700, () => this.#endChain());
    const open = this.#openSpots(seat);
    const nextDoor =
      open.length === 1 && numberOf(card) && Math.abs(numberOf(card) - open[0]) === 1;
    if (nextDoor && reason !== "complete") this.react(seat, "wistful");
  }

  /** @param {number} seat */
  complete(seat) {
    this.#endChain();
    for (const each of this.#board.seats.keys()) {
      if (each === seat) this.react(each, "joyful");
      else if (this.#openSpots(each).length === 1) this.react(each, "wistful");
    }
  }

  #endChain() {
    this.#counter.hidden = true;
  }

  /** @param {number} seat */
  #poke(seat) {
    const { bot, member, label: name } = this.#board.now.table.seats[seat];
    const turn = /** @type {0 | 1 | 2} */ (this.#pokes++ % POKED.length);
    this.react(seat, POKED[turn]);
    sound("giggle", seat + turn);
    const friend = bot && member === null;
    const lines = [t("coach.hello", { name }), t("coach.tickles"), t("coach.luck")];
    speak(friend ? lines[turn] : name, { chatter: true });
  }

  /** @param {number} seat */
  #openSpots(seat) {
    const { cards, now } = this.#board;
    return openSpots(cards.layouts[seat], now.table);
  }

  /** Each element has one timer, so a later change is not undone by an earlier one's end. */
  #after(/** @type {Element} */ element, /** @type {number} */ ms, /** @type {() => void} */ end) {
    clearTimeout(this.#timers.get(element));
    this.#timers.set(element, setTimeout(end, ms));
  }
}
