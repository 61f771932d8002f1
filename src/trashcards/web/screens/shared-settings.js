// Opening a link to shared settings. A link that fails any check changes nothing.

import { api, getInfo, refusedAs } from "../core/api.js";
import { inApp } from "../core/backend.js";
import { toast } from "../core/dom.js";
import { setPrefs } from "../core/prefs.js";
import { loadSettings, named, saveSettings, startGame } from "../core/settings.js";
import { t, useWords } from "../core/words.js";
import { badLink, readSettingsLink } from "./settings-link.js";

useWords("setup");

/**
 * @param {HTMLElement} _root
 * @param {string[]} parts
 * @param {AbortSignal} signal
 */
export async function show(_root, [version, query], signal) {
  const shared = readSettingsLink(version, query, await getInfo(), loadSettings().seats);
  const { seats, first, pace, faces, counting } = shared;
  const asked = { rules: shared.rules, seats: seats.map(named) };
  const { changed_rules: rules } = await api("preview", asked).catch((error) => {
    throw refusedAs(error, "bad_rules", "bad_message", "too_big") ? badLink() : error;
  });
  if (signal.aborted) return;
  const next = inApp ? null : shared.next;
  // An invitation's seats leave room for the guests, and are for that game only.
  saveSettings(next === "invite" ? { rules, pace } : { rules, seats, first, pace });
  setPrefs({ faces, counting });
  if (next === "invite") return startGame({ rules, seats, first, pace }, true);
  if (next === "join") return location.replace("#/join");
  location.replace("#/");
  toast(t("setup.sharedReady"));
}
