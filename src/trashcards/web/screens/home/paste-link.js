// A tablet's camera opens links in the browser, whose storage an installed app cannot see.

import { dialog, el, fill } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";

useWords("far");

/** A link to settings, a table or a seat, wherever it is in the text. */
const ROUTE = /#\/(?:settings|join|seat)\/[\w?&=+%./-]*\w/;

export function askForLink() {
  const problem = el("p", { role: "alert", class: "problem may-be-empty" });
  const input = el("input", { class: "text", dir: "ltr", inputmode: "url", autocomplete: "off" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const [route] = ROUTE.exec(input.value) ?? [];
    if (route) location.hash = route;
    else fill(problem, t("far.paste.wrong"));
  };
  dialog(
    t("far.paste.title"),
    el(
      "form",
      { class: "stack", onsubmit },
      el("label", { class: "stack" }, t("far.paste.label"), input),
      problem,
      el("button", { class: "button primary" }, t("far.paste.open")),
    ),
  );
  input.focus();
}
