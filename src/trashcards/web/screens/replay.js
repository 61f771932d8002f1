// Stepping through a reviewed game, one move at a time.

import { cardBack, cardFace, countLabel, numberOf, rankOf } from "../art/cards.js";
import { picture } from "../art/pictures.js";
import { el, fill } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { prefs } from "../core/prefs.js";
import { happenings, replay as words } from "../words/review.js";
import { button, panel } from "./page.js";

/**
 * @import {GameEvent, Review} from "../core/types.js"
 * @typedef {Review["steps"][number]} Step
 */

const MOVE_MS = 1100;

/** A card's name, as this device's way of counting has it. */
function cardName(/** @type {string} */ card) {
  const counted = numberOf(card) && prefs.counting !== "ones";
  return counted
    ? words.number(countLabel(numberOf(card), prefs.counting))
    : words.card(rankOf(card));
}

/**
 * @param {GameEvent} event
 * @param {Review["players"]} players
 */
function sentence(event, players) {
  const name = "seat" in event ? players[event.seat].name : "";
  const card = "card" in event ? cardName(event.card) : "";
  const spot = "spot" in event ? countLabel(event.spot, prefs.counting) : 0;
  return happenings[event.type]?.(event, name, card, spot) ?? "";
}

/**
 * @param {Review} review
 * @param {Step} step
 */
function board({ players, wilds }, { view, events }) {
  /** @param {string} card */
  const face = (card) => cardFace(card, { ...prefs, wild: wilds.includes(rankOf(card)) });
  const mover = events.find((event) => "seat" in event)?.seat ?? view.seat;
  const placed = events.find((event) => event.type === "placed");
  /** @type {(label: string, art: Node | null, name: string) => Node} */
  const pile = (label, art, name) =>
    el(
      "div",
      { role: "img", "aria-label": `${label}: ${name}` },
      art ?? el("span", { class: "no-card" }),
      label,
    );
  /** @type {(label: string, card: string | null) => Node} */
  const showing = (label, card) =>
    card ? pile(label, face(card), cardName(card)) : pile(label, null, words.nothing);
  const layouts = view.layouts.map((layout, seat) => {
    const cards = layout.map((card, index) => {
      const art = card ? face(card) : cardBack(index + 1, prefs);
      art.classList.toggle("just-placed", placed?.seat === seat && placed.spot === index + 1);
      return art;
    });
    const spoken = layout.map((card) => (card ? cardName(card) : words.faceDown)).join(", ");
    return el(
      "div",
      { class: `replay-seat ${seat === mover ? "moving" : ""}` },
      el("p", null, picture(players[seat].picture), el("span", null, players[seat].name)),
      el("div", { role: "img", "aria-label": spoken || words.nothing }, cards),
    );
  });
  return [
    el(
      "div",
      { class: "replay-piles" },
      pile(words.stock, view.stock_size ? cardBack(null) : null, `${view.stock_size}`),
      showing(words.hand, view.hand),
      showing(words.trash, view.top),
    ),
    layouts,
  ];
}

/**
 * @param {Review} review
 * @param {AbortSignal} signal
 */
export function replayPanel(review, signal) {
  const { steps, players } = review;
  const last = steps.length - 1;
  const deals = [...steps.keys()].filter((index) =>
    steps[index].events.some(({ type }) => type === "dealt"),
  );
  let at = 0;
  let timer = 0;

  const felt = el("div", { class: "replay-felt" });
  const story = el("p", { class: "replay-story", "aria-live": "polite" });
  const place = el("p", { class: "soft" });
  /** @type {HTMLInputElement} */
  const slider = el("input", {
    type: "range",
    max: last,
    "aria-label": words.position,
    oninput: () => jump(Number(slider.value)),
  });

  /** @param {number} index */
  const draw = (index) => {
    at = Math.min(Math.max(index, 0), last);
    const where = words.at(deals.filter((deal) => deal <= at).length, at + 1, steps.length);
    fill(felt, ...board(review, steps[at]));
    fill(
      story,
      steps[at].events
        .map((event) => sentence(event, players))
        .join(" ")
        .trim(),
    );
    fill(place, where);
    slider.value = `${at}`;
    slider.setAttribute("aria-valuetext", where);
  };
  /** @param {number | null} until the step to play up to, or null to stop */
  const run = (until) => {
    clearInterval(timer);
    const advance = () => {
      draw(at + 1);
      if (at >= (until ?? last)) run(null);
    };
    timer = until === null ? 0 : setInterval(advance, MOVE_MS);
    fill(playing, icon(timer ? "pause" : "play"));
    playing.setAttribute("aria-label", timer ? words.pause : words.play);
  };
  /** @param {number} index */
  const jump = (index) => {
    run(null);
    draw(index);
  };
  const playOrPause = () => {
    if (!timer && at === last) draw(0);
    run(timer ? null : last);
  };
  const playing = button(words.play, "play", playOrPause, "round primary");
  const element = panel(
    words.title,
    felt,
    el(
      "div",
      { class: "replay-controls" },
      button(
        words.previousRound,
        "first",
        () => jump(deals.filter((deal) => deal < at).at(-1) ?? 0),
        "round",
      ),
      button(words.previous, "left", () => jump(at - 1), "round"),
      playing,
      button(words.next, "right", () => jump(at + 1), "round"),
      button(words.nextRound, "last", () => jump(deals.find((deal) => deal > at) ?? last), "round"),
      slider,
      place,
    ),
    story,
  );
  draw(0);
  signal.addEventListener("abort", () => run(null));

  /** @param {number} first the step of a turn's draw */
  const watchTurn = (first) => {
    const end = steps.findIndex(({ view }, index) => index > first && !view.hand);
    draw(first);
    run(end < 0 ? last : end);
    element.scrollIntoView({ block: "start" });
    playing.focus({ preventScroll: true });
  };
  return { element, watchTurn };
}
