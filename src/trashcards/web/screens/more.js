// The first page's rarer choices.

import { inApp } from "../core/backend.js";
import { dialog, el } from "../core/dom.js";
import { onPrefs, setPrefs } from "../core/prefs.js";
import { loadSettings } from "../core/settings.js";
import { loadShared, saveShared } from "../core/shared.js";
import { t, useWords } from "../core/words.js";
import { classForm } from "../teachers/class-form.js";
import { orMendSettings } from "./dealing.js";
import { refresh } from "./forms.js";
import { askToForget } from "./leaving.js";
import { openLook } from "./look.js";
import { button } from "./page.js";
import { checkSettings } from "./settings-link.js";
import { openShareSettings } from "./sharing.js";

useWords("home", "look");

async function share() {
  const settings = loadSettings();
  await checkSettings(settings);
  await openShareSettings(settings);
}

const shareButton = () => button(t("common.share"), "share", () => orMendSettings(share()));

/** @param {() => void} changed */
function openTeachers(changed) {
  const box = dialog(t("look.teachers"), classForm(shareButton()));
  box.addEventListener(
    "close",
    onPrefs(() => refresh(box)),
  );
  box.addEventListener("close", changed);
}

/** @param {() => void} changed called when the first page has to be drawn again */
export function openMore(changed) {
  const removeShared = () => {
    saveShared(null);
    setPrefs({});
    box.close();
    changed();
  };
  const box = dialog(
    t("home.more"),
    el(
      "div",
      { class: "stack actions" },
      button(t("common.look"), "cards", openLook),
      button(t("home.finished"), "flag", "#/finished"),
      shareButton(),
      loadShared() && button(t("home.removeShared"), "close", removeShared),
      button(t("look.teachers"), "people", () => openTeachers(changed)),
      inApp && button(t("home.licences"), "book", "licences.txt", "", { target: "_blank" }),
      button(t("home.forget"), "bin", () => askToForget(changed), "danger"),
    ),
  );
}
