// The bar: menu, round and clock, reactions, pause and the two mutes.

/**
 * @import {TableLink} from "../../backend/link.js"
 * @import {Shell} from "../../base/types.js"
 * @import {Moment} from "./seats.js"
 */

import { icon } from "../../art/icons.js";
import { el, redraw, toast } from "../../base/dom.js";
import { hush, localVoice, speak } from "../../base/voice.js";
import { t, useWords } from "../../base/words.js";
import { prefs, setPrefs } from "../../saved/prefs.js";
import { hasResults, mayManage } from "./seats.js";

useWords("table");

/** @type {(label: string, onclick: () => void, art?: Element) => HTMLButtonElement} */
export const barButton = (label, onclick, art) =>
  el("button", { class: "button round glass", "aria-label": label, title: label, onclick }, art);

/**
 * @param {HTMLElement} button
 * @param {boolean} on
 * @param {string} art
 * @param {boolean} [holding] whether the game waits for it to be pressed again
 */
export function setSwitch(button, on, art, holding = false) {
  button.setAttribute("aria-pressed", String(on));
  button.classList.toggle("primary", holding);
  button.classList.toggle("glass", !holding);
  redraw(button, [art], () => icon(art));
}

export class Bar {
  #status = el("p", { class: "bar-status" });
  #pause = barButton(t("table.pause"), () => this.togglePause());
  #sound = barButton(t("table.sound"), () => setPrefs({ sound: !prefs.sound }));
  #speech = barButton(t("table.speech"), () => {
    setPrefs({ speech: !prefs.speech });
    if (!prefs.speech) hush();
    else if (localVoice()) speak(t("table.speech"));
    else toast(t("table.noVoice"));
  });
  #heardAt = performance.now();
  #passed = 0;
  #link;
  /** For the buttons of what is loaded later. */
  extras = el("div", { class: "bar-extras" });

  /**
   * @param {TableLink} link
   * @param {Shell} shell
   */
  constructor(link, shell) {
    this.#link = link;
    const menu = barButton(t("table.menu"), () => shell.openMenu(), icon("menu"));
    const buttons = [this.extras, this.#pause, this.#speech, this.#sound];
    this.element = el("div", { class: "bar" }, menu, this.#status, buttons);
  }

  togglePause() {
    if (!this.#pause.hidden) this.#link.send({ type: "pace", paused: !this.#link.table.paused });
  }

  /** A message has just come, so the link's `seconds_left` is right as of now. */
  heard() {
    this.#heardAt = performance.now();
    this.#passed = 0;
  }

  /** @param {Moment} now */
  draw(now) {
    // The buttons follow the link, not the animation, so that they answer at once.
    const { table } = this.#link;
    const bots = table.seats.some((seat) => seat.bot) && !hasResults(now);
    const pausable = table.paused || table.rules.minutes || bots;
    this.#pause.hidden = !pausable || !mayManage(this.#link) || now.view.phase === "over";
    // A small phone has no room for six buttons and a clock or a road, and the menu has this one too.
    this.#speech.classList.toggle(
      "spare",
      table.rules.truck
        ? !this.#pause.hidden || table.members.length > 1
        : hasResults(now) && !this.#pause.hidden && table.members.length > 1,
    );
    setSwitch(this.#pause, table.paused, table.paused ? "play" : "pause", table.paused);
    setSwitch(this.#sound, prefs.sound, prefs.sound ? "sound" : "sound-off");
    setSwitch(this.#speech, prefs.speech, prefs.speech ? "speech" : "speech-off");
    const lines = this.#lines(now);
    redraw(this.#status, lines, () => lines.map((line) => el("span", null, line)));
  }

  /** @param {Moment} now */
  #lines({ table, view, you }) {
    if (view.phase === "over") return [];
    const [round, rounds] = [view.rounds + 1, table.rules.together ? 1 : table.rules.max_rounds];
    const seconds = this.#secondsLeft();
    return [
      view.phase !== "deal" &&
        rounds !== 1 &&
        (rounds ? t("table.roundOf", { round, rounds }) : t("common.round", { round })),
      view.time_up
        ? t("table.lastRound")
        : seconds !== null &&
          t("table.clock", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 }),
      !table.seats.some((seat) => seat.member === you) && t("table.watching"),
    ].filter((line) => line !== false);
  }

  #secondsLeft() {
    const { table, view, connected } = this.#link;
    if (view?.seconds_left == null) return null;
    const present = table.members.some(({ id, online }) => online && mayManage({ table, you: id }));
    const running = connected && present && !table.paused && !table.held;
    if (running) this.#passed = (performance.now() - this.#heardAt) / 1000;
    return Math.max(0, Math.ceil(view.seconds_left - this.#passed));
  }
}
