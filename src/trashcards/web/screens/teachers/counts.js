// The teacher's page: for each child on this device, games played and numbers found.

/**
 * @import {Child} from "../../saved/model/children.js"
 * @import {Finds} from "../../saved/model/counts.js"
 * @import {Rows} from "../../saved/model/rows.js"
 */

import { picture } from "../../art/pictures.js";
import { el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { facts, numeral, t, useWords } from "../../base/words.js";
import { changeChild, childWith } from "../../saved/children.js";
import { childrenIn } from "../../saved/model/children.js";
import { COUNTS, countsIn, countsKey, eraseCounts } from "../../saved/model/counts.js";
import { sum } from "../../saved/model/rows.js";
import { pictureName, shortName } from "../../saved/next-game.js";
import { changeOrRefuse, randomId, read } from "../../saved/storage.js";
import { download } from "../../ui/download.js";
import { question } from "../../ui/forms.js";
import { button, confirmThen, showPage } from "../../ui/page.js";
import { labelOptions } from "../display/counting-form.js";
import { spreadsheet } from "./spreadsheet.js";

useWords("children", "look", "teachers");
useStyles("ui/forms.css", "screens/teachers/counts.css");

/** The latest weeks with any counts get a column each. */
const WEEKS_SHOWN = 4;

/** Where the decimal mark is a comma, spreadsheets want semicolons between their columns. */
const writesCommas = () => `${numeral(0.5)}${(0.5).toLocaleString()}`.includes(",");

/** The Monday of a day's week, as a time in UTC. */
function weekOf(/** @type {string} */ day) {
  const date = new Date(day);
  return date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
}

/** @param {Finds[]} finds */
function cell(finds) {
  const first = sum(finds.map((each) => each.first));
  const all = first + sum(finds.map(({ later }) => later));
  if (!all) return el("td");
  return el(
    "td",
    null,
    t("teachers.counts.outOf", { first, all }),
    el("span", { class: "share", "--share": first / all }),
  );
}

/** @param {Finds[]} finds */
function findsTable(finds) {
  const weeks = [...new Set(finds.map(({ day }) => weekOf(day)))].slice(-WEEKS_SHOWN);
  const numbers = [...new Set(finds.map(({ number }) => number))].sort((a, b) => a - b);
  /** @type {(heading: string, some: Finds[]) => Node} */
  const row = (heading, some) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, el("bdi", null, heading)),
      weeks.map((week) => cell(some.filter(({ day }) => weekOf(day) === week))),
      cell(some),
    );
  /** @type {Intl.DateTimeFormatOptions} */
  const format = { day: "numeric", month: "short", timeZone: "UTC" };
  const headings = weeks.map((week) =>
    t("teachers.counts.week", {
      date: new Date(week).toLocaleDateString(t("common.locale"), format),
    }),
  );
  const caption = t("teachers.counts.caption");
  const columns = [t("teachers.counts.number"), ...headings, t("teachers.counts.ever")];
  return el(
    "div",
    { class: "finds", tabindex: 0, role: "group", "aria-label": caption },
    el(
      "table",
      null,
      el("caption", null, caption),
      el(
        "thead",
        null,
        el(
          "tr",
          null,
          columns.map((text) => el("th", { scope: "col" }, text)),
        ),
      ),
      el(
        "tbody",
        null,
        numbers.map((n) =>
          row(
            numeral(n),
            finds.filter(({ number }) => number === n),
          ),
        ),
      ),
      el(
        "tfoot",
        null,
        row(
          t("teachers.counts.printed"),
          finds.filter(({ printed }) => printed),
        ),
        row(
          t("teachers.counts.blank"),
          finds.filter(({ printed }) => !printed),
        ),
        /** @type {const} */ (["add", "take"]).map((kind) => {
          const some = finds.filter((each) => each.sum === kind);
          return some.length > 0 && row(t(`look.choices.sums.${kind}`), some);
        }),
      ),
    ),
  );
}

/** @type {(rows: Rows, child: Child, redraw: () => void) => Node} */
function childPanel(rows, child, redraw) {
  const { id } = child;
  const { games, finds } = countsIn(rows, id);
  const animal = pictureName(child.picture);
  const called = () => child.name || animal;
  const onchange = () => {
    const name = shortName(input.value).trim();
    changeChild(id, { name });
    child.name = input.value = name;
    heading.textContent = called();
  };
  /** @type {HTMLInputElement} */
  const input = el("input", {
    class: "text",
    dir: "auto",
    value: child.name,
    placeholder: animal,
    onchange,
  });
  const heading = el("h2", null, called());
  const labels = {
    label: t("teachers.counts.labels"),
    get: () => childWith(id)?.labels ?? "",
    set: (/** @type {string} */ labels) => changeChild(id, { labels }),
  };
  const erase = () =>
    confirmThen(
      {
        title: t("teachers.counts.erase.title", { name: called() }),
        detail: t("teachers.counts.erase.detail"),
        yes: t("teachers.counts.erase.yes"),
      },
      async () => {
        const device = randomId();
        await changeOrRefuse((now) => eraseCounts(now, id, device), countsKey(id));
        redraw();
      },
    );
  const looks = sum(finds.map(({ first, later }) => first + later));
  return el(
    "section",
    { class: "panel stack child" },
    el("header", null, picture(child.picture), heading),
    el(
      "p",
      null,
      facts(
        t("teachers.counts.games", { count: sum(games.map(({ count }) => count)) }),
        t("teachers.counts.looks", { count: looks }),
      ),
    ),
    looks > 0 && findsTable(finds),
    el(
      "div",
      { class: "stack unprinted" },
      el(
        "label",
        { class: "row wraps" },
        el("span", { class: "caption" }, t("teachers.counts.name")),
        input,
      ),
      question(labels, [{ value: "", label: t("teachers.counts.usualLabels") }, ...labelOptions()]),
      games.length > 0 && button(t("teachers.counts.erase.yes"), "bin", erase, "quiet danger"),
    ),
  );
}

/** @type {(root: HTMLElement, parts: string[], signal: AbortSignal) => Promise<void>} */
export async function show(root, parts, signal) {
  const rows = await read(COUNTS);
  if (signal.aborted) return;
  const children = childrenIn(rows);
  const save = (/** @type {boolean} */ semicolons) => async () =>
    download(spreadsheet(await read(COUNTS), semicolons), "csv", "text/csv");
  showPage(
    root,
    { title: t("teachers.counts.title"), style: "counts" },
    el(
      "div",
      { class: "panel stack" },
      el("p", null, t("teachers.counts.about")),
      !children.length && el("p", { class: "warning" }, t("children.nobody")),
      children.length > 0 &&
        el(
          "div",
          { class: "buttons unprinted" },
          button(t("teachers.print.now"), "print", () => print()),
          button(t("teachers.counts.download"), "download", save(false)),
          writesCommas() && button(t("teachers.counts.semicolons"), "download", save(true)),
        ),
    ),
    el(
      "div",
      { class: "columns" },
      children.map((child) => childPanel(rows, child, () => show(root, parts, signal))),
    ),
  );
}
