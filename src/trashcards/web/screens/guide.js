// "How to play": the rules in force, a picture for each step.

import { cardBack, cardFace, countLabel } from "../art/cards.js";
import { trashCan } from "../art/pictures.js";
import { dialog, el } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { prefs } from "../core/prefs.js";
import { describeLength } from "../core/settings.js";
import { common } from "../words/common.js";
import { brief, keyboard, guide as words } from "../words/guide.js";
import { folded } from "./forms.js";

/**
 * @import {Child} from "../core/dom.js"
 * @import {Rules} from "../core/types.js"
 * @typedef {{rules: Rules, wilds: string[], decks: number}} InForce
 */

/** @type {(card: string, wild?: boolean) => Node} */
const face = (card, wild) => cardFace(card, { ...prefs, wild });
/** @param {number | null} spot */
const back = (spot) => cardBack(spot, prefs);
const arrow = () => icon("right");
/** @param {string} rank */
const cardOf = (rank) => (rank === "JK" ? rank : `${rank}S`);

/**
 * @param {string} title
 * @param {Child} art
 * @param {(string | false)[]} sentences
 */
const step = (title, art, ...sentences) =>
  el(
    "li",
    null,
    el("div", { class: "guide-art" }, art),
    el("div", null, el("h3", null, title), el("p", null, sentences.filter(Boolean).join(" "))),
  );

/**
 * @param {Rules} rules
 * @param {boolean} alone
 */
function winning({ max_rounds, minutes, final_size, start_size, lead }, alone) {
  if (max_rounds === 1 || start_size === final_size) return [words.oneRound];
  return [
    words.shrink,
    !alone && words.leads[lead],
    words.finalSize(final_size),
    max_rounds !== null && words.rounds(max_rounds),
    minutes !== null && words.minutes(minutes),
  ];
}

/**
 * @param {InForce} table
 * @param {number} players
 */
export function openGuide({ rules, wilds }, players) {
  const alone = players === 1;
  const plain = prefs.faces !== "cards";
  const dead = rules.pictures ? ["J", "Q", "K"].filter((rank) => !wilds.includes(rank)) : [];
  /** @param {number} spot */
  const label = (spot) => `${countLabel(spot, prefs.counting)}`;
  const steps = [
    step(
      words.goal,
      [back(1), back(2), back(3)],
      words.goalText(rules.start_size, label(1), label(rules.start_size)),
      !plain && prefs.counting === "ones" && words.ace,
    ),
    step(
      words.draw,
      [back(null), arrow(), face("3H")],
      rules.take_discard ? words.drawEither : words.drawStock,
      rules.upcard && words.upcard,
    ),
    step(words.place, [face("3H"), arrow(), back(3)], words.placeText),
    step(
      words.discard,
      [face(dead.length ? cardOf(dead[0]) : "3C"), arrow(), trashCan()],
      words.discardText,
      dead.length > 0 && (plain ? words.deadPlain : words.dead(dead)),
    ),
    wilds.length > 0 &&
      step(
        plain ? words.wildsPlain : words.wilds(wilds),
        [face(cardOf(wilds[0]), true), arrow(), back(2)],
        words.wildText,
        rules.swap_wilds ? words.swap : words.locked,
      ),
    step(
      words.finish,
      [face("AD"), face("2C"), face("3H")],
      words.finishText,
      rules.call_trash && words.call,
      !alone && rules.last_turns > 0 && words.lastTurns(rules.last_turns),
      !alone && rules.reveal && words.reveal,
    ),
    step(words.win, icon("flag"), ...winning(rules, alone), alone && words.solitaire),
  ];
  const keys = keyboard.keys.map(([key, what]) => [el("dt", null, key), el("dd", null, what)]);
  dialog(
    common.howToPlay,
    el("ol", { class: "guide" }, steps),
    folded(keyboard.title, el("dl", { class: "keys" }, keys)),
  );
}

/**
 * The rules in a few words each.
 * @param {InForce} table
 */
export const inBrief = ({ rules, wilds, decks }) =>
  [
    describeLength(rules),
    words.wilds(wilds),
    brief.size(rules.start_size),
    brief.decks(decks),
    !rules.pictures && brief.noPictures,
    rules.upcard && brief.upcard,
    !rules.take_discard && brief.noTaking,
    !rules.swap_wilds && brief.locked,
    rules.call_trash && brief.call,
    rules.last_turns > 0 && brief.lastTurns(rules.last_turns),
    rules.reveal && brief.reveal,
    rules.lead === "rotate" && brief.rotate,
  ].filter((fact) => fact !== false);
