// What the server says about a table that is being set up: whether it can be dealt, whether a
// head start decides it, and how long it will take.

import { api, explain, refusedAs } from "../core/api.js";
import { named } from "../core/settings.js";
import { t, useWords } from "../core/words.js";

/** @import {NewSeat, Rules} from "../core/types.js" */

useWords("setup");

/** An estimate is real work for the server, so it waits until the tapping stops. */
const SETTLE_MS = 500;

/** @param {number} minutes */
function roughly(minutes) {
  if (minutes >= 90) return t("setup.aboutHours", { count: Math.round(minutes / 30) / 2 });
  const step = minutes < 20 ? 1 : 5;
  return t("setup.aboutMinutes", { count: Math.max(1, step * Math.round(minutes / step)) });
}

export class Forecast {
  /** Why the rules refuse this table, or "". */
  problem = "";
  /** @type {number[]} */
  settled = [];
  duration = "";

  #changed;
  #asked = "";

  /** @param {() => void} changed called when an answer comes */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * @param {Rules} rules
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
    /** @param {Partial<Forecast>} news */
    const learn = (news) => {
      if (asked !== this.#asked) return;
      Object.assign(this, news);
      this.#changed();
    };
    learn({ duration: t("setup.estimating"), settled: [] });
    try {
      learn({ problem: "", settled: (await api("preview", table)).settled });
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      if (asked !== this.#asked) return;
      learn({ duration: roughly((await api("estimate", table, { seconds: 60 })).minutes) });
    } catch (error) {
      learn({ duration: "", problem: refusedAs(error, "bad_rules") ? explain(error) : "" });
    }
  }
}
