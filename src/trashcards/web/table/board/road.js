// The truck's road: a number line in the bar, with the trash can at 0.

import { trashCan } from "../../art/pictures.js";
import { truck } from "../../art/truck.js";
import { el, redraw } from "../../base/dom.js";
import { numeral, t, useWords } from "../../base/words.js";

useWords("team");

export const truckNews = (/** @type {number} */ count) =>
  count ? t("team.truckAway", { count }) : t("team.truckHere");

export class Road {
  #numbers = el("div", { class: "road-numbers" });
  truck = el("span", { class: "road-truck" }, truck());
  element = el(
    "div",
    { class: "road", role: "img" },
    el("div", { class: "road-strip" }, this.#numbers, trashCan(), this.truck),
  );

  /** @type {(length: number | null, left: number | null) => void} */
  show(length, left) {
    this.element.hidden = length === null || left === null;
    if (length === null || left === null) return;
    redraw(this.#numbers, length, () =>
      Array.from({ length: length + 1 }, (_, step) => el("i", null, numeral(step))),
    );
    [...this.#numbers.children].forEach((mark, step) => {
      mark.className = step === left ? "here" : step > left ? "passed" : "";
    });
    this.element.style.setProperty("--length", `${length}`);
    this.element.style.setProperty("--left", `${left}`);
    this.element.setAttribute("aria-label", truckNews(left));
  }
}
