// Runs trashcards.device, and does for it what Python cannot: IndexedDB, timers and messages.
// The worker's name is that of its database, and of the channel that the app's tabs share.

import { openChannel } from "../../base/channel.js";
import { whenDisconnected } from "../../base/database.js";
import { Missing } from "./missing.js";
import { addChardet, startPython } from "./runtime.js";
import { Store } from "./store.js";

const store = new Store(self.name);
const tabs = openChannel(self.name);
let alarm = 0;
/** The tables that have gone on in memory since a write failed. */
const unwritten = new Set();
let goOn = () => {};

// The move in hand has not been shown, so the page may still reload without losing one.
whenDisconnected(
  () =>
    new Promise((resolve) => {
      goOn = resolve;
      postMessage({ kind: "disconnected" });
    }),
);

/** What Python has to say. @param {string} text */
function post(text) {
  const news = JSON.parse(text);
  if (news.kind === "changed") tabs.postMessage(news);
  else if (news.kind === "alarm") {
    clearTimeout(alarm);
    if (news.ms !== null) alarm = setTimeout(() => enqueue({ kind: "wake" }), news.ms);
  } else postMessage(news);
}

async function start() {
  const python = await startPython(
    (fraction, stalled) => postMessage({ kind: "progress", fraction, stalled }),
    () => postMessage({ kind: "downloaded" }),
  );
  const shell = python.pyimport("trashcards.device.shell").Shell(post);
  postMessage({ kind: "ready" });
  return { python, shell };
}

/**
 * Make one of Python's calls to the store.
 * @param {["read" | "write" | "erase", ...any[]]} call
 */
async function useStore([method, ...values]) {
  const outcome = await Reflect.apply(store[method], store, values).then(
    (/** @type {unknown} */ result) => ({ result }),
    () => ({ failed: true }),
  );
  const before = unwritten.size;
  if (method === "write" && outcome.failed) unwritten.add(values[1].id);
  else if (method === "write") unwritten.delete(values[1].id);
  else if (method === "erase") unwritten.delete(values[0]);
  if (unwritten.size !== before) postMessage({ kind: "unwritten", any: unwritten.size > 0 });
  return outcome;
}

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {{path?: string, body: Blob}} query
 * @returns {Promise<{ok: boolean, text: string}>}
 */
async function answer(python, query) {
  const queries = python.pyimport("trashcards.device.queries");
  // One byte over the limit is enough to be refused, and a film is not read into memory.
  const body = query.body.slice(0, queries.MAX_BYTES + 1);
  const given = python.toPy(new Uint8Array(await body.arrayBuffer()));
  try {
    const answered = queries.answer(query.path, given);
    const [ok, text] = answered;
    answered.destroy();
    return { ok, text };
  } catch (error) {
    if (!/ModuleNotFoundError.*'chardet'/.test(String(error))) throw error;
  } finally {
    for (const proxy of [given, queries]) proxy.destroy?.();
  }
  if (await addChardet(python)) return answer(python, query);
  return { ok: false, text: JSON.stringify({ code: "offline" }) };
}

/** @param {{kind: string, id?: number, path?: string, body: Blob}} event */
async function handle(event) {
  const { python, shell } = await started;
  if (event.kind === "query") {
    postMessage({ kind: "answer", id: event.id, ...(await answer(python, event)) });
    return;
  }
  let call = shell.begin(JSON.stringify(event));
  while (call) call = shell.resume(JSON.stringify(await useStore(JSON.parse(call))));
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  if (error instanceof Missing) return postMessage({ kind: "missing" });
  // The last line of a traceback names the fault.
  postMessage({ kind: "failed", cause: String(error).trim().split("\n").at(-1) });
}

const started = start();
/** @type {Promise<unknown>} */
let queue = started.catch(fail);

/** One event at a time, from its start until it is stored and shown. @param {any} event */
function enqueue(event) {
  queue = queue.then(() => handle(event)).catch(fail);
}

addEventListener("message", ({ data }) => (data.kind === "goOn" ? goOn() : enqueue(data)));
tabs.onmessage = (/** @type {MessageEvent} */ { data }) => enqueue(data);
