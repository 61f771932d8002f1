// The first page's rarer choices.

import { inApp } from "../core/backend.js";
import { dialog, el } from "../core/dom.js";
import { loadSettings } from "../core/settings.js";
import { t, useWords } from "../core/words.js";
import { askToForget } from "./leaving.js";
import { openLook } from "./look.js";
import { button } from "./page.js";
import { openShareSettings } from "./sharing.js";

useWords("home");

/** @param {() => void} changed called when the first page has to be drawn again */
export const openMore = (changed) =>
  dialog(
    t("home.more"),
    el(
      "div",
      { class: "stack actions" },
      button(t("common.look"), "cards", openLook),
      button(t("common.share"), "share", () => openShareSettings(loadSettings())),
      button(t("home.openRecord"), "chart", "#/review"),
      inApp && button(t("home.licences"), "book", "licences.txt", "", { target: "_blank" }),
      button(t("home.forget"), "bin", () => askToForget(changed), "danger"),
    ),
  );
