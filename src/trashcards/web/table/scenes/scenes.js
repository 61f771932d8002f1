// What each event looks and sounds like. At normal pace, one action's scenes take under a second,
// which is how long the server leaves before a bot's next.

/**
 * @import {Card, GameEvent} from "../../base/types.js"
 * @import {Board} from "../board/board.js"
 * @import {Moment} from "../board/seats.js"
 * @import {Motion} from "../board/motion.js"
 */

/**
 * @template {GameEvent["type"]} T
 * @typedef {Extract<GameEvent, {type: T}>} Of
 */

import { el } from "../../base/dom.js";
import { speak } from "../../base/voice.js";
import { t, useWords } from "../../base/words.js";
import { lookOf, spokenCard, spotName } from "../../ui/event-text.js";
import { mayName } from "../board/guidance.js";
import { transformTo } from "../board/motion.js";
import { describe } from "../board/narrator.js";
import { playsHere, who } from "../board/seats.js";
import { sound } from "./sound.js";

useWords("stealing", "table");

const rect = (/** @type {Element} */ element) => element.getBoundingClientRect();

export class Scenes {
  /** @type {HTMLElement | null} A card that was dragged and let go: its flight starts there. */
  #dropped = null;
  /** The cards placed so far in this turn. Each sounds a note higher than the last. */
  #chain = 0;
  #audible = false;
  /** @type {import("./liveliness.js").Liveliness | undefined} once it has loaded */
  onlookers;
  /** @type {import("./team.js").Team | undefined} at a team's table */
  team;
  #board;
  #motion;

  /**
   * @param {Board} board
   * @param {Motion} motion
   */
  constructor(board, motion) {
    this.#board = board;
    this.#motion = motion;
  }

  /**
   * @param {GameEvent} event
   * @param {Moment} next the moment after the action that caused it
   */
  async perform(event, next) {
    const board = this.#board;
    const audible = this.#motion.scale > 0 || ("seat" in event && playsHere(next, event.seat));
    this.#audible = audible && !document.hidden;
    switch (event.type) {
      case "dealt":
        return this.#deal(event);
      case "drew":
        return this.#draw(event, next.view.top);
      case "placed":
        return this.#place(event);
      case "stole":
        return this.#steal(event, next);
      case "gave":
        return this.team?.give(event, {
          from: this.#start(board.hand),
          audible: this.#audible,
          cheer: (seat) => this.#onlookers?.react(seat, "joyful"),
        });
      case "discarded":
        await this.#discard(event);
        return this.team?.drive(next, this.#audible);
      case "called":
        this.#sound("call");
        this.#speak(t("table.call"));
        return this.#shout(event.seat, t("table.call"), 700);
      case "completed":
        return this.#complete(event.seat);
      case "last_turn":
        await board.turnTo(event.seat, this.#motion);
        return this.#explain(describe(next, event), 1100);
      case "reshuffled":
        return this.#reshuffle(event);
      case "revealed":
        return this.#reveal(event);
      case "stalemate":
        return this.#explain(describe(next, event), 2200);
      case "round_ended":
        return this.#motion.wait(500);
      case "time_up":
        return this.#explain(describe(next, event), 900);
    }
  }

  /** @param {HTMLElement} card */
  drop(card) {
    this.#dropped?.remove();
    this.#dropped = card;
  }

  /** A dropped card that made no move slides back to where it came from. */
  async putBack() {
    const card = this.#dropped;
    if (!card) return;
    this.#dropped = null;
    await this.#motion.play(card, { translate: "0 0" }, 200);
    this.#release(card);
  }

  /** @param {HTMLElement} card */
  #release(card) {
    card.remove();
    if (!document.querySelector(".dragged")) this.#board.element.removeAttribute("data-lifted");
  }

  get #onlookers() {
    return this.#audible ? this.onlookers : undefined;
  }

  /** @type {typeof sound} */
  #sound(name, step) {
    if (this.#audible) sound(name, step);
  }

  #speak(/** @type {string} */ text) {
    if (this.#audible) speak(text);
  }

