// The settings from a link. They stand beside the device's own, and one or the other is in use.

import { fields, opened } from "./model/rows.js";
import { change, saved } from "./storage.js";

/**
 * @typedef {object} Shared
 * @property {boolean} inUse
 * @property {Record<string, unknown>} setup the next game, in the form of the device's own
 * @property {Record<string, unknown>} prefs only the preferences that the link carries
 */

/** @returns {Shared | null} */
export function loadShared() {
  const { inUse, setup, prefs } = fields(saved.setup?.shared);
  return setup ? { inUse: inUse === true, setup: fields(setup), prefs: fields(prefs) } : null;
}

export function sharedInUse() {
  const shared = loadShared();
  return shared?.inUse ? shared : null;
}

/**
 * They are kept with the device's players, so that whatever erases those names erases these.
 * @param {Shared | null} shared
 */
export function saveShared(shared) {
  const copy = structuredClone(shared ?? undefined);
  return change((rows) => {
    opened(rows, "setup").shared = copy;
  });
}
