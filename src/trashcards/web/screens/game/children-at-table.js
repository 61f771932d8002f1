// Keeps a table's seats and this device's children in step.

import { explain } from "../../backend/api.js";
import { toast } from "../../base/dom.js";
import { load } from "../../base/load.js";
import { childAt, showOwnNames } from "../../saved/children.js";
import { namedFor, withChild } from "../../saved/next-game.js";
import { noteSeats, unknownSeats } from "../../saved/seating.js";
import { onSaved } from "../../saved/storage.js";

/** @import {TableLink} from "../../backend/link.js" */

/** @type {(link: TableLink, place: number) => void} */
function showChild(link, place) {
  const [seat, child] = [link.table.seats[place], childAt(link, place)];
  if (!child) return;
  const { name, nameless, picture } = namedFor(link.backend, withChild(seat, child.id));
  if (name !== seat.name || picture !== seat.picture || nameless !== seat.nameless) {
    link.send({ type: "edit_seat", seat: seat.id, name, nameless, picture });
  }
}

/** On one device, a seat shows its child as they are now: renamed, or in another language. */
function showChildren(/** @type {TableLink} */ link) {
  if (!link.connected || link.table.members.length > 1) return;
  for (const place of link.table.seats.keys()) showChild(link, place);
}

/** @type {(link: TableLink, signal: AbortSignal) => void} */
export function followChildren(link, signal) {
  let [asked, asking, shown] = ["", false, false];
  const askWho = async () => {
    // Again when the game ends, since a star is waiting.
    const occasion = JSON.stringify([
      unknownSeats(link),
      link.table.game,
      link.view?.phase === "over",
    ]);
    if (asking || occasion === asked || !unknownSeats(link).length) return;
    [asked, asking] = [occasion, true];
    try {
      const { askWhoSits } = await load(import("./who-sits.js"));
      if (!signal.aborted) await askWhoSits(link);
    } catch (error) {
      toast(explain(error));
    }
    asking = false;
  };
  /** @type {number[]} */
  let elsewhere = [];
  link.on("table", ({ table, you }) => {
    noteSeats(link);
    showOwnNames(link);
    // A seat that is given to this device shows the child who now earns its star.
    for (const [place, { id }] of table.seats.entries()) {
      if (elsewhere.includes(id)) showChild(link, place);
    }
    elsewhere = table.seats.filter(({ member }) => member !== you).map(({ id }) => id);
    if (!shown) showChildren(link);
    shown = true;
    askWho();
  });
  link.on("move", ({ view }) => view.phase === "over" && askWho());
  let looks = "";
  const lookAgain = () => {
    if (!link.table) return;
    const children = link.table.seats.map((_, place) => childAt(link, place));
    const now = JSON.stringify(children.map((child) => [child?.name, child?.picture]));
    if (now !== looks) showChildren(link);
    looks = now;
  };
  onSaved(["children", "merged"], lookAgain, signal);
}