  #start(/** @type {Element} */ slot) {
    const from = rect(this.#dropped ?? slot);
    if (this.#dropped) this.#release(this.#dropped);
    this.#dropped = null;
    return from;
  }

  /** @type {(text: string, ms: number, seat?: number) => Promise<void>} */
  #explain(text, ms, seat) {
    this.#board.prompt(text, { urgent: true, seat });
    this.#speak(text);
    return this.#motion.wait(ms);
  }

  /** @type {(seat: number, text: string, ms: number) => Promise<void>} */
  async #shout(seat, text, ms) {
    const bubble = el("span", { class: "shout" }, text);
    this.#board.seats[seat].element.append(bubble);
    await this.#motion.play(bubble, { scale: [0, 1.15, 1, 1], offset: [0, 0.2, 0.3, 1] }, ms);
    bubble.remove();
  }

  /** @type {(card: Card, from: DOMRect, back?: Element) => Promise<void>} */
  async #pickUp(card, from, back) {
    const board = this.#board;
    const { wild, thief } = lookOf(card, board.now.table);
    const { seat } = board.cards;
    await this.#motion.fly({ face: board.face(card), back, from, to: rect(board.hand) }, 380);
    board.cards.hand = card;
    board.draw();
    if (wild) this.#sound("wild");
    if (wild) this.#onlookers?.react(seat, "starry");
    const [named, chatter] = [mayName(board.now, seat), !playsHere(board.now, seat)];
    if (this.#audible && (named || wild || thief)) {
      speak(spokenCard(card, board.now.table), { chatter, after: !named });
    }
  }

  /** @param {Of<"dealt">} event */
  async #deal({ round, leader, sizes, upcard, stock_size }) {
    const [board, motion] = [this.#board, this.#motion];
    const layouts = sizes.map((size) => Array(size).fill(null));
    board.cards = {
      seat: leader,
      hand: null,
      top: null,
      stock: stock_size,
      finishers: [],
      layouts,
    };
    board.draw();
    board.prompt(round > 1 ? t("table.dealing", { round }) : t("table.firstDeal"));
    this.#sound("shuffle");
    const order = [];
    for (let spot = 1; motion.scale && spot <= 10; spot++) {
      for (let turn = 0; turn < sizes.length; turn++) {
        const seat = (leader + turn) % sizes.length;
        if (spot <= sizes[seat]) order.push(board.slot(seat, spot).children[0]);
      }
    }
    const stock = rect(board.stock);
    const starts = order.map((card) => transformTo(rect(card), stock));
    const apart = Math.min(90, 1100 / order.length);
    const flights = order.map((card, i) => {
      const frames = { transform: [starts[i], "none"], opacity: [0, 1, 1, 1, 1, 1] };
      return motion.play(card, frames, 360, { delay: i * apart, easing: "ease-out" });
    });
    await Promise.all(flights);
    if (upcard) {
      const to = rect(board.top);
      await motion.fly({ face: board.face(upcard), back: board.back(), from: stock, to }, 400);
    }
  }

  /** @type {(event: Of<"drew">, top: Card | null) => Promise<void>} */
  #draw({ card, pile }, top) {
    const board = this.#board;
    const fromStock = pile === "stock";
    const from = this.#start(fromStock ? board.stock : board.top);
    if (fromStock) board.cards.stock--;
    board.cards.top = top;
    board.draw();
    this.#chain = 0;
    this.#sound("flip");
    return this.#pickUp(card, from, fromStock ? board.back() : undefined);
  }

  /** @param {Of<"placed">} event */
  async #place({ seat, spot, card, lifted, swap, unblocked }) {
    const board = this.#board;
    const ms = this.#dropped ? 120 : 300;
    const [from, to] = [this.#start(board.hand), rect(board.slot(seat, spot))];
    board.cards.hand = null;
    board.draw();
    await this.#motion.fly({ face: board.face(card), from, to }, ms);
    board.cards.layouts[seat][spot - 1] = card;
    board.draw();
    this.#sound("place", this.#chain++);
    this.#onlookers?.chain(seat, this.#chain);
    // A child who had to find the spot hears its number now.
    if (playsHere(board.now, seat) && !mayName(board.now, seat)) this.#speak(spotName(spot));
    this.#motion.play(board.slot(seat, spot), { scale: [1, 1.12, 1] }, 300);
    await this.#pickUp(lifted, to, swap || unblocked ? undefined : board.back(spot));
  }

  /** @type {(event: Of<"stole">, next: Moment) => Promise<void>} */
  async #steal(event, next) {
    const { seat, victim, spot, card, thief } = event;
    const [board, motion] = [this.#board, this.#motion];
    const [from, to] = [this.#start(board.hand), rect(board.slot(victim, spot))];
    board.cards.hand = null;
    board.draw();
    board.targets?.show();
    this.#sound("sneak");
    await motion.fly({ face: board.face(thief), from, to }, 600);
    board.cards.layouts[victim][spot - 1] = thief;
    board.draw();
    this.#onlookers?.react(victim, "surprised");
    await motion.fly({ face: board.face(card), from: to, to: rect(board.hand) }, 600);
    board.cards.hand = card;
    board.draw();
    this.#onlookers?.react(seat, "joyful");
    if (!playsHere(next, victim)) return this.#shout(seat, t("stealing.shout"), 600);
    const text = t("stealing.comfort", { name: who(next, victim) });
    return this.#explain(text, 1700, victim);
  }

  /** @param {Of<"discarded">} event */
  async #discard({ seat, card, reason }) {
    const [board, motion] = [this.#board, this.#motion];
    const [from, to] = [this.#start(board.hand), rect(board.top)];
    board.cards.hand = null;
    board.draw();
    const lid = board.can.querySelector(".lid");
    if (lid) motion.play(lid, { rotate: ["0deg", "32deg", "32deg", "0deg"] }, 460);
    this.#onlookers?.discard(seat, card, reason);
    await motion.fly({ face: board.face(card), from, to }, 340);
    board.cards.top = card;
    board.draw();
    this.#sound("gulp");
    motion.play(board.can, { scale: ["1 1", "0.92 1.08", "1.14 0.88", "1 1"] }, 380);
  }

  /** @param {number} seat */
  async #complete(seat) {
    const board = this.#board;
    const seats = this.team ? [...board.seats.keys()] : [seat];
    board.cards.finishers.push(...seats);
    board.draw();
    this.#sound("complete");
    const hop = { translate: ["0 0", "0 -22%", "0 0"] };
    for (const each of seats) {
      this.#onlookers?.complete(each);
      [...board.seats[each].grid.children].forEach((slot, i) => {
        this.#motion.play(slot, hop, 380, { delay: i * 60 });
      });
    }
    if (this.team) return this.#explain(t("table.teamDone"), 1200);
    await this.#explain(describe(board.now, { type: "completed", seat }), 1200);
  }

  /** @param {Of<"reshuffled">} event */
  async #reshuffle(event) {
    const board = this.#board;
    const [from, to] = [rect(board.top), rect(board.stock)];
    this.#sound("shuffle");
    const flights = [0, 1, 2, 3, 4, 5].map((i) =>
      this.#motion.fly({ face: board.back(), from, to }, 380, i * 90),
    );
    await Promise.all([this.#explain(describe(board.now, event), 900), ...flights]);
    board.cards.stock = event.stock_size;
    board.draw();
  }

  /** @param {Of<"revealed">} event */
  async #reveal({ seat, spots, cards, finished }) {
    const [board, motion] = [this.#board, this.#motion];
    const name = who(board.now, seat);
    await board.turnTo(seat, motion);
    await this.#explain(t("table.revealing", { name }), 1500);
    for (const [i, spot] of spots.entries()) {
      const to = rect(board.slot(seat, spot));
      board.cards.layouts[seat][spot - 1] = undefined;
      board.draw();
      this.#sound("flip");
      await motion.fly({ face: board.face(cards[i]), back: board.back(spot), from: to, to }, 380);
      board.cards.layouts[seat][spot - 1] = cards[i];
      board.draw();
    }
    await (finished ? this.#complete(seat) : this.#explain(t("table.noLuck"), 1200));
  }
}
