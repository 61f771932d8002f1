// How the table looks for the children who play on this device.

import { findChild } from "../../saved/children.js";
import { CHOICES, prefs } from "../../saved/prefs.js";
import { fields, oneOf } from "../../saved/storage.js";
import { seatsHere } from "./seats.js";

/** @param {import("../../saved/children.js").Named} seat */
export const labelsFor = (seat) =>
  oneOf(findChild(seat)?.labels, [prefs.labels, ...CHOICES.labels]);

/** @type {(labels: string, spot: number, size: number) => boolean} */
export const isLabelled = (labels, spot, size) =>
  labels === "all" || (labels === "ends" && (spot === 1 || spot === size));

/**
 * Every layout is labelled for the child who plays next, or another's spots would tell the answer.
 * @param {import("./seats.js").Moment} now
 */
export function appearanceOf(now) {
  const { seats } = now.table;
  const here = seatsHere(now);
  const next = seats[here.find((seat) => seat >= now.view.seat) ?? here[0]];
  const albums = seats.map((seat, i) => fields(here.includes(i) && findChild(seat)?.album));
  return {
    labels: next ? labelsFor(next) : prefs.labels,
    bare: next?.help === "find",
    backs: albums.map(({ back }) => `${back ?? ""}`),
    felt: `${albums.find(({ felt }) => felt)?.felt ?? ""}`,
  };
}
