// The reload that cures Safari's lost connection to IndexedDB, and when it is not made.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Database } from "../../src/trashcards/web/base/database.js";

const LOST = new DOMException(
  "Connection to Indexed Database server lost. Refresh the page to try again",
  "UnknownError",
);
let pages = 0;

/** A page whose database fails to open with this error. `use` says what came of using it. */
async function newPage(error, arrival = "navigate") {
  const page = { age: 1000, unwritten: false, database: new Database("saved", []) };
  performance.getEntriesByType = () => [{ type: arrival }];
  performance.now = () => page.age;
  globalThis.indexedDB = {
    databases: () => Promise.reject(error),
    open() {
      const request = { error };
      setImmediate(() => request.onerror());
      return request;
    },
  };
  const reloading = await import(`../../src/trashcards/web/base/reloading.js?${++pages}`);
  reloading.mayHoldUnwritten(() => page.unwritten);
  page.use = () =>
    new Promise((resolve) => {
      globalThis.location = { reload: () => resolve("reloaded") };
      page.database.transact(["rows"], "readonly", async () => {}).catch(() => resolve("failed"));
    });
  return page;
}

test("it waits until nothing is unwritten", async () => {
  const page = await newPage(LOST);
  page.unwritten = true;
  assert.equal(await page.use(), "failed");
  assert.equal(await page.database.exists(), true, "what cannot be read is not taken for empty");
  page.unwritten = false;
  assert.equal(await page.use(), "reloaded");
});

test("one that did not help is never made again", async () => {
  const page = await newPage(LOST, "reload");
  assert.equal(await page.use(), "failed");
  page.age = 3_600_000;
  assert.equal(await page.use(), "failed");
});

test("one that helped is made again for a later loss", async () => {
  const page = await newPage(LOST, "reload");
  page.age = 3_600_000;
  assert.equal(await page.use(), "reloaded");
});

test("no other fault reloads the page", async () => {
  for (const name of ["QuotaExceededError", "SecurityError", "VersionError", "UnknownError"]) {
    const page = await newPage(new DOMException("Internal error opening backing store", name));
    assert.equal(await page.use(), "failed");
    assert.equal(await page.database.exists(), false);
  }
});
