// What was counted, in tables and a picture: one child's page, and the list of a class.

/**
 * @import {Child} from "../../base/dom.js"
 * @import {Pupil} from "../../saved/model/class-view.js"
 * @import {Finds} from "../../saved/model/counts.js"
 * @typedef {{heading: Child, weeks: number[]}} Column
 */

import { picture } from "../../art/pictures.js";
import { el, svg } from "../../base/dom.js";
import { facts, numeral, sentences, t, useWords } from "../../base/words.js";
import {
  FEW_WEEKS,
  firstAndLatest,
  shareOf,
  WEEK_MS,
  weekOf,
  weeksOf,
  yearOf,
} from "../../saved/model/class-view.js";
import { sum } from "../../saved/model/rows.js";
import { pictureName } from "../../saved/next-game.js";
import { folded } from "../../ui/forms.js";

useWords("look", "teachers");

/** A few weeks are not drawn as wide as a year. */
const FEWEST_BARS = 12;

export const called = (/** @type {Pupil} */ pupil) => pupil.name || pictureName(pupil.picture);

const gamesOf = (/** @type {Pupil} */ { games }) => sum(games.map(({ count }) => count));

/** @param {"numeric"} [year] */
const dates = (year) =>
  new Intl.DateTimeFormat(t("common.locale"), {
    day: "numeric",
    month: "short",
    year,
    timeZone: "UTC",
  });

/** @param {Finds[]} finds */
function cell(finds) {
  const { first, all } = shareOf(finds);
  if (!all) return el("td");
  const bar = el("span", { class: "share", "--share": first / all });
  return el("td", null, t("teachers.counts.outOf", { first, all }), bar);
}

/** @type {(caption: string, headings: Child[], ...parts: Node[]) => HTMLElement} */
function table(caption, headings, ...parts) {
  const head = el(
    "tr",
    null,
    headings.map((heading) => el("th", { scope: "col" }, heading)),
  );
  return el(
    "div",
    { class: "finds", tabindex: 0, role: "group", "aria-label": caption },
    el("table", null, el("caption", null, caption), el("thead", null, head), parts),
  );
}

/** @type {(finds: Finds[], columns: Column[]) => Node} */
function findsTable(finds, columns) {
  /** @type {(heading: string, wanted: (each: Finds) => boolean) => Node | false} */
  const row = (heading, wanted) => {
    const some = finds.filter(wanted);
    const cells = columns.map(({ weeks }) =>
      cell(some.filter(({ day }) => weeks.includes(weekOf(day)))),
    );
    const title = el("th", { scope: "row" }, el("bdi", null, heading));
    return some.length > 0 && el("tr", null, title, cells, cell(some));
  };
  const numbers = [...new Set(finds.map(({ number }) => number))].sort((a, b) => a - b);
  return table(
    t("teachers.counts.caption"),
    [
      t("teachers.counts.number"),
      ...columns.map(({ heading }) => heading),
      t("teachers.counts.ever"),
    ],
    el(
      "tbody",
      null,
      numbers.map((n) => row(numeral(n), ({ number }) => number === n)),
    ),
    el(
      "tfoot",
      null,
      row(t("teachers.counts.printed"), ({ printed }) => printed),
      row(t("teachers.counts.blank"), ({ printed }) => !printed),
      row(t("look.choices.sums.add"), (each) => each.sum === "add"),
      row(t("look.choices.sums.take"), (each) => each.sum === "take"),
    ),
  );
}

/** A bar for each week: as high as the cards counted, and filled as far as the first tries. */
function yearPicture(/** @type {Finds[]} */ finds) {
  const weeks = yearOf(finds);
  const most = Math.max(1, ...weeks.map(({ all }) => all));
  const width = Math.min(0.7, (0.7 * weeks.length) / FEWEST_BARS);
  const bars = weeks.map(({ first, all }, i) =>
    svg(
      "g",
      null,
      [all, first].map((height) =>
        svg("rect", { x: i + (1 - width) / 2, y: most - height, width, height }),
      ),
    ),
  );
  const box = { viewBox: `0 0 ${weeks.length} ${most}`, preserveAspectRatio: "none" };
  const ends = [weeks[0], weeks[weeks.length - 1]];
  return el(
    "figure",
    { class: "year" },
    el("figcaption", null, t("teachers.counts.year", { most })),
    svg("svg", { ...box, overflow: "visible", "aria-hidden": true }, bars),
    el(
      "div",
      null,
      ends.map(({ week }) => el("bdi", null, dates("numeric").format(week))),
    ),
  );
}

/** @param {Finds[]} finds */
function overTime(finds) {
  const weeks = weeksOf(finds);
  const weekly = weeks.slice(-FEW_WEEKS).map((week) => ({
    heading: t("teachers.counts.week", { date: dates().format(week) }),
    weeks: [week],
  }));
  if (weeks.length <= FEW_WEEKS) return findsTable(finds, weekly);
  const spans = firstAndLatest(finds);
  const columns = /** @type {const} */ (["first", "latest"]).map((name) => {
    const some = spans[name];
    const span = dates("numeric").formatRange(some[0], some[some.length - 1] + WEEK_MS - 1);
    return {
      heading: [t(`teachers.counts.spans.${name}`), " ", el("small", null, span)],
      weeks: some,
    };
  });
  const byWeek = folded(t("teachers.counts.byWeek"), findsTable(finds, weekly));
  byWeek.classList.add("unprinted");
  return [yearPicture(finds), findsTable(finds, columns), byWeek];
}

/**
 * One child's counts. On paper they stand alone, so they say what was counted.
 * @param {Pupil} pupil
 * @param {Child} [controls]
 */
export function childReport(pupil, controls) {
  const { all } = shareOf(pupil.finds);
  const totals = facts(
    t("teachers.counts.games", { count: gamesOf(pupil) }),
    t("teachers.counts.looks", { count: all }),
  );
  const tablet = el("span", { class: "soft tablet", dir: "auto" }, pupil.tablet);
  const today = new Date().toLocaleDateString(t("common.locale"), { dateStyle: "long" });
  const title = facts(t("common.title"), t("teachers.counts.pageTitle"), today);
  return el(
    "section",
    { class: "panel stack child" },
    el("p", { class: "printed-only" }, title),
    el("header", null, picture(pupil.picture), el("h2", null, called(pupil)), tablet),
    el("p", null, totals),
    all > 0 && overTime(pupil.finds),
    el(
      "small",
      { class: "printed-only" },
      sentences(t("teachers.counts.about"), t("teachers.counts.noTest")),
    ),
    controls,
  );
}

/** @param {Pupil[]} pupils */
export function classList(pupils) {
  const rows = pupils.map((pupil) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, picture(pupil.picture), el("bdi", null, called(pupil))),
      el("td", { dir: "auto" }, pupil.tablet),
      el("td", null, numeral(gamesOf(pupil))),
      cell(pupil.finds),
    ),
  );
  const headings = [
    t("teachers.counts.name"),
    t("teachers.class.tablet"),
    t("teachers.class.games"),
    t("teachers.counts.caption"),
  ];
  const list = table(t("teachers.class.title"), headings, el("tbody", null, rows));
  return el("div", { class: "panel class-list unprinted" }, list);
}
