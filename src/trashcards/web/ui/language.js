// The language picker. Each language is shown in its own name.

import { LANGUAGES } from "../base/constants.js";
import { dialog, el } from "../base/dom.js";
import { useStyles } from "../base/load.js";
import { language, t } from "../base/words.js";
import { setPrefs } from "../saved/prefs.js";

useStyles("ui/forms.css");

export function openLanguages() {
  const choices = Object.entries(LANGUAGES).map(([code, name]) => {
    const onclick = () => {
      box.close();
      setPrefs({ language: /** @type {keyof typeof LANGUAGES} */ (code) });
    };
    const attributes = { class: "button big", lang: code, "aria-pressed": code === language };
    return el("button", { ...attributes, onclick }, name);
  });
  const box = dialog(t("common.languages"), el("div", { class: "languages" }, choices));
}
