// Saving a backup file, and restoring from one.

import { explain } from "../../backend/api.js";
import { dialog, el, fill, toast } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { everyChild } from "../../saved/children.js";
import { contentsOf, restore } from "../../saved/model/backup.js";
import { COUNTS } from "../../saved/model/counts.js";
import { nameOf } from "../../saved/next-game.js";
import { changeOrRefuse } from "../../saved/storage.js";
import { openBackup, saveBackup } from "../../ui/backup-file.js";
import { fileButton, toggle } from "../../ui/forms.js";
import { button, faces } from "../../ui/page.js";

/** @import {Backup} from "../../saved/model/backup.js" */

useWords("backup");

/** @param {Backup} backup */
function askToRestore(backup) {
  const { children, games } = contentsOf(backup);
  let withSettings = !everyChild().length;
  const settings = {
    label: t("backup.withSettings"),
    get: () => withSettings,
    set(/** @type {boolean} */ wanted) {
      withSettings = wanted;
    },
  };
  const agree = async () => {
    const wanted = withSettings;
    await changeOrRefuse((rows) => restore(rows, backup, wanted), COUNTS, "finished");
    for (const open of document.querySelectorAll("dialog")) open.close();
    toast(t("backup.restored"));
  };
  const date = new Date(backup.made).toLocaleDateString(t("common.locale"), { dateStyle: "long" });
  const named = children.map((child) =>
    t("common.stars", { name: nameOf(child), count: child.stars }),
  );
  dialog(
    t("backup.from", { date }),
    faces(children.slice(0, 8)),
    el(
      "ul",
      { class: "facts" },
      [...named, t("backup.games", { games })].map((fact) => el("li", null, fact)),
    ),
    el("p", null, t("backup.adds")),
    toggle(settings),
    button(t("backup.restore"), "check", agree, "primary"),
  );
}

export function openBackupForm() {
  const problem = el("p", { role: "alert", class: "problem may-be-empty" });
  /** @param {File[]} files */
  const chosen = async ([file]) => {
    fill(problem);
    await openBackup(file).then(askToRestore, (error) => fill(problem, explain(error)));
  };
  dialog(
    t("backup.title"),
    el("p", null, t("backup.about")),
    button(t("backup.save"), "download", saveBackup),
    fileButton(t("backup.open"), "share", chosen),
    problem,
    el("p", { class: "soft" }, t("backup.names")),
  );
}
