// Each player's chance to win from round to round: a graph, and the same numbers as a table.

import { picture } from "../art/pictures.js";
import { el, svg } from "../core/dom.js";
import { t, useWords } from "../core/words.js";
import { folded } from "./forms.js";
import { panel } from "./page.js";

/** @import {Review} from "../core/types.js" */

useWords("review");

const [WIDTH, HEIGHT] = [340, 206];
const PLOT = { left: 48, right: 328, top: 10, bottom: 166 };
const MOST_LABELS = 9;
const MOST_DOTS = 60;
/** Each seat has its own dashes as well as its own colour. */
const DASHES = ["none", "8 6", "1 6", "14 6", "9 6 1 6", "4 6", "9 6 1 6 1 6", "18 6 5 6"];

/** Only what is certain is rounded to 0% or 100%. */
const percent = (/** @type {number} */ chance) =>
  t("review.chances.percent", {
    chance: chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance,
  });

/** @type {(seat: number, d: string) => SVGElement} */
const line = (seat, d) =>
  svg("path", { class: `series seat-${seat}`, d, "stroke-dasharray": DASHES[seat] });

/** @param {Review} review */
function graph({ chances, players }) {
  const rounds = chances.length - 1;
  /** @param {number} round */
  const x = (round) => PLOT.left + ((PLOT.right - PLOT.left) * round) / Math.max(1, rounds);
  /** @param {number} chance */
  const y = (chance) => PLOT.bottom - (PLOT.bottom - PLOT.top) * chance;
  const every = Math.ceil(rounds / MOST_LABELS) || 1;
  const grid = [0, 0.25, 0.5, 0.75, 1].flatMap((chance) => [
    svg("path", { class: "grid", d: `M${PLOT.left} ${y(chance)}H${PLOT.right}` }),
    svg("text", { x: PLOT.left - 8, y: y(chance) + 4, "text-anchor": "end" }, percent(chance)),
  ]);
  const labels = [...chances.keys()]
    .filter((round) => round % every === 0)
    .map((round) =>
      svg(
        "text",
        { x: x(round), y: PLOT.bottom + 19, "text-anchor": "middle" },
        round || t("review.chances.start"),
      ),
    );
  const series = players.flatMap((_, seat) => {
    const points = chances.map((all, round) => [x(round), y(all[seat])]);
    const dots = chances.length * players.length > MOST_DOTS ? [] : points;
    return [
      line(seat, `M${points.join("L")}`),
      ...dots.map(([cx, cy]) => svg("circle", { class: `seat-${seat}`, cx, cy, r: 3.5 })),
    ];
  });
  return svg(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("review.chances.graph"),
    },
    grid,
    labels,
    svg(
      "text",
      { x: x(Math.max(1, rounds) / 2), y: HEIGHT - 4, "text-anchor": "middle" },
      t("review.chances.axis"),
    ),
    series,
  );
}

/** @param {Review} review */
function numbers({ chances, players, method }) {
  const heads = [t("review.chances.when"), ...players.map(({ name }) => name)];
  const rows = chances.map((all, round) =>
    el(
      "tr",
      null,
      el(
        "th",
        { scope: "row" },
        round ? t("review.chances.after", { round }) : t("review.chances.start"),
      ),
      all.map((chance) => el("td", null, percent(chance))),
    ),
  );
  return el(
    "div",
    {
      class: "numbers",
      tabindex: 0,
      role: "group",
      "aria-label": t(`review.chances.titles.${method}`),
    },
    el(
      "table",
      null,
      el(
        "thead",
        null,
        el(
          "tr",
          null,
          heads.map((head) => el("th", { scope: "col" }, head)),
        ),
      ),
      el("tbody", null, rows),
    ),
  );
}

/** @param {Review} review */
export function chancesPanel(review) {
  const key = review.players.map(({ name, picture: slug }, seat) =>
    el(
      "li",
      null,
      svg(
        "svg",
        { viewBox: "0 0 44 8", class: "swatch", "aria-hidden": true },
        line(seat, "M2 4H42"),
      ),
      picture(slug),
      name,
    ),
  );
  return panel(
    t(`review.chances.titles.${review.method}`),
    graph(review),
    el("ul", { class: "key" }, key),
    el("p", { class: "soft" }, t(`review.chances.methods.${review.method}`)),
    folded(t("review.chances.table"), numbers(review)),
  );
}
