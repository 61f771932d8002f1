// Taps and drags. A drop is a tap on whatever the card was dropped on.

/**
 * @import {Board} from "../board/board.js"
 * @import {Motion} from "../board/motion.js"
 * @import {Scenes} from "../scenes/scenes.js"
 * @import {Turn} from "./turn.js"
 * @typedef {{from: string, x: number, y: number, step: number, far?: boolean,
 *   card?: HTMLElement}} Press
 */

import { PALM, pinches, SLIDE, spendTouches } from "../../base/touch.js";

// A card stays put until the finger has gone this far.
const SLOP = 12;

/** @param {EventTarget | null} target */
export const controlAt = (target) =>
  (target instanceof Element && target.closest("[data-control]")?.getAttribute("data-control")) ||
  null;

/** @type {(board: Board, turn: Turn, scenes: Scenes, motion: Motion) => void} */
export function listenToPointer(board, turn, scenes, motion) {
  /** @type {Map<number, Press>} Every finger on a control: one that rests keeps no other waiting. */
  const presses = new Map();
  /** @type {Press | null} */
  let drag = null;
  let dragEnded = -Infinity;
  const { element } = board;

  /** The card that a drag from this control would carry. */
  function carried(/** @type {string} */ from) {
    const { legal, hand, top } = board.now.view;
    if (!turn.open || turn.automatic || turn.rests(from)) return null;
    if (from === "hand" && hand) return { slot: board.hand, face: board.face(hand) };
    if (from === "can" && top && legal.includes("take")) {
      return { slot: board.top, face: board.face(top) };
    }
    return from === "stock" && legal.includes(from)
      ? { slot: board.stock, face: board.back() }
      : null;
  }

  /** The control under the finger, or else the one under the middle of the card. */
  function dropTarget(/** @type {PointerEvent} */ event, /** @type {HTMLElement} */ card) {
    const { x, y, width, height } = card.getBoundingClientRect();
    return (
      controlAt(document.elementFromPoint(event.clientX, event.clientY)) ??
      controlAt(document.elementFromPoint(x + width / 2, y + height / 2))
    );
  }

  /** Stop carrying the card, and leave it where it is. */
  function letGo() {
    if (drag?.card) scenes.drop(drag.card);
    drag = null;
  }

  element.addEventListener("click", (event) => {
    const control = controlAt(event.target);
    // Another finger leaves a drag alone.
    if (!control || drag?.far || event.timeStamp - dragEnded < 50) return;
    letGo();
    presses.clear();
    scenes.putBack();
    turn.tap(control);
  });

  element.addEventListener("pointerdown", (event) => {
    const from = controlAt(event.target);
    if (!from || event.button !== 0 || event.width > 2 * PALM) return;
    presses.set(event.pointerId, {
      from,
      x: event.clientX,
      y: event.clientY,
      step: board.now.step,
    });
  });

  element.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press || !event.buttons) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    const slid = Math.hypot(x, y);
    // A thumb that has only rolled a little gives way to a finger that means it.
    const free = !drag || (drag !== press && !drag.far && slid > SLIDE);
    const lifted =
      free &&
      !pinches(press) &&
      slid > SLOP &&
      press.step === board.now.step &&
      carried(press.from);
    if (lifted) {
      drag?.card?.remove();
      drag = press;
      drag.card = motion.hold(lifted.slot.getBoundingClientRect(), lifted.face);
      drag.card.classList.add("dragged");
      element.dataset.lifted = drag.from;
      element.setPointerCapture(event.pointerId);
    }
    if (drag !== press) return;
    drag.far ||= slid > SLIDE;
    drag.card?.style.setProperty("translate", `${x}px ${y}px`);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (!press?.card || press !== drag) return;
    const { from, card, far } = press;
    const target = dropTarget(event, card);
    letGo();
    // A finger's short slide is a tap, and its click follows.
    if (!far && event.pointerType === "touch") return void scenes.putBack();
    if (event.pointerType === "touch") spendTouches();
    else dragEnded = event.timeStamp;
    const spot = from === "can" && target?.startsWith("spot") ? target : undefined;
    const moved =
      event.type === "pointerup" &&
      !pinches(press) &&
      (from === "hand" ? target && turn.tap(target) : turn.tap(from, spot));
    if (!moved) scenes.putBack();
  }
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
  element.addEventListener(
    "contextmenu",
    (event) => controlAt(event.target) && event.preventDefault(),
  );
}
