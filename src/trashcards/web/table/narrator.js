// The game in words, for screen readers.

/**
 * @import {Card, GameEvent} from "../core/types.js"
 * @import {Moment} from "./company.js"
 */

import { el } from "../core/dom.js";
import { prefs } from "../core/prefs.js";
import { cardName, told, words } from "../words/table.js";
import { isAway, lookOf, who } from "./company.js";

const LINES_KEPT = 30;

/** @type {(now: Moment, card: Card) => string} */
export const nameOf = (now, card) => cardName(card, lookOf(now, card));

/** @type {(now: Moment, seat: number, layout: (Card | null)[]) => string} */
export function describeSeat(now, seat, layout) {
  const { label } = now.table.seats[seat];
  /** @type {(test: (card: Card | null) => unknown) => number[]} */
  const spots = (test) => layout.flatMap((card, i) => (test(card) ? [i + 1] : []));
  return told.layout(
    isAway(now, seat) ? words.away(label) : label,
    layout.length,
    spots((card) => !card),
    spots((card) => card && lookOf(now, card).wild),
    prefs.counting,
  );
}

/** @type {(now: Moment, event: GameEvent) => string | undefined} */
export function describe(now, event) {
  const name = "seat" in event ? who(now, event.seat) : null;
  const card = (/** @type {Card} */ text) => nameOf(now, text);
  const names = (/** @type {number[]} */ seats) => seats.map((seat) => who(now, seat));
  switch (event.type) {
    case "dealt":
      return told.dealt(event.round, event.upcard && card(event.upcard));
    case "drew":
      return told.drew(name, card(event.card), event.pile);
    case "placed":
      return told.placed(name, event.spot, prefs.counting, card(event.lifted), event.swap);
    case "discarded":
      return told.discarded(name, card(event.card));
    case "called":
      return told.called(name);
    case "completed":
      return told.completed(name);
    case "last_turn":
      return told.lastTurn(name, event.left);
    case "reshuffled":
      return told.reshuffled;
    case "revealed":
      return told.revealed(name, event.cards.map(card), event.finished);
    case "stalemate":
      return told.stalemate;
    case "round_ended":
      return told.roundEnded(event.round);
    case "time_up":
      return told.timeUp;
    case "game_ended":
      return words.wins(names(event.winners));
  }
}

export class Narrator {
  element = el("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
  #lastMove = told.noMove;

  /** @param {string} text */
  say(text) {
    this.element.append(el("p", null, text));
    if (this.element.childElementCount > LINES_KEPT) this.element.firstChild?.remove();
  }

  /**
   * @param {Moment} now
   * @param {GameEvent} event
   */
  tell(now, event) {
    const text = describe(now, event);
    if (!text) return;
    // A move, to a player, is the whole turn so far.
    const fresh = event.type === "drew" || event.type === "dealt" || this.#lastMove === told.noMove;
    this.#lastMove = fresh ? text : `${this.#lastMove} ${text}`;
    this.say(text);
  }

  /** The game has moved on unseen, as it does while a phone sleeps. */
  forget() {
    this.#lastMove = told.noMove;
  }

  repeat() {
    this.say(this.#lastMove);
  }

  /**
   * @param {Moment} now
   * @param {string} prompt
   */
  readTable(now, prompt) {
    const { hand, top, stock_size, layouts, seat } = now.view;
    const seats = layouts.map((_, i) => (seat + i) % layouts.length);
    const piles = [
      words.hand(hand && nameOf(now, hand)),
      words.can(top && nameOf(now, top)),
      words.stock(stock_size),
    ];
    const mats = seats.map((each) => describeSeat(now, each, layouts[each]));
    this.say([prompt, ...piles.map((pile) => `${pile}.`), ...mats].join(" "));
  }
}
