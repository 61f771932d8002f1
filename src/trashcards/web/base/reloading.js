// Reloading the page unasked, which must never lose what has not been stored.

import { whenDisconnected } from "./database.js";

/** If the fault is back this soon after a reload, another would not cure it either. */
const CURED_FOR_MS = 60_000;

/** @type {(() => boolean)[]} */
const holders = [];
let incurable = false;

/** @param {() => boolean} holds whether its caller has something that is only in memory */
export const mayHoldUnwritten = (holds) => void holders.push(holds);

export const allWritten = () => !holders.some((holds) => holds());

/** Whether this page came from a reload, less than so long ago. */
export function justReloaded(/** @type {number} */ ms) {
  const [arrival] = performance.getEntriesByType("navigation");
  return !!arrival && Reflect.get(arrival, "type") === "reload" && performance.now() < ms;
}

/** Reload to get IndexedDB back. It resolves only if the page must go on without. */
export async function reconnect() {
  incurable ||= justReloaded(CURED_FOR_MS);
  if (incurable || !allWritten()) return;
  location.reload();
  await new Promise(() => {});
}

whenDisconnected(reconnect);
