// What is shown between rounds and after the game.

/**
 * @import {TableLink} from "../core/link.js"
 * @import {Shell} from "../core/types.js"
 * @import {Moment} from "./company.js"
 */

import { drawing, line, SUN, shape } from "../art/drawing.js";
import { icon } from "../art/icons.js";
import { trashCan } from "../art/pictures.js";
import { recordTurns } from "../core/best.js";
import { el, fill } from "../core/dom.js";
import { hail } from "../core/telling.js";
import { sentences, t, useWords, wordsReady } from "../core/words.js";
import { barButton, setSwitch } from "./bar.js";
import {
  bestScore,
  hasResults,
  mayManage,
  playsHere,
  portrait,
  seatsHere,
  who,
} from "./company.js";
import { ladder, star } from "./ladder.js";
import { freshButton } from "./question.js";
import { scoreLine } from "./seat.js";
import { sound, speak } from "./sound.js";

useWords("events", "table");

const CROWN = "M8 32 4 9 16 19 25 4 34 19 46 9 42 32z";
const crown = () => drawing("crown", "50 36", line(CROWN, "#c9940a", 6) + shape(CROWN, SUN));

const confetti = () =>
  el(
    "div",
    { class: "confetti" },
    Array.from({ length: 36 }, (_, i) =>
      el("i", { "--at": Math.random(), "--lag": Math.random(), "--hue": i * 47 }),
    ),
  );

/** @type {(now: Moment) => {title: string, note: string}} */
function roundNews(now) {
  const { finishers, rounds, seat } = now.view;
  if (!finishers.length)
    return { title: t("events.roundEnded", { round: rounds }), note: t("events.stalemate") };
  const title = hail(
    "finished",
    finishers.map((each) => who(now, each)),
    rounds,
  );
  const solo = now.table.seats.length === 1;
  return {
    title,
    note: solo
      ? scoreLine(now.view.turns[0], bestScore(now))
      : t("table.leads", { name: who(now, seat) }),
  };
}

/** @param {(string | null)[]} people */
function wellPlayed(people) {
  const names = people.filter((name) => name !== null);
  if (names.length < people.length) return t("table.wellPlayed.you");
  if (names.length > 2) return t("table.wellPlayed.everyone");
  return names.length ? t("table.wellPlayed.named", { names }) : t("table.wellPlayed.nobody");
}

/** @type {(turns: number, best: number | null) => string} */
function againstBest(turns, best) {
  if (best === null) return "";
  return turns > best ? t("table.best", { count: best }) : t("table.newBest");
}

/** @type {(now: Moment) => {title: string, note: string}} */
function gameNews(now) {
  const { view, table } = now;
  if (table.seats.length === 1) {
    // A game that the clock cut short has no score to compare.
    const whole = view.sizes[0] < table.rules.final_size || view.rounds === table.rules.max_rounds;
    if (!whole) return { title: wellPlayed([]), note: scoreLine(view.turns[0], null) };
    if (playsHere(now, 0)) recordTurns(now.table, view.turns[0]);
    return {
      title: t("table.solved", { count: view.turns[0] }),
      note: againstBest(view.turns[0], bestScore(now)),
    };
  }
  const others = [...table.seats.keys()].filter((seat) => !view.winners.includes(seat));
  const here = seatsHere(now).filter((seat) => others.includes(seat));
  const names = (here.length ? here : others).map((seat) => who(now, seat));
  const title = others.length
    ? hail(
        "won",
        view.winners.map((seat) => who(now, seat)),
      )
    : t("table.allWin");
  return { title, note: wellPlayed(names) };
}

/** The winners wear crowns, and everyone else gets a star. */
function podium(/** @type {Moment} */ now) {
  const { winners } = now.view;
  const figure = (/** @type {number} */ seat) => {
    const won = winners.includes(seat);
    const name = el("span", null, now.table.seats[seat].label);
    return el(
      "div",
      { class: won ? "winner" : "runner" },
      won ? crown() : star(),
      portrait(now, seat),
      name,
    );
  };
  const others = [...now.table.seats.keys()].filter((seat) => !winners.includes(seat));
  return el(
    "div",
    { class: "podium", "--winners": winners.length, "--others": others.length },
    el(
      "div",
      null,
      winners.map(figure),
      winners.length === 1 && el("div", { class: "cheer" }, trashCan()),
    ),
    others.length > 0 && el("div", null, others.map(figure)),
  );
}

