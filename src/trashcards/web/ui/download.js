// Handing a file to the player.

import { dialog, el } from "../base/dom.js";
import { t, useWords } from "../base/words.js";
import { dayOf } from "../saved/model/counts.js";
import { button } from "./page.js";

useWords("game");

/** @type {(content: BlobPart, extension: string, type: string) => Promise<void>} */
export async function download(content, extension, type) {
  const name = `trash-${dayOf(Date.now())}.${extension}`;
  const files = [new File([content], name, { type })];
  // Only iOS has `standalone`. On its home screen, a download often does nothing.
  if (Reflect.get(navigator, "standalone") && navigator.canShare?.({ files })) return share(files);
  const href = URL.createObjectURL(files[0]);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File[]} files */
async function share(files) {
  try {
    await navigator.share({ files });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    if (!(error instanceof DOMException && error.name === "NotAllowedError")) throw error;
    // The share sheet opens only just after a tap, and the record took too long to come.
    const again = () => {
      box.close();
      return share(files);
    };
    const box = dialog(
      t("game.recordReady"),
      button(t("game.saveRecord"), "share", again, "primary"),
    );
  }
}
