// Leaving one game for good, and forgetting them all.

import { toast } from "../core/dom.js";
import { setPrefs } from "../core/prefs.js";
import { erase } from "../core/storage.js";
import { knownTables, leaveTables } from "../core/tables.js";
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
      detail: t("leaving.leave.detail"),
      yes: t("leaving.leave.yes"),
    },
    () => {
      // This device forgets the table at once; the server hears when it can.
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
      const heard = await leaveTables(knownTables());
      for (const open of document.querySelectorAll("dialog")) open.close();
      forgotten();
      toast(heard ? t("leaving.forgotten") : t("leaving.forgottenHere"));
    },
  );
