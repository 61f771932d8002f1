// On the app's first page: whether it is ready to play offline, and the way onto the home screen.

import { icon } from "../../art/icons.js";
import { announce, offline } from "../../backend/device/offline.js";
import { dialog, el, fill } from "../../base/dom.js";
import { load } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { everyChild } from "../../saved/children.js";
import { button, forGrownUps } from "../../ui/page.js";

useWords("backup", "install");

/** Whose menus to describe. No feature tells them apart, so this goes by the browser's name. */
function steps() {
  const name = navigator.userAgent;
  // An iPad calls itself a Mac.
  if (/iPhone|iPad/.test(name) || (/Macintosh/.test(name) && navigator.maxTouchPoints > 1)) {
    return [t("install.ios.share"), t("install.ios.add"), t("install.ios.open")];
  }
  if (/Android/.test(name)) return [t("install.android.menu"), t("install.android.add")];
  if (/Firefox/.test(name)) return [t("install.bookmark")];
  if (/Chrome/.test(name)) return [t("install.computer.menu"), t("install.computer.add")];
  return [t("install.mac.add"), t("install.mac.open")];
}

const openBackup = async () => (await load(import("./backup-form.js"))).openBackupForm();

async function install() {
  const { offer } = offline;
  if (offer) {
    announce({ offer: null }); // it works only once
    return offer.prompt();
  }
  dialog(
    t("install.add"),
    el(
      "div",
      { class: "stack" },
      el(
        "ol",
        { class: "install-steps" },
        steps().map((step) => el("li", null, step)),
      ),
      el("p", null, t("install.why")),
      everyChild().length > 0 && [
        el("p", null, t("install.takeAlong")),
        button(t("backup.title"), "download", forGrownUps(openBackup)),
      ],
    ),
  );
}

/**
 * @param {HTMLElement} note says how the download stands
 * @param {HTMLElement} extras gets the button, unless the app is on the home screen already
 * @param {AbortSignal} signal
 */
export function showInstall(note, extras, signal) {
  const draw = () => {
    const { state } = offline;
    if (note.dataset.state === state) return;
    note.dataset.state = state;
    if (state === "ready") fill(note, icon("check"), t("install.ready"));
    if (state === "fetching") fill(note, t("install.fetching"));
    if (state === "failed") fill(note, t("install.failed"));
    if (state === "impossible") fill(note, t("install.impossible"));
  };
  offline.addEventListener("change", draw, { signal });
  draw();
  if (matchMedia("(display-mode: standalone)").matches) return;
  const add = button(t("install.add"), "phone", install, "quiet");
  extras.append(add);
  addEventListener("appinstalled", () => add.remove(), { signal });
}
