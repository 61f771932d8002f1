// The grown-ups' lock: a sum that a small child cannot do. It keeps out children, not intruders.

import { typedNumber } from "../base/digits.js";
import { dialog, el, fill } from "../base/dom.js";
import { useStyles } from "../base/load.js";
import { t, useWords } from "../base/words.js";

useWords("teachers");
useStyles("ui/forms.css");

/** One answer is enough for the few taps that lead to one thing. */
const OPEN_MS = 30_000;
let openedAt = -Infinity;

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.floor(Math.random() * (high - low + 1));

/** Whoever has just turned the lock on is a grown-up. */
export function letIn() {
  openedAt = performance.now();
}

// The device has been handed back.
addEventListener("hashchange", () => {
  if (location.hash.startsWith("#/t/")) openedAt = -Infinity;
});

/** @returns {Promise<boolean>} whether the sum was answered */
export function askGrownUp() {
  if (performance.now() - openedAt < OPEN_MS) return Promise.resolve(true);
  return new Promise((resolve) => {
    let answer = 0;
    const question = el("span", { class: "caption" });
    const news = el("p", { role: "alert", class: "may-be-empty" });
    const input = el("input", { class: "text", inputmode: "numeric", autocomplete: "off" });
    const pose = () => {
      const [first, second] = [between(13, 19), between(6, 9)];
      answer = first * second;
      fill(question, t("teachers.lock.question", { first, second }));
      input.value = "";
      input.focus();
    };
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (typedNumber(input.value) === answer) {
        letIn();
        resolve(true);
        return box.close();
      }
      pose();
      fill(news, t("teachers.lock.wrong"));
    };
    const box = dialog(
      t("common.grownUps"),
      el(
        "form",
        { class: "stack", onsubmit },
        el("label", { class: "stack" }, question, input),
        news,
        el("button", { class: "button" }, t("teachers.lock.open")),
      ),
    );
    box.addEventListener("close", () => resolve(false));
    pose();
  });
}
