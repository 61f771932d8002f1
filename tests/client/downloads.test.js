// The runtime's download, against a careless host, on a clock that the test turns.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { register } from "node:module";
import { beforeEach, test } from "node:test";
import { gzipSync } from "node:zlib";

// The package's names are hidden from Node's importer, though not from the bundler.
const xz = `import { createRequire } from "node:module";
  export const { XzReadableStream } = createRequire("${import.meta.url}")("xz-decompress");`;
const asModule = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
register(
  asModule(`export const resolve = (name, context, next) =>
    next(name === "xz-decompress" ? ${JSON.stringify(asModule(xz))} : name, context);`),
);
globalThis.self = {};
const { Downloads } = await import("../../src/trashcards/web/backend/device/download.js");
const { Missing } = await import("../../src/trashcards/web/backend/device/missing.js");

const CONTENT = createHash("shake256", { outputLength: 3000 }).update("runtime").digest();
const COMPRESS = `import lzma, sys
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32))`;
const FILE = execFileSync("python3", ["-c", COMPRESS], { input: CONTENT });
const PART = { path: "runtime/game.bin", size: FILE.length };
globalThis.RUNTIME = { parts: { game: PART } };

let now, timers, host, asked, locks, site;
let sites = 0;

/** Web Locks: in order, with `signal`, and with `steal`, which rejects the holder's request. */
function newLocks() {
  const queue = [];
  const grant = () => {
    const [first] = queue;
    if (!first || first.granted) return;
    first.granted = true;
    const release = () => queue[0] === first && queue.shift() && grant();
    Promise.resolve().then(first.work).then(first.resolve, first.reject).then(release);
  };
  const aborted = new DOMException("", "AbortError");
  return {
    request: (_name, { signal, steal }, work) =>
      new Promise((resolve, reject) => {
        const request = { work, resolve, reject };
        signal?.addEventListener("abort", () => {
          if (!request.granted) queue.splice(queue.indexOf(request), 1)[0].reject(aborted);
        });
        if (steal) queue.splice(0, 1, request)[0]?.reject(aborted);
        else queue.push(request);
        grant();
      }),
  };
}
Object.defineProperty(globalThis, "navigator", { get: () => ({ locks }) });

beforeEach(() => {
  [now, timers, asked, locks] = [0, new Set(), [], newLocks()];
  site = `https://host.test/${++sites}/`;
  self.setTimeout = (work, ms) => {
    const timer = { work, at: now + ms / 1000 };
    timers.add(timer);
    return timer;
  };
  self.clearTimeout = (timer) => timers.delete(timer);
  const kept = new Map();
  const cache = {
    match: async (url) => kept.get(url.href)?.clone(),
    put: async (url, response) => void kept.set(url.href, response),
  };
  globalThis.caches = { open: async () => cache };
  globalThis.fetch = async (_url, { headers, method = "GET", signal }) => {
    signal.throwIfAborted();
    const from = Number(/\d+/.exec(headers?.get("Range"))?.[0] ?? 0);
    if (method === "GET") asked.push(from);
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      Promise.resolve(host(from, method)).then(resolve, reject);
    });
  };
});

const noNetwork = () => Promise.reject(new TypeError("Failed to fetch"));

/** An answer whose body fails after these bytes. */
const cut = (bytes, init) => {
  const chunks = [bytes];
  const pull = (to) => (chunks.length ? to.enqueue(chunks.pop()) : to.error(new TypeError("cut")));
  return new Response(new ReadableStream({ pull }), init);
};

const rangeOf = (file, from, headers) => ({
  status: 206,
  headers: { "Content-Range": `bytes ${from}-${file.length - 1}/${file.length}`, ...headers },
});
const honest = (from) => new Response(FILE.subarray(from), from ? rangeOf(FILE, from) : {});

/** Turn the clock until the work has ended. Unpacking takes real time, which the clock ignores. */
async function finish(work) {
  let over = false;
  Promise.allSettled([work]).then(() => {
    over = true;
  });
  while (!over) {
    for (let i = 0; i < 5; i++) await new Promise(setImmediate);
    const next = [...timers].sort((a, b) => a.at - b.at)[0];
    if (!next || over) continue;
    timers.delete(next);
    now = next.at;
    next.work();
  }
  return work;
}

