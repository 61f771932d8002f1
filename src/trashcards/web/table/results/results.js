// What is shown between rounds and after the game.

/**
 * @import {TableLink} from "../../backend/link.js"
 * @import {Shell} from "../../base/types.js"
 * @import {Board} from "../board/board.js"
 * @import {Moment} from "../board/seats.js"
 */

import { icon } from "../../art/icons.js";
import { oneAtATime } from "../../backend/api.js";
import { el, fill } from "../../base/dom.js";
import { load } from "../../base/load.js";
import { speak } from "../../base/voice.js";
import { sentences, t, useWords } from "../../base/words.js";
import { noteOf } from "../../saved/model/finished.js";
import { prefs } from "../../saved/prefs.js";
import { keeping, saved } from "../../saved/storage.js";
import { barButton, setSwitch } from "../board/bar.js";
import { freshButton } from "../board/question.js";
import { hasResults, mayManage, playsHere, who } from "../board/seats.js";
import { PictureHints } from "../coach/picture-hints.js";
import { sound } from "../scenes/sound.js";
import { ladder, tallyOf } from "./ladder.js";
import { podium } from "./podium.js";
import { awaitsNoting, recordFinish } from "./record-finish.js";
import { readyForMore, rewards } from "./rewards.js";
import { longerRoad, teamNews, teamPicture } from "./team-ending.js";
import { gameNews, roundNews, wasAClimb } from "./verdict.js";

useWords("ending");

const confetti = () =>
  el(
    "div",
    { class: "confetti" },
    Array.from({ length: 36 }, (_, i) =>
      el("i", { "--at": Math.random(), "--lag": Math.random(), "--hue": i * 47 }),
    ),
  );

/** Whether someone might be away, or have no seat, when the next game begins. */
const hasCompany = (/** @type {Moment["table"]} */ { members, seats }) =>
  members.length > 1 || seats.some(({ bot, member }) => bot && member);

export class Results {
  element = el("div", { class: "results", hidden: true });
  /** For the bar: puts the results aside, to look at how the round ended. */
  peek = barButton(t("ending.peek"), () => this.#peek(!this.element.classList.contains("peeking")));
  #shown = "";
  #link;
  #shell;
  #hints;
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
   * @param {Board} board
   * @param {AbortSignal} signal
   */
  constructor(link, shell, board, signal) {
    this.#link = link;
    this.#shell = shell;
    this.#hints = new PictureHints(board);
    // Not only when the ending shows: another device may ask for a rematch before it does.
    const stop = link.on("move", ({ view }) => {
      if (view.phase === "over")
        this.#keep({ table: link.table, view, step: link.step, you: link.you });
    });
    signal.addEventListener("abort", stop);
    this.hide();
    // A child who has put the results aside gets them back by tapping anywhere.
    this.element.addEventListener("click", ({ target }) => {
      if (target === this.element) this.#peek(false);
    });
  }

  /** @param {Moment} now */
  #keep(now) {
    return recordFinish(now, () => this.#link.table.game === now.table.game);
  }

  hide() {
    this.#hints.stop();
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
      const late = load(import("./latecomers.js"));
      late.then((it) => it.showLatecomers(this.#latecomers, this.#link), console.warn);
    }
    // A star is stored before it is shown. Storage says when, and this is called again.
    if (awaitsNoting(now)) return void this.#keep(now);
    const game = over ? noteOf(saved, table.id, table.game) : undefined;
    const names = table.seats.map(({ label, picture }) => [label, picture]);
    const key = JSON.stringify([
      table.game,
      view.rounds,
      over,
      mayManage(now),
      names,
      game,
      keeping,
      prefs.tally,
    ]);
    if (key === this.#shown) return;
    this.#shown = key;
    const team = table.rules.together;
    const raceNews = () => (over ? gameNews(now, game?.best ?? null) : roundNews(now));
    const { title, note } = team ? teamNews(now) : raceNews();
    const earned = rewards(now, game, this.#shell);
    const drawn = team ? teamPicture : over && !wasAClimb(now) ? podium : ladder;
    const art = el("div", { class: "results-art" }, drawn(now, over ? tallyOf(now) : null));
    // It may scroll, which a keyboard must be able to do.
    if (art.querySelector(".lanes, .listed")) art.tabIndex = 0;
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
        over && !keeping && el("p", { class: "unkept" }, t("common.notKeeping")),
      ),
      art,
      el(
        "div",
        { class: "results-buttons" },
        earned.element,
        over ? this.#endings(now, game && readyForMore(now)) : this.#onward(now),
      ),
    );
    fill(this.element, panel, view.winners.length > 0 && confetti());
    this.element.hidden = this.peek.hidden = false;
    this.#peek(false);
    if (over && !document.hidden) sound(view.winners.length ? "win" : "gift");
    const news = sentences(title, note, earned.news);
    speak(news, { after: true });
    return news;
  }

  /** @param {boolean} peeking */
  #peek(peeking) {
    this.#hints.stop();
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
    const askFirst = oneAtATime(() => this.#shell.rematch());
    const send = async () => {
      if (button.hasAttribute("aria-busy")) return;
      // Children may have to pick their pictures, and someone elsewhere may be away or have no seat.
      const asks = prefs.pick || hasCompany(this.#link.table);
      if (type === "rematch" && asks) return askFirst();
      button.setAttribute("aria-busy", "true");
      await this.#link.send({ type, at: this.#step, ...(type === "rematch" && { rotate: true }) });
      button.removeAttribute("aria-busy");
    };
    const button = freshButton("primary big", send, icon(art), label);
    return button;
  }

  /** @param {Moment} now */
  #onward(now) {
    if (!mayManage(now)) return [el("p", null, t("ending.waitingForDeal"))];
    return [
      this.#mainButton("deal", "play", t("ending.nextRound")),
      this.#countButton(now),
      freshButton("minor", () => this.#shell.finish(), icon("moon"), t("ending.finish")),
    ];
  }

  /** @type {(now: Moment, ready: number | undefined) => (Node | false)[]} */
  #endings(now, ready) {
    const shell = this.#shell;
    return [
      this.#latecomers,
      mayManage(now) && this.#mainButton("rematch", "again", t("ending.rematch")),
      longerRoad(now, shell),
      this.#countButton(now),
      ready !== undefined &&
        freshButton(
          "minor onward",
          () => shell.offerMore(ready),
          icon("up"),
          t("ending.more", { name: who(now, ready) }),
        ),
      freshButton("minor", () => shell.goHome(), icon("home"), t("common.home")),
    ];
  }

  /** For counting through the layouts that children here have filled. */
  #countButton(/** @type {Moment} */ now) {
    const { finishers, layouts } = now.view;
    const seats = finishers.filter((seat) => playsHere(now, seat));
    const count = async () => {
      this.#peek(true);
      for (const seat of seats) {
        if (!(await this.#hints.countAlong(seat, layouts[seat].length))) return;
      }
      this.#peek(false);
    };
    return seats.length > 0 && freshButton("minor", count, icon("count"), t("ending.count"));
  }
}