export class Results {
  element = el("div", { class: "results", hidden: true });
  /** For the bar: puts the results aside, to look at how the round ended. */
  peek = barButton(t("table.peek"), () => this.#peek(!this.element.classList.contains("peeking")));
  #shown = "";
  #link;
  #shell;
  #step = 0;
  #latecomers = el("div", { class: "latecomers may-be-empty" });
  #sizes = new ResizeObserver(([{ target, contentRect }]) => {
    const { style } = /** @type {HTMLElement} */ (target);
    style.setProperty("--wide", `${contentRect.width}px`);
    style.setProperty("--tall", `${contentRect.height}px`);
  });

  /**
   * @param {TableLink} link
   * @param {Shell} shell
   */
  constructor(link, shell) {
    this.#link = link;
    this.#shell = shell;
    this.hide();
    // A child who has put the results aside gets them back by tapping anywhere.
    this.element.addEventListener("click", () => this.#peek(false));
  }

  hide() {
    this.#shown = "";
    this.element.hidden = this.peek.hidden = true;
    fill(this.element);
  }

  /**
   * Show the results if there are any now, and return their heading if they are new.
   * @param {Moment} now
   */
  show(now) {
    const { view, table } = now;
    const over = view.phase === "over";
    if (!hasResults(now)) return this.hide();
    this.#step = now.step;
    if (over && (table.members.length > 1 || this.#latecomers.firstChild)) {
      const late = import("./latecomers.js").then((module) => wordsReady().then(() => module));
      late.then((it) => it.showLatecomers(this.#latecomers, this.#link), console.warn);
    }
    const names = table.seats.map(({ label, picture }) => [label, picture]);
    const key = JSON.stringify([table.game, view.rounds, over, mayManage(now), names]);
    if (key === this.#shown) return;
    this.#shown = key;
    const { title, note } = over ? gameNews(now) : roundNews(now);
    const art = el("div", { class: "results-art" }, over ? podium(now) : ladder(now));
    this.#sizes.disconnect();
    this.#sizes.observe(art);
    const panel = el(
      "section",
      { class: `panel ${over ? "ending" : "summary"}`, "aria-labelledby": "results-title" },
      el(
        "header",
        null,
        el("h2", { id: "results-title", class: title.length > 22 && "long" }, title),
        el("p", null, note),
      ),
      art,
      el("div", { class: "results-buttons" }, over ? this.#endings(now) : this.#onward(now)),
    );
    fill(this.element, panel, over && confetti());
    this.element.hidden = this.peek.hidden = false;
    this.#peek(false);
    if (over && !document.hidden) sound("win");
    const news = sentences(title, note);
    speak(news, { after: true });
    return news;
  }

  /** @param {boolean} peeking */
  #peek(peeking) {
    this.element.classList.toggle("peeking", peeking);
    setSwitch(this.peek, peeking, peeking ? "play" : "eye", peeking);
  }

  focus() {
    /** @type {HTMLElement | null} */ (
      this.element.querySelector(".results-buttons > button")
    )?.focus();
  }

  /** @type {(type: string, art: string, label: string) => HTMLElement} */
  #mainButton(type, art, label) {
    const send = async () => {
      if (button.hasAttribute("aria-busy")) return;
      // With other devices, someone may be away or have no seat.
      if (type === "rematch" && this.#link.table.members.length > 1) return this.#shell.rematch();
      button.setAttribute("aria-busy", "true");
      await this.#link.send({ type, at: this.#step });
      button.removeAttribute("aria-busy");
    };
    const button = freshButton("primary big", send, icon(art), label);
    return button;
  }

  /** @param {Moment} now */
  #onward(now) {
    if (!mayManage(now)) return el("p", null, t("table.waitingForDeal"));
    return [
      this.#mainButton("deal", "play", t("table.nextRound")),
      freshButton("quiet", () => this.#shell.finish(), icon("moon"), t("table.finish")),
    ];
  }

  /** @param {Moment} now */
  #endings(now) {
    const shell = this.#shell;
    const played = now.view.rounds > 0;
    return [
      this.#latecomers,
      mayManage(now) && this.#mainButton("rematch", "again", t("table.rematch")),
      played && freshButton("minor", () => shell.openReview(), icon("chart"), t("table.review")),
      played &&
        freshButton("minor", () => shell.downloadRecord(), icon("download"), t("table.download")),
      freshButton("minor", () => shell.goHome(), icon("home"), t("common.home")),
    ];
  }
}
