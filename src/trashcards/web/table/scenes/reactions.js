// A few friendly reactions, in place of chat.

/**
 * @import {TableLink} from "../../backend/link.js"
 * @import {ReactionMessage} from "../../base/types.js"
 * @import {Narrator} from "../board/narrator.js"
 */

import { icon } from "../../art/icons.js";
import { REACTIONS, reactionArt } from "../../art/reactions.js";
import { el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { barButton } from "../board/bar.js";
import { sound } from "./sound.js";

useWords("table");

const SHOWN_MS = 3000;
const MOST_SHOWN = 3;

export class Reactions {
  bubbles = el("div", { class: "reaction-bubbles", "aria-hidden": true });
  #button = barButton(
    t("table.react"),
    () => this.#open(Boolean(this.#tray.hidden)),
    icon("smile"),
  );
  #tray = el("div", { class: "reaction-tray" });
  picker = el("div", { class: "reactions" }, this.#button, this.#tray);
  #link;
  #narrator;

  /**
   * @param {TableLink} link
   * @param {Narrator} narrator
   * @param {AbortSignal} signal
   */
  constructor(link, narrator, signal) {
    this.#link = link;
    this.#narrator = narrator;
    const close = () => {
      this.#open(false);
      this.#button.focus();
    };
    for (const reaction of REACTIONS) {
      const onclick = () => {
        link.send({ type: "react", reaction });
        close();
      };
      const attributes = {
        class: "button quiet",
        "aria-label": t(`table.reactions.${reaction}`),
        onclick,
      };
      this.#tray.append(el("button", attributes, reactionArt(reaction)));
    }
    this.picker.addEventListener("keydown", (event) => event.key === "Escape" && close());
    const leave = (/** @type {Event} */ event) =>
      event.composedPath().includes(this.picker) || this.#open(false);
    addEventListener("pointerdown", leave, { signal });
    addEventListener("keyup", leave, { signal });
    this.#open(false);
    const offer = () => this.picker.toggleAttribute("hidden", link.table.members.length < 2);
    offer();
    for (const stop of [link.on("table", offer), link.on("reaction", (it) => this.#show(it))]) {
      signal.addEventListener("abort", stop);
    }
  }

  /** @param {ReactionMessage} message */
  #show({ member, reaction }) {
    const name = this.#link.table.members.find(({ id }) => id === member)?.label;
    if (!name || !REACTIONS.includes(reaction)) return;
    const bubble = el(
      "p",
      { "data-member": member },
      reactionArt(reaction),
      el("span", null, name),
    );
    // One each, so that a child who keeps tapping cannot bury the table.
    this.bubbles.querySelector(`[data-member="${member}"]`)?.remove();
    this.bubbles.append(bubble);
    if (this.bubbles.childElementCount > MOST_SHOWN) this.bubbles.firstChild?.remove();
    setTimeout(() => bubble.remove(), SHOWN_MS);
    this.#narrator.say(
      t("table.narrator.reaction", { name, reaction: t(`table.reactions.${reaction}`) }),
    );
    sound("flip", 5);
  }

  /** @param {boolean} open */
  #open(open) {
    this.#tray.hidden = !open;
    this.#button.setAttribute("aria-expanded", String(open));
  }
}
