// What to do next, at each level of help. It is all read from the view: no rule is worked out here.

/**
 * @import {Moment} from "./company.js"
 * @typedef {{text: string, glowing: string[], pointed?: string}} Guidance
 */

import { prefs } from "../core/prefs.js";
import { prompts, spokenCard } from "../words/table.js";
import { hasResults, isAway, lookOf, playsHere, who } from "./company.js";

const MISSES_BEFORE_HELP = 2;

/** @type {Record<string, string>} */
const CONTROLS = { take: "can", discard: "can", trash: "call" };

/** The control that takes an action. */
export const controlFor = (/** @type {string} */ action) =>
  CONTROLS[action] ?? action.replace("place", "spot");

/** @type {(now: Moment) => string} */
function commentary(now) {
  const { view, table } = now;
  const { label, bot } = table.seats[view.seat];
  if (bot && table.paused) return prompts.paused;
  if (isAway(now, view.seat)) return prompts.waitingFor(label);
  return prompts.turn(label, view.last_turns_left);
}

/** @type {(now: Moment, misses: number) => Guidance} */
export function guide(now, misses) {
  const { view, table } = now;
  if (!view.legal.length) return { text: hasResults(now) ? "" : prompts.shuffling, glowing: [] };
  if (!playsHere(now, view.seat)) return { text: commentary(now), glowing: [] };
  const shown = table.seats[view.seat].help !== "find" || misses >= MISSES_BEFORE_HELP;
  const legal = view.legal.map(controlFor);
  const pointed = controlFor(view.hint ?? view.legal[0]);
  /** @type {(text: string, glowing?: string[]) => Guidance} */
  const point = (text, glowing = [pointed]) => ({ text, glowing, pointed });

  if (view.phase === "call") return point(prompts.call);
  if (!view.hand) {
    const turn = prompts.yourTurn(who(now, view.seat), view.last_turns_left);
    if (!shown && legal.length > 1) return { text: `${turn}\n${prompts.choose}`, glowing: legal };
    return point(`${turn}\n${pointed === "can" ? prompts.take : prompts.draw}`);
  }
  const look = lookOf(now, view.hand);
  const card = spokenCard(view.hand, look);
  if (look.wild) return point(prompts.wild, legal);
  // Naming a ten frame's number would do the counting for the child.
  if (!shown)
    return { text: prompts.find(prefs.faces === "frames" ? null : card), glowing: ["hand"] };
  if (view.why_discard) return point(prompts.discard(view.why_discard, card));
  return point(view.legal.includes("discard") ? prompts.swap(card) : prompts.place(card), legal);
}
