// Leaving one game for good, and forgetting them all.

import { inApp } from "../core/backend.js";
import { toast } from "../core/dom.js";
import { setPrefs } from "../core/prefs.js";
import { erase } from "../core/storage.js";
import { knownTables, leaveTables, restoreTables } from "../core/tables.js";
import { t, useWords } from "../core/words.js";
import { confirmThen } from "./page.js";

useWords("leaving");

/**
 * @param {string} id
 * @param {() => void} left
 */
export const askToLeave = (id, left) =>
  confirmThen(
    {
      title: t("leaving.leave.title"),
      detail: inApp ? t("leaving.leave.detailInApp") : t("leaving.leave.detail"),
      yes: t("leaving.leave.yes"),
    },
    () => {
      // This device forgets the table at once; its back end hears when it can.
      leaveTables(knownTables().filter((known) => known.id === id));
      left();
    },
  );

/** @param {() => void} forgotten */
export const askToForget = (forgotten) =>
  confirmThen(
    {
      title: t("leaving.forget.title"),
      detail: t("leaving.forget.detail"),
      yes: t("leaving.forget.yes"),
    },
    async () => {
      erase("setup", "best", "prefs");
      setPrefs({});
      await restoreTables();
      const heard = await leaveTables(knownTables());
      for (const open of document.querySelectorAll("dialog")) open.close();
      forgotten();
      if (heard) toast(t("leaving.forgotten"));
      else toast(inApp ? t("leaving.notYetErased") : t("leaving.forgottenHere"));
    },
  );
