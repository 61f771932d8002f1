// The router. Routes live in the hash, so the page works under any sub-path.

import { explain } from "./backend/api.js";
import { el, fill, toast } from "./base/dom.js";
import { onPrefs, prefs } from "./saved/prefs.js";
import { needsSync } from "./saved/table-keys.js";
import "./base/touch.js";
import { canInvite } from "./backend/backend.js";
import { load } from "./base/load.js";
import { allowSpeech } from "./base/voice.js";
import { followLanguage, language, t } from "./base/words.js";
import { openStorage } from "./saved/opening.js";
import { onSaved, saved } from "./saved/storage.js";
import * as home from "./screens/home/home.js";
import { grownUp, showProblem } from "./ui/page.js";

/**
 * A screen fills `root`, and stops its work when `signal` says that it has been left.
 * @typedef {{show(root: HTMLElement, parts: string[], signal: AbortSignal): unknown}} Screen
 */

/** @type {[RegExp, () => Promise<Screen>][]} */
const ROUTES = [
  [/^\/setup$/, () => import("./screens/setup/setup.js")],
  [/^\/t\/([\w-]+)$/, () => import("./screens/game/game.js")],
  [/^\/print$/, () => import("./screens/teachers/print.js")],
  [/^\/counts$/, () => import("./screens/teachers/counts.js")],
  [/^\/finished$/, () => import("./screens/review/finished-list.js")],
  [/^\/review(?:\/([\w.-]+))?$/, () => import("./screens/review/review.js")],
  [/^\/join(?:\/([^/]*))?$/, () => import("./screens/devices/join.js")],
  [/^\/seat\/([\w-]+)\/([\w-]+)$/, () => import("./screens/devices/claim.js")],
  [/^\/settings\/([^?]*)\??(.*)$/, () => import("./screens/setup/open-link.js")],
];

/** On a locked device, every other route asks for the sum. */
const FOR_CHILDREN = /^\/t\//;
const NEEDS_A_SERVER = /^\/(join|seat)\b/;

let visit = new AbortController();

function scanIfWanted() {
  if (Object.values(saved.children ?? {}).some((child) => child?.scan))
    load(import("./scanning/scanning.js")).then((it) => it.startScanning(), console.warn);
}

async function route() {
  scanIfWanted();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const open of document.querySelectorAll("dialog")) open.close();
  const path = location.hash.slice(1);
  if (!canInvite && NEEDS_A_SERVER.test(path)) return location.replace("#/");
  const [pattern, importScreen] = ROUTES.find(([pattern]) => pattern.test(path)) ?? [];
  // A root of its own, so that a screen which answers late cannot draw over the next one.
  const root = el("main", null, el("p", { class: "loading", role: "status" }, t("common.loading")));
  fill(document.getElementById("app") ?? document.body, root);
  document.title = t("common.title");
  Object.assign(document.documentElement, { lang: language, dir: t("common.direction") });
  scrollTo(0, 0);
  try {
    if (pattern && !FOR_CHILDREN.test(path) && !(await grownUp())) {
      return signal.aborted || location.replace("#/");
    }
    const screen = importScreen ? await load(importScreen()) : home;
    if (!signal.aborted) await screen.show(root, pattern?.exec(path)?.slice(1) ?? [], signal);
  } catch (error) {
    if (!signal.aborted) showProblem(root, error);
  }
}

// The device was forgotten in another tab, and this one may be showing its names.
onSaved(["forgotten"], async (unstored) => {
  history.replaceState(null, "", "#/");
  route();
  (await load(import("./saved/forgetting.js"))).forgetToo(unstored);
});

/** A settings link that changed the language goes on by itself, and must not be opened twice. */
const redrawInNewLanguage = () =>
  followLanguage(prefs.language).then(
    (changed) => {
      if (changed && !location.hash.startsWith("#/settings/")) route();
    },
    (error) => toast(explain(error)),
  );

/** Without its words the page cannot say what is wrong. The guard does, while this keeps trying. */
async function start() {
  try {
    await openStorage();
    await followLanguage(prefs.language);
  } catch (error) {
    console.warn(error);
    dispatchEvent(new Event("startdelayed"));
    return setTimeout(start, 1000);
  }
  // From the start, so that the tap on Play lets the table speak.
  allowSpeech(prefs.speech);
  onPrefs(() => allowSpeech(prefs.speech));
  onPrefs(redrawInNewLanguage);
  onSaved(["children"], scanIfWanted);
  addEventListener("hashchange", route);
  route();
  if (needsSync())
    load(import("./saved/sync-tables.js")).then((it) => it.tellBackEnd(), console.warn);
}

start();
