// The children on this device, for the screens. model/ holds the logic.

import { addChild, childIn, childrenIn, choose, rowOf } from "./model/children.js";
import { opened, whole } from "./model/rows.js";
import { childInSeat } from "./model/seating.js";
import { change, saved } from "./storage.js";

/**
 * @import {Chosen} from "./model/children.js"
 * @import {NewSeat, Table} from "../base/types.js"
 *
 * @typedef {NewSeat & {child?: string, edits?: Partial<Chosen>}} Player
 * A seat as this device has it. A person's points to a child, who may not have been stored yet, and
 * shows that child's name, picture and help. `edits` are changes to those that a form has made.
 */

export const everyChild = () => childrenIn(saved);

/** @param {unknown} id */
export const childWith = (id) => childIn(saved, id);

/** @type {(now: {table: Table, you: number}, seat: number) => ReturnType<typeof childWith>} by its place at the table */
export function childAt({ table, you }, seat) {
  const { id, member } = table.seats[seat];
  return member === you ? childInSeat(saved, table.id, id) : undefined;
}

/**
 * A name that was kept from a server still shows on its child's own device. Not in a lobby, which
 * shows what the others will see.
 * @param {{table: Table, you: number}} now
 */
export function showOwnNames(now) {
  if (now.table.status === "lobby") return;
  for (const [place, seat] of now.table.seats.entries()) {
    if (seat.nameless) seat.label = childAt(now, place)?.name.trim() || seat.label;
  }
}

/** @type {(id: string, changes: Partial<Chosen>) => Promise<boolean>} */
export function changeChild(id, changes) {
  const at = Date.now();
  return change((rows) => choose(rows, id, changes, at));
}

/**
 * The change that stores the child in a seat, if they are new, and what a form has changed.
 * @type {(player: Player) => (rows: import("./model/rows.js").Rows) => void}
 */
export function keepingOf(player) {
  const { child = "", name, picture, edits = {} } = player;
  const at = Date.now();
  delete player.edits;
  return (rows) => {
    addChild(rows, child, { name, picture });
    choose(rows, child, edits, at);
  };
}

/** @param {Player} player */
export function keepChild(player) {
  if (player.child && (player.edits || !childWith(player.child))) change(keepingOf(player));
}

/** @type {(id: unknown) => boolean | undefined} whether the app may send a child's name to its server */
export const maySendName = (id) => saved.device?.named?.[`${id}`];

/** @type {(id: string, allowed: boolean) => Promise<boolean>} */
export const setMaySendName = (id, allowed) =>
  change((rows) => {
    opened(opened(rows, "device"), "named")[id] = allowed;
  });

/** @type {(id: string, prompt: string) => void} note that a child has met a prompt once more */
export function noteMet(id, prompt) {
  change((rows) => {
    const met = opened(rowOf(rows, id), "met");
    met[prompt] = whole(met[prompt]) + 1;
  });
}
