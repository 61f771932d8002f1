// The sums on the cards, and how finding them is counted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { suits } from "../../src/trashcards/web/base/counting.js";
import { SUMS, sumFor, written } from "../../src/trashcards/web/base/sums.js";
import { backupOf, readBackup, restore } from "../../src/trashcards/web/saved/model/backup.js";
import { count, countsIn, tallyFor } from "../../src/trashcards/web/saved/model/counts.js";

const four = (answer, sums) => [..."HSDC"].map((suit) => sumFor(answer, suit, sums));

test("every sum is true, fits three ten frames, and differs from its fellows where it can", () => {
  for (const sums of SUMS) {
    for (let answer = 0; answer <= 20; answer++) {
      const cards = four(answer, sums);
      for (const { kind, first, second } of cards) {
        assert.equal(kind === "add" ? first + second : first - second, answer);
        assert.ok(Math.min(first, second) >= 0 && first <= 30);
      }
      const kinds = new Set(cards.map(({ kind }) => kind));
      assert.deepEqual([...kinds], sums === "both" ? ["add", "take"] : [sums]);
      const possible = sums === "add" ? Math.min(4, answer + 1) : 4;
      assert.equal(new Set(cards.map(written)).size, possible, `${sums} ${answer}`);
    }
  }
});

test("a printed deck's sums stay as they are", () => {
  assert.deepEqual(four(7, "add").map(written), ["3 + 4", "5 + 2", "1 + 6", "4 + 3"]);
  assert.deepEqual(four(7, "both").map(written), ["3 + 4", "9 − 2", "5 + 2", "8 − 1"]);
});

test("sums are offered for whole numbers from 0 to 20", () => {
  const all = ["ones", "teens", "twos", "9_-1", "fives", "12_1", "5_-1", "0.5_0.5"];
  assert.deepEqual(
    all.filter((counting) => suits("sums", counting)),
    all.slice(0, 4),
  );
});

test("sums are counted apart from plain numbers, and a backup carries them", () => {
  const [id, day] = ["a".repeat(16), "2026-12-08"];
  const rows = { device: { id: "d" }, children: { [id]: { name: "Ada" } } };
  for (const [sum, found] of [
    ["", true],
    ["add", true],
    ["add", false],
    ["take", false],
  ]) {
    count(rows, id, day, tallyFor({ number: 7, printed: true, sum, found }));
  }
  const restored = {};
  restore(restored, readBackup(JSON.stringify(backupOf(rows, 1))), false);
  assert.deepEqual(countsIn(restored, id).finds.map(Object.values), [
    [day, 7, true, "", 1, 0],
    [day, 7, true, "add", 1, 1],
    [day, 7, true, "take", 0, 1],
  ]);
});
