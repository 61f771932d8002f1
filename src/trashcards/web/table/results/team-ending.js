// The end of a team's game. Nobody is ranked: they cheer round the can, or ride on the truck.

/**
 * @import {Shell} from "../../base/types.js"
 * @import {Moment} from "../board/seats.js"
 */

import { icon } from "../../art/icons.js";
import { express } from "../../art/moods.js";
import { trashCan } from "../../art/pictures.js";
import { star } from "../../art/prizes.js";
import { reactionArt } from "../../art/reactions.js";
import { truck } from "../../art/truck.js";
import { getInfo, oneAtATime } from "../../backend/api.js";
import { el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { noteAt } from "../../saved/next-game.js";
import { prefs } from "../../saved/prefs.js";
import { roadQuestion, trucksFor } from "../../saved/team-rules.js";
import { freshButton } from "../board/question.js";
import { portrait } from "../board/seats.js";

useWords("team");
useStyles("table/results/team-ending.css");

/** With more spots left than this, "only" would not be true. */
const NEARLY = 5;
/** How much a road grows that is already the easiest on offer. */
const EXTRA_STEPS = 3;

/** @type {(now: {table: {seats: unknown[]}, view: Moment["view"]}) => import("./verdict.js").News} */
export function teamNews({ table, view }) {
  const left = view.truck_left;
  if (view.winners.length) {
    const spare = left ? t("team.beatTruck", { count: left }) : t("team.allFilled");
    return { title: table.seats.length > 1 ? t("team.won") : t("team.wonAlone"), note: spare };
  }
  if (!view.rounds) return { title: t("team.stopped"), note: "" };
  const spots = view.layouts.flat();
  const open = spots.filter((card) => !card).length;
  const filled = spots.length - open;
  const progress = filled ? t("team.filled", { count: filled }) : t("team.goodTry");
  return {
    title: open <= NEARLY && filled ? t("team.toGo", { count: open }) : progress,
    note: left === 0 ? t("team.ride") : t("team.noCards"),
  };
}

/** The team's games at this table, from its second on. */
function tally(/** @type {Moment} */ { table, view }) {
  const count = table.team.won + Number(view.winners.length > 0);
  if (!prefs.tally || !table.team.played || !count) return null;
  return el("p", { class: "team-tally" }, reactionArt("heart"), t("team.tally", { count }));
}

/** @param {Moment} now */
export function teamPicture(now) {
  const { seats } = now.table;
  const won = now.view.winners.length > 0;
  const friends = el(
    "div",
    { class: "team-faces" },
    seats.map((_, seat) => el("span", { "--nth": seat }, express(portrait(now, seat), "joyful"))),
  );
  const label = t("common.names", { names: seats.map((seat) => seat.label) });
  const below = won ? el("div", { class: "cheers" }, star(), trashCan(), star()) : truck();
  const scene = {
    class: won ? "team-scene won" : "team-scene ride",
    role: "img",
    "aria-label": label,
  };
  return el(
    "div",
    {
      class: "team-ending",
      "--across": seats.length > 4 ? Math.ceil(seats.length / 2) : seats.length,
      "--rows": seats.length > 4 ? 2 : 1,
    },
    el("div", scene, friends, below),
    tally(now),
  );
}

/**
 * After the truck has come, the host may play again with it further away. A class's rules stay.
 * @type {(now: Moment, shell: Shell) => Node | false}
 */
export function longerRoad({ table, view, you }, shell) {
  const { changed_rules, rules, seats } = table;
  const again = async () => {
    const now = rules.truck ?? 0;
    const [offered, { options }] = await Promise.all([
      trucksFor(roadQuestion(changed_rules, seats)),
      getInfo(),
    ]);
    const longer = offered.filter(({ turns }) => turns > now).at(-1);
    const turns = longer?.turns ?? now + EXTRA_STEPS;
    if (longer) noteAt(table.id, { road: longer.share });
    await shell.rematch({ ...changed_rules, truck: turns > options.truck.high ? null : turns });
  };
  const wanted = view.truck_left === 0 && table.lasting_host === you && !prefs.lock;
  return (
    wanted && freshButton("minor onward", oneAtATime(again), icon("plus"), t("team.longerRoad"))
  );
}
