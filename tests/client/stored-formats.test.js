// What earlier releases stored opens whole, and so does a backup file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { backupOf, readBackup, restore } from "../../src/trashcards/web/saved/model/backup.js";
import { childIn, childrenIn } from "../../src/trashcards/web/saved/model/children.js";
import { countsIn } from "../../src/trashcards/web/saved/model/counts.js";
import { finishedIn, needsNoting } from "../../src/trashcards/web/saved/model/finished.js";
import { FORMER_SECTIONS, migrate } from "../../src/trashcards/web/saved/model/migration.js";
import { childInSeat, fillSeats } from "../../src/trashcards/web/saved/model/seating.js";
import { seeded } from "./random.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const CHILDREN = JSON.parse(fixture("browser-children-1.json"));
const SETTINGS = JSON.parse(fixture("browser-settings-1.json")).storage;
const BACKUP = fixture("backup-1.json");

function migrated(storage) {
  const rows = { device: { id: "d".repeat(16), child: "c".repeat(16) } };
  const sections = Object.entries(storage).map(([key, value]) => [
    key.split(".").at(-1),
    JSON.stringify(value),
  ]);
  migrate(rows, Object.fromEntries(sections), "f".repeat(16));
  return rows;
}

function assertHasAda(rows) {
  const ada = childrenIn(rows).find(({ name }) => name === "Ada");
  const { stars, back, felt, labels, met, offered } = ada;
  assert.deepEqual(
    [stars, back, felt, labels, met, offered],
    [5, "bubbles", "sea", "ends", { goal: 3 }, "abc.3"],
  );
  const { games, finds } = countsIn(rows, ada.id);
  assert.deepEqual(games.map(Object.values), [
    ["2026-12-08", 3],
    ["2026-12-15", 2],
  ]);
  assert.deepEqual(finds.map(Object.values), [
    ["2026-12-08", 7, true, "", 2, 0],
    ["2026-12-08", 7, false, "", 0, 3],
    ["2026-12-15", 7, false, "", 3, 0],
    ["2026-12-15", -0.5, false, "", 1, 0],
  ]);
  assert.deepEqual(
    finishedIn(rows).map(({ key, recorded }) => [key, recorded]),
    [["abc.5", true]],
  );
  assert.equal(rows["record/abc.5"], CHILDREN["trashcards.1.records"]["abc.5"]);
}

test("release 1.1.0's children, counts and games", () => assertHasAda(migrated(CHILDREN)));

test("release 1.0.0's seats become children, and its scores the first one's", () => {
  const rows = migrated(SETTINGS);
  const [ada, frog] = rows.setup.seats.map(({ child }) => childIn(rows, child));
  assert.deepEqual([ada.name, ada.picture, ada.help], ["Ada", "owl", "find"]);
  assert.deepEqual([frog.name, frog.picture, frog.help], ["", "frog", "auto"]);
  assert.deepEqual(ada.best, { "max_rounds=1&ahead=0": 9 });
  assert.deepEqual(rows.prefs, SETTINGS["trashcards.1.prefs"]);
  assert.deepEqual(rows.tables, SETTINGS["trashcards.1.tables"]);
});

test("an old table's seats are matched once, and its last game is not starred again", () => {
  const rows = migrated({ ...CHILDREN, tables: { abc: { token: "x" } } });
  fillSeats(rows, "abc", [{ id: 1, name: " ada", picture: "owl" }], "e");
  assert.equal(childInSeat(rows, "abc", 1).stars, 5);
  assert.equal(needsNoting(rows, { table: "abc", game: 5, seats: [1] }), false);
  assert.equal(needsNoting(rows, { table: "abc", game: 6, seats: [1] }), true);
  fillSeats(rows, "abc", [{ id: 2, name: "Ada", picture: "fox" }], "e");
  assert.equal(childInSeat(rows, "abc", 2), undefined);
});

test("a link's lock becomes the device's", () => {
  const rows = migrated({ setup: { shared: { inUse: true, setup: {}, prefs: { lock: true } } } });
  assert.deepEqual([rows.prefs.lock, rows.setup.shared.prefs], [true, {}]);
});

test("damage anywhere in the old storage still leaves rows that can be backed up", () => {
  for (let seed = 1; seed <= 400; seed++) {
    const chance = seeded(seed);
    const storage = structuredClone({ ...SETTINGS, ...CHILDREN });
    let [parent, key] = [storage, `trashcards.1.${chance.pick(FORMER_SECTIONS)}`];
    while (parent[key] && typeof parent[key] === "object" && chance.below(4)) {
      [parent, key] = [parent[key], chance.pick(Object.keys(parent[key]))];
    }
    parent[key] = chance.pick([null, 7, -1.5, "x", [], [null], {}, true]);
    const file = JSON.stringify(backupOf(migrated(storage), 1));
    assert.equal(typeof readBackup(file), "object", `seed ${seed}`);
  }
});

test("backup 1 opens whole, and leaves the lock as it was", () => {
  for (const lock of [true, undefined]) {
    const rows = { prefs: { lock } };
    restore(rows, readBackup(BACKUP.replace('"prefs": {', '"prefs": {"lock": false,')), true);
    assertHasAda(rows);
    assert.deepEqual([rows.prefs.lock, rows.prefs.faces], [lock, "frames"]);
    assert.equal(childIn(rows, rows.setup.seats[0].child).name, "Ada");
  }
});

test("a backup holds no key to a table, and nothing that names the device", () => {
  const backup = backupOf(migrated({ ...SETTINGS, ...CHILDREN }), 1);
  assert.doesNotMatch(JSON.stringify(backup), /TOKEN|"device"/);
});

test("a file that is no backup says why", () => {
  const changed = (changes) => JSON.stringify({ ...JSON.parse(BACKUP), ...changes });
  for (const content of ["", "null", "[]", "a,b", CHILDREN["trashcards.1.records"]["abc.5"]]) {
    assert.equal(readBackup(content), "wrong");
  }
  assert.equal(readBackup(changed({ version: 2 })), "newer");
  for (const content of [
    BACKUP.slice(0, -40),
    BACKUP.replace('"games": 3', '"games": -3'),
    BACKUP.replace('"name": "Ada"', '"name": 7'),
    changed({ children: JSON.parse('{"__proto__": {}}') }),
    changed({ counts: null }),
    changed({ made: 1e300 }),
  ]) {
    assert.equal(readBackup(content), "damaged");
  }
});
