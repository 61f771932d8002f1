// Whose switch the screen is listening for, and what it can reach there.

import { childAt, childWith, everyChild } from "../saved/children.js";
import { fields } from "../saved/model/rows.js";
import { seatingAt } from "../saved/model/seating.js";
import { loadSettings } from "../saved/next-game.js";
import { prefs } from "../saved/prefs.js";
import { saved } from "../saved/storage.js";
import { controlFor, guide } from "../table/board/guidance.js";
import { hasResults, playsHere, positionOf, seatsHere } from "../table/board/seats.js";
import { onShow } from "../table/on-show.js";
import { stepFor } from "./setting.js";
import { turnStops } from "./turn-stops.js";

/**
 * @typedef {object} Scene
 * @property {HTMLElement[]} stops
 * @property {number} step as from `stepFor`
 * @property {string} occasion changes when the same stops are a new choice
 * @property {"anywhere" | "beside" | "never"} taps which taps are the switch: all, those beside the
 *   controls of a screen that is shared with a child who taps, or none, in that child's turn
 */

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
const shown = (root, selector) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))].filter(
    (each) => each.getClientRects().length,
  );

/** @type {(children: ({scan: string} | undefined)[], stops?: () => HTMLElement[]) => Scene | null} */
function sceneFor(children, stops = () => []) {
  const scans = children.map((child) => child?.scan ?? "");
  const step = stepFor(scans);
  const taps = scans.every(Boolean) ? "anywhere" : "beside";
  return step ? { stops: stops(), step, occasion: "", taps } : null;
}

function homeScene() {
  const people = loadSettings().seats.filter(({ bot }) => !bot);
  const children = prefs.pick ? everyChild() : people.map(({ child }) => childWith(child));
  return sceneFor(children, () => shown(document, ".start > .primary, .together, .games a"));
}

/** @param {import("../table/on-show.js").Parts} table */
function boardStops({ board, turn }) {
  if (!turn.open || turn.automatic) return [];
  const { now, controls } = board;
  const names = turnStops({
    legal: now.view.legal.map(controlFor),
    pointed: guide(now, turn.misses).pointed,
    holding: Boolean(now.view.hand),
    present: [...controls].flatMap(([name, button]) => (button.hidden ? [] : name)),
  });
  // Nothing is lit before it works.
  if (names.some((name) => turn.rests(name))) return [];
  return names.flatMap((name) => controls.get(name) ?? []);
}

function resultStops() {
  const aside = shown(document, ".results.peeking");
  const stops = aside.length ? aside : shown(document, ".results-buttons > :is(.primary, .onward)");
  return stops.some((each) => each.hasAttribute("aria-disabled")) ? [] : stops;
}

/** @returns {Scene | null} */
function tableScene() {
  if (!onShow) {
    // The first cards are still being dealt.
    const { seats } = seatingAt(saved, location.hash.split("/")[2]);
    return sceneFor(Object.values(fields(seats)).map(childWith));
  }
  const [table, { now }] = [onShow, onShow.board];
  const children = seatsHere(now).map((seat) => childAt(now, seat));
  if (hasResults(now)) return sceneFor(children, resultStops);
  const waiting = sceneFor(children);
  if (!waiting || !now.view.legal.length || !playsHere(now, now.view.seat)) return waiting;
  const own = sceneFor([childAt(now, now.view.seat)], () => boardStops(table));
  return own ? { ...own, occasion: positionOf(now) } : { ...waiting, taps: "never" };
}

/** The page beneath any dialog. Every page but these two is for grown-ups. */
export function pageScene() {
  if (document.querySelector("main.game")) return tableScene();
  return document.querySelector("main.home") ? homeScene() : null;
}

/** A question's answers, and then the way to back out of it. */
export function dialogStops(/** @type {Element} */ box) {
  if (shown(box, "progress").length) return [];
  // Among a whole class's pictures, those of children who scan come first.
  const answers = [
    ".dialog-body [data-scans]",
    ".dialog-body button:enabled",
    ".dialog-head button",
  ];
  return [...new Set(answers.flatMap((selector) => shown(box, selector)))];
}
