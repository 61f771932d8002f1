// Everyone's way from the first layout's size to the star.

/**
 * @import {Moment} from "../board/seats.js"
 * @typedef {number[] | null} Tally each seat's wins at this table
 */

import { express } from "../../art/moods.js";
import { crown, star } from "../../art/prizes.js";
import { el } from "../../base/dom.js";
import { facts, t, useWords } from "../../base/words.js";
import { prefs } from "../../saved/prefs.js";
import { portrait } from "../board/seats.js";

useWords("ending");

/** Side by side, there is room for this many letters of names on a small phone. */
const LETTERS_ACROSS = 28;

/** Whether these seats need a line each for their names to be read in full. */
export const isCrowded = (/** @type {{label: string}[]} */ seats) =>
  seats.length * Math.max(5.7, ...seats.map(({ label }) => label.length)) > LETTERS_ACROSS;

/** @type {(now: Moment, seat: number) => Element} */
export const cheering = (now, seat) =>
  express(portrait(now, seat), now.view.winners.includes(seat) ? "joyful" : undefined);

/** Each seat's wins at this table, from its second game on. */
export function tallyOf(/** @type {Moment} */ { table, view }) {
  if (!prefs.tally || table.game < 2 || table.seats.length < 2) return null;
  return table.wins.map((earlier, seat) => earlier + Number(view.winners.includes(seat)));
}

/** @type {(tally: Tally, seat: number) => Element | null} */
export const wins = (tally, seat) =>
  tally &&
  el(
    "b",
    { class: "wins", role: "img", "aria-label": t("ending.wins", { count: tally[seat] }) },
    crown(),
    tally[seat],
  );

/** @type {(now: Moment, tally?: Tally) => HTMLElement} */
export function ladder(now, tally = null) {
  const { rules, seats } = now.table;
  const { sizes, finishers, winners } = now.view;
  // No higher than anyone can climb in this game.
  const reach = Math.max(...seats.map(({ ahead }) => ahead)) + (rules.max_rounds ?? Infinity);
  const rungs = Math.min(rules.start_size - rules.final_size + 1, reach);
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
  const crowded = isCrowded(seats);
  const climbers = seats.map(({ label: name }, seat) => {
    const rung = rules.start_size - sizes[seat];
    const place =
      rung === rungs ? t("ending.topRung", { name }) : t("ending.steps", { name, count: rung });
    return el(
      "div",
      {
        class: sizes[seat] === fewest && fewest < most ? "climb leading" : "climb",
        role: "img",
        "aria-label": facts(place, tally && t("ending.wins", { count: tally[seat] })),
      },
      el(
        "div",
        { class: "rungs" },
        star(),
        Array.from({ length: rungs }, () => el("i")),
        el(
          "span",
          { class: "climber", "--rung": rung, "--from": rung - Number(finishers.includes(seat)) },
          winners.includes(seat) && !crowded && crown(),
          cheering(now, seat),
          !winners.length && !crowded && el("b", null, sizes[seat]),
        ),
      ),
      el(
        "span",
        { class: "climb-name" },
        el("span", null, name),
        winners.includes(seat) && crowded && !tally && crown(),
        wins(tally, seat),
      ),
    );
  });
  const attributes = { role: "group", "aria-label": t("ending.ladder"), "--seats": seats.length };
  return el(
    "div",
    { class: crowded ? "lanes" : "ladder", ...attributes, "--rungs": rungs },
    climbers,
  );
}
