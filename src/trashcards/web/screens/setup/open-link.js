// Opening a link to shared settings. A link that fails any check changes nothing.

import { api, getInfo, refusedAs } from "../../backend/api.js";
import { inApp } from "../../backend/backend.js";
import { toast } from "../../base/dom.js";
import { followLanguage, t, useWords } from "../../base/words.js";
import { saveShared } from "../../saved/link-settings.js";
import { loadSettings, named, ownSettings, storedSeat } from "../../saved/next-game.js";
import { prefs, setPrefs } from "../../saved/prefs.js";
import { badLink, readSettingsLink } from "../../saved/settings-link.js";
import { deal } from "../players/dealing.js";

useWords("setup");

/** The people who may fill a link's seats: those in use, then the device's own who are not. */
function knownPeople() {
  const [inUse, own] = [loadSettings(), ownSettings()].map(({ seats }) =>
    seats.filter(({ bot }) => !bot),
  );
  const others = own.filter(({ child }) => inUse.every((seat) => seat.child !== child));
  return [...inUse, ...others];
}

/**
 * @param {HTMLElement} _root
 * @param {string[]} parts
 * @param {AbortSignal} signal
 */
export async function show(_root, [version, query], signal) {
  const shared = readSettingsLink(version, query, await getInfo(), knownPeople());
  const { seats, first, pace, road } = shared;
  const asked = { rules: shared.rules, seats: seats.map(named) };
  const { changed_rules: rules } = await api("preview", asked).catch((error) => {
    throw refusedAs(error, "bad_rules", "bad_message", "too_big") ? badLink() : error;
  });
  if (signal.aborted) return;
  const next = inApp ? null : shared.next;
  // An invitation's seats leave room for the guests, and are for that game only.
  const kept = next === "invite" ? loadSettings() : { seats, first };
  const { lock, ...carried } = shared.prefs;
  const helped = kept.seats.map((seat) => storedSeat(seat, true));
  const setup = { first: kept.first, seats: helped, rules, pace, ...(road && { road }) };
  if (lock) setPrefs({ lock: true });
  await saveShared({ inUse: true, setup, prefs: carried });
  await followLanguage(prefs.language);
  if (next === "invite") return deal({ rules, seats, first, pace, road }, true);
  if (next === "join") return location.replace("#/join");
  location.replace("#/");
  toast(t("setup.sharedReady"));
}
