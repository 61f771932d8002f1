// The grown-ups' lock: a sum that a small child cannot do. It keeps out children, not intruders.

import { typedNumber } from "../base/digits.js";
import { dialog, el, fill } from "../base/dom.js";
import { useStyles } from "../base/load.js";
import { t, useWords } from "../base/words.js";
import { prefs } from "../saved/prefs.js";

useWords("teachers");
useStyles("ui/forms.css");

const HANDOVER_MS = 1000;

/** Whether the grown-up who answered the sum still has the device. */
let answered = false;

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.floor(Math.random() * (high - low + 1));

/** Whoever has just turned the lock on is a grown-up. */
export function letIn() {
  answered = true;
}

/** The first page, a lobby and the table are the child's, but for a dialog or some typing. */
function lockIfHandedBack() {
  const busy = document.querySelector("dialog[open], .text:focus");
  if (!busy && document.querySelector(".home, .game, [data-locks]")) answered = false;
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, lockIfHandedBack, true);
// Not at once, since one dialog may be giving way to another, or to a grown-up's page.
for (const type of ["close", "hashchange"]) {
  addEventListener(type, () => setTimeout(lockIfHandedBack, HANDOVER_MS), true);
}

/**
 * On a locked device, each control inside asks for the sum first, unless it is `data-for-children`.
 * @param {HTMLElement} area
 */
export function lockControls(area) {
  answered = false;
  area.toggleAttribute("data-locks", true);
  /** @param {Event} event */
  const ask = async (event) => {
    const control = event.target instanceof Element && event.target.closest("button, input, label");
    if (!prefs.lock || answered || !(control instanceof HTMLElement)) return;
    if (control.closest("[data-for-children]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!(await askGrownUp())) return;
    // A field gets its focus back from the dialog, but not its caret.
    control.blur();
    control.focus();
    control.click();
  };
  for (const type of ["click", "beforeinput"]) area.addEventListener(type, ask, true);
}

/** @returns {Promise<boolean>} whether the sum was answered */
export function askGrownUp() {
  if (answered) return Promise.resolve(true);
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
