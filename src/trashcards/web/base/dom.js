// Building the page. Strings only ever become text nodes and attribute values, never markup.

import { t } from "./words.js";

/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, string | number | boolean | null | undefined
 *   | ((event: any) => unknown)>} Attributes
 */

/**
 * Replace an element's children. Lists are flattened, and null and false are left out.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const leaves = children.flat(2).filter((child) => child != null && child !== false);
  parent.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes | null | undefined} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value == null) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else if (value) element.setAttribute(name, "");
  }
  fill(element, ...children);
  return element;
}

/**
 * An HTML element. `onclick: fn` adds a listener, and `"--x": 1` sets a CSS variable.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes | null} [attributes]
 * @param {Child[]} children
 */
export const el = (tag, attributes, ...children) =>
  build(document.createElement(tag), attributes, children);

/**
 * An SVG element, as `el`.
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes | null} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fill an element, unless it already shows what `state` stands for: drawing again under a finger
 * would swallow its tap. Focus stays with the same `data-key`.
 * @param {Element} element
 * @param {unknown} state
 * @param {() => Child} draw
 */
export function redraw(element, state, draw) {
  const now = JSON.stringify([state]);
  if (drawn.get(element) === now) return;
  drawn.set(element, now);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  fill(element, draw());
  if (!focused) return;
  const controls = [...element.querySelectorAll("button:enabled, select, input, a")];
  const key = focused.getAttribute("data-key");
  const next = controls.find((control) => control.getAttribute("data-key") === key) ?? controls[0];
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

let dialogs = 0;

export const frontDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** An open dialog hides the rest of the page from screen readers, and covers it. */
export const front = () => frontDialog() ?? document.body;

/**
 * Open a modal dialog with a title and a close button. It leaves the page when it closes.
 * @param {string} title
 * @param {Child[]} children
 */
export function dialog(title, ...children) {
  const id = `dialog-${++dialogs}`;
  const close = el(
    "button",
    { class: "button round quiet", "aria-label": t("common.close"), onclick: () => box.close() },
    svg(
      "svg",
      { class: "line-icon", viewBox: "0 0 24 24", "aria-hidden": true },
      svg("path", { d: "M6 6l12 12M18 6 6 18" }),
    ),
  );
  const onclose = () => {
    box.remove();
    const note = box.querySelector(".toast");
    if (note) front().append(note);
  };
  /** @type {HTMLDialogElement} */
  const box = el(
    "dialog",
    { class: "dialog", "aria-labelledby": id, onclose },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", { id, tabindex: -1, autofocus: true }, title),
      close,
    ),
    el("div", { class: "dialog-body" }, ...children),
  );
  // On the press, not the click: the second half of a double tap must not close it again.
  const opened = performance.now();
  box.addEventListener("pointerdown", (event) => {
    if (event.target === box && performance.now() - opened > 500) {
      box.addEventListener("click", (click) => click.target === box && box.close(), { once: true });
    }
  });
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * Show a short message for a few seconds, and read it out.
 * @param {string} text
 */
export function toast(text) {
  for (const old of document.querySelectorAll(".toast")) old.remove();
  const note = el("p", { class: "toast", role: "alert" }, text);
  front().append(note);
  setTimeout(() => note.remove(), 3000 + 50 * text.length);
}
