// Taps and drags. A drop is a tap on whatever the card was dropped on.

/**
 * @import {Board} from "./board.js"
 * @import {Motion} from "./motion.js"
 * @import {Scenes} from "./scenes.js"
 * @import {Turn} from "./turn.js"
 */

// A small child's tap slides a little.
const SLOP = 12;

/** @param {EventTarget | null} target */
export const controlAt = (target) =>
  (target instanceof Element && target.closest("[data-control]")?.getAttribute("data-control")) ||
  null;

/** @type {(board: Board, turn: Turn, scenes: Scenes, motion: Motion) => void} */
export function listenToPointer(board, turn, scenes, motion) {
  /** @type {{id: number, from: string, x: number, y: number, card?: HTMLElement} | null} */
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

  element.addEventListener("click", (event) => {
    const control = controlAt(event.target);
    if (control && event.timeStamp - dragEnded > 50) turn.tap(control);
  });

  element.addEventListener("pointerdown", (event) => {
    const from = controlAt(event.target);
    // A second finger leaves a drag alone.
    if (drag?.card) return;
    const [id, x, y] = [event.pointerId, event.clientX, event.clientY];
    drag = from && event.button === 0 ? { id, from, x, y } : null;
  });

  element.addEventListener("pointermove", (event) => {
    if (drag?.id !== event.pointerId || !event.buttons) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    const lifted = !drag.card && Math.hypot(x, y) > SLOP && carried(drag.from);
    if (lifted) {
      drag.card = motion.hold(lifted.slot.getBoundingClientRect(), lifted.face);
      drag.card.classList.add("dragged");
      element.dataset.lifted = drag.from;
      element.setPointerCapture(drag.id);
    }
    drag.card?.style.setProperty("translate", `${x}px ${y}px`);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (drag?.id !== event.pointerId) return;
    const { from, card } = drag;
    drag = null;
    if (!card) return;
    dragEnded = event.timeStamp;
    const target = dropTarget(event, card);
    const spot = from === "can" && target?.startsWith("spot") ? target : undefined;
    scenes.drop(card);
    const moved =
      event.type === "pointerup" &&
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
