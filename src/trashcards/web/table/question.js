// Buttons that appear under a finger, and the question before a useless take.

import { dialog, el } from "../core/dom.js";
import { speak } from "../core/voice.js";
import { sentences, t, useWords } from "../core/words.js";

useWords("table");

/** Longer than the gap in a double tap. */
export const REST_MS = 450;

/**
 * A button that ignores taps meant for whatever was there before it.
 * @param {string} className
 * @param {() => unknown} act
 * @param {import("../core/dom.js").Child[]} children
 */
export function freshButton(className, act, ...children) {
  const button = el("button", { class: `button ${className}`, "aria-disabled": true }, ...children);
  button.addEventListener("click", () => button.hasAttribute("aria-disabled") || act());
  setTimeout(() => button.removeAttribute("aria-disabled"), REST_MS);
  return button;
}

/**
 * The two choices are shown as their cards, for a child who cannot read them.
 * @param {Element} discard
 * @param {Element} stock
 * @param {(action: string) => void} act
 */
export function questionTake(discard, stock, act) {
  const choose = (/** @type {string} */ action) => () => {
    box.close();
    act(action);
  };
  const draw = freshButton("primary", choose("stock"), stock, t("table.drawInstead"));
  const take = freshButton("", choose("take"), discard, t("table.takeAnyway"));
  const box = dialog(t("table.uselessTake"), el("div", { class: "take-choices" }, draw, take));
  draw.focus();
  speak(sentences(t("table.uselessTake"), t("table.drawInstead")));
  return box;
}
