// In the app, Invite and Join lead to a server, and take this device's settings along.

import { getInfo, Refused, refusedAs } from "../../backend/api.js";
import { serverUrl } from "../../backend/backend.js";
import { prefs } from "../../saved/prefs.js";
import { checkSettings, settingsRoute } from "../../saved/settings-link.js";

/** @import {Settings} from "../../saved/next-game.js" */

/**
 * @param {Settings} settings
 * @param {"invite" | "join"} next what the server's page does once it has the settings
 */
export async function goToServer(settings, next) {
  // On a home screen, the browser's own error page would have no way back.
  if (!navigator.onLine) throw new Refused({ code: "needs_network" });
  try {
    await checkSettings(settings);
  } catch (error) {
    // A guest plays by the host's rules, so this device's need not be sound.
    if (next === "join" && refusedAs(error, "bad_rules"))
      return location.assign(`${serverUrl}#/join`);
    throw error;
  }
  const { presets } = await getInfo();
  location.assign(serverUrl + settingsRoute(settings, prefs, presets.jacks, next));
}
