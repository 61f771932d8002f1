// While a dialog covers the table, the game waits.

import { frontDialog } from "../base/dom.js";

/** @import {TableLink} from "../backend/link.js" */

/** @type {(link: TableLink, signal: AbortSignal) => void} */
export function holdBehindDialogs(link, signal) {
  let held = false;
  const tell = () => {
    const covered = Boolean(frontDialog());
    if (covered === held || !link.connected) return;
    held = covered;
    link.send({ type: "hold", held });
  };
  const dialogs = new MutationObserver(tell);
  dialogs.observe(document.body, { childList: true });
  const stop = link.on("connection", () => {
    // A hold ends with its connection.
    held = false;
    tell();
  });
  signal.addEventListener("abort", () => {
    dialogs.disconnect();
    stop();
    if (held) link.send({ type: "hold", held: false });
  });
  tell();
}
