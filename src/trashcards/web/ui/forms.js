// Form controls. Each reads its value through `get`, so none is rebuilt while someone is using it.

import { icon } from "../art/icons.js";
import { typedNumber } from "../base/digits.js";
import { el, fill, redraw } from "../base/dom.js";
import { useStyles } from "../base/load.js";
import { t, useWords } from "../base/words.js";
import { button } from "./page.js";

/** @import {Child} from "../base/dom.js" */

useWords("forms");
useStyles("ui/forms.css");

/**
 * @template T
 * @typedef {{label: string, hint?: string, get: () => T, set: (value: T) => void}} Field
 */

/**
 * @template T
 * @typedef {{value: T, label: string, hint?: string, art?: Node}} Option
 */

let ids = 0;
const newId = () => `field-${++ids}`;

/**
 * Run `update` now, and again on each `refresh` of anything that holds the element.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {(element: E) => void} update
 */
export function live(element, update) {
  element.dataset.live = "";
  element.addEventListener("refresh", () => update(element));
  update(element);
  return element;
}

/** @param {Element} root */
export function refresh(root) {
  for (const element of root.querySelectorAll("[data-live]")) {
    element.dispatchEvent(new Event("refresh"));
  }
}

/**
 * @template {HTMLElement} E
 * @param {() => unknown} wanted
 * @param {E} element
 */
export const shownIf = (wanted, element) =>
  live(element, () => {
    element.hidden = !wanted();
  });

/**
 * A part that is drawn again when `state` changes.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {() => unknown} state
 * @param {() => Child} draw
 */
export const redrawn = (element, state, draw) =>
  live(element, () => redraw(element, state(), draw));

/** @param {{label: string, hint?: string}} text */
const caption = ({ label, hint }) =>
  el("span", { class: "caption" }, label, hint && [" ", el("small", null, hint)]);

/**
 * A radio button or checkbox drawn as a chip.
 * @param {"radio" | "checkbox"} type
 * @param {Field<boolean> & {art?: Node}} field
 * @param {string} [name]
 */
export function chip(type, field, name) {
  /** @type {HTMLInputElement} */
  const input = el("input", { type, name, onchange: () => field.set(input.checked) });
  live(input, () => {
    input.checked = field.get();
  });
  const tick = el("span", { class: "tick" }, icon("check"));
  return el("label", { class: "chip" }, input, el("span", null, field.art, caption(field), tick));
}

/**
 * @param {{label: string, hint?: string}} text
 * @param {string} style
 * @param {Node[]} chips
 */
export const chipGroup = (text, style, chips) =>
  el(
    "fieldset",
    null,
    el("legend", { class: style.includes("untitled") ? "visually-hidden" : null }, caption(text)),
    el("div", { class: `chips ${style}` }, chips),
  );

/**
 * @template T
 * @param {Field<T>} field
 * @param {Option<T>[]} options
 */
export function choice(field, options, style = "") {
  const name = newId();
  const chips = options.map(({ value, ...option }) =>
    chip(
      "radio",
      { ...option, get: () => field.get() === value, set: () => field.set(value) },
      name,
    ),
  );
  return chipGroup(field, style, chips);
}

/**
 * A drop-down list. Its `label` is for screen readers, and its `hint` is the short name drawn in it.
 * @template T
 * @param {Field<T>} field
 * @param {Option<T>[]} options
 */
export function dropDown({ label, hint, get, set }, options) {
  const onchange = () => set(options[select.selectedIndex].value);
  /** @type {HTMLSelectElement} */
  const select = el(
    "select",
    { onchange },
    options.map((option) => el("option", null, option.label)),
  );
  // The list itself is unseen, over this. A list cuts its text short, where this wraps.
  const shown = el("span", { "aria-hidden": true }, hint && el("small", null, hint), el("span"));
  const show = () => fill(shown.lastElementChild ?? shown, options[select.selectedIndex]?.label);
  select.addEventListener("change", show);
  live(select, () => {
    select.selectedIndex = options.findIndex(({ value }) => value === get());
    show();
  });
  select.setAttribute("aria-label", label);
  return el("span", { class: "drop-down" }, select, shown, icon("down"));
}

/**
 * A drop-down list beside its question.
 * @template T
 * @param {Field<T>} field
 * @param {Option<T>[]} options
 */
export const question = (field, options) =>
  el(
    "label",
    { class: "row wraps" },
    caption(field),
    dropDown({ ...field, hint: undefined }, options),
  );

/** @param {Field<boolean>} field */
export function toggle(field) {
  const onchange = () => field.set(input.checked);
  /** @type {HTMLInputElement} */
  const input = el("input", { type: "checkbox", role: "switch", class: "switch", onchange });
  live(input, () => {
    input.checked = field.get();
  });
  return el("label", { class: "row" }, caption(field), input);
}

/**
 * A whole number, to type or to step. With `unset`, one step below `low` is null, shown as that.
 * @param {Field<number | null> & {low: number, high: number, unset?: string}} field
 */
export function stepper({ low, high, unset, ...field }) {
  const id = newId();
  /** @param {number} wanted */
  const set = (wanted) => {
    field.set(unset && wanted < low ? null : Math.min(Math.max(Math.round(wanted), low), high));
    show();
  };
  const show = () => {
    input.value = String(field.get() ?? "");
  };
  const onchange = () => {
    const typed = unset && !input.value.trim() ? low - 1 : typedNumber(input.value);
    if (Number.isNaN(typed)) show();
    else set(typed);
  };
  /** @type {HTMLInputElement} */
  const input = el("input", {
    id,
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: unset,
    onchange,
  });
  live(input, () => document.activeElement === input || show());
  /** @type {(label: string, icon: string, by: number) => Node} */
  const step = (label, name, by) =>
    button(label, name, () => set((field.get() ?? low - 1) + by), "round");
  return el(
    "div",
    { class: "row" },
    el("label", { for: id }, caption(field)),
    el(
      "span",
      { class: "stepper" },
      step(t("forms.fewer", { label: field.label }), "minus", -1),
      input,
      step(t("forms.more", { label: field.label }), "plus", 1),
    ),
  );
}

/**
 * A button that asks for files. The same file can be chosen again.
 * @param {string} label
 * @param {string} iconName
 * @param {(files: File[]) => Promise<unknown>} chosen
 * @param {{style?: string, multiple?: boolean}} [how]
 */
export function fileButton(label, iconName, chosen, { style = "", multiple } = {}) {
  const onchange = async () => {
    if (input.files?.length) await chosen([...input.files]);
    input.value = "";
  };
  /** @type {HTMLInputElement} */
  const input = el("input", { type: "file", class: "visually-hidden", multiple, onchange });
  return el("label", { class: `button file ${style}` }, icon(iconName), label, input);
}

/**
 * Rarely needed things, folded away.
 * @param {string} title
 * @param {Child[]} children
 */
export const folded = (title, ...children) =>
  el(
    "details",
    { class: "folded" },
    el("summary", null, title, icon("down")),
    el("div", { class: "stack" }, ...children),
  );

/**
 * A fold that starts open if it holds a choice that someone has made.
 * @param {boolean} chosen
 * @param {string} title
 * @param {Child[]} children
 */
export const foldedUnless = (chosen, title, ...children) =>
  Object.assign(folded(title, ...children), { open: chosen });

/**
 * A warning that is there, and read out, only while `text` gives one.
 * @param {() => string} text
 */
export const warning = (text) =>
  redrawn(
    el("div", { role: "status", class: "may-be-empty" }),
    text,
    () => text() !== "" && el("p", { class: "warning" }, icon("warning"), text()),
  );
