// Buttons that appear under a finger, and the question before a move that looks like a slip.

import { dialog, el } from "../../base/dom.js";
import { speak } from "../../base/voice.js";
import { sentences } from "../../base/words.js";

/** Longer than the gap in a double tap. */
export const REST_MS = 450;

/**
 * A button that ignores taps meant for whatever was there before it.
 * @param {string} className
 * @param {() => unknown} act
 * @param {import("../../base/dom.js").Child[]} children
 */
export function freshButton(className, act, ...children) {
  const button = el("button", { class: `button ${className}`, "aria-disabled": true }, ...children);
  button.addEventListener("click", () => button.hasAttribute("aria-disabled") || act());
  setTimeout(() => button.removeAttribute("aria-disabled"), REST_MS);
  return button;
}

/**
 * Two choices, shown as pictures for a child who cannot read them. The first is the wise one.
 * @param {string} title
 * @param {(readonly [art: Element, label: string, act: () => void])[]} choices
 */
export function question(title, ...choices) {
  const buttons = choices.map(([art, label, act], index) => {
    const onclick = () => {
      box.close();
      act();
    };
    return el("button", { class: index ? "button" : "button primary", onclick }, art, label);
  });
  const box = dialog(title, el("div", { class: "take-choices" }, buttons));
  buttons[0].focus();
  speak(sentences(title, choices[0][1]));
  return box;
}
