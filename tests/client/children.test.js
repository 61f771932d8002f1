// Whatever a family does, on two tablets, every child ends with exactly their own stars and counts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { backupOf, readBackup, restore } from "../../src/trashcards/web/saved/model/backup.js";
import {
  addChild,
  childIn,
  childrenIn,
  choose,
} from "../../src/trashcards/web/saved/model/children.js";
import { count, countsIn, eraseCounts } from "../../src/trashcards/web/saved/model/counts.js";
import {
  finishedIn,
  noteEnding,
  noteLateSeats,
  noteOf,
} from "../../src/trashcards/web/saved/model/finished.js";
import {
  belongingsIn,
  bringChildBack,
  mergeChildren,
  removeChild,
  takeIn,
} from "../../src/trashcards/web/saved/model/merging.js";
import {
  awaitSeats,
  childInSeat,
  fillSeats,
  seatChild,
} from "../../src/trashcards/web/saved/model/seating.js";
import { seeded } from "./random.js";

const NAMES = ["", "", "Sam", "Sam", "Ann  Lee", "Fox"];
const PICTURES = ["fox", "fox", "owl", "penguin"];
const copy = (value) => JSON.parse(JSON.stringify(value));

/** A tablet, beside a plain model of it: the set of things that it knows to have happened. */
class Tablet {
  /** "game", "counted" (a game, for the teacher) and "try" each have a child; "same" has two. */
  facts = new Set();
  known = new Set();
  tables = [];

  constructor(chance) {
    this.chance = chance;
    this.rows = { device: { id: chance.id() } };
  }

  /** Every id that is the same child as this one. */
  selves(id) {
    const found = new Set([id]);
    for (const each of found) {
      for (const { pair } of this.facts)
        if (pair?.includes(each)) for (const one of pair) found.add(one);
    }
    return found;
  }

  factsOf(id, ...kinds) {
    const selves = this.selves(id);
    return [...this.facts].filter(({ kind, child }) => kinds.includes(kind) && selves.has(child));
  }

  anyone() {
    return this.chance.pick([...this.known]);
  }

  looks() {
    return { name: this.chance.pick(NAMES), picture: this.chance.pick(PICTURES) };
  }

  someone(seated) {
    const free = [...this.known].filter((id) =>
      seated.every((other) => !this.selves(other).has(id)),
    );
    if (free.length && this.chance.below(4)) return this.chance.pick(free);
    const id = this.chance.id();
    addChild(this.rows, id, this.looks());
    this.known.add(id);
    return id;
  }

  /** The table says what the seats are called, which has nothing to do with who is in them. */
  look(table) {
    const seats = [...table.seats.keys()].map((id) => ({ id, ...this.looks() })).reverse();
    fillSeats(this.rows, table.id, seats, this.chance.id());
  }

  check() {
    const groups = new Set([...this.known].map((id) => [...this.selves(id)].sort()[0]));
    assert.equal(childrenIn(this.rows).length, groups.size);
    for (const id of this.known) {
      const child = childIn(this.rows, id);
      const { games, finds } = countsIn(this.rows, child.id);
      const total = (list, key) => list.reduce((sum, each) => sum + each[key], 0);
      assert.equal(child.stars, this.factsOf(id, "game").length);
      assert.equal(total(games, "count"), this.factsOf(id, "counted").length);
      assert.equal(total(finds, "first"), this.factsOf(id, "try").length);
    }
  }
}

