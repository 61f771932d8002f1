// Handing a table's record to the player, as a file.

import { fetchBody } from "../core/api.js";
import { dialog, el, toast } from "../core/dom.js";
import { t, useWords } from "../core/words.js";
import { button } from "./page.js";

/** @import {TableLink} from "../core/link.js" */

useWords("game");

/**
 * @param {TableLink} link
 * @param {string} token
 */
export async function downloadRecord(link, token) {
  if (!link.view?.rounds) return toast(t("game.nothingToSave"));
  const record = await fetchBody(`tables/${link.table.id}/record`, null, { token });
  // Swedish dates are written year first, and this one is in local time.
  const name = `trash-${new Date().toLocaleDateString("sv")}.json`;
  const files = [new File([record], name, { type: "application/json" })];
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
