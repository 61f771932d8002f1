// What this browser remembers. The format is promised: docs/client.md describes it.

import { openChannel } from "../base/channel.js";
import { SITE_PATH } from "../base/site-path.js";

/**
 * @typedef {"prefs" | "best" | "setup" | "children" | "counts" | "finished" | "records" | "tables"
 *   | "requests"} Section
 */

const VERSION = 1;

/** @param {Section} section */
const keyOf = (section) => `trashcards.${VERSION}.${section}${SITE_PATH === "/" ? "" : SITE_PATH}`;

/**
 * What could not be stored, because storage is blocked or full. It lasts until the page closes.
 * @type {Map<Section, string>}
 */
const unsaved = new Map();

/**
 * A value as an object whose keys can be read, whatever it really is.
 * @param {unknown} value
 * @returns {Record<string, unknown>}
 */
export const fields = (value) =>
  value && typeof value === "object" && !Array.isArray(value) ? { ...value } : {};

/**
 * The value if it is one of the choices, or else the first choice.
 * @template T
 * @param {unknown} value
 * @param {readonly T[]} choices
 */
export const oneOf = (value, choices) => choices.find((choice) => choice === value) ?? choices[0];

/**
 * A section, read afresh since another tab may have changed it. The caller checks its values.
 * @param {Section} section
 */
export function load(section) {
  const text = unsaved.get(section);
  return text === undefined ? loadKept(section) : fields(JSON.parse(text));
}

/**
 * A section as it would be found after a reload.
 * @param {Section} section
 */
export function loadKept(section) {
  try {
    return fields(JSON.parse(localStorage.getItem(keyOf(section)) ?? "{}"));
  } catch {
    return {};
  }
}

/**
 * @param {Section} section
 * @param {object} value
 */
export function save(section, value) {
  const text = JSON.stringify(value);
  try {
    if (text === "{}") localStorage.removeItem(keyOf(section));
    else localStorage.setItem(keyOf(section), text);
    unsaved.delete(section);
  } catch {
    unsaved.set(section, text);
  }
}

/** Drop what this page could not store, and say whether there was any. */
export function dropUnsaved() {
  const any = unsaved.size > 0;
  unsaved.clear();
  return any;
}

/** Carries one message, to this browser's other tabs: that the device has been forgotten. */
export const forgetting = openChannel(`trashcards.forget${SITE_PATH}`);
