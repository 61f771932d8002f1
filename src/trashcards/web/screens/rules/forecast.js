// What the server says about a table that is being set up: whether it can be dealt, whether a
// head start decides it, and how long it will take.

import { api, explain, Refused, refusedAs } from "../../backend/api.js";
import { t, useWords } from "../../base/words.js";
import { named } from "../../saved/next-game.js";

/** @import {NewSeat, Rules} from "../../base/types.js" */

useWords("players", "setup");

/** An estimate is real work for the server, so it waits until the tapping stops. */
const SETTLE_MS = 500;
/** A server that is away or busy is asked again, less and less often. */
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [1000, 8000];

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {number} minutes */
function roughly(minutes) {
  if (minutes >= 90) return t("setup.aboutHours", { count: Math.round(minutes / 30) / 2 });
  const step = minutes < 20 ? 1 : 5;
  return t("setup.aboutMinutes", { count: Math.max(1, step * Math.round(minutes / step)) });
}

/**
 * The warning about a head start that decides the game, or all but does. It may be "".
 * @param {string[]} names every seat's
 * @param {{settled: number[], favourites: number[]}} seats
 */
export function headStartWarning(names, { settled, favourites }) {
  /** @param {number[]} seats */
  const among = (seats) => names.filter((_, seat) => seats.includes(seat));
  const [sure, likely] = [among(settled), among(favourites)];
  if (sure.length) return t("players.settled", { names: sure, count: sure.length });
  return likely.length ? t("players.favourites", { names: likely, count: likely.length }) : "";
}

/**
 * Why the rules refuse a table, with the name of the player concerned if there is one.
 * @type {(error: unknown, names: string[]) => string}
 */
export function whyRefused(error, names) {
  const ahead = error instanceof Refused && error.reason === "too_far_ahead";
  const name = ahead && names[Number(error.values?.seat)];
  return name ? t("setup.tooFarAhead", { name }) : explain(error);
}

export class Forecast {
  /** @type {unknown} The refusal of this table, if the rules refuse it. */
  problem = null;
  /** @type {number[]} */
  settled = [];
  /** @type {number[]} */
  favourites = [];
  duration = "";

  #changed;
  #signal;
  #asked = "";

  /**
   * @param {() => void} changed called when an answer comes
   * @param {AbortSignal} signal says that the screen has been left
   */
  constructor(changed, signal) {
    this.#changed = changed;
    this.#signal = signal;
  }

  /**
   * @param {Partial<Rules>} rules
   * @param {NewSeat[]} players
   */
  async update(rules, players) {
    // Names make no difference, so typing one asks nothing.
    const seats = players.map(({ ahead, bot }) =>
      named({ name: "", picture: "robot", help: "show", ahead, bot }),
    );
    const asked = JSON.stringify({ rules, seats });
    if (asked === this.#asked) return;
    this.#asked = asked;
    const table = JSON.parse(asked);
    const wanted = () => asked === this.#asked && !this.#signal.aborted;
    /** @param {Partial<Forecast>} news */
    const learn = (news) => {
      if (!wanted()) return;
      Object.assign(this, news);
      this.#changed();
    };
    learn({ duration: t("setup.estimating"), settled: [], favourites: [] });
    for (let wait = FIRST_RETRY_MS; wanted(); wait = Math.min(2 * wait, LAST_RETRY_MS)) {
      try {
        learn({ problem: null, settled: (await api("preview", table)).settled });
        await pause(SETTLE_MS);
        if (!wanted()) return;
        const { minutes, favourites = [] } = await api("estimate", table, { seconds: 60 });
        return learn({ duration: roughly(minutes), favourites });
      } catch (error) {
        if (refusedAs(error, "bad_rules")) return learn({ duration: "", problem: error });
        learn({ duration: "", problem: null });
        if (!refusedAs(error, "offline", "limit")) return;
        await pause(wait);
      }
    }
  }
}