const STEPS = {
  sitDown(tablet, { chance }) {
    const table = { id: chance.id(), game: 1, seats: new Map(), last: chance.below(3) };
    for (let left = 1 + chance.below(3); left; left--) {
      table.seats.set(++table.last, tablet.someone([...table.seats.values()]));
    }
    awaitSeats(tablet.rows, table.id, [...table.seats.values()]);
    tablet.tables.push(table);
    tablet.look(table);
  },
  watchAndBeSeated(tablet, { table }) {
    const child = tablet.someone([...table.seats.values()]);
    awaitSeats(tablet.rows, table.id, [child]);
    tablet.look(table);
    table.seats.set(++table.last, child);
    tablet.look(table);
  },
  takeOverASeat(tablet, { table }) {
    table.seats.set(++table.last, tablet.someone([...table.seats.values()]));
    tablet.look(table);
    // Nobody is guessed at, unless the device knows nobody at all.
    const guessed = childInSeat(tablet.rows, table.id, table.last);
    if (guessed) delete tablet.rows.children[guessed.id];
    if (guessed) assert.equal(tablet.known.size, 1);
    seatChild(tablet.rows, table.id, table.last, table.seats.get(table.last));
  },
  giveASeatAway(tablet, { table, chance }) {
    table.seats.delete(chance.pick([...table.seats.keys()]));
    tablet.look(table);
  },
  correct(tablet, { at }) {
    choose(tablet.rows, tablet.anyone(), tablet.looks(), at);
  },
  findANumber(tablet, { table, chance }) {
    const [seat, child] = chance.pick([...table.seats]) ?? [];
    if (!tablet.known.has(child)) return;
    const day = `2026-09-0${1 + chance.below(3)}`;
    count(tablet.rows, childInSeat(tablet.rows, table.id, seat).id, day, "7 blank first");
    tablet.facts.add({ kind: "try", child });
  },
  finish(tablet, { table, chance, at }) {
    const ending = {
      table: table.id,
      game: table.game++,
      at,
      players: [],
      score: null,
      seats: [...table.seats.keys()],
    };
    // A reload, or a second tab, sees it again.
    for (let times = 1 + chance.below(3); times; times--) noteEnding(tablet.rows, ending);
    noteEnding(tablet.rows, { ...ending, game: ending.game - 1 });
    const starred = new Set();
    for (const child of table.seats.values()) {
      if (!tablet.known.has(child) || starred.has(child)) continue;
      for (const id of tablet.selves(child)) starred.add(id);
      tablet.facts.add({ kind: "game", child }).add({ kind: "counted", child });
    }
  },
  merge(tablet, { at }) {
    const pair = [tablet.anyone(), tablet.anyone()];
    mergeChildren(tablet.rows, ...pair, at);
    tablet.facts.add({ kind: "same", pair });
  },
  erase(tablet, { chance }) {
    const id = tablet.anyone();
    eraseCounts(tablet.rows, childIn(tablet.rows, id).id, chance.id());
    for (const fact of tablet.factsOf(id, "counted", "try")) tablet.facts.delete(fact);
  },
  remove(tablet, { chance }) {
    const { id } = childIn(tablet.rows, tablet.anyone());
    const had = copy(belongingsIn(tablet.rows, id));
    removeChild(tablet.rows, id, { device: chance.id(), newcomer: chance.id() });
    if (chance.below(2)) return takeIn(tablet.rows, had);
    for (const fact of tablet.factsOf(id, "game", "counted", "try")) tablet.facts.delete(fact);
    for (const self of tablet.selves(id)) tablet.known.delete(self);
  },
  backUp(tablet, { files, at }) {
    const content = JSON.stringify(backupOf(tablet.rows, at));
    files.push({ content, facts: [...tablet.facts], known: [...tablet.known] });
  },
  restore(tablet, { files, chance }) {
    const file = chance.pick(files);
    if (!file) return;
    restore(tablet.rows, readBackup(file.content), false);
    const once = copy(tablet.rows);
    restore(tablet.rows, readBackup(file.content), false);
    assert.deepEqual(copy(tablet.rows), once);
    for (const fact of file.facts) tablet.facts.add(fact);
    for (const id of [...tablet.known, ...file.known])
      for (const self of tablet.selves(id)) tablet.known.add(self);
  },
};

test("every child has exactly what they earned", () => {
  const steps = [...Object.keys(STEPS), "finish", "finish", "findANumber"];
  let stars = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const chance = seeded(seed);
    const [tablets, files] = [[new Tablet(chance), new Tablet(chance)], []];
    for (let at = 1; at <= 60; at++) {
      const tablet = chance.pick(tablets);
      const step = tablet.known.size && tablet.tables.length ? chance.pick(steps) : "sitDown";
      try {
        STEPS[step](tablet, { chance, files, at, table: chance.pick(tablet.tables) });
        tablet.check();
      } catch (error) {
        throw new Error(`seed ${seed}, step ${at}: ${step}`, { cause: error });
      }
    }
    for (const child of childrenIn(tablets[0].rows)) stars += child.stars;
  }
  assert.ok(stars > 500);
});

