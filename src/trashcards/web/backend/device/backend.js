// This device as a back end: one worker for the tables, and another for slow questions.

import { mayHoldUnwritten } from "../../base/reloading.js";
import { lastStartFailed } from "./last-start.js";
import { untilReady } from "./progress.js";
import { DATABASE, Python } from "./python.js";
import { Store } from "./store.js";

/** @import {Backend} from "../backend.js" */

const QUICK_QUERIES = ["info", "preview", "trucks", "qr"];
/** These would hold up a tap. */
const SLOW_QUERIES = ["review", "estimate"];
/** A second Python takes memory that a phone would rather have back. */
const IDLE_MS = 60_000;

const store = new Store(DATABASE);
const tables = new Python();
const analyst = new Python();
let idle = 0;
let connections = 0;
let askedToKeep = false;

// Starting unasked after a start that killed the page would kill it again, before it could say so.
const launched = lastStartFailed().then((failed) =>
  failed ? tables.fail("unfinished") : tables.start(),
);
addEventListener("online", () => launched.then(() => tables.heldBack || tables.start()));
mayHoldUnwritten(() => tables.unwritten);

/** Resolves once Python's files have come, or it has failed. */
export const downloaded = () =>
  new Promise((resolve) => {
    const look = () => (tables.downloaded || tables.state === "failed") && resolve(null);
    tables.addEventListener("change", look);
    look();
  });

/**
 * The stored tables, or null if there is a database that cannot be read just now. The page reads
 * them itself, since it does not wait for Python.
 */
export const storedTables = () =>
  store.rows().catch(async () => ((await store.exists()) ? null : []));

/** @returns {Promise<boolean>} whether none is left */
export const eraseTables = () => store.eraseAll().catch(async () => !(await store.exists()));

/** @param {object} query */
async function analyse(query) {
  analyst.start();
  const answer = await analyst.ask(query);
  clearTimeout(idle);
  idle = setTimeout(() => analyst.busy || analyst.stop(), IDLE_MS);
  return answer;
}

/** Otherwise a browser that is short of space may erase the games. */
function askToKeep() {
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}

/** @type {Backend["request"]} */
export async function request(path, body, { token = "", method, quiet } = {}) {
  await launched;
  const code = quiet ? null : await untilReady(tables);
  if (code) return { code };
  if (SLOW_QUERIES.includes(path) || QUICK_QUERIES.includes(path)) {
    const file = body instanceof Blob ? body : new Blob([JSON.stringify(body ?? {})]);
    const query = { kind: "query", path, body: file };
    return SLOW_QUERIES.includes(path) ? analyse(query) : tables.ask(query);
  }
  if (path === "tables") askToKeep();
  method ??= body ? "POST" : "GET";
  return tables.ask({ kind: "request", method, path, token, body: JSON.stringify(body ?? {}) });
}

/**
 * A page that nobody is looking at hangs up, so that robots and the clock wait for the player.
 * @type {Backend["connect"]}
 */
export function connect(hello, listener) {
  const closing = new AbortController();
  const { signal } = closing;
  /** Its number while it is open. Each opening has a new one, so that late news is ignored. */
  let connection = 0;
  const hangUp = () => {
    if (connection) tables.tell({ kind: "close", connection });
    connection = 0;
  };
  const close = () => {
    closing.abort();
    hangUp();
  };
  /** @param {string} code */
  const end = (code) => {
    if (signal.aborted) return;
    close();
    listener.gone(code);
  };
  const follow = () => {
    if (document.hidden) {
      hangUp();
      listener.resting();
    } else if (!connection) {
      connection = ++connections;
      tables.tell({ kind: "open", connection, text: hello });
    }
  };
  /** @param {Event} event */
  const hear = (event) => {
    const news = /** @type {CustomEvent} */ (event).detail;
    if (news.connection !== connection) return;
    if (news.kind === "closed") end(news.code);
    else listener.message(JSON.parse(news.text));
  };
  launched
    .then(() => untilReady(tables))
    .then((code) => {
      if (code) end(code);
      if (signal.aborted) return;
      tables.addEventListener("news", hear, { signal });
      tables.addEventListener("change", () => tables.state === "failed" && end("stopped"), {
        signal,
      });
      document.addEventListener("visibilitychange", follow, { signal });
      follow();
    });
  return { send: (text) => tables.tell({ kind: "message", connection, text }), close };
}
