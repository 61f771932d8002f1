// Cards and events in words: for the table's bubble, its narrator and the review's replay.

import { countLabel, numberOf, rankOf, sumOn } from "../art/cards.js";
import { isPlain } from "../base/counting.js";
import { written } from "../base/sums.js";
import { sentences, t, useWords } from "../base/words.js";
import { prefs } from "../saved/prefs.js";

/**
 * @import {Card, GameEvent, Powers} from "../base/types.js"
 * @typedef {string | null} Name null is "you"
 */

useWords("cards", "events", "stealing");

/** The longest list of names that fits in a heading, in characters. */
const NAMES_ROOM = 36;

/** @param {Card} card */
const rankName = (card) => t(`cards.rank.${rankOf(card)}`);

/** @type {(card: Card | null | undefined, powers: Powers) => boolean} */
export const isThief = (card, { thieves }) => !!card && thieves.includes(rankOf(card));

/** @type {(layout: (Card | null | undefined)[], powers: Powers) => number[]} */
export const openSpots = (layout, powers) =>
  layout.flatMap((card, i) => (!card || isThief(card, powers) ? [i + 1] : []));

/** How this device draws a card under these rules. */
export const lookOf = (/** @type {Card} */ card, /** @type {Powers} */ powers) => ({
  wild: powers.wilds.includes(rankOf(card)),
  thief: isThief(card, powers),
  faces: prefs.faces,
  sums: prefs.sums,
  counting: prefs.counting,
});

/** What a spot is called, in this device's way of counting. */
export const spotName = (/** @type {number} */ spot) => countLabel(spot, prefs.counting);

/**
 * A card as a child would say it.
 * @param {Card} card
 * @param {Powers} powers
 */
export function spokenCard(card, powers) {
  if (powers.wilds.includes(rankOf(card))) return t("cards.wild");
  if (isThief(card, powers)) return t("stealing.raccoon");
  if (numberOf(card)) return spotName(numberOf(card));
  return isPlain(prefs.faces) ? t("cards.appleCore") : rankName(card);
}

/**
 * A card in full, as this device draws it.
 * @type {typeof spokenCard}
 */
export function cardName(card, powers) {
  const plain = isPlain(prefs.faces);
  if (powers.wilds.includes(rankOf(card))) {
    return plain ? t("cards.wildStar") : t("cards.wildRank", { rank: rankName(card) });
  }
  if (prefs.faces === "sums" && numberOf(card)) return written(sumOn(card, prefs));
  if (plain || isThief(card, powers)) return spokenCard(card, powers);
  const ace = rankOf(card) === "A" && prefs.counting === "ones";
  return t(`cards.of.${card.slice(-1)}`, { rank: ace ? rankName(card) : spokenCard(card, powers) });
}

/** @param {number} count */
export const stockLabel = (count) => t("cards.stock", { count });

/** @type {(card: Card | null, powers: Powers) => string} */
export const handLabel = (card, powers) =>
  card ? t("cards.hand", { card: cardName(card, powers) }) : t("cards.emptyHand");

/** @type {typeof handLabel} */
export const canLabel = (card, powers) =>
  card ? t("cards.can", { card: cardName(card, powers) }) : t("cards.emptyCan");

/** @type {(spot: number, card: Card | null | undefined, powers: Powers) => string} */
export function spotLabel(number, card, powers) {
  const spot = spotName(number);
  if (!card) return t("cards.hiddenSpot", { spot });
  if (isThief(card, powers)) return t("stealing.blockedSpot", { spot });
  return t("cards.spot", { spot, card: cardName(card, powers) });
}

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
 * @param {Powers} powers
 * @param {number} players
 */
export function describeEvent(event, who, powers, players) {
  const name = "seat" in event ? who(event.seat) : "";
  /** @param {Card} card */
  const named = (card) => cardName(card, powers);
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
    case "stole": {
      const [victim, card] = [who(event.victim), named(event.card)];
      return sentences(
        victim === null
          ? t("stealing.stoleYours", { thief: name, card })
          : t("stealing.stole", { name, victim, card }),
        t("stealing.blocks", { name: victim, spot: spotName(event.spot) }),
      );
    }
    case "placed":
      if (event.unblocked) return t("stealing.unblocked", { name, spot: spotName(event.spot) });
      return t(event.swap ? "events.swapped" : "events.placed", {
        name,
        spot: spotName(event.spot),
        card: named(event.lifted),
      });
    case "gave": {
      const [friend, card] = [who(event.to), named(event.card)];
      if (friend === null) return t("events.gaveYou", { giver: name, card });
      return t("events.gave", { name, friend, card });
    }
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
      if (event.reason === "team") return t("events.teamWon");
      if (!event.winners.length) return t("events.stopped");
      // The engine names a winner even of a solitaire that was cut short.
      if (players === 1 && event.reason === "time") return t("events.stopped");
      return hail("won", event.winners.map(who));
  }
}
