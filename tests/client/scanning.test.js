// Switch scanning: the scan, the presses that count, the stops of a turn, and the stored setting.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { backupOf, readBackup, restore } from "../../src/trashcards/web/saved/model/backup.js";
import {
  addChild,
  childIn,
  childrenIn,
  choose,
} from "../../src/trashcards/web/saved/model/children.js";
import { mergeChildren } from "../../src/trashcards/web/saved/model/merging.js";
import { Presses, STILL_MS } from "../../src/trashcards/web/scanning/presses.js";
import { Scanner } from "../../src/trashcards/web/scanning/scanner.js";
import { readScan, stepFor } from "../../src/trashcards/web/scanning/setting.js";
import { turnStops } from "../../src/trashcards/web/scanning/turn-stops.js";

const OFFER = { stops: ["a", "b", "c"], step: 1000, occasion: "" };

function scanning(changes) {
  const scanner = new Scanner();
  scanner.offer({ ...OFFER, ...changes }, 0);
  return scanner;
}

const litAt = (scanner, ...times) =>
  times
    .map((now) => {
      scanner.tick(now);
      return scanner.lit;
    })
    .join("");

test("a timed scan lingers on the first stop, and then goes round", () => {
  assert.equal(litAt(scanning(), 0, 1499, 1500, 2499, 2500, 3500, 4500), "aabbcab");
});

test("a page that stalls skips no stop", () => {
  assert.equal(litAt(scanning(), 60_000, 60_999, 61_000), "bbc");
});

test("with two switches only a press moves the scan", () => {
  const scanner = scanning({ step: Infinity });
  assert.equal(litAt(scanner, 1e9), "a");
  scanner.move(1e9);
  assert.equal(litAt(scanner, 2e9), "b");
});

test("the scan starts again for a new choice, and not for the same one", () => {
  for (const change of [{ occasion: "next card" }, { stops: ["a", "b"] }, { step: 2000 }]) {
    const scanner = scanning();
    scanner.move(0);
    assert.equal(scanner.offer(structuredClone(OFFER), 1), false);
    assert.equal(scanner.lit, "b");
    assert.equal(scanner.offer({ ...OFFER, ...change }, 2), true);
    assert.equal(scanner.lit, "a");
  }
});

test("with no stops nothing is lit", () => {
  const scanner = scanning({ stops: [] });
  scanner.move(0);
  assert.equal(scanner.lit, undefined);
});

/** The times of the presses that count, from pairs of when the switch went down and came up. */
function counted(role, ...strokes) {
  const presses = new Presses();
  return strokes.flatMap(([down, up]) => {
    const meant = presses.down("key", role, down);
    presses.up("key", up);
    return meant ? [down] : [];
  });
}

test("a bounce does not count, on the way down or after a long hold", () => {
  for (const role of ["move", "choose"]) {
    const again = 6020 + STILL_MS[role];
    const strokes = [
      [0, 5],
      [10, 3000],
      [3010, 6000],
      [6010, 6020],
      [again, again + 50],
    ];
    assert.deepEqual(counted(role, ...strokes), [0, again]);
  }
});

test("quick presses all move, but only the first chooses", () => {
  const strokes = [0, 250, 500].map((at) => [at, at + 80]);
  assert.deepEqual(counted("move", ...strokes), [0, 250, 500]);
  assert.deepEqual(counted("choose", ...strokes), [0]);
});

test("a held switch counts once, and keeps no other waiting", () => {
  const presses = new Presses();
  assert.deepEqual(
    [0, 500, 9000].map((at) => presses.down(1, "choose", at)),
    [true, false, false],
  );
  assert.equal(presses.down(2, "choose", 9001), true);
  presses.letGo();
  assert.equal(presses.down(1, "choose", 20_000), true);
});

test("a hand that lands on both switches is one press", () => {
  const presses = new Presses();
  assert.deepEqual([presses.down(1, "move", 0), presses.down(2, "choose", 30)], [true, false]);
});

const SPOTS = Array.from({ length: 10 }, (_, i) => `spot ${i + 1}`);
const BOARD = ["stock", "hand", "can", ...SPOTS];

test("a child who is to find the way is offered the same stops whatever the answer is", () => {
  const present = [...BOARD, "give 2", "give 0"];
  for (const legal of [["spot 7"], ["spot 2", "can"], ["can"], ["give 2"]]) {
    const stops = turnStops({ legal, holding: true, present });
    assert.deepEqual(stops, ["can", ...SPOTS, "give 0", "give 2"]);
  }
  for (const legal of [
    ["can", "stock"],
    ["stock", "can"],
  ]) {
    assert.deepEqual(turnStops({ legal, holding: false, present }), ["stock", "can"]);
  }
});

test("a child who is shown the way is offered every legal action, the suggested one first", () => {
  const turn = { legal: ["spot 2", "spot 5", "can"], holding: true, present: BOARD };
  assert.deepEqual(turnStops({ ...turn, pointed: "spot 5" }), ["spot 5", "spot 2", "can"]);
});

test("steals that share a button are one stop", () => {
  const legal = ["steal 2 from 1", "steal 5 from 1", "can"];
  const turn = { legal, pointed: legal[0], holding: true, present: [...BOARD, legal[0]] };
  assert.deepEqual(turnStops(turn), [legal[0], "can"]);
});

test("children who share a screen get a scan that each of them can use", () => {
  const steps = [[], [""], ["two", ""], ["0.7"], ["two", "1.5", "3"]].map(stepFor);
  assert.deepEqual(steps, [0, 0, Infinity, 700, 3000]);
  assert.deepEqual(["", "two", "2", "0", "three"].map(readScan), ["", "two", "2", "5", "5"]);
});

const [ADA, TWIN] = ["a", "b"].map((letter) => letter.repeat(16));

function family() {
  const rows = {};
  for (const id of [ADA, TWIN]) addChild(rows, id, { name: "Ada", picture: "fox" });
  choose(rows, ADA, { scan: "1.5" }, 10);
  return rows;
}

test("the setting survives a merge, whichever child is kept", () => {
  for (const pair of [
    [ADA, TWIN],
    [TWIN, ADA],
  ]) {
    const rows = family();
    mergeChildren(rows, ...pair, 20);
    assert.deepEqual(
      childrenIn(rows).map(({ scan }) => scan),
      ["1.5"],
    );
  }
});

test("the setting goes through a backup, and the later choice stands", () => {
  const file = JSON.stringify(backupOf(family(), 1));
  const rows = {};
  restore(rows, readBackup(file), false);
  assert.equal(childIn(rows, ADA).scan, "1.5");
  choose(rows, ADA, { scan: "" }, 30);
  restore(rows, readBackup(file), false);
  assert.equal(childIn(rows, ADA).scan, "");
  assert.equal(readBackup(file.replace('"1.5"', "1.5")), "damaged");
});

test("a backup from before the setting leaves it alone", () => {
  const old = readBackup(
    readFileSync(new URL("../fixtures/backup-1.json", import.meta.url), "utf8"),
  );
  const [{ id }] = childrenIn(old);
  const rows = {};
  addChild(rows, id, {});
  choose(rows, id, { scan: "two" }, 1);
  restore(rows, old, true);
  assert.equal(childIn(rows, id).scan, "two");
});
