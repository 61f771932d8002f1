// What a team's table adds: gifts, thanks, and the truck's countdown. Only such a table loads it.

/**
 * @import {GameEvent} from "../../base/types.js"
 * @import {Board} from "../board/board.js"
 * @import {Motion} from "../board/motion.js"
 * @import {Narrator} from "../board/narrator.js"
 * @import {Moment} from "../board/seats.js"
 */

import { reactionArt } from "../../art/reactions.js";
import { el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { speak } from "../../base/voice.js";
import { t, useWords } from "../../base/words.js";
import { Gifts } from "../board/gifts.js";
import { Road, truckNews } from "../board/road.js";
import { playsHere, who } from "../board/seats.js";
import { sound } from "./sound.js";

useWords("team");
useStyles("table/board/team.css");

const rect = (/** @type {Element} */ element) => element.getBoundingClientRect();

/** The shape of a card, as big as fits in the middle of a mat. */
function cardOver(/** @type {DOMRect} */ mat, /** @type {number} */ widest) {
  const width = Math.min(widest, mat.height / 2);
  const [x, y] = [mat.x + (mat.width - width) / 2, mat.y + (mat.height - 1.4 * width) / 2];
  return new DOMRect(x, y, width, 1.4 * width);
}

export class Team {
  road = new Road();
  #board;
  #motion;
  #narrator;

  /** @param {{board: Board, motion: Motion, narrator: Narrator}} table */
  constructor({ board, motion, narrator }) {
    this.#board = board;
    this.#motion = motion;
    this.#narrator = narrator;
    board.targets = new Gifts(board);
    this.show(board.now);
  }

  /** @param {Moment} now */
  show({ table, view }) {
    this.road.show(table.rules.truck, view.truck_left);
  }

  /** Where the truck is, for reading the table out. */
  get news() {
    const left = this.#board.now.view.truck_left;
    return left === null ? "" : truckNews(left);
  }

  /**
   * @param {Extract<GameEvent, {type: "gave"}>} event
   * @param {{from: DOMRect, audible: boolean, cheer: (seat: number) => void}} scene
   */
  async give({ seat, to, card }, { from, audible, cheer }) {
    const [board, motion] = [this.#board, this.#motion];
    const friend = board.seats[to].element;
    const there = () => cardOver(rect(friend), rect(board.hand).width);
    const name = board.now.table.seats[seat].label;
    board.cards.hand = null;
    board.draw();
    board.targets?.show();
    if (!playsHere(board.now, seat)) {
      board.prompt(t("team.forYou", { name: who(board.now, to) }), { urgent: true });
    }
    await motion.fly({ face: board.face(card), from, to: there() }, 450);
    const thanks = t("team.thanks", { name });
    board.prompt(thanks, { seat: to, urgent: true });
    if (audible) {
      sound("gift");
      speak(thanks);
    }
    [seat, to].forEach(cheer);
    const heart = el("span", { class: "thanks" }, reactionArt("heart"));
    const held = motion.hold(there(), board.face(card));
    held.append(heart);
    await motion.play(heart, { scale: [0, 1.3, 1, 1.2, 1] }, 750);
    const flight = { face: board.face(card), from: rect(held), to: rect(board.hand) };
    held.remove();
    await Promise.all([board.turnTo(to, motion), motion.fly(flight, 380)]);
    board.cards.hand = card;
    board.draw();
  }

  /** After a card has gone in the can, the truck comes a step nearer. */
  async drive(/** @type {Moment} */ next, /** @type {boolean} */ audible) {
    const left = next.view.truck_left;
    if (left === null || left === this.#board.now.view.truck_left) return;
    this.show(next);
    this.#narrator.say(truckNews(left));
    if (audible) {
      sound("toot");
      speak(left ? t("team.countdown", { count: left }) : truckNews(left));
    }
    await this.#motion.play(this.road.truck, { rotate: ["0deg", "5deg", "-3deg", "0deg"] }, 500);
  }
}
