// The teacher's page: games played and numbers found, on this device or in a class's backup files.

/** @import {Pupil, Tablet} from "../../saved/model/class-view.js" */

import { explain } from "../../backend/api.js";
import { el, fill } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { facts, numeral, sentences, t, useWords } from "../../base/words.js";
import { changeChild, childWith } from "../../saved/children.js";
import { tabletLabel } from "../../saved/model/backup.js";
import { classOf, pupilsIn } from "../../saved/model/class-view.js";
import { COUNTS, countsKey, eraseCounts } from "../../saved/model/counts.js";
import { opened } from "../../saved/model/rows.js";
import { pictureName, shortName } from "../../saved/next-game.js";
import { change, changeOrRefuse, randomId, read, saved } from "../../saved/storage.js";
import { openBackup, saveBackup } from "../../ui/backup-file.js";
import { download } from "../../ui/download.js";
import { fileButton, folded, question } from "../../ui/forms.js";
import { button, confirmThen, showPage } from "../../ui/page.js";
import { labelOptions } from "../display/counting-form.js";
import { called, childReport, classList } from "./report.js";
import { spreadsheet } from "./spreadsheet.js";

useWords("backup", "children", "teachers");
useStyles("ui/forms.css", "screens/teachers/counts.css");

/** Where the decimal mark is a comma, spreadsheets want semicolons between their columns. */
const writesCommas = () => `${numeral(0.5)}${(0.5).toLocaleString()}`.includes(",");

const ownPupils = async () => pupilsIn(await read(COUNTS), () => tabletLabel(saved));

/** @type {(label: string, value: string, set: (name: string) => void, placeholder?: string) => Node} */
function nameField(label, value, set, placeholder) {
  const onchange = () => {
    input.value = shortName(input.value).trim();
    set(input.value);
  };
  /** @type {HTMLInputElement} */
  const input = el("input", { class: "text", dir: "auto", value, placeholder, onchange });
  return el("label", { class: "row wraps" }, el("span", { class: "caption" }, label), input);
}

/** @type {(pupil: Pupil, redraw: () => void) => Node} a child on this device */
function ownReport(pupil, redraw) {
  const { id } = pupil;
  const rename = (/** @type {string} */ name) => {
    changeChild(id, { name });
    pupil.name = name;
    report.querySelector("h2")?.replaceChildren(called(pupil));
  };
  const labels = {
    label: t("teachers.counts.labels"),
    get: () => childWith(id)?.labels ?? "",
    set: (/** @type {string} */ labels) => changeChild(id, { labels }),
  };
  const erase = () =>
    confirmThen(
      {
        title: t("teachers.counts.erase.title", { name: called(pupil) }),
        detail: t("teachers.counts.erase.detail"),
        yes: t("teachers.counts.erase.yes"),
      },
      async () => {
        const device = randomId();
        await changeOrRefuse((now) => eraseCounts(now, id, device), countsKey(id));
        redraw();
      },
    );
  const controls = el(
    "div",
    { class: "stack unprinted" },
    nameField(t("teachers.counts.name"), pupil.name, rename, pictureName(pupil.picture)),
    question(labels, [{ value: "", label: t("teachers.counts.usualLabels") }, ...labelOptions()]),
    pupil.games.length > 0 && button(t("teachers.counts.erase.yes"), "bin", erase, "quiet danger"),
  );
  /** @type {HTMLElement} */
  const report = childReport(pupil, controls);
  return report;
}

/** @param {() => Promise<Pupil[]> | Pupil[]} pupils */
function outputs(pupils) {
  const save = (/** @type {boolean} */ semicolons) => async () =>
    download(spreadsheet(await pupils(), semicolons), "csv", "text/csv");
  return el(
    "div",
    { class: "buttons" },
    button(t("teachers.print.now"), "print", () => print()),
    button(t("teachers.counts.download"), "download", save(false)),
    writesCommas() && button(t("teachers.counts.semicolons"), "download", save(true)),
  );
}

/** @type {(root: HTMLElement, parts: string[], signal: AbortSignal) => Promise<void>} */
export function show(root, _parts, signal) {
  /** @type {Map<string, Tablet>} The files that are open, each once. They are kept nowhere else. */
  const tablets = new Map();
  const problems = el("div", { role: "alert", class: "stack may-be-empty" });

  /** @param {File[]} files */
  async function open(files) {
    const before = tablets.size;
    fill(problems);
    for (const file of files) {
      try {
        const { children, merged, counts, tablet, made } = await openBackup(file);
        const label = tablet || file.name;
        tablets.set(`${made} ${label}`, { children, merged, counts, tablet: label });
      } catch (error) {
        problems.append(el("p", { class: "warning" }, facts(file.name, explain(error))));
      }
    }
    if (tablets.size > before) await draw();
  }
  const opener = () => fileButton(t("teachers.class.open"), "share", open, { multiple: true });

  function close() {
    tablets.clear();
    fill(problems);
    return draw();
  }

  /** @param {string} label */
  function relabel(label) {
    change((rows) => {
      opened(rows, "device").label = label;
    });
    for (const shown of root.querySelectorAll(".tablet")) fill(shown, label);
  }

  async function draw() {
    const ofClass = tablets.size > 0;
    const pupils = ofClass ? classOf([...tablets.values()]) : await ownPupils();
    if (signal.aborted) return;
    const { compare } = new Intl.Collator(t("common.locale"), { numeric: true });
    if (ofClass)
      pupils.sort((a, b) => compare(a.tablet, b.tablet) || compare(called(a), called(b)));
    const files = ofClass
      ? el("div", { class: "buttons" }, opener(), button(t("teachers.class.close"), "left", close))
      : folded(
          t("teachers.class.title"),
          el("p", null, t("teachers.class.how")),
          nameField(t("teachers.class.label"), tabletLabel(saved), relabel),
          el(
            "div",
            { class: "buttons" },
            button(t("backup.save"), "download", saveBackup),
            opener(),
          ),
        );
    const about = ofClass
      ? t("teachers.class.showing", { files: tablets.size })
      : sentences(t("teachers.counts.about"), t("teachers.counts.private"));
    showPage(
      root,
      { title: t("teachers.counts.title"), style: "counts" },
      el(
        "div",
        { class: "panel stack unprinted" },
        el("p", null, about),
        !ofClass && !pupils.length && el("p", { class: "warning" }, t("children.nobody")),
        pupils.length > 0 && outputs(ofClass ? () => pupils : ownPupils),
        files,
        problems,
      ),
      ofClass && classList(pupils),
      el(
        "div",
        { class: "columns" },
        pupils.map((pupil) => (ofClass ? childReport(pupil) : ownReport(pupil, draw))),
      ),
    );
  }
  return draw();
}
