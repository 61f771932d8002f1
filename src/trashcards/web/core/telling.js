// Cards and events in words: for the table's bubble, its narrator and the review's replay.

import { countLabel, numberOf, rankOf } from "../art/cards.js";
import { prefs } from "./prefs.js";
import { sentences, t, useWords } from "./words.js";

/**
 * @import {Card, GameEvent} from "./types.js"
 * @typedef {string | null} Name null is "you"
 */

useWords("cards", "events");

/** The longest list of names that fits in a heading, in characters. */
const NAMES_ROOM = 36;

/** @param {Card} card */
const rankName = (card) => t(`cards.rank.${rankOf(card)}`);

/** What a spot is called, in this device's way of counting. */
export const spotName = (/** @type {number} */ spot) => countLabel(spot, prefs.counting);

/**
 * A card as a child would say it.
 * @param {Card} card
 * @param {string[]} wilds
 */
export function spokenCard(card, wilds) {
  if (wilds.includes(rankOf(card))) return t("cards.wild");
  if (numberOf(card)) return `${spotName(numberOf(card))}`;
  return prefs.faces === "cards" ? rankName(card) : t("cards.appleCore");
}

/**
 * A card in full, as this device draws it.
 * @type {typeof spokenCard}
 */
export function cardName(card, wilds) {
  const plain = prefs.faces !== "cards";
  if (wilds.includes(rankOf(card))) {
    return plain ? t("cards.wildStar") : t("cards.wildRank", { rank: rankName(card) });
  }
  if (plain) return spokenCard(card, wilds);
  const ace = rankOf(card) === "A" && prefs.counting === "ones";
  return t(`cards.of.${card.slice(-1)}`, { rank: ace ? rankName(card) : spokenCard(card, wilds) });
}

/** @param {number} count */
export const stockLabel = (count) => t("cards.stock", { count });

/** @type {(card: Card | null, wilds: string[]) => string} */
export const handLabel = (card, wilds) =>
  card ? t("cards.hand", { card: cardName(card, wilds) }) : t("cards.emptyHand");

/** @type {typeof handLabel} */
export const canLabel = (card, wilds) =>
  card ? t("cards.can", { card: cardName(card, wilds) }) : t("cards.emptyCan");

/** @type {(spot: number, card: Card | null | undefined, wilds: string[]) => string} */
export const spotLabel = (spot, card, wilds) =>
  card
    ? t("cards.spot", { spot: spotName(spot), card: cardName(card, wilds) })
    : t("cards.hiddenSpot", { spot: spotName(spot) });

/**
 * A heading about those who finished a round or won the game. "You" comes first, and a long list
 * is cut short.
 * @param {"finished" | "won"} feat
 * @param {Name[]} people
 * @param {number} [round]
 */
export function hail(feat, people, round = 0) {
  const names = people.filter((name) => name !== null);
  const withYou = names.length < people.length;
  if (people.length > 2 && t("common.names", { names }).length > NAMES_ROOM - (withYou ? 5 : 0)) {
    const name = withYou ? null : names[0];
    return t(`events.${feat}.many`, { name, count: people.length - 1, round });
  }
  if (!withYou) return t(`events.${feat}.named`, { names, count: names.length, round });
  if (!names.length) return t(`events.${feat}.you`, { round });
  return t(`events.${feat}.withYou`, { names, count: names.length, round });
}

/**
 * @param {GameEvent} event
 * @param {(seat: number) => Name} who
 * @param {string[]} wilds
 * @param {number} players
 */
export function describeEvent(event, who, wilds, players) {
  const name = "seat" in event ? who(event.seat) : "";
  /** @param {Card} card */
  const named = (card) => cardName(card, wilds);
  switch (event.type) {
    case "dealt":
      return sentences(
        t("events.dealt", { round: event.round }),
        event.upcard && t("events.upcard", { card: named(event.upcard) }),
      );
    case "drew":
      return t(event.pile === "stock" ? "events.drew" : "events.took", {
        name,
        card: named(event.card),
      });
    case "placed":
      return t(event.swap ? "events.swapped" : "events.placed", {
        name,
        spot: spotName(event.spot),
        card: named(event.lifted),
      });
    case "discarded":
      return t("events.discarded", { name, card: named(event.card) });
    case "called":
      return t("events.called", { name });
    case "completed":
      return t("events.completed", { name });
    case "last_turn":
      return `${t("events.lastTurn", { name, count: event.left })}\n${t("events.stillTime")}`;
    case "reshuffled":
      return t("events.reshuffled");
    case "revealed":
      return t(event.finished ? "events.revealedAll" : "events.revealedSome", {
        name,
        cards: event.cards.map(named),
      });
    case "stalemate":
      return t("events.stalemate");
    case "round_ended":
      return t("events.roundEnded", { round: event.round });
    case "time_up":
      return t("events.timeUp");
    case "game_ended":
      // The engine names a winner even of a solitaire that was cut short.
      if (players === 1 && event.reason === "time") return t("events.stopped");
      return hail("won", event.winners.map(who));
  }
}
