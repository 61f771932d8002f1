// The questions about how this device shows the game.

import { cardFace } from "../art/cards.js";
import { dialog } from "../core/dom.js";
import { CHOICES, onPrefs, prefs, setPrefs } from "../core/prefs.js";
import { t, useWords } from "../core/words.js";
import { choice, refresh, toggle } from "./forms.js";

/** @import {Prefs} from "../core/prefs.js" */

useWords("look");

/**
 * @template {keyof Prefs} K
 * @param {K} name
 */
const field = (name) => ({
  label: t(`look.questions.${name}`),
  get: () => prefs[name],
  set: (/** @type {Prefs[K]} */ value) => setPrefs({ [name]: value }),
});

/**
 * @template {"faces" | "counting" | "arrangement" | "theme"} K
 * @param {K} name
 */
const choicesOf = (name) =>
  CHOICES[name].map((value) => ({
    value: /** @type {Prefs[K]} */ (value),
    label: t(`look.choices.${name}.${value}`),
  }));

export const paceOptions = () =>
  /** @type {const} */ (["slow", "normal", "fast", "instant"]).map((value) => ({
    value,
    label: t(`look.paces.${value}`),
  }));

export function teachingForm() {
  const faces = choicesOf("faces").map((option) => ({
    ...option,
    art: cardFace("7H", { faces: option.value }),
  }));
  return [
    choice(field("faces"), faces, "even"),
    choice(field("counting"), choicesOf("counting"), "even"),
  ];
}

export function openLook() {
  const box = dialog(
    t("common.look"),
    toggle(field("sound")),
    toggle(field("speech")),
    teachingForm(),
    choice(field("arrangement"), choicesOf("arrangement"), "even"),
    choice(field("theme"), choicesOf("theme"), "even"),
  );
  box.addEventListener(
    "close",
    onPrefs(() => refresh(box)),
  );
  return box;
}
