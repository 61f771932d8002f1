// While a game is being played, the screen stays on.

/** @import {TableLink} from "../backend/link.js" */

/** A game that nobody has moved in for this long has been left, and must not drain the battery. */
const LEFT_MS = 10 * 60_000;

/** @type {(link: TableLink, signal: AbortSignal) => void} */
export function stayAwake(link, signal) {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  let timer = 0;
  const sleep = () => {
    // floors-ignore: there is a lock only where `request` exists
    lock?.then((held) => held?.release());
    lock = undefined;
  };
  const update = () => {
    clearTimeout(timer);
    if (signal.aborted || document.hidden || link.view?.phase === "over") return sleep();
    // floors-ignore: without it, the screen dims as on any page
    lock ??= navigator.wakeLock?.request("screen").catch(sleep);
    timer = setTimeout(sleep, LEFT_MS);
  };
  for (const stop of [link.on("move", update), update]) signal.addEventListener("abort", stop);
  for (const type of ["visibilitychange", "click"])
    document.addEventListener(type, update, { signal });
  update();
}
