// Each player's chance to win from round to round, as a graph and a table. A team has only a table.

import { picture } from "../../art/pictures.js";
import { el, svg } from "../../base/dom.js";
import { numeral, sentences, t, useWords } from "../../base/words.js";
import { folded } from "../../ui/forms.js";
import { panel } from "../../ui/page.js";

/** @import {Review} from "../../base/types.js" */

useWords("review");

const [WIDTH, HEIGHT] = [340, 206];
const PLOT = { left: 48, right: 328, top: 10, bottom: 166 };
const MOST_LABELS = 9;
const MOST_DOTS = 60;
/** Each seat has its own dashes as well as its own colour. */
const DASHES = ["none", "8 6", "1 6", "14 6", "9 6 1 6", "4 6", "9 6 1 6 1 6", "18 6 5 6"];

const percent = (/** @type {number} */ chance) => t("review.chances.percent", { chance });

/** Whether the chances are worked out exactly for this very game. No method knows its clock. */
const isExact = (/** @type {Review} */ { method, rules }) => method === "exact" && !rules.minutes;

/** @param {Review} review */
const title = (review) =>
  isExact(review) ? t("review.chances.title") : t("review.chances.titleEstimated");

/**
 * Only what is certain is shown as 0% or 100%.
 * @param {number} chance
 * @param {boolean} exact
 */
function rounded(chance, exact) {
  if (exact && (chance === 0 || chance > 1 - 1e-12)) return percent(chance);
  if (chance < 0.01) return t("review.chances.under", { chance: 0.01 });
  return chance > 0.99 ? t("review.chances.over", { chance: 0.99 }) : percent(chance);
}

/**
 * What the numbers are, and what they leave out.
 * @param {Review} review
 */
function caveats(review) {
  const { method, rules, clock_rounds, chances, ahead } = review;
  const overlap =
    !review.team && chances.some((all) => all.reduce((sum, chance) => sum + chance) > 1.005);
  const clock = clock_rounds
    ? t("review.chances.clockRounds", { count: clock_rounds })
    : t("review.chances.clockLeftOut");
  const found = isExact(review) ? t("review.chances.exact") : t("review.chances.estimated");
  return sentences(
    method === "simulated" ? t("review.chances.simulated") : found,
    rules.minutes !== null && clock,
    ahead.some(Boolean) && t("review.chances.headStart"),
    overlap && t("review.chances.shared"),
  );
}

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
function numbers(review) {
  const { chances, players, ending } = review;
  const result = ending ? chances.length - 1 : null;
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
      all.map((chance) => el("td", null, rounded(chance, isExact(review) || round === result))),
    ),
  );
  return el(
    "div",
    {
      class: "numbers",
      tabindex: 0,
      role: "group",
      "aria-label": title(review),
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

/** @type {(review: Review, team: NonNullable<Review["team"]>) => Node} */
export function teamPanel(review, { turns, gifts, quicker, slower }) {
  const share = (/** @type {number} */ chance) => rounded(chance, isExact(review));
  const rows = [
    [t("review.team.turns"), numeral(turns)],
    [t("review.team.gifts"), numeral(gifts)],
  ];
  if (quicker !== null) {
    rows.push([t("review.team.chance"), share(review.chances[0][0])]);
    // Nobody knows how long a lost game would have gone on.
    if (slower === null) rows.push([t("review.team.byThen"), share(quicker)]);
    else
      rows.push([t("review.team.sooner"), share(quicker)], [t("review.team.later"), share(slower)]);
  }
  const cells = rows.map(([name, value]) =>
    el("tr", null, el("th", { scope: "row" }, name), el("td", null, value)),
  );
  return panel(
    t("review.team.title"),
    el("div", { class: "numbers team-luck" }, el("table", null, el("tbody", null, cells))),
    quicker !== null && el("p", { class: "soft" }, caveats(review)),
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
    title(review),
    graph(review),
    el("ul", { class: "key" }, key),
    el("p", { class: "soft" }, caveats(review)),
    folded(t("review.chances.table"), numbers(review)),
  );
}