async function get(downloads = new Downloads(site), manner = { patient: true }) {
  const { response, kept } = await downloads.get(PART, manner);
  assert.deepEqual(Buffer.from(await response.arrayBuffer()), CONTENT);
  assert.ok(kept);
}

for (const [name, down] of [
  ["refused", noNetwork],
  ["silent", () => new Promise(() => {})],
  ["answered with 503", () => new Response("", { status: 503 })],
]) {
  test(`a download that is ${name} for an hour goes on from where it was cut`, async () => {
    host = (from) => {
      if (asked.length === 1) return cut(FILE.subarray(0, 1000));
      return now < 3600 ? down() : honest(from);
    };
    await finish(get());
    assert.deepEqual(new Set(asked), new Set([0, 1000]));
    assert.equal(asked.at(-1), 1000);
  });
}

test("one that is cut before its first byte is tried every five seconds", async () => {
  let answeredAt;
  host = (from) => {
    answeredAt = now;
    return now < 600 ? noNetwork() : honest(from);
  };
  await finish(get());
  assert.ok(answeredAt >= 600 && answeredAt <= 605);
});

test("the service worker gives up, and a patient tab then takes its turn", async () => {
  host = (from) => (now < 300 ? noNetwork() : honest(from));
  const impatient = assert.rejects(get(undefined, {}), TypeError);
  await finish(Promise.all([impatient, get()]));
});

const GZIPPED = gzipSync(FILE);
for (const [name, tries, answer] of [
  [
    "cannot be decoded",
    1,
    (from) => cut(new Uint8Array(), rangeOf(GZIPPED, from, { "Content-Encoding": "gzip" })),
  ],
  ["is passed on raw", 1, (from) => new Response(GZIPPED.subarray(from), rangeOf(GZIPPED, from))],
  [
    "is labelled as the plain file's",
    1,
    (from) => new Response(GZIPPED.subarray(from, FILE.length), rangeOf(FILE, from)),
  ],
  ["is past their end", 1, () => new Response("", { status: 416 })],
  ["fails as a cut does", 2, noNetwork],
]) {
  test(`a range of gzipped bytes that ${name} is not asked for again`, async () => {
    host = (from) => {
      if (from) return answer(from);
      const sofar = asked.filter((at) => !at).length;
      return sofar < 3 ? cut(FILE.subarray(0, 1000 * sofar)) : honest(0);
    };
    await finish(get());
    assert.deepEqual(asked, [0, ...Array(tries).fill(1000), 0, 0]);
  });
}

for (const [name, tries, answer] of [
  ["gone", 1, () => new Response("", { status: 404 })],
  ["the index page", 1, () => new Response("<p>", { headers: { "Content-Type": "text/html" } })],
  ["damaged", 3, () => new Response(Buffer.from(FILE).fill(0, 500, 600))],
  ["too long", 3, () => new Response(Buffer.concat([FILE, FILE]))],
  ["too short", 4, () => new Response(FILE.subarray(0, 500))],
]) {
  test(`a file that is ${name} on the host is not fetched for ever`, async () => {
    host = answer;
    await assert.rejects(finish(get()), Missing);
    assert.equal(asked.length, tries);
  });
}

test("the lock is taken from a frozen tab, and from one that froze in the queue", async () => {
  const frozen = () => locks.request("", {}, () => new Promise(() => {}));
  const robbed = assert.rejects(frozen(), { name: "AbortError" });
  frozen().catch(() => {});
  let firstAskedAt;
  host = (from) => {
    firstAskedAt ??= now;
    return honest(from);
  };
  await finish(Promise.all([get(), get(), robbed]));
  assert.ok(firstAskedAt <= 15);
});

test("a tab that is only slow keeps the lock, and the file is fetched once", async () => {
  host = () => {
    let sent = 0;
    const pull = async (to) => {
      await new Promise((resolve) => self.setTimeout(resolve, 18_000));
      to.enqueue(FILE.subarray(sent, sent + 500));
      sent += 500;
      if (sent >= FILE.length) to.close();
    };
    return new Response(new ReadableStream({ pull }));
  };
  await finish(Promise.all([get(), get(), get()]));
  assert.deepEqual(asked, [0]);
});

test("a tab that thaws after losing the lock still gets its file", async () => {
  host = (from) => (now < 30 ? noNetwork() : honest(from));
  self.setTimeout(() => locks.request("", { steal: true }, () => {}), 5000);
  await finish(get());
  assert.ok(now >= 30);
});
