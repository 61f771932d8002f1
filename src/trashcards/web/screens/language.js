// The language picker. Each language is shown in its own name.

import { LANGUAGES } from "../core/constants.js";
import { dialog, el } from "../core/dom.js";
import { setPrefs } from "../core/prefs.js";
import { language, t } from "../core/words.js";

export function openLanguages() {
  const choices = Object.entries(LANGUAGES).map(([code, name]) => {
    const onclick = () => {
      box.close();
      setPrefs({ language: /** @type {typeof language} */ (code) });
    };
    const attributes = { class: "button big", lang: code, "aria-pressed": code === language };
    return el("button", { ...attributes, onclick }, name);
  });
  const box = dialog(t("common.languages"), el("div", { class: "languages" }, choices));
}
