// Shows guidance on the board: the prompt, the glow, the pointing hand and the keyboard's focus.

/**
 * @import {Board} from "../board/board.js"
 * @import {Guidance} from "../board/guidance.js"
 * @import {Turn} from "../input/turn.js"
 */

import { drawing, INK } from "../../art/drawing.js";
import { t, useWords } from "../../base/words.js";

useWords("table");

const FINGER =
  "M15 25V7a4.5 4.5 0 0 1 9 0V17q7-3 8 3 6-2 7 4 6-1 6 6v6q0 13-14 13H26Q19 49 14 42L5 30q1-7 10 1z";

export class Cues {
  /** Whether the last input was a key. Focus follows the game only then. */
  keyboard = false;
  #finger = drawing(
    "finger",
    "50 52",
    `<path d="${FINGER}M24 17v9M32 20v7M39 24v5" fill="#fff" stroke="${INK}" stroke-width="2.5"/>`,
  );
  #focusedAt = "";
  #board;
  #turn;

  /**
   * @param {Board} board
   * @param {Turn} turn
   */
  constructor(board, turn) {
    this.#board = board;
    this.#turn = turn;
  }

  /** @param {Guidance} guidance */
  show({ glowing, pointed }) {
    const [board, turn] = [this.#board, this.#turn];
    const inviting = turn.open && !turn.automatic;
    const calling = board.now.view.phase === "call" && (turn.open || turn.sending);
    const hadFocus = board.element.contains(document.activeElement);
    board.controls.get("call")?.toggleAttribute("hidden", !calling);
    board.controls.get("hand")?.toggleAttribute("hidden", calling);
    board.hand.classList.toggle("missed", inviting && turn.misses > 0);
    this.#finger.remove();
    board.targets?.show(glowing);
    for (const [name, button] of board.controls) {
      const works = inviting && !turn.rests(name);
      const suggested = works && name === pointed;
      button.setAttribute("aria-disabled", String(!turn.open || turn.rests(name)));
      button.classList.toggle("glowing", works && glowing.includes(name));
      button.classList.toggle("pointed", suggested);
      if (suggested) {
        button.append(this.#finger);
        button.setAttribute("aria-description", t("table.suggested"));
      } else button.removeAttribute("aria-description");
    }
    const focused = document.activeElement;
    const lost = hadFocus && (focused === document.body || focused?.hasAttribute("hidden"));
    const onBoard = hadFocus || focused?.contains(board.element);
    const at = `${board.now.step} ${pointed}`;
    // Someone who takes up the keyboard in mid-move keeps the place that they go to.
    if (inviting && !this.keyboard) this.#focusedAt = at;
    if (inviting && this.keyboard && onBoard && at !== this.#focusedAt) {
      this.#focusedAt = at;
      board.controls.get(pointed ?? glowing[0])?.focus();
    } else if (lost) board.controls.get(calling ? "call" : "hand")?.focus();
  }
}
