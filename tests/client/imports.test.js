// The client's folders import one way.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const WEB = fileURLToPath(new URL("../../src/trashcards/web/", import.meta.url));

/** A folder may import from itself and from those before it. */
const FOLDERS = [
  "base",
  "art",
  "backend",
  "saved/model",
  "saved",
  "ui",
  ...["board", "scenes", "input", "coach", "results"].map((name) => `table/${name}`),
  "table",
  "scanning",
  ...[
    "players",
    "rules",
    "display",
    "devices",
    "album",
    "review",
    "teachers",
    "game",
    "setup",
    "home",
  ].map((name) => `screens/${name}`),
  ".",
];

/** The back end on the device is part of `backend`, which chooses it. */
const rank = (file) => FOLDERS.indexOf(path.dirname(file).replace("backend/device", "backend"));

const sources = readdirSync(WEB, { recursive: true })
  .filter((file) => file.endsWith(".js"))
  .map((file) => [
    file,
    readFileSync(path.join(WEB, file), "utf8").replace(/\/\*[\s\S]*?\*\//g, ""),
  ]);

test("every file is in a known folder", () => {
  assert.deepEqual(
    sources.map(([file]) => file).filter((file) => rank(file) < 0),
    [],
  );
});

test("no folder imports from a later one", () => {
  const imports = sources.flatMap(([file, text]) =>
    [...text.matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)].map(([, target]) => [
      file,
      path.join(path.dirname(file), target),
    ]),
  );
  assert.ok(imports.length > 300);
  assert.deepEqual(
    imports.filter(([file, target]) => rank(target) > rank(file)),
    [],
  );
});

test("whatever is loaded late goes through the loader", () => {
  const bare = sources.flatMap(([file, text]) =>
    [...text.matchAll(/(?<!load\(|\(\) => |py)import\("[^"]*"\)/g)].map(
      ([call]) => `${file}: ${call}`,
    ),
  );
  assert.deepEqual(bare, []);
});
