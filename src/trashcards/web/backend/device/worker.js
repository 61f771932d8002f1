// Runs trashcards.device, and does for it what Python cannot: IndexedDB, timers and messages.
// The worker's name is that of its database, and of the channel that the app's tabs share.

import { openChannel } from "../../base/channel.js";
import { startPython } from "./runtime.js";
import { Store } from "./store.js";

const store = new Store(self.name);
const tabs = openChannel(self.name);
let alarm = 0;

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
  const python = await startPython((fraction, stalled) =>
    postMessage({ kind: "progress", fraction, stalled }),
  );
  const shell = python.pyimport("trashcards.device.shell").Shell(post);
  postMessage({ kind: "ready" });
  return { python, shell };
}

/**
 * Make one of Python's calls to the store.
 * @param {["read" | "write" | "erase", ...unknown[]]} call
 */
async function useStore([method, ...values]) {
  try {
    return { result: await Reflect.apply(store[method], store, values) };
  } catch {
    return { failed: true };
  }
}

/** @param {{kind: string, id?: number, path?: string, body: Blob}} event */
async function handle(event) {
  const { python, shell } = await started;
  if (event.kind === "query") {
    const queries = python.pyimport("trashcards.device.queries");
    // One byte over the limit is enough to be refused, and a film is not read into memory.
    const body = event.body.slice(0, queries.MAX_BYTES + 1);
    const given = python.toPy(new Uint8Array(await body.arrayBuffer()));
    const answer = queries.answer(event.path, given);
    const [ok, text] = answer;
    for (const proxy of [answer, given, queries]) proxy.destroy?.();
    postMessage({ kind: "answer", id: event.id, ok, text });
    return;
  }
  let call = shell.begin(JSON.stringify(event));
  while (call) call = shell.resume(JSON.stringify(await useStore(JSON.parse(call))));
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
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

addEventListener("message", ({ data }) => enqueue(data));
tabs.onmessage = (/** @type {MessageEvent} */ { data }) => enqueue(data);
