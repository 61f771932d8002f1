// The keyboard. Its letters work only while focus is on the table, so they never get in the way.

/**
 * @import {Board} from "../board/board.js"
 * @import {Turn} from "./turn.js"
 */

import { controlAt } from "./pointer.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/**
 * A key in Latin letters and digits. On other layouts, and for digits that need Shift, that is
 * whatever lies in its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function meaning({ key, code }) {
  const placed = /^(?:Digit|Key)(.)$/.exec(code)?.[1];
  return (/^[a-z\d]$/i.test(key) ? key : (placed ?? key)).toLowerCase();
}

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @type {(board: Board, from: Element, direction: [number, number]) => HTMLElement | undefined} */
function neighbour(board, from, [dx, dy]) {
  const [x, y] = middle(from);
  const scored = [...board.controls.values()].map((button) => {
    const [toX, toY] = middle(button);
    const ahead = (toX - x) * dx + (toY - y) * dy;
    const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
    return { button, distance: !button.hidden && ahead > 20 ? ahead + 3 * aside : Infinity };
  });
  return scored
    .filter((each) => each.distance < Infinity)
    .sort((a, b) => a.distance - b.distance)[0]?.button;
}

/**
 * @param {HTMLElement} table
 * @param {Board} board
 * @param {Turn} turn
 * @param {Record<string, () => void>} commands what other letters do
 */
export function listenToKeys(table, board, turn, commands) {
  /** @param {string} key */
  function controlOf(key) {
    if (/^\d$/.test(key)) return `spot ${Number(key) || 10}`;
    if (key === "t") return board.now.view.phase === "call" ? "call" : "can";
    return { a: "spot 1", d: "stock" }[key];
  }

  table.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = meaning(event);
    const name = controlOf(key);
    const inert = board.element.hasAttribute("inert");
    const button = inert ? undefined : board.controls.get(name ?? "");
    if (key in ARROWS && !inert) {
      const from = board.controls.get(controlAt(event.target) ?? "");
      const suggested = [...board.controls.values()].find((each) => each.matches(".pointed"));
      const first = suggested ?? board.controls.get("stock");
      (from ? neighbour(board, from, ARROWS[key]) : first)?.focus();
    } else if (event.repeat && key !== "tab") {
      // A key that is held down must not play the whole game.
    } else if (name && button && !button.hidden) {
      button.focus();
      turn.tap(name);
    } else if (Object.hasOwn(commands, key)) commands[key]();
    else return;
    event.preventDefault();
  });
}
