// Keeping a typed or pasted name to the length that a table takes, and saying so.

import { MAX_NAME } from "../base/constants.js";
import { el, fill } from "../base/dom.js";
import { useStyles } from "../base/load.js";
import { t, useWords } from "../base/words.js";
import { shortName } from "../saved/next-game.js";

useWords("players");
useStyles("ui/forms.css");

/**
 * Cut what is too long for this box. `maxlength` would do it in silence, and count an emoji twice.
 * @param {HTMLInputElement} input
 * @returns {HTMLElement} the note, to put under the box
 */
export function nameLimit(input) {
  const note = el("p", { class: "soft name-limit may-be-empty", role: "status" });
  /** @param {Event} event */
  const check = (event) => {
    const kept = shortName(input.value);
    const cut = kept !== input.value;
    fill(note, cut && t("players.nameTooLong", { count: MAX_NAME }));
    // A phone's keyboard garbles a word that is changed while it is being composed.
    // floors-ignore: without it, the name is cut at once
    if (!cut || (event instanceof InputEvent && event.isComposing)) return;
    input.value = kept;
  };
  // In the capture phase, so that the box's own listeners read the name after the cut.
  input.addEventListener("input", check, { capture: true });
  input.addEventListener("compositionend", check);
  return note;
}
