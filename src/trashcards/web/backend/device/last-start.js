// Notices a start of Python that never ended, or that killed the page, by the mark that it left.
//
// The mark is kept twice, and counts only if both remain. A closing page can be sure to clear only
// localStorage, and a browser that is killed can be sure to have cleared only IndexedDB.

import { Database, result } from "../../base/database.js";
import { SITE_PATH } from "../../base/site-path.js";

const NAME = `trashcards-starting${SITE_PATH}`;
const database = new Database(NAME, [(made) => made.createObjectStore("marks")]);

/** Lets go of the lock by which other tabs know that this start is still under way. */
let release = () => {};

/** @param {boolean} starting */
export function markStart(starting) {
  release();
  try {
    if (starting) localStorage.setItem(NAME, "1");
    else localStorage.removeItem(NAME);
  } catch {
    return;
  }
  const write = async (/** @type {IDBObjectStore} */ marks) => marks.put(starting, NAME);
  database.transact(["marks"], "readwrite", write).catch(() => {});
  if (!starting) return;
  const over = new Promise((resolve) => {
    release = () => resolve(null);
  });
  navigator.locks?.request(NAME, { mode: "shared" }, () => over).catch(() => {});
}

/** Leave the mark for the next page to find. */
export const abandonStart = () => release();

export async function lastStartFailed() {
  try {
    if (!localStorage.getItem(NAME)) return false;
    const locks = await navigator.locks?.query();
    if (locks?.held?.some(({ name }) => name === NAME)) return false;
    return !!(await database.transact(["marks"], "readonly", (marks) => result(marks.get(NAME))));
  } catch {
    return false;
  }
}
