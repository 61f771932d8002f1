// A class's backups seen together, and a child's year.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  backupOf,
  readBackup,
  restore,
  tabletLabel,
} from "../../src/trashcards/web/saved/model/backup.js";
import {
  classOf,
  firstAndLatest,
  shareOf,
  WEEK_MS,
  yearOf,
} from "../../src/trashcards/web/saved/model/class-view.js";
import { count } from "../../src/trashcards/web/saved/model/counts.js";

const MONDAY = Date.parse("2026-09-07");
const dayAt = (at) => new Date(at).toISOString().slice(0, 10);
const findsIn = (...weeks) =>
  weeks.map((week) => ({ day: dayAt(MONDAY + (week + 0.9) * WEEK_MS), first: 1, later: 2 }));
const numbered = (weeks) => weeks.map((week) => (week - MONDAY) / WEEK_MS);

function backup(label, letter, cards) {
  const id = letter.repeat(16);
  const rows = { device: { id, label }, children: { [id]: { picture: "owl", played: true } } };
  for (let i = 0; i < cards; i++) count(rows, id, "2026-09-08", "7 blank first");
  return readBackup(JSON.stringify(backupOf(rows, 1)));
}

test("two owls stay apart, and two backups of one tablet count nothing twice", () => {
  const files = [backup("Red", "a", 2), backup("Blue", "b", 1), backup("Red", "a", 5)];
  const before = structuredClone(files);
  assert.deepEqual(
    classOf(files).map(({ tablet, finds }) => [tablet, shareOf(finds).all]),
    [
      ["Red", 5],
      ["Blue", 1],
    ],
  );
  assert.deepEqual(files, before);
});

test("a label stays with its tablet, and must be text", () => {
  const rows = { device: { label: "Green" } };
  restore(rows, backup("Red", "a", 1), true);
  assert.equal(tabletLabel(rows), "Green");
  assert.equal(readBackup(JSON.stringify({ ...backup("", "a", 1), tablet: {} })), "damaged");
});

test("first and latest weeks never overlap, and skip the holidays", () => {
  const spans = (...weeks) => Object.values(firstAndLatest(findsIn(...weeks))).map(numbered);
  assert.deepEqual(spans(0, 1, 2, 3, 4), [
    [0, 1],
    [3, 4],
  ]);
  assert.deepEqual(spans(0, 1, 5, 6, 7, 8, 20, 21, 22, 30), [
    [0, 1, 5, 6],
    [20, 21, 22, 30],
  ]);
});

test("the year keeps its empty weeks, and goes back no further", () => {
  assert.deepEqual(
    yearOf(findsIn(0, 0, 3)).map(({ all }) => all),
    [6, 0, 0, 3],
  );
  assert.equal(yearOf(findsIn(0, 10, 62)).length, 53);
});
