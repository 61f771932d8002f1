// The questions about how this device shows the game.

import { PACES } from "../../base/constants.js";
import { dialog } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { CHOICES, onPrefs } from "../../saved/prefs.js";
import { choice, folded, refresh, toggle } from "../../ui/forms.js";
import { openLanguages } from "../../ui/language.js";
import { button } from "../../ui/page.js";
import { labelled, prefField } from "../../ui/pref-fields.js";
import { countingForm } from "./counting-form.js";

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
