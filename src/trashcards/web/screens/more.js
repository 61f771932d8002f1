// The first page's rarer choices.

import { dialog, el } from "../core/dom.js";
import { loadSettings } from "../core/settings.js";
import { common, home } from "../words/common.js";
import { device as words } from "../words/setup.js";
import { askToForget } from "./leaving.js";
import { openLook } from "./look.js";
import { button } from "./page.js";
import { openShareSettings } from "./sharing.js";

/** @param {() => void} changed called when the first page has to be drawn again */
export const openMore = (changed) =>
  dialog(
    home.more,
    el(
      "div",
      { class: "stack actions" },
      button(common.look, "cards", openLook),
      button(common.share, "share", () => openShareSettings(loadSettings())),
      button(words.openRecord, "chart", "#/review"),
      button(words.forget, "bin", () => askToForget(changed), "danger"),
    ),
  );
