// How the table looks for the children who play on this device.

import { childAt } from "../../saved/children.js";
import { oneOf } from "../../saved/model/rows.js";
import { CHOICES, prefs, tableLook } from "../../saved/prefs.js";
import { seatsHere } from "./seats.js";

/** @param {{labels: string} | undefined} child */
export const labelsFor = (child) =>
  oneOf(tableLook.labels ?? child?.labels, [prefs.labels, ...CHOICES.labels]);

/** @type {(labels: string, spot: number, size: number) => boolean} */
export const isLabelled = (labels, spot, size) =>
  labels === "all" || (labels === "ends" && (spot === 1 || spot === size));

/**
 * Every layout is labelled for the child who plays next, or another's spots would tell the answer.
 * A child's own layout never shows more than that child's labels, whoever's turn it is.
 * A child alone has their table. Where there are several, each has theirs under their own cards.
 * @param {import("./seats.js").Moment} now
 */
export function appearanceOf(now) {
  const { seats } = now.table;
  const here = seatsHere(now);
  const next = here.find((seat) => seat >= now.view.seat) ?? here[0];
  const children = seats.map((_, seat) => (here.includes(seat) ? childAt(now, seat) : undefined));
  const felts = children.map((child) => child?.felt ?? "");
  return {
    labels: labelsFor(children[next]),
    ownLabels: children.map((child, seat) => (here.includes(seat) ? labelsFor(child) : "all")),
    bare: seats[next]?.help === "find",
    backs: children.map((child) => child?.back ?? ""),
    felt: here.length === 1 ? felts[next] : "",
    mats: felts.map((felt) => (here.length > 1 ? felt : "")),
  };
}
