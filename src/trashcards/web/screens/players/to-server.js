// In the app, the way to a table on its server: whose names may go there, and what if it is off.

import { api, getInfo, refusedAs } from "../../backend/api.js";
import { serverUrl } from "../../backend/backend.js";
import { dialog, el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { maySendName, setMaySendName } from "../../saved/children.js";
import { pictureName } from "../../saved/next-game.js";
import { prefs } from "../../saved/prefs.js";
import { settingsRoute } from "../../saved/settings-link.js";
import { toggle } from "../../ui/forms.js";
import { button } from "../../ui/page.js";

/**
 * @import {Player} from "../../saved/children.js"
 * @import {Settings} from "../../saved/next-game.js"
 */

useWords("far");

const SECONDS_TO_ANSWER = 8;
const host = () => new URL(serverUrl).host;

/**
 * Show each name that has not been sent to the server before, and let it be left out.
 * @param {Player[]} players
 * @returns {Promise<boolean>} whether to go on
 */
export async function agreeOnNames(players) {
  const asked = players.filter(
    ({ child, name }) => child && name.trim() && maySendName(child) !== true,
  );
  if (!asked.length) return true;
  const wanted = new Map(asked.map(({ child }) => [`${child}`, maySendName(child) ?? true]));
  const switches = asked.map(({ child, name, picture }) =>
    toggle({
      label: t("far.names.send", { name }),
      hint: t("far.names.otherwise", { name: pictureName(picture) }),
      get: () => !!wanted.get(`${child}`),
      set: (on) => wanted.set(`${child}`, on),
    }),
  );
  return new Promise((resolve) => {
    const agree = () => {
      for (const [child, on] of wanted) setMaySendName(child, on);
      resolve(true);
      box.close();
    };
    const box = dialog(
      t("far.names.title"),
      el("p", null, t("far.names.detail", { server: host() })),
      switches,
      button(t("far.names.goOn"), "check", agree, "primary"),
    );
    box.addEventListener("close", () => resolve(false));
  });
}

/**
 * Whether the server answers this app. If not, say so, and offer its own page. To a page, a server
 * that will not let it in looks the same as one that is off.
 * @param {() => Promise<string>} route where that page should go
 */
export async function reachServer(route) {
  try {
    return await api("info", null, { backend: serverUrl, seconds: SECONDS_TO_ANSWER });
  } catch (error) {
    if (!refusedAs(error, "offline", "forbidden")) throw error;
  }
  const link = { target: "_blank", rel: "noopener" };
  const href = navigator.onLine && serverUrl + (await route().catch(() => ""));
  const box = dialog(
    t("far.unreachable.title"),
    href
      ? [
          el("p", null, t("far.unreachable.detail", { server: host() })),
          el("p", null, t("far.unreachable.staysBehind")),
          button(t("far.unreachable.open"), "globe", href, "", link),
        ]
      : el("p", null, t("far.unreachable.noNetwork")),
  );
  await new Promise((resolve) => box.addEventListener("close", resolve));
  return null;
}

/**
 * The route on the server's own page that takes these settings along.
 * @type {(settings: Settings, next: "invite" | "join") => Promise<string>}
 */
export const routeThere = async (settings, next) =>
  settingsRoute(settings, prefs, (await getInfo()).presets.jacks, next);

/**
 * Whether a table with these settings may now be made on the server.
 * @param {Settings} settings
 */
export async function readyToInvite(settings) {
  const info = await reachServer(() => routeThere(settings, "invite"));
  if (!info) return false;
  if (Object.keys(settings.rules).every((name) => name in info.options)) {
    return agreeOnNames(settings.seats);
  }
  dialog(t("far.unreachable.title"), el("p", null, t("far.serverTooOld")));
  return false;
}
