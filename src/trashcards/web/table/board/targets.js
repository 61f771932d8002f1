// Buttons over other players' cards, for the moves that point at someone: stealing and giving.

/**
 * @import {Board} from "./board.js"
 * @typedef {object} Target
 * @property {string} action
 * @property {string} label
 * @property {Element} over a mat, or one of its slots
 * @property {Element[]} lit the slots that light up with it
 * @property {() => Node} [art] what the button holds
 */

import { el, redraw } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { playsHere } from "./seats.js";

useStyles("table/board/targets.css");

/** Cards narrower than this are too small to tap. */
export const TAPPABLE = 40;

export class Targets {
  #layer = el("div");
  /** @type {Map<string, HTMLElement>} by action. They are kept, so that the focus is. */
  #buttons = new Map();
  /** @type {string[]} */
  #glowing = [];
  #style;

  /** @param {Board} board @param {string} style */
  constructor(board, style) {
    this.board = board;
    this.#style = style;
    board.element.append(this.#layer);
  }

  /**
   * The targets for the card that someone here holds.
   * @param {string[]} _glowing
   * @returns {Target[]}
   */
  list(_glowing) {
    return [];
  }

  /**
   * The question to ask, if a button stands for several moves.
   * @param {string} _control
   * @param {(action: string) => void} _take
   * @returns {HTMLDialogElement | null}
   */
  choices(_control, _take) {
    return null;
  }

  /** Call when the board has come to rest. */
  show(glowing = this.#glowing) {
    this.#glowing = glowing;
    const { now, cards, controls, element } = this.board;
    const holding = cards.hand && cards.hand === now.view.hand && playsHere(now, now.view.seat);
    const targets = holding ? this.list(glowing) : [];
    const lit = targets.flatMap((target) => target.lit);
    for (const slot of [...element.querySelectorAll(".wanted"), ...lit]) {
      slot.classList.toggle("wanted", lit.includes(slot));
    }
    for (const [action, button] of this.#buttons) {
      if (targets.some((target) => target.action === action)) continue;
      button.remove();
      controls.delete(action);
      this.#buttons.delete(action);
    }
    for (const target of targets) this.#lay(target);
  }

  /** @param {Target} target */
  #lay({ action, label, over, lit, art }) {
    const button =
      this.#buttons.get(action) ??
      this.#layer.appendChild(
        el(
          "button",
          { class: `control placed target ${this.#style}`, "data-control": action },
          el("span"),
        ),
      );
    this.#buttons.set(action, button);
    this.board.controls.set(action, button);
    button.setAttribute("aria-label", label);
    button.classList.toggle("whole", over.matches(".mat"));
    redraw(button.children[0], [Boolean(art), this.board.cards.hand], () => art?.());
    const origin = this.#layer.getBoundingClientRect();
    const { x, y, width, height } = over.getBoundingClientRect();
    const card = Math.max(TAPPABLE, (over.querySelector(".slot") ?? over).clientWidth);
    // The finger points at the spot that is meant, and not at the mat's last one.
    const spot = (lit[0] ?? over).getBoundingClientRect();
    const finger = { in: x + width - spot.right, up: y + height - spot.bottom };
    const box = { x: x - origin.x, y: y - origin.y, width, height, card, ...finger };
    for (const [name, value] of Object.entries(box)) {
      button.style.setProperty(`--${name}`, `${value}px`);
    }
  }
}
