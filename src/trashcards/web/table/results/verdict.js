// How a round or a game ended, and why, in words.

/**
 * @import {Moment} from "../board/seats.js"
 * @typedef {{title: string, note: string}} News
 */

import { sentences, t, useWords } from "../../base/words.js";
import { hail } from "../../ui/event-text.js";
import { scoreLine } from "../board/mat.js";
import { bestScore, seatsHere, who } from "../board/seats.js";
import { isSolved } from "./record-finish.js";

useWords("ending", "events");

/** @type {(now: Moment) => News} */
export function roundNews(now) {
  const { finishers, rounds, seat } = now.view;
  if (!finishers.length)
    return { title: t("events.roundEnded", { round: rounds }), note: t("events.stalemate") };
  const title = hail(
    "finished",
    finishers.map((each) => who(now, each)),
    rounds,
  );
  const solo = now.table.seats.length === 1;
  return {
    title,
    note: solo
      ? scoreLine(now.view.turns[0], bestScore(now))
      : t("ending.leads", { name: who(now, seat) }),
  };
}

/** @param {(string | null)[]} people */
function wellPlayed(people) {
  const names = people.filter((name) => name !== null);
  if (names.length < people.length) return t("ending.wellPlayed.you");
  if (names.length > 2) return t("ending.wellPlayed.everyone");
  return names.length ? t("ending.wellPlayed.named", { names }) : t("ending.wellPlayed.nobody");
}

/** @type {(turns: number, best: number | null) => string} */
function againstBest(turns, best) {
  if (best === null) return t("ending.firstScore");
  if (turns === best) return t("ending.equalsBest");
  return turns > best ? t("ending.best", { count: best }) : t("ending.newBest");
}

/** Whether more than the last round decided the game. */
export const wasAClimb = (/** @type {Moment} */ { table, view }) =>
  table.seats.length > 1 && (view.rounds > 1 || table.seats.some(({ ahead }) => ahead));

/** @param {Moment} now */
function reason(now) {
  const { table, view } = now;
  const [winner] = view.winners;
  const name = who(now, winner);
  const atTheTop = view.sizes[winner] < table.rules.final_size;
  const [finisher] = view.finishers;
  const passed = view.finishers.length === 1 && !view.winners.includes(finisher);
  const helped = view.winners.filter((seat) => table.seats[seat].ahead);
  return sentences(
    passed && t("ending.why.lastRound", { name: who(now, finisher) }),
    view.winners.length > 1
      ? t("ending.why.level")
      : t(atTheTop ? "ending.why.top" : "ending.why.highest", { name }),
    ...helped
      .slice(0, 2)
      .map((seat) =>
        t("ending.why.headStart", { name: who(now, seat), count: table.seats[seat].ahead }),
      ),
  );
}

/** @type {(now: Moment, best: number | null) => News} `best` is the solitaire score to beat */
export function gameNews(now, best) {
  const { view, table } = now;
  const here = seatsHere(now);
  if (table.seats.length === 1) {
    const [count] = view.turns;
    if (!isSolved(now)) return { title: wellPlayed([]), note: scoreLine(count, null) };
    return {
      title: t("ending.solved", { count }),
      note: here.length ? againstBest(count, best) : "",
    };
  }
  const others = [...table.seats.keys()].filter((seat) => !view.winners.includes(seat));
  const beaten = here.filter((seat) => others.includes(seat));
  const winners = view.winners.map((seat) => who(now, seat));
  const cheer = wellPlayed((beaten.length ? beaten : others).map((seat) => who(now, seat)));
  return {
    title: others.length ? hail("won", winners) : t("ending.allWin"),
    note: wasAClimb(now) ? reason(now) : cheer,
  };
}
