// What to do next, at each level of help. It is all read from the view: no rule is worked out here.

/**
 * @import {Moment} from "./seats.js"
 * @typedef {{text: string, glowing: string[], pointed?: string}} Guidance
 */

import { numberOf } from "../../art/cards.js";
import { t, useWords } from "../../base/words.js";
import { spokenCard } from "../../ui/event-text.js";
import { hasResults, isAway, playsHere, seatsHere, who } from "./seats.js";

useWords("events", "stealing", "table");

export const MISSES_BEFORE_HELP = 2;

/** @type {Record<string, string>} */
const CONTROLS = { take: "can", discard: "can", trash: "call" };

/**
 * Whether the voice may name the card that this seat holds. Not to a child who is to find its spot,
 * nor a robot's card beside such a child, who may be about to take it from the can.
 * @type {(now: Moment, seat: number) => boolean}
 */
export const mayName = (now, seat) =>
  (playsHere(now, seat) ? [seat] : seatsHere(now)).every(
    (each) => now.table.seats[each].help !== "find",
  );

/** The spot that the card in hand belongs on, if another card has it. */
export const takenSpot = (/** @type {Moment} */ { view: { hand, why_discard } }) =>
  hand && (why_discard === "filled" || why_discard === "locked") ? numberOf(hand) : 0;

/** The control that takes an action. */
export const controlFor = (/** @type {string} */ action) =>
  CONTROLS[action] ?? action.replace("place", "spot");

/** @type {(now: Moment, name: string | null) => string} */
const lastTurn = ({ view }, name) =>
  view.last_turns_left ? t("events.lastTurn", { name, count: view.last_turns_left }) : "";

/** @type {(now: Moment) => string} */
function commentary(now) {
  const { view, table } = now;
  const { label, bot } = table.seats[view.seat];
  if (bot && table.paused) return t("table.prompts.paused");
  if (isAway(now, view.seat)) return t("table.prompts.waitingFor", { name: label });
  return lastTurn(now, label) || t("table.prompts.turn", { name: label });
}

/** @type {(now: Moment, misses: number) => Guidance} */
export function guide(now, misses) {
  const { view, table } = now;
  if (!view.legal.length)
    return { text: hasResults(now) ? "" : t("table.prompts.shuffling"), glowing: [] };
  if (!playsHere(now, view.seat)) return { text: commentary(now), glowing: [] };
  const shown = table.seats[view.seat].help !== "find" || misses >= MISSES_BEFORE_HELP;
  const legal = view.legal.map(controlFor);
  const pointed = controlFor(view.hint ?? view.legal[0]);
  /** @type {(text: string, glowing?: string[]) => Guidance} */
  const point = (text, glowing = [pointed]) => ({ text, glowing, pointed });

  if (view.choice === "call") return point(t("table.prompts.call"));
  if (!view.hand) {
    const name = who(now, view.seat);
    const turn = lastTurn(now, name) || t("table.prompts.yourTurn", { name });
    if (!shown && view.choice === "pile")
      return { text: `${turn}\n${t("table.prompts.choose")}`, glowing: legal };
    return point(
      `${turn}\n${pointed === "can" ? t("table.prompts.take") : t("table.prompts.draw")}`,
    );
  }
  const card = spokenCard(view.hand, table);
  if (view.choice === "wild") return point(t("table.prompts.wild"), legal);
  if (view.choice === "steal") return point(t("stealing.prompt"), legal.slice(0, -1));
  if (view.why_discard === "thief") return point(t("stealing.cannot"));
  const giving = view.choice === "give";
  if (!shown) {
    const text = giving && misses ? t("table.prompts.whoNeeds") : t("table.prompts.find");
    return { text, glowing: ["hand"] };
  }
  if (giving) {
    const names = legal.map((action) => table.seats[Number(action.split(" ")[1])].label);
    const [name] = names;
    return point(
      names.length > 1 ? t("table.prompts.giveAny") : t("table.prompts.give", { name }),
      legal,
    );
  }
  // Naming the number would do the counting for the child.
  if (!mayName(now, view.seat)) {
    if (!view.why_discard) return point(t("table.prompts.glows"), legal);
    return point(takenSpot(now) ? t("table.prompts.taken") : t("table.prompts.noSpot"));
  }
  if (view.why_discard) return point(t(`table.prompts.discard.${view.why_discard}`, { card }));
  return point(
    view.choice === "swap" ? t("table.prompts.swap", { card }) : t("table.prompts.place", { card }),
    legal,
  );
}
