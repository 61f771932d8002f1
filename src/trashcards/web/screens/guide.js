// "How to play" and the lobby's summary. Python chooses the sentences: this words and pictures them.

import { cardBack, cardFace } from "../art/cards.js";
import { trashCan } from "../art/pictures.js";
import { dialog, el } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { prefs } from "../core/prefs.js";
import { describeLength } from "../core/settings.js";
import { spotName } from "../core/telling.js";
import { canSay, sentences, t, useWords } from "../core/words.js";
import { who } from "../table/company.js";
import { folded } from "./forms.js";

/**
 * @import {Child} from "../core/dom.js"
 * @import {TableLink} from "../core/link.js"
 * @import {Explanation, Line} from "../core/types.js"
 * @typedef {(seat: number) => string | null} Who a seat's name, or null for "you"
 */

useWords("cards", "guide", "rules", "options");

const KEYS = /** @type {const} */ (["draw", "trash", "place", "move", "repeat", "listen", "pause"]);

/**
 * A line as this device draws and counts its cards.
 * @type {(line: Line, who: Who) => string}
 */
function worded({ key, values: { seat, ranks, first, last, ...others } }, who) {
  const plain = prefs.faces !== "cards";
  if (key === "rules.goal.ace" && (plain || prefs.counting !== "ones")) return "";
  const values = {
    ...others,
    ...(seat !== undefined && { name: who(seat) }),
    ...(ranks && { ranks: ranks.map((rank) => t(`cards.ranks.${rank}`)) }),
    ...(first && last && { first: spotName(first), last: spotName(last) }),
  };
  return t(plain && canSay(`${key}_plain`, values) ? `${key}_plain` : key, values);
}

/** @type {(card: string, wild?: boolean) => Node} */
const face = (card, wild) => cardFace(card, { ...prefs, wild });
/** @param {number | null} spot */
const back = (spot) => cardBack(spot, prefs);
const arrow = () => icon("right");
/** @param {string} rank */
const cardOf = (rank) => (rank === "JK" ? rank : `${rank}S`);

/**
 * A step's picture, which shows no spot that somebody lacks.
 * @type {(step: Explanation["steps"][number], size: number) => Child}
 */
function picture({ name, ranks }, size) {
  const cards = ["AD", "2C", "3H"].slice(0, size);
  const [card, spot] = [cards[cards.length - 1], cards.length];
  switch (name) {
    case "goal":
      return cards.map((_, index) => back(index + 1));
    case "draw":
      return [back(null), arrow(), face(card)];
    case "place":
      return [face(card), arrow(), back(spot)];
    case "discard":
      return [face(ranks.length ? cardOf(ranks[0]) : card), arrow(), trashCan()];
    case "wild":
      return [face(cardOf(ranks[0]), true), arrow(), back(Math.min(2, spot))];
    case "finish":
      return cards.map((card) => face(card));
    case "win":
      return icon("flag");
    default:
      return ranks.length ? ranks.map((rank) => face(cardOf(rank))) : icon("cards");
  }
}

/**
 * @param {Explanation} explanation
 * @param {Who} who
 */
export function showGuide({ steps, rare, smallest }, who) {
  /** @param {Line[]} lines */
  const paragraph = (lines) => el("p", null, sentences(...lines.map((line) => worded(line, who))));
  const items = steps.map((step) =>
    el(
      "li",
      null,
      el("div", { class: "guide-art" }, picture(step, smallest)),
      el("div", null, el("h3", null, worded(step.title, who)), paragraph(step.lines)),
    ),
  );
  const keys = KEYS.map((name) => [
    el("dt", null, t(`guide.keys.${name}.key`)),
    el("dd", null, t(`guide.keys.${name}.does`)),
  ]);
  dialog(
    t("common.howToPlay"),
    el("ol", { class: "guide" }, items),
    folded(t("rules.rare"), paragraph(rare)),
    folded(t("guide.keyboard"), el("dl", { class: "keys" }, keys)),
  );
}

/**
 * How to play at this table.
 * @param {TableLink} link
 */
export const openGuide = (link) => showGuide(link.table.explanation, (seat) => who(link, seat));

/**
 * This table's rules in a few words each.
 * @param {TableLink} link
 */
export const inBrief = (link) => [
  describeLength(link.table.rules),
  ...link.table.explanation.brief.map((line) => worded(line, (seat) => who(link, seat))),
];
