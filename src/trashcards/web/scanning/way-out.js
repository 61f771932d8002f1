// The grown-up's way out is a slide, which neither a tap nor a held switch can make.

import { icon } from "../art/icons.js";
import { el, redraw } from "../base/dom.js";
import { t, useWords } from "../base/words.js";

useWords("scanning");

/** How far the knob travels, in pixels. */
const TRAVEL = 150;
/** A hand that strays this far from the track is sweeping across the screen. */
const STRAY = 70;

export class WayOut {
  #slider = el("div", { class: "way-out", "--travel": `${TRAVEL}px` });
  /** @type {{id: number, x: number, y: number, far: number} | null} */
  #grip = null;
  #back;

  /** @param {() => void} resume */
  constructor(resume) {
    this.#back = el("button", { type: "button", class: "button way-back", onclick: resume });
  }

  /**
   * @param {"slider" | "back" | null} which
   * @param {Element | null} front only what is in the front dialog can be touched
   */
  show(which, front) {
    const label = t("scanning.slide");
    redraw(this.#slider, label, () => [el("i", null, icon("left")), el("span", null, label)]);
    redraw(this.#back, label, () => [icon("play"), t("scanning.resume")]);
    for (const [name, part] of Object.entries({ slider: this.#slider, back: this.#back })) {
      if (name !== which) part.remove();
      else if (part.parentNode !== front) front?.append(part);
    }
  }

  /** Tell whether a finger has come down on the knob. */
  grab(/** @type {PointerEvent} */ { target, pointerId: id, clientX: x, clientY: y }) {
    if (!(target instanceof Node) || !this.#slider.firstChild?.contains(target)) return false;
    this.#grip = { id, x, y, far: 0 };
    this.#slider.classList.add("gripped");
    return true;
  }

  drag(/** @type {PointerEvent} */ { pointerId, clientX, clientY }) {
    const grip = this.#grip;
    if (grip?.id !== pointerId) return;
    if (Math.abs(clientY - grip.y) > STRAY) return this.#drop();
    const along = (clientX - grip.x) * (document.dir === "rtl" ? -1 : 1);
    grip.far = Math.min(Math.max(along, 0), TRAVEL);
    this.#slider.style.setProperty("--slid", `${grip.far}px`);
  }

  /** What a finger that has lifted did with the knob, if it had it. */
  release(/** @type {PointerEvent} */ { pointerId }) {
    const grip = this.#grip;
    if (grip?.id !== pointerId) return null;
    this.#drop();
    return grip.far >= 0.8 * TRAVEL ? "slid" : grip.far < 0.2 * TRAVEL ? "tapped" : null;
  }

  #drop() {
    this.#grip = null;
    this.#slider.classList.remove("gripped");
    this.#slider.style.removeProperty("--slid");
  }
}
