// The questions about how this device shows the game.

import { PACES } from "../core/constants.js";
import { dialog } from "../core/dom.js";
import { CHOICES, onPrefs } from "../core/prefs.js";
import { t, useWords } from "../core/words.js";
import { countingForm } from "../teachers/counting-form.js";
import { choice, folded, refresh, toggle } from "./forms.js";
import { openLanguages } from "./language.js";
import { button } from "./page.js";
import { labelled, prefField } from "./pref-fields.js";

useWords("look");

export const paceOptions = () => labelled(PACES, (pace) => t(`look.paces.${pace}`));

export function openLook() {
  const box = dialog(
    t("common.look"),
    toggle(prefField("sound")),
    toggle(prefField("speech")),
    choice(
      prefField("arrangement"),
      labelled(CHOICES.arrangement, (value) => t(`look.choices.arrangement.${value}`)),
      "even",
    ),
    choice(
      prefField("theme"),
      labelled(CHOICES.theme, (value) => t(`look.choices.theme.${value}`)),
      "even",
    ),
    button(t("common.languages"), "globe", openLanguages),
    folded(t("look.counting"), countingForm()),
  );
  box.addEventListener(
    "close",
    onPrefs(() => refresh(box)),
  );
}
