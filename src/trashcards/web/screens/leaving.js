// Leaving one game for good, and forgetting them all.

import { toast } from "../core/dom.js";
import { setPrefs } from "../core/prefs.js";
import { erase } from "../core/storage.js";
import { knownTables, leaveTables } from "../core/tables.js";
import { device as words } from "../words/setup.js";
import { confirmThen } from "./page.js";

/**
 * @param {string} id
 * @param {() => void} left
 */
export const askToLeave = (id, left) =>
  confirmThen(words.leaveQuestion, () => {
    // This device forgets the table at once; the server hears when it can.
    leaveTables(knownTables().filter((known) => known.id === id));
    left();
  });

/** @param {() => void} forgotten */
export const askToForget = (forgotten) =>
  confirmThen(words.forgetQuestion, async () => {
    erase("setup", "best", "prefs");
    setPrefs({});
    const heard = await leaveTables(knownTables());
    for (const open of document.querySelectorAll("dialog")) open.close();
    forgotten();
    toast(heard ? words.forgotten : words.forgottenHere);
  });
