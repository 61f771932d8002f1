// "How to play" and the lobby's summary. Python chooses the sentences: this words and pictures them.

import { cardBack, cardFace } from "../../art/cards.js";
import { icon } from "../../art/icons.js";
import { FRIENDS, picture as portrait, trashCan } from "../../art/pictures.js";
import { truck } from "../../art/truck.js";
import { api, refusedAs } from "../../backend/api.js";
import { isPlain } from "../../base/counting.js";
import { dialog, el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { hush, localVoice, speak } from "../../base/voice.js";
import { canSay, sentences, t, useWords } from "../../base/words.js";
import { describeLength, loadSettings, named, nameOf } from "../../saved/next-game.js";
import { prefs } from "../../saved/prefs.js";
import { who } from "../../table/board/seats.js";
import { lookOf, spotName } from "../../ui/event-text.js";
import { folded, warning } from "../../ui/forms.js";
import { whyRefused } from "./forecast.js";

/**
 * @import {Child} from "../../base/dom.js"
 * @import {TableLink} from "../../backend/link.js"
 * @import {Explanation, Line, Powers} from "../../base/types.js"
 * @typedef {(seat: number) => string | null} Who a seat's name, or null for "you"
 */

useWords("cards", "guide", "rules", "options");
useStyles("ui/forms.css", "screens/devices/devices.css");

const KEYS = /** @type {const} */ (["draw", "trash", "place", "move", "repeat", "listen", "pause"]);

/**
 * A line as this device draws and counts its cards.
 * @type {(line: Line, who: Who) => string}
 */
function worded({ key, values: { seat, ranks, first, last, ...others } }, who) {
  const plain = isPlain(prefs.faces);
  if (key === "rules.goal.ace" && (plain || prefs.counting !== "ones")) return "";
  const values = {
    ...others,
    ...(seat !== undefined && { name: who(seat) }),
    ...(ranks && { ranks: ranks.map((rank) => t(`cards.ranks.${rank}`)) }),
    ...(first && last && { first: spotName(first), last: spotName(last) }),
  };
  return t(plain && canSay(`${key}_plain`, values) ? `${key}_plain` : key, values);
}

/** @param {number | null} spot */
const back = (spot) => cardBack(spot, prefs);
const arrow = () => icon("right");
/** @param {string} rank */
const cardOf = (rank) => (rank === "JK" ? rank : `${rank}S`);

/**
 * A step's picture, which shows no spot that somebody lacks.
 * @type {(step: Explanation["steps"][number], size: number, powers: Powers) => Child}
 */
function picture({ name, ranks }, size, powers) {
  const face = (/** @type {string} */ card) => cardFace(card, lookOf(card, powers));
  const cards = ["AD", "2C", "3H"].slice(0, size);
  const [card, spot] = [cards[cards.length - 1], cards.length];
  switch (name) {
    case "goal":
      return cards.map((_, index) => back(index + 1));
    case "draw":
      return [back(null), arrow(), face(card)];
    case "place":
      return [face(card), arrow(), back(spot)];
    case "discard":
      return [face(ranks.length ? cardOf(ranks[0]) : card), arrow(), trashCan()];
    case "wild":
      return [face(cardOf(ranks[0])), arrow(), back(Math.min(2, spot))];
    case "finish":
      return cards.map((card) => face(card));
    case "win":
      return icon("flag");
    case "give":
      return [face(card), arrow(), portrait(FRIENDS.sleepy[0])];
    case "truck":
      return [trashCan(), truck()];
    case "steal":
      return [face(cardOf(ranks[0])), arrow(), face(card)];
    default:
      return ranks.length ? ranks.map((rank) => face(cardOf(rank))) : icon("cards");
  }
}

/** @type {(lines: Line[], who: Who) => HTMLElement} */
export const paragraph = (lines, who) =>
  el("p", null, sentences(...lines.map((line) => worded(line, who))));

/** @type {(explanation: Explanation, powers: Powers, who: Who) => HTMLElement} */
export const guideSteps = ({ steps, smallest }, powers, who) =>
  el(
    "ol",
    { class: "guide" },
    steps.map((step) =>
      el(
        "li",
        null,
        el("div", { class: "guide-art" }, picture(step, smallest, powers)),
        el("div", null, el("h3", null, worded(step.title, who)), paragraph(step.lines, who)),
      ),
    ),
  );

/** A button that reads the steps aloud, one after another. A tap on a step reads from there. */
function reader(/** @type {HTMLElement} */ list) {
  const steps = [...list.children];
  let reading = 0;
  /** @param {number} first */
  const read = async (first) => {
    const mine = ++reading;
    control.setAttribute("aria-pressed", "true");
    for (const step of steps.slice(first)) {
      for (const each of steps) each.classList.toggle("being-read", each === step);
      step.scrollIntoView({ block: "nearest" });
      const [title, text] = [...step.querySelectorAll("h3, p")].map(
        (part) => part.textContent ?? "",
      );
      const heard = (await speak(title, { asked: true })) && (await speak(text, { asked: true }));
      if (mine !== reading) return;
      if (!heard) break;
    }
    for (const step of steps) step.classList.remove("being-read");
    control.setAttribute("aria-pressed", "false");
  };
  const onclick = () => (control.getAttribute("aria-pressed") === "true" ? hush() : read(0));
  /** @type {HTMLElement} */
  const control = el(
    "button",
    { class: "button primary", "aria-pressed": false, onclick },
    icon("sound"),
    t("guide.readAloud"),
  );
  steps.forEach((step, i) => {
    step.addEventListener("click", () => prefs.speech && read(i));
  });
  return control;
}

/** @type {(explanation: Explanation, powers: Powers, who: Who, problem?: string) => void} */
function showGuide(explanation, powers, who, problem = "") {
  const steps = guideSteps(explanation, powers, who);
  const keys = KEYS.map((name) => [
    el("dt", null, t(`guide.keys.${name}.key`)),
    el("dd", null, t(`guide.keys.${name}.does`)),
  ]);
  dialog(
    t("common.howToPlay"),
    problem !== "" && warning(() => problem),
    localVoice() && reader(steps),
    steps,
    folded(t("rules.rare"), paragraph(explanation.rare, who)),
    folded(t("guide.keyboard"), el("dl", { class: "keys" }, keys)),
  ).addEventListener("close", hush);
}

/** How to play the game that Play would deal. */
export async function openNextGuide() {
  const { rules, seats } = loadSettings();
  const names = seats.map(nameOf);
  let problem = "";
  const preview = await api("preview", { rules, seats: seats.map(named) }).catch((error) => {
    if (!refusedAs(error, "bad_rules")) throw error;
    problem = sentences(whyRefused(error, names), t("guide.meanwhile"));
    return api("preview", { rules, seats: [{ name: names[0] }, { name: names[0] }] });
  });
  const people = seats.filter(({ bot }) => !bot);
  const you = people.length === 1 && people[0];
  showGuide(
    preview.explanation,
    preview,
    (seat) => (seats[seat] === you ? null : names[seat]),
    problem,
  );
}

/**
 * How to play at this table.
 * @param {TableLink} link
 */
export const openGuide = (link) =>
  showGuide(link.table.explanation, link.table, (seat) => who(link, seat));

/**
 * This table's rules in a few words each.
 * @param {TableLink} link
 */
export const inBrief = (link) => [
  ...(link.table.rules.together ? [] : [describeLength(link.table.rules)]),
  ...link.table.explanation.brief.map((line) => worded(line, (seat) => who(link, seat))),
];
