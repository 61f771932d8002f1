// The questions about how this device shows the game.

import { cardFace } from "../art/cards.js";
import { PACES } from "../core/constants.js";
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
 * @template T
 * @param {readonly T[]} values
 * @param {(value: T) => string} label
 */
const labelled = (values, label) => values.map((value) => ({ value, label: label(value) }));

export const paceOptions = () => labelled(PACES, (pace) => t(`look.paces.${pace}`));

export function teachingForm() {
  const faces = labelled(CHOICES.faces, (value) => t(`look.choices.faces.${value}`)).map(
    (option) => ({
      ...option,
      art: cardFace("7H", { faces: option.value }),
    }),
  );
  return [
    choice(field("faces"), faces, "even"),
    choice(
      field("counting"),
      labelled(CHOICES.counting, (value) => t(`look.choices.counting.${value}`)),
      "even",
    ),
  ];
}

export function openLook() {
  const box = dialog(
    t("common.look"),
    toggle(field("sound")),
    toggle(field("speech")),
    teachingForm(),
    choice(
      field("arrangement"),
      labelled(CHOICES.arrangement, (value) => t(`look.choices.arrangement.${value}`)),
      "even",
    ),
    choice(
      field("theme"),
      labelled(CHOICES.theme, (value) => t(`look.choices.theme.${value}`)),
      "even",
    ),
  );
  box.addEventListener(
    "close",
    onPrefs(() => refresh(box)),
  );
  return box;
}
