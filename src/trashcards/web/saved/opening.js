// Opening this browser's storage, and bringing in what earlier releases kept.

import { load } from "../base/load.js";
import { SITE_PATH } from "../base/site-path.js";
import { change, randomId, saved, sync } from "./storage.js";

/** A new device's id, and that of whoever plays before anyone is set up. */
export const newDevice = () => ({ id: randomId(), child: randomId() });

/**
 * The keys of this site, but not those of one under another sub-path.
 * @param {"localStorage" | "sessionStorage"} name
 */
function ownKeys(name) {
  try {
    return Object.keys(window[name]).filter(
      (key) => key.startsWith("trashcards.") && (key.match(/\/.*/)?.[0] ?? "/") === SITE_PATH,
    );
  } catch {
    // It is blocked, so it holds nothing.
    return [];
  }
}

/** @param {"localStorage" | "sessionStorage"} name */
export function eraseKeys(name) {
  for (const key of ownKeys(name)) window[name].removeItem(key);
}

export async function openStorage() {
  await sync();
  if (!saved.migrated || !saved.device) {
    const keys = saved.migrated ? [] : ownKeys("localStorage");
    const former = keys.length ? await load(import("./model/migration.js")) : null;
    const sections = Object.fromEntries(
      keys.map((key) => [key.split(/[./]/)[2], localStorage.getItem(key)]),
    );
    const [device, fresh] = [newDevice(), randomId()];
    const stored = await change((rows) => {
      rows.device ??= { ...device };
      // The old copies are removed late, and may come back after a kill. The mark stays for good.
      if (!rows.migrated) former?.migrate(rows, sections, fresh);
      rows.migrated = true;
    });
    if (!stored) return;
  }
  eraseKeys("localStorage");
}
