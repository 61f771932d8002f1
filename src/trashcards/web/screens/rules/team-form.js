// The questions about racing or playing together, and about how far away the truck starts.

import { crown } from "../../art/prizes.js";
import { truck } from "../../art/truck.js";
import { el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { nearest, roadQuestion, sortOptions, trucksFor } from "../../saved/team-rules.js";
import { choice, live, redrawn, shownIf, stepper } from "../../ui/forms.js";

/**
 * @typedef {import("./rules-form.js").Editing & {seats: () => {ahead: number}[],
 *   road: number | null}} TeamEditing `road` is as in the settings
 */

useWords("options", "team");

/** Where a family's own number starts from, if there is no truck. */
const FIRST_GUESS = 15;

/** @param {TeamEditing} editing */
export function kindForm({ rules, changed }) {
  const set = (/** @type {boolean} */ together) => {
    rules.together = together;
    changed();
  };
  return choice(
    { label: t("team.kind"), get: () => rules.together, set },
    [
      { value: false, label: t("team.race"), hint: t("team.raceHint"), art: crown() },
      { value: true, label: t("common.together"), hint: t("team.hint"), art: truck() },
    ],
    "pairs untitled kinds",
  );
}

/** @param {TeamEditing} editing */
export function roadForm(editing) {
  const { rules, info, changed } = editing;
  /** @type {import("../../saved/team-rules.js").Truck[] | null} null until the first answer */
  let offered = null;
  let asked = "";
  const onRoad = () => (editing.road && offered ? nearest(offered, editing.road) : undefined);
  const follow = () => {
    if (editing.road && offered) rules.truck = onRoad()?.turns ?? null;
    changed();
  };
  const askAgain = async () => {
    const question = roadQuestion(sortOptions(rules, info).rules, editing.seats());
    const key = JSON.stringify(question);
    if (!rules.together || key === asked) return;
    asked = key;
    // The forecast says why a table is refused, and dealing asks again.
    const answer = await trucksFor(question).catch(() => null);
    if (key !== asked) return;
    if (answer) {
      offered = answer;
      follow();
    } else asked = "";
  };
  /** @typedef {number | "none" | "own" | undefined} Road */
  /** @returns {Road} */
  const get = () => {
    if (!editing.road) return rules.truck ? "own" : "none";
    return offered ? (onRoad()?.share ?? "none") : undefined;
  };
  const set = (/** @type {Road} */ value) => {
    editing.road = typeof value === "number" ? value : null;
    if (!editing.road) rules.truck = value === "own" ? (rules.truck ?? FIRST_GUESS) : null;
    follow();
  };
  const roads = () =>
    choice(
      { label: t("team.road"), get, set },
      [
        ...(offered ?? []).map(({ turns, share }) => ({
          value: /** @type {Road} */ (share),
          label: t("team.steps", { count: turns }),
          hint: t("team.share", { wins: Math.round(10 * share) }),
        })),
        { value: "none", label: t("options.truck.unset") },
        { value: "own", label: t("team.ownNumber") },
      ],
      "pairs untitled",
    );
  const { low, high } = info.options.truck;
  const own = stepper({
    label: t("options.truck.label"),
    low,
    high,
    get: () => rules.truck,
    set(turns) {
      rules.truck = turns;
      changed();
    },
  });
  return [
    live(
      el(
        "div",
        null,
        redrawn(el("div"), () => offered, roads),
      ),
      askAgain,
    ),
    shownIf(() => offered?.length === 0, el("p", { class: "soft" }, t("team.outOfReach"))),
    shownIf(() => get() === "own", own),
  ];
}
