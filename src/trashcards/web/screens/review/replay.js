// Stepping through a reviewed game, one move at a time.

import { blockedSpot, cardBack, cardFace } from "../../art/cards.js";
import { icon } from "../../art/icons.js";
import { picture } from "../../art/pictures.js";
import { el, fill } from "../../base/dom.js";
import { facts, sentences, t, useWords } from "../../base/words.js";
import { prefs } from "../../saved/prefs.js";
import { truckNews } from "../../table/board/road.js";
import {
  canLabel,
  describeEvent,
  handLabel,
  isThief,
  lookOf,
  spotLabel,
  stockLabel,
} from "../../ui/event-text.js";
import { button, panel } from "../../ui/page.js";

/**
 * @import {Review} from "../../base/types.js"
 * @typedef {Review["steps"][number]} Step
 */

useWords("review");

const MOVE_MS = 1100;

/**
 * @param {Review} review
 * @param {Step} step
 */
function board(review, { view, events }) {
  const { players } = review;
  /** @param {string} card */
  const face = (card) => cardFace(card, lookOf(card, review));
  const mover = events.find((event) => "seat" in event)?.seat ?? view.seat;
  const placed = events.find((event) => event.type === "placed");
  /** @type {(label: string, art: Node | null, name: string) => Node} */
  const pile = (label, art, name) =>
    el("div", { role: "img", "aria-label": name }, art ?? el("span", { class: "no-card" }), label);
  const layouts = view.layouts.map((layout, seat) => {
    const cards = layout.map((card, index) => {
      const back = isThief(card, review) ? blockedSpot : !card && cardBack;
      const art = back ? back(index + 1, prefs) : face(card ?? "");
      art.classList.toggle("just-placed", placed?.seat === seat && placed.spot === index + 1);
      return art;
    });
    const spoken = facts(...layout.map((card, index) => spotLabel(index + 1, card, review)));
    return el(
      "div",
      { class: `replay-seat ${seat === mover ? "moving" : ""}` },
      el("p", null, picture(players[seat].picture), el("span", null, players[seat].name)),
      el("div", { role: "img", "aria-label": spoken || t("review.replay.noCards") }, cards),
    );
  });
  return [
    el(
      "div",
      { class: "replay-piles" },
      pile(
        t("review.replay.stock"),
        view.stock_size ? cardBack(null) : null,
        stockLabel(view.stock_size),
      ),
      pile(
        t("review.replay.hand"),
        view.hand ? face(view.hand) : null,
        handLabel(view.hand, review),
      ),
      pile(t("review.replay.trash"), view.top ? face(view.top) : null, canLabel(view.top, review)),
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
  const who = (/** @type {number} */ seat) => players[seat].name;
  /** @param {Step["events"][number]} event */
  const tell = (event) => describeEvent(event, who, review, players.length);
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
    "aria-label": t("review.replay.position"),
    oninput: () => jump(Number(slider.value)),
  });

  /** @param {number} index */
  const draw = (index) => {
    at = Math.min(Math.max(index, 0), last);
    const where = t("review.replay.at", {
      round: deals.filter((deal) => deal <= at).length,
      move: at + 1,
      moves: steps.length,
    });
    fill(felt, ...board(review, steps[at]));
    fill(story, sentences(...steps[at].events.map(tell)));
    const left = steps[at].view.truck_left;
    fill(place, facts(where, left !== null && truckNews(left)));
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
    playing.setAttribute("aria-label", timer ? t("review.replay.pause") : t("review.replay.play"));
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
  const playing = button(t("review.replay.play"), "play", playOrPause, "round primary");
  const element = panel(
    t("review.replay.title"),
    felt,
    el(
      "div",
      { class: "replay-controls" },
      button(
        t("review.replay.previousRound"),
        "first",
        () => jump(deals.filter((deal) => deal < at).at(-1) ?? 0),
        "round",
      ),
      button(t("review.replay.previous"), "left", () => jump(at - 1), "round"),
      playing,
      button(t("review.replay.next"), "right", () => jump(at + 1), "round"),
      button(
        t("review.replay.nextRound"),
        "last",
        () => jump(deals.find((deal) => deal > at) ?? last),
        "round",
      ),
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
