// What a thief can take: those cards light up where they lie, each under a button.

/** @import {Board} from "./board.js" */

import { el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { spotName } from "../../ui/event-text.js";
import { question } from "./question.js";
import { playsHere } from "./seats.js";

useWords("stealing");
useStyles("table/board/loot.css");

/** Cards narrower than this are too small to tap, so their whole mat is the button. */
const TAPPABLE = 40;

/** @param {string} action such as `steal 7 from 1` */
function read(action) {
  const [, spot, , victim] = action.split(" ").map(Number);
  return { action, spot, victim };
}

export class Loot {
  #layer = el("div");
  /** @type {Map<string, ReturnType<typeof read>[]>} the steals under each button */
  #under = new Map();
  #drawn = "";
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.element.append(this.#layer);
  }

  /** Call when the board has come to rest. */
  show() {
    const board = this.#board;
    const { now, cards, controls } = board;
    const choosing = cards.hand === now.view.hand && playsHere(now, now.view.seat);
    const steals = choosing
      ? now.view.legal.filter((each) => each.startsWith("steal")).map(read)
      : [];
    const slots = steals.map(({ victim, spot }) => board.slot(victim, spot));
    const drawn = JSON.stringify([steals, slots.map((slot) => slot.getBoundingClientRect())]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    for (const name of this.#under.keys()) controls.delete(name);
    for (const slot of board.element.querySelectorAll(".wanted")) slot.classList.remove("wanted");
    this.#under.clear();
    this.#layer.replaceChildren();
    const origin = this.#layer.getBoundingClientRect();
    steals.forEach((steal, i) => {
      slots[i].classList.add("wanted");
      const small = slots[i].clientWidth < TAPPABLE;
      const group = small ? steals.filter(({ victim }) => victim === steal.victim) : [steal];
      if (group[0] !== steal) return;
      const name = now.table.seats[steal.victim].label;
      const over = small ? board.seats[steal.victim].element : slots[i];
      const { x, y, width, height } = over.getBoundingClientRect();
      const button = el("button", {
        class: `control placed loot ${small ? "whole" : ""}`,
        "data-control": steal.action,
        "aria-label":
          group.length > 1
            ? t("stealing.takeFrom", { name })
            : t("stealing.take", { name, card: spotName(steal.spot) }),
        "--x": `${x - origin.x}px`,
        "--y": `${y - origin.y}px`,
        "--width": `${width}px`,
        "--height": `${height}px`,
        "--card": `${Math.max(TAPPABLE, slots[i].clientWidth)}px`,
      });
      this.#layer.append(button);
      this.#under.set(steal.action, group);
      controls.set(steal.action, button);
    });
  }

  /**
   * If a button covers several cards, show them large and ask which.
   * @param {string} control
   * @param {(action: string) => void} take
   */
  choices(control, take) {
    const group = this.#under.get(control) ?? [];
    if (group.length < 2) return null;
    const { table, view } = this.#board.now;
    const name = table.seats[group[0].victim].label;
    const box = question(
      t("stealing.takeFrom", { name }),
      ...group.map(({ action, spot, victim }) => {
        const art = this.#board.face(view.layouts[victim][spot - 1] ?? "");
        return /** @type {const} */ ([art, spotName(spot), () => take(action)]);
      }),
    );
    box.classList.add("equal-choices");
    return box;
  }
}
