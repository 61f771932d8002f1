// The first page's rarer choices.

import { canInvite, inApp } from "../../backend/backend.js";
import { dialog, el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { loadShared, saveShared } from "../../saved/link-settings.js";
import { loadSettings } from "../../saved/next-game.js";
import { onPrefs } from "../../saved/prefs.js";
import { checkSettings } from "../../saved/settings-link.js";
import { folded, refresh } from "../../ui/forms.js";
import { askToForget } from "../../ui/leaving.js";
import { button } from "../../ui/page.js";
import { openShareSettings } from "../devices/sharing.js";
import { classForm } from "../display/class-form.js";
import { openLook } from "../display/display-form.js";
import { orMendSettings } from "../players/dealing.js";
import { openBackupForm } from "./backup-form.js";
import { openChildren } from "./children-list.js";
import { askForLink } from "./paste-link.js";

useWords("backup", "children", "far", "home", "look");
useStyles("ui/forms.css");

async function share() {
  const settings = loadSettings();
  await checkSettings(settings);
  await openShareSettings(settings);
}

const shareButton = () => button(t("common.share"), "share", () => orMendSettings(share()));

function openTeachers() {
  const box = dialog(t("look.teachers"), classForm(shareButton()));
  box.addEventListener(
    "close",
    onPrefs(() => refresh(box)),
  );
}

export function openMore() {
  const removeShared = () => {
    saveShared(null);
    box.close();
  };
  const box = dialog(
    t("home.more"),
    el(
      "div",
      { class: "stack actions" },
      button(t("common.look"), "cards", openLook),
      button(t("home.finished"), "flag", "#/finished"),
      button(t("children.title"), "smile", openChildren),
      button(t("backup.title"), "download", openBackupForm),
      shareButton(),
      button(t("far.paste.title"), "copy", askForLink),
      loadShared() && button(t("home.removeShared"), "close", removeShared),
      button(t("look.teachers"), "people", openTeachers),
      !canInvite && folded(t("far.needsServer.title"), el("p", null, t("far.needsServer.detail"))),
      inApp && button(t("home.licences"), "book", "licences.txt", "", { target: "_blank" }),
      button(t("home.forget"), "bin", askToForget, "danger"),
    ),
  );
}
