// Everything for a class, in one place that families need never open.

import { el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { everyChild } from "../../saved/children.js";
import { loadSettings, saveSettings } from "../../saved/next-game.js";
import { setPrefs } from "../../saved/prefs.js";
import { toggle } from "../../ui/forms.js";
import { letIn } from "../../ui/lock.js";
import { button } from "../../ui/page.js";
import { prefField } from "../../ui/pref-fields.js";
import { countingForm } from "./counting-form.js";

useWords("teachers");

/** Help that several share, or that was set before anyone had a name, was meant for the class. */
function setPicking(/** @type {boolean} */ pick) {
  const { seats } = loadSettings();
  const helps = seats.filter(({ bot }) => !bot).map(({ help }) => help);
  const nobodyYet = everyChild().length < 2 && everyChild().every(({ name }) => !name);
  const forAll = helps.length > 1 ? new Set(helps).size === 1 : nobodyYet;
  if (pick && forAll) saveSettings({ seats }, true);
  setPrefs({ pick });
}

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
    toggle({ ...prefField("pick"), set: setPicking }),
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