function seated(...names) {
  const rows = { device: { id: "d" } };
  for (const name of names) addChild(rows, name, { name, picture: "fox" });
  awaitSeats(rows, "t", names);
  fillSeats(
    rows,
    "t",
    names.map((name, id) => ({ id, name, picture: "fox" })),
    "f",
  );
  return rows;
}

const ending = (game, more) => ({
  table: "t",
  game,
  at: game,
  players: [],
  seats: [0],
  score: null,
  ...more,
});

test("a best score is the child's own, and the note has the one before it", () => {
  const rows = seated("a", "b");
  const play = (game, seat, turns) =>
    noteEnding(rows, ending(game, { seats: [seat], score: { key: "k", turns } }));
  play(1, 0, 9);
  play(2, 1, 12);
  play(3, 0, 0);
  play(4, 0, 7);
  assert.equal(noteOf(rows, "t", 4).best, 9);
  assert.deepEqual(
    childrenIn(rows).map(({ best }) => best),
    [{ k: 7 }, { k: 12 }],
  );
});

test("a seat that comes after the game is over earns nothing", () => {
  const rows = seated("a");
  noteLateSeats(rows, "t", 1, [0]);
  noteEnding(rows, ending(1));
  assert.equal(childIn(rows, "a").stars, 0);
});

test("a child who takes a seat after the game is not shown another's stars", () => {
  const rows = seated("a", "b");
  noteEnding(rows, ending(1));
  seatChild(rows, "t", 0, "a");
  assert.equal(noteOf(rows, "t", 1).stars[0], 1);
  seatChild(rows, "t", 0, "b");
  noteEnding(rows, ending(1));
  assert.deepEqual([noteOf(rows, "t", 1).stars[0], childIn(rows, "b").stars], [0, 0]);
});

test("a seat that a robot finished earns nothing by being taken back", () => {
  const rows = seated("a");
  noteEnding(rows, ending(1, { seats: [], robots: [0] }));
  noteEnding(rows, ending(1));
  assert.equal(childIn(rows, "a").stars, 0);
  noteEnding(rows, ending(2));
  assert.equal(childIn(rows, "a").stars, 1);
});

test("a seat that comes by its link is new to the device, at its first look too", () => {
  const rows = {};
  awaitSeats(rows, "t", []);
  assert.deepEqual(rows.seating.t.held, []);
});

test("a child who is brought back has their seat again, unless someone has played in it", () => {
  for (const next of ["a", "new"]) {
    const rows = seated("a");
    rows.setup = { seats: [{ child: "a" }], shared: { setup: { seats: [{ child: "a" }] } } };
    rows.device = { id: "d", child: "a" };
    const had = copy(belongingsIn(rows, "a"));
    removeChild(rows, "a", { device: "e", newcomer: "new" });
    if (next === "new") addChild(rows, "new", { name: "", picture: "fox" });
    bringChildBack(rows, had, "new");
    const seats = [...rows.setup.seats, ...rows.setup.shared.setup.seats, rows.device];
    for (const { child } of seats) assert.equal(child, next);
  }
});

test("the latest 200 games are listed, and all have earned their stars", () => {
  const rows = seated("a");
  for (let game = 1; game <= 205; game++) noteEnding(rows, ending(game));
  assert.equal(finishedIn(rows).at(-1).key, "t.6");
  assert.equal(childIn(rows, "a").stars, 205);
});

test("between two tablets, the later choice of each thing stands", () => {
  const [one, two] = [seated("a"), seated("a")];
  choose(one, "a", { name: "Ada", back: "moons" }, 1);
  choose(two, "a", { back: "leaves" }, 2);
  const [first, second] = [copy(belongingsIn(one)), copy(belongingsIn(two))];
  takeIn(one, second);
  takeIn(two, first);
  assert.deepEqual(childIn(one, "a"), childIn(two, "a"));
  assert.deepEqual([childIn(one, "a").name, childIn(one, "a").back], ["Ada", "leaves"]);
});
