// What the screens have in common: a heading with a way back, buttons, and bad news.

import { icon } from "../art/icons.js";
import { picture, trashCan } from "../art/pictures.js";
import { explain, oneAtATime, refusedAs } from "../backend/api.js";
import { dialog, el, fill } from "../base/dom.js";
import { load } from "../base/load.js";
import { t } from "../base/words.js";
import { prefs } from "../saved/prefs.js";

/** @import {Attributes, Child} from "../base/dom.js" */

/**
 * A button that runs `work`, or a link if `work` is an address.
 * @param {string} label
 * @param {string | null} iconName
 * @param {string | (() => unknown)} work
 * @param {string} [style] classes from base.css; with "round" the label is not drawn
 * @param {Attributes} [more]
 */
export function button(label, iconName, work, style = "", more = {}) {
  const round = style.includes("round");
  const shared = { class: `button ${style}`, "aria-label": round ? label : null, ...more };
  const content = [iconName && icon(iconName), !round && el("span", null, label)];
  if (typeof work === "string") return el("a", { href: work, ...shared }, content);
  return el("button", { type: "button", onclick: oneAtATime(work), ...shared }, content);
}

/** @param {{picture: string | null}[]} players */
export const faces = (players) =>
  el(
    "span",
    { class: "faces" },
    players.map((player) => picture(player.picture)),
  );

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const panel = (title, ...children) =>
  el("section", { class: "panel stack" }, el("h2", null, title), ...children);

export function languageButton() {
  const open = async () => (await load(import("./language.js"))).openLanguages();
  return button(t("common.languages"), "globe", open, "round glass language", {
    "data-for-children": true,
  });
}

/**
 * Fill a screen, and move focus to its heading.
 * @param {HTMLElement} root
 * @param {{title: string, style?: string, back?: string, languages?: boolean}} page
 * @param {Child[]} children
 */
export function showPage(root, { title, style = "", back, languages }, ...children) {
  const heading = el("h1", { tabindex: -1 }, title);
  const way = button(
    back ? t("common.back") : t("common.home"),
    "left",
    back ?? "#/",
    "round glass",
  );
  root.className = `page ${style}`;
  fill(
    root,
    el("div", { class: "page-head" }, way, heading, languages && languageButton()),
    ...children,
  );
  document.title = t("common.pageTitle", { page: title });
  heading.focus({ preventScroll: true });
}

/**
 * A panel in which the mascot has something to say.
 * @param {Child[]} children
 */
export const notice = (...children) =>
  el("div", { class: "panel stack notice" }, trashCan(), ...children);

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function showProblem(root, error) {
  document.querySelector(".toast")?.remove();
  const final = refusedAs(
    error,
    "not_a_member",
    "no_table",
    "not_kept",
    "damaged",
    "bad_link",
    "bad_ticket",
    "needs_update",
  );
  showPage(
    root,
    { title: t("common.problem"), style: "narrow" },
    notice(
      el("p", { role: "alert" }, explain(error)),
      !final && button(t("common.tryAgain"), "again", () => location.reload(), "primary"),
      button(t("common.home"), "home", "#/", final ? "primary" : ""),
    ),
  );
}

/**
 * Ask before something that cannot be undone.
 * @param {{title: string, detail: string, yes: string}} question
 * @param {() => unknown} work
 */
export function confirmThen({ title, detail, yes }, work) {
  const agree = async () => {
    await work();
    box.close();
  };
  const box = dialog(
    title,
    el("p", null, detail),
    el(
      "div",
      { class: "buttons" },
      button(t("common.cancel"), null, () => box.close()),
      button(yes, null, agree, "danger"),
    ),
  );
}

/** A signal that is aborted when a dialog closes. */
export function whileOpen(/** @type {HTMLDialogElement} */ box) {
  const open = new AbortController();
  box.addEventListener("close", () => open.abort());
  return open.signal;
}

/** Whether a grown-up is there, as anyone is taken to be unless the lock is on. */
export const grownUp = async () => !prefs.lock || (await load(import("./lock.js"))).askGrownUp();

/** @type {(work: () => unknown) => () => Promise<unknown>} */
export const forGrownUps = (work) => async () => (await grownUp()) && work();
