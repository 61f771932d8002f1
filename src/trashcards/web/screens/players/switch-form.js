// Whether each child plays with a switch, and how a grown-up then gets at the page.

import { el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { readScan, SECONDS, TWO } from "../../scanning/setting.js";
import { question, redrawn, refresh } from "../../ui/forms.js";

useWords("scanning");

/** @typedef {{id: string, name: string, scan: string, set: (scan: string) => void}} Scanning */

const options = () => [
  { value: "", label: t("scanning.none") },
  { value: TWO, label: t("scanning.two") },
  ...SECONDS.map((seconds) => ({ value: `${seconds}`, label: t("scanning.one", { seconds }) })),
];

/** @param {() => Scanning[]} children */
export function switchForm(children) {
  /** @param {Scanning} child */
  const field = ({ id, name }) => {
    const now = () => children().find((each) => each.id === id);
    const set = (/** @type {string} */ scan) => {
      now()?.set(scan);
      refresh(form);
    };
    const get = () => readScan(now()?.scan ?? "");
    return question({ label: t("scanning.switchFor", { name }), get, set }, options());
  };
  const inUse = () => {
    const scans = children().map(({ scan }) => scan);
    return { one: scans.some((scan) => scan && scan !== TWO), two: scans.includes(TWO) };
  };
  const notes = () => {
    const { one, two } = inUse();
    return [
      one && el("p", { class: "soft" }, t("scanning.aboutOne")),
      two && el("p", { class: "soft" }, t("scanning.aboutTwo")),
      (one || two) && el("p", { class: "warning" }, t("scanning.wayOut")),
    ];
  };
  const form = el(
    "div",
    { class: "stack actions" },
    redrawn(
      el("div", { class: "stack actions" }),
      () => children().map(({ id, name }) => [id, name]),
      () => children().map(field),
    ),
    redrawn(el("div", { class: "stack actions may-be-empty" }), inUse, notes),
  );
  return form;
}
