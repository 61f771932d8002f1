// The questions about how this device shows the game.

import { cardFace } from "../art/cards.js";
import { dialog } from "../core/dom.js";
import { onPrefs, prefs, setPrefs } from "../core/prefs.js";
import { common } from "../words/common.js";
import { look as words } from "../words/setup.js";
import { choice, optionsOf, refresh, toggle } from "./forms.js";

/** @import {Prefs} from "../core/prefs.js" */

/**
 * @template {keyof Prefs} K
 * @param {K} name
 */
const field = (name) => ({
  label: words[name],
  get: () => prefs[name],
  set: (/** @type {Prefs[K]} */ value) => setPrefs({ [name]: value }),
});

export function teachingForm() {
  const faces = optionsOf(words.facesChoices).map((option) => ({
    ...option,
    art: cardFace("7H", { faces: option.value }),
  }));
  return [
    choice(field("faces"), faces, "even"),
    choice(field("counting"), optionsOf(words.countingChoices), "even"),
  ];
}

export function openLook() {
  const box = dialog(
    common.look,
    toggle(field("sound")),
    toggle(field("speech")),
    teachingForm(),
    choice(field("arrangement"), optionsOf(words.arrangementChoices), "even"),
    choice(field("theme"), optionsOf(words.themeChoices), "even"),
  );
  box.addEventListener(
    "close",
    onPrefs(() => refresh(box)),
  );
  return box;
}
