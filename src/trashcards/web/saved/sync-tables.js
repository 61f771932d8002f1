// Looking after this device's keys: leaving tables, and finding those that were thought lost or over.

import { api, refusedAs } from "../backend/api.js";
import { FAR } from "../backend/backend.js";
import { fields, list } from "./model/rows.js";
import { change, saved, sync } from "./storage.js";
import {
  checkTable,
  dropRequests,
  entries,
  knownTable,
  knownTables,
  writeTable,
} from "./table-keys.js";

/** @import {Key} from "./table-keys.js" */
/** @import {TableMessage} from "../base/types.js" */

/** Beyond this many, the oldest finished games are left. */
const FINISHED_KEPT = 20;
const HOUR_MS = 3_600_000;
/** A spare key is kept this long, for a restored database and for erasing names. */
const SPARE_MS = 90 * 24 * HOUR_MS;
/** For this long after a shared game was open, the others may start another at any moment. */
const WATCH_MS = 3 * HOUR_MS;
/** Looks start this far apart, and thin out: a whole class may share one allowance of requests. */
const FIRST_POLL_MS = 2000;
const LAST_POLL_MS = 30_000;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;

/** @type {(() => void)[]} */
const waiting = [];
let telling = Promise.resolve(true);
let retry = 0;
let retryMs = FIRST_RETRY_MS;

const requests = () =>
  Object.entries(fields(saved.requests))
    .map(([key, each]) => ({ backend: "server", ...fields(each), key }))
    .filter(({ backend }) => backend === FAR);

const onAServer = (/** @type {Key} */ { backend }) => backend !== "device";
/** @type {<T extends Key>(keys: T[]) => T[]} so that a slow server holds none of the device's up */
const deviceFirst = (keys) => keys.sort((a, b) => Number(onAServer(a)) - Number(onAServer(b)));

/**
 * Turn the key of a request that was never answered into the token that it may have earned.
 * @param {string} key
 * @param {unknown} table
 */
async function recall(key, table) {
  const place = await api("recall", { key, table }, { backend: FAR, quiet: true });
  const found = { id: place.table, token: place.token, backend: FAR };
  const request = saved.requests?.[key];
  if (!request) return;
  if (request.forget) {
    writeTable(found, { state: "forgetting" });
    return dropRequests((_, each) => each === key);
  }
  if (entries().every(({ token }) => token !== found.token)) {
    writeTable(found, { state: "lost" }, list(request.children));
  }
  change((rows) => {
    Object.assign(fields(rows.requests?.[key]), { table: found.id, recalled: true });
  });
}

/**
 * @param {(request: Record<string, unknown>) => unknown} wanted
 * @returns {Promise<boolean>} whether the server answered for them all
 */
async function recallRequests(wanted) {
  for (const request of requests().filter(wanted)) {
    try {
      await recall(request.key, fields(request).table);
    } catch (error) {
      if (!refusedAs(error, "bad_message")) return false;
      dropRequests((_, key) => key === request.key);
    }
  }
  return true;
}

/**
 * List again the tables whose answer was lost, or whose database has been restored.
 * @param {string} [id] only this one
 */
export async function findLost(id) {
  await recallRequests(({ recalled }) => !recalled);
  for (const key of entries(["lost"])) {
    if ((id ?? key.id) === key.id && !knownTable(key.id)) await checkTable(key);
  }
}

async function tellOnce() {
  let heard = await recallRequests(({ forget }) => forget);
  for (const key of deviceFirst(entries(["leaving", "forgetting"]))) {
    const keep = key.state === "leaving" && onAServer(key);
    try {
      const path = `tables/${key.id}${keep ? "?keep=others" : ""}`;
      await api(path, null, { ...key, method: "DELETE", quiet: true });
    } catch (error) {
      if (refusedAs(error, "offline", "limit")) return false;
      if (!refusedAs(error, "not_a_member", "no_table")) {
        heard = false;
        continue;
      }
    }
    // It may have been forgotten meanwhile, which takes another request.
    if (entries([key.state]).some(({ slot }) => slot === key.slot)) {
      writeTable(key, keep ? { state: "left" } : undefined);
    }
  }
  return heard;
}

/**
 * Tell the back end what this device has left or forgotten, and keep trying until it has heard.
 * @returns {Promise<boolean>} whether it heard this time
 */
export function tellBackEnd() {
  telling = telling.then(async () => {
    clearTimeout(retry);
    const heard = await tellOnce();
    if (heard) for (const done of waiting.splice(0)) done();
    else retry = setTimeout(tellBackEnd, retryMs);
    retryMs = heard ? FIRST_RETRY_MS : Math.min(retryMs * 2, LAST_RETRY_MS);
    return heard;
  });
  return telling;
}

/** @param {() => void} done */
export const whenHeard = (done) => waiting.push(done);

/**
 * Leave a table: its names go from this device at once, and from the back end when it answers.
 * @param {string} id
 */
export function leaveTable(id) {
  for (const key of entries(["playing", "lobby", "over", "lost"])) {
    if (key.id === id) writeTable(key, { state: "leaving" });
  }
  dropRequests(({ table, forget }) => table === id && !forget);
  return sync().then(tellBackEnd);
}

const finished = () => knownTables().filter(({ state }) => state === "over");

/** Drop old spare keys, and leave the oldest games, if they really are over for everyone. */
async function tidy() {
  const oldest = Date.now() - SPARE_MS;
  for (const key of entries(["lost", "left"])) if (key.seen < oldest) writeTable(key);
  dropRequests(({ seen, forget }) => !forget && !(Number(seen) > oldest));
  for (const known of finished().slice(FINISHED_KEPT)) {
    const now = await checkTable(known);
    const idle = now?.view?.phase === "over" && now.table.members.every(({ online }) => !online);
    if (idle || (!onAServer(known) && !now)) await leaveTable(known.id);
  }
}

/**
 * Keep the list of games true while it is shown. A stored "over" is only a guess.
 * @param {AbortSignal} signal says that it no longer is
 * @param {(now: TableMessage | null) => void} heard gets each answer
 */
export async function watchTables(signal, heard) {
  const shown = () => !signal.aborted;
  /** @param {Key[]} keys */
  const check = async (keys) => {
    for (const key of deviceFirst(keys)) {
      if (!shown()) return;
      heard(await checkTable(key));
    }
  };
  const checkAll = async () => {
    if (document.hidden || !shown()) return;
    // With no other device, only a killed browser gets this wrong, and only about its last game.
    await check(finished().filter((key, age) => age === 0 || (key.shared && onAServer(key))));
    await findLost();
  };
  document.addEventListener("visibilitychange", checkAll, { signal });
  addEventListener("online", checkAll, { signal });
  await checkAll();
  await tidy();
  for (let wait = FIRST_POLL_MS; shown() && FAR; wait = Math.min(wait * 1.1, LAST_POLL_MS)) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    if (document.hidden) continue;
    const latest = knownTables().find((key) => key.shared && onAServer(key));
    if (latest && latest.seen > Date.now() - WATCH_MS) await check([latest]);
  }
}

addEventListener("online", tellBackEnd);
document.addEventListener("visibilitychange", () => document.hidden || tellBackEnd());
