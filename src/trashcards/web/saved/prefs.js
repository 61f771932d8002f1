// How this device shows the game. None of it reaches the server.

import { LANGUAGES } from "../base/constants.js";
import { countingOf, FACES, isPlain, sequenceOf, suits } from "../base/counting.js";
import { SUMS } from "../base/sums.js";
import { sharedInUse } from "./link-settings.js";
import { fields, oneOf, opened } from "./model/rows.js";
import { change, onSaved, saved } from "./storage.js";

const CODES = /** @type {(keyof typeof LANGUAGES)[]} */ (Object.keys(LANGUAGES));
const browserLanguages = navigator.languages.flatMap((tag) =>
  CODES.filter((code) => `${tag}-`.toLowerCase().startsWith(`${code}-`)),
);

/** Each preference's values, with the default first. */
export const CHOICES = /** @type {const} */ ({
  faces: FACES,
  sums: SUMS,
  labels: ["all", "ends", "none"],
  arrangement: ["auto", "rows", "line"],
  theme: ["auto", "light", "dark"],
  sound: [true, false],
  speech: [true, false],
  tally: [true, false],
  pick: [false, true],
  lock: [false, true],
  language: [...browserLanguages, ...CODES],
});

/**
 * @typedef {{-readonly [K in keyof typeof CHOICES]: (typeof CHOICES)[K][number]}
 *   & {counting: string}} Prefs
 */

/** The preferences in force. Change them with `setPrefs`. */
export const prefs = /** @type {Prefs} */ ({});

/** @type {() => Record<string, unknown>} the preferences that someone has chosen, unchecked */
export const chosenPrefs = () => ({
  ...fields(saved.prefs),
  ...sharedInUse()?.prefs,
  // The lock belongs to the device, whatever settings are in use.
  lock: saved.prefs?.lock,
});

/** @type {Record<string, unknown>} what a friend's game sets, while its table is showing */
export let tableLook = {};

/** @type {(look: Record<string, unknown>, signal: AbortSignal) => void} */
export function useTableLook(look, signal) {
  const set = (/** @type {typeof look} */ now) => {
    tableLook = now;
    refresh();
  };
  set(look);
  signal.addEventListener("abort", () => set({}));
}

/** @type {Set<(prefs: Prefs) => void>} */
const listeners = new Set();
const systemDark = matchMedia("(prefers-color-scheme: dark)");

function refresh() {
  const stored = { ...chosenPrefs(), ...tableLook };
  const before = JSON.stringify(prefs);
  for (const [name, choices] of Object.entries(CHOICES)) {
    Object.assign(prefs, {
      [name]: oneOf(stored[name], /** @type {readonly unknown[]} */ (choices)),
    });
  }
  const sequence = sequenceOf(stored.counting);
  prefs.counting = sequence ? countingOf(sequence) : "ones";
  if (!suits(prefs.faces, prefs.counting))
    prefs.faces = isPlain(prefs.faces) ? "numerals" : "cards";
  const dark = prefs.theme === "auto" ? systemDark.matches : prefs.theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  if (JSON.stringify(prefs) !== before) for (const listener of [...listeners]) listener(prefs);
}

/**
 * While a link's settings are in use, a change to a preference that it carries stays with them.
 * @param {Partial<Prefs>} changes
 */
export const setPrefs = (changes) =>
  change((rows) => {
    const shared = fields(rows.setup?.shared);
    const carried = shared.inUse ? fields(shared.prefs) : {};
    for (const [name, value] of Object.entries(changes)) {
      (name in carried && name !== "lock" ? carried : opened(rows, "prefs"))[name] = value;
    }
  });

/**
 * @param {(prefs: Prefs) => void} listener
 * @returns {() => void} a function that stops listening
 */
export function onPrefs(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

refresh();
systemDark.addEventListener("change", refresh);
onSaved(["prefs", "setup"], refresh);
