// Everything for a class, in one place that families need never open.

import { el } from "../core/dom.js";
import { setPrefs } from "../core/prefs.js";
import { t, useWords } from "../core/words.js";
import { toggle } from "../screens/forms.js";
import { letIn } from "../screens/lock.js";
import { button } from "../screens/page.js";
import { prefField } from "../screens/pref-fields.js";
import { countingForm } from "./counting-form.js";

useWords("teachers");

/** @param {Node} share the button that shares the settings */
export function classForm(share) {
  /** @param {boolean} lock */
  const set = (lock) => {
    letIn();
    setPrefs({ lock });
  };
  return [
    ...countingForm(),
    toggle(prefField("speech")),
    toggle(prefField("sound")),
    toggle(prefField("pick")),
    toggle({ ...prefField("lock"), hint: t("teachers.lock.hint"), set }),
    el(
      "div",
      { class: "stack actions" },
      share,
      button(t("teachers.print.title"), "print", "#/print"),
      button(t("teachers.counts.title"), "chart", "#/counts"),
    ),
  ];
}
