// Everyone's way from the first layout's size to the star.

/** @import {Moment} from "./company.js" */

import { drawing, line, put, STAR, SUN, shape } from "../art/drawing.js";
import { el } from "../core/dom.js";
import { t, useWords } from "../core/words.js";
import { portrait } from "./company.js";

useWords("table");

export const star = () =>
  drawing("star", "46 44", put(23, 24, 1, shape(STAR, SUN) + line(STAR, SUN, 5)));

/** @param {Moment} now */
export function ladder(now) {
  const { rules, seats } = now.table;
  const { sizes, finishers } = now.view;
  const rungs = rules.start_size - rules.final_size + 1;
  const numbers = Array.from({ length: rungs }, (_, i) => rules.final_size + i);
  const climbers = seats.map(({ label }, seat) => {
    const rung = rules.start_size - sizes[seat];
    const from = rung - Number(finishers.includes(seat));
    return el(
      "div",
      {
        class: "climb",
        role: "img",
        "aria-label":
          rung === rungs
            ? t("table.topRung", { name: label })
            : t("table.rung", { name: label, count: sizes[seat] }),
      },
      el(
        "div",
        { class: "rungs" },
        star(),
        numbers.map(() => el("i")),
        el(
          "span",
          { class: "climber", "--rung": rung, "--from": from },
          portrait(now, seat),
          rung < rungs && seats.length < 5 && el("b", null, sizes[seat]),
        ),
      ),
      el("span", { class: "climb-name" }, label),
    );
  });
  const scale = el(
    "div",
    { class: "climb scale", "aria-hidden": true },
    el(
      "div",
      { class: "rungs" },
      el("span"),
      numbers.map((n) => el("span", null, n)),
    ),
  );
  const attributes = { class: "ladder", role: "group", "aria-label": t("table.ladder") };
  return el("div", { ...attributes, "--rungs": rungs, "--seats": seats.length }, scale, climbers);
}
