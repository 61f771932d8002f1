// The language picker. Each language is shown in its own name.

import { LANGUAGES } from "../base/constants.js";
import { dialog, el } from "../base/dom.js";
import { language, t } from "../base/words.js";
import { setPrefs } from "../saved/prefs.js";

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
