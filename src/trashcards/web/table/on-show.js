// The table that is on the screen, for scanning, which outlives it.

/** @typedef {{board: import("./board/board.js").Board, turn: import("./input/turn.js").Turn}} Parts */

/** @type {Parts | null} */
export let onShow = null;

/** @type {(parts: Parts, signal: AbortSignal) => void} */
export function putOnShow(parts, signal) {
  onShow = parts;
  signal.addEventListener("abort", () => {
    if (onShow === parts) onShow = null;
  });
}
