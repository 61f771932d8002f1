// The screen during a game: puts the parts together and keeps them in step.

/**
 * @import {TableLink} from "../backend/link.js"
 * @import {GameEvent, Shell, View} from "../base/types.js"
 * @import {Moment} from "./board/seats.js"
 */

import { el, fill, frontDialog } from "../base/dom.js";
import { loadPatiently, useStyles } from "../base/load.js";
import { hush } from "../base/voice.js";
import { sentences, t, useWords } from "../base/words.js";
import { onPrefs } from "../saved/prefs.js";
import { onSaved } from "../saved/storage.js";
import { appearanceOf } from "./board/appearance.js";
import { Bar } from "./board/bar.js";
import { Board } from "./board/board.js";
import { guide } from "./board/guidance.js";
import { Motion } from "./board/motion.js";
import { Narrator } from "./board/narrator.js";
import { hasResults, playsHere, positionOf } from "./board/seats.js";
import { Cues } from "./coach/cues.js";
import { listenToKeys } from "./input/keys.js";
import { listenToPointer } from "./input/pointer.js";
import { Turn } from "./input/turn.js";
import { Playback } from "./scenes/playback.js";
import { Scenes } from "./scenes/scenes.js";
import { sound, unlock } from "./scenes/sound.js";

useWords("table");

useStyles("table/table.css", "table/board/board.css", "table/board/dock.css");

/**
 * The first deal is usually over before this screen has loaded, and is too good to miss.
 * @param {View} view
 * @returns {GameEvent[]}
 */
function missedDeal({ phase, turns, leader, sizes, top, stock_size }) {
  if (phase !== "draw" || turns.some(Boolean)) return [];
  return [{ type: "dealt", round: 1, leader, sizes, upcard: top, stock_size }];
}

/**
 * What only a team's table needs, or only one with thieves.
 * @param {Moment["table"]} table
 * @param {AbortSignal} signal
 */
function loadVariant(table, signal) {
  const variant = variantOf(table);
  if (variant === "team") return loadPatiently(() => import("./scenes/team.js"), signal);
  return variant === "thieves" ? loadPatiently(() => import("./board/loot.js"), signal) : undefined;
}

export const variantOf = (/** @type {Moment["table"]} */ { rules, thieves }) =>
  rules.together ? "team" : thieves.length ? "thieves" : "race";

class TableScreen {
  #narrator = new Narrator();
  #sky = el("div", { class: "sky" });
  #motion = new Motion(this.#sky);
  #announced = "";
  #hailed = "";
  /** @type {ReturnType<typeof import("./extras.js").startExtras> | null | undefined} null while they load */
  #extras;
  #link;
  #shell;
  #signal;
  #board;
  #scenes;
  #playback;
  #turn;
  #cues;
  #bar;

  /**
   * @param {HTMLElement} root
   * @param {TableLink} link
   * @param {Shell} shell
   * @param {Moment} first
   * @param {AbortSignal} signal
   */
  constructor(root, link, shell, first, signal) {
    const [motion, narrator] = [this.#motion, this.#narrator];
    const changed = () => this.#refresh();
    const asked = (/** @type {string} */ control) => this.#extras?.coach.answer(control);
    const tried = (/** @type {string} */ control) => this.#extras?.firstTries.tried(control);
    const board = new Board(first);
    const playback = new Playback(link, first, motion, {
      perform: (event, next) => this.#perform(event, next),
      arrive: (next, events) => this.#arrive(next, events),
      changed,
    });
    this.#link = link;
    this.#shell = shell;
    this.#signal = signal;
    this.#board = board;
    this.#playback = playback;
    this.#scenes = new Scenes(board, motion);
    this.#turn = new Turn({ link, playback, board, motion, narrator, changed, asked, tried });
    this.#cues = new Cues(board, this.#turn);
    this.#bar = new Bar(link, shell);

    const repeat = () => narrator.repeat();
    const read = () =>
      narrator.readTable(
        playback.now,
        sentences(guide(playback.now, this.#turn.misses).text, this.#scenes.team?.news),
      );
    this.stage = el("div", { class: "stage" }, board.element);
    this.element = root;
    root.className = "game";
    root.tabIndex = -1;
    fill(
      root,
      el("h1", { class: "visually-hidden" }, t("common.title")),
      this.#bar.element,
      this.stage,
      el("button", { class: "button aside", onclick: repeat }, t("table.repeat")),
      el("button", { class: "button aside", onclick: read }, t("table.readTable")),
      this.#sky,
      narrator.element,
    );
    listenToPointer(board, this.#turn, this.#scenes, motion);
    listenToKeys(this.element, board, this.#turn, {
      r: repeat,
      l: read,
      p: () => this.#bar.togglePause(),
    });
  }

  /** @param {Awaited<ReturnType<typeof loadVariant>>} variant */
  start(variant) {
    const [link, board, playback, signal] = [this.#link, this.#board, this.#playback, this.#signal];
    if (variant && "Loot" in variant) board.targets = new variant.Loot(board);
    else if (variant) {
      this.#scenes.team = new variant.Team({
        board,
        motion: this.#motion,
        narrator: this.#narrator,
      });
      this.#bar.extras.before(this.#scenes.team.road.element);
    }
    const hear = (/** @type {GameEvent[]} */ events) => {
      this.#bar.heard();
      playback.add(events);
      this.#bar.draw(playback.now);
    };
    const redecorate = () => {
      board.redecorate();
      this.#refresh();
    };
    const follow = () => {
      if (JSON.stringify(appearanceOf(board.now)) !== JSON.stringify(board.appearance))
        redecorate();
      else if (hasResults(playback.now)) this.#refresh();
    };
    onSaved(["children", "seating", "keeping"], follow, signal);
    const resize = () => board.resize(this.stage.getBoundingClientRect());
    const observer = new ResizeObserver(resize);
    observer.observe(this.stage);
    const clock = setInterval(() => this.#bar.draw(playback.now), 500);
    const stops = [
      link.on("move", ({ events }) => hear(events)),
      link.on("table", () => hear([])),
      link.on("connection", () => {
        playback.jump();
        // On reconnecting, the table message that follows says where the game is.
        if (!link.connected) this.#refresh();
      }),
      onPrefs(redecorate),
      () => observer.disconnect(),
      () => clearInterval(clock),
      () => playback.stop(),
      () => this.#turn.stop(),
      hush,
    ];
    for (const stop of stops) signal.addEventListener("abort", stop);
    document.addEventListener("visibilitychange", () => playback.jump(), { signal });
    for (const type of ["pointerup", "click", "keydown"]) {
      const used = (/** @type {Event} */ event) => {
        if (type !== "click") this.#cues.keyboard = type === "keydown";
        if (event.isTrusted) unlock();
      };
      addEventListener(type, used, { signal, capture: true });
    }
    // floors-ignore: without it, sound waits for the next tap
    if (navigator.userActivation?.hasBeenActive) unlock();
    resize();
    if (!frontDialog()) this.element.focus();
    hear(missedDeal(playback.now.view));
  }

  /** @type {(event: GameEvent, next: Moment) => Promise<void>} */
  #perform(event, next) {
    if (event.type === "dealt") this.#showResults(null);
    this.#narrator.tell(next, event);
    return this.#scenes.perform(event, next);
  }

  /** @type {(next: Moment, events: GameEvent[]) => Promise<void>} */
  #arrive(next, events) {
    if (!events.length && positionOf(next) !== positionOf(this.#board.now)) this.#narrator.forget();
    const shown = this.#board.show(next, this.#motion);
    this.#scenes.team?.show(next);
    this.#prompt(next, guide(next, 0).text);
    return shown;
  }

  /** @type {(now: Moment, text: string) => void} */
  #prompt(now, text) {
    if (text) this.#board.prompt(text, { urgent: playsHere(now, now.view.seat) });
  }

  #refresh() {
    if (this.#signal.aborted) return;
    const turn = this.#turn;
    const { now, busy } = this.#playback;
    if (!busy) {
      this.#showResults(now);
      turn.settle();
      if (!turn.sending) this.#scenes.putBack();
    }
    const guidance = guide(now, turn.misses);
    const ready = turn.open && !turn.automatic;
    if (!busy) this.#prompt(now, guidance.text);
    if (ready) this.#announce(now, guidance.text);
    this.#cues.show(guidance);
    this.#narrator.notePause(this.#link.table.paused);
    const dealt = now.view.phase !== "deal" || hasResults(now);
    if (!busy && dealt && this.#extras === undefined) this.#loadExtras();
    this.#extras?.coach.follow();
    this.#extras?.firstTries.follow();
    this.#bar.draw(now);
    this.element.classList.toggle("still", this.#link.table.pace === "instant");
    const late = hasResults(now) && (this.#extras?.results.element.hidden ?? true);
    const state = busy || turn.sending || late ? "busy" : ready ? "ready" : "waiting";
    Object.assign(this.element.dataset, { state, step: now.step, phase: now.view.phase });
  }

  /** Tell a player, once, what they are to do. */
  #announce(/** @type {Moment} */ now, /** @type {string} */ text) {
    const { table, view } = now;
    const key = positionOf(now);
    if (key === this.#announced) return;
    this.#announced = key;
    this.#narrator.say(text);
    if (!view.hand && table.seats.length > 1) sound("turn");
  }

  async #loadExtras() {
    const [link, shell, signal, narrator] = [this.#link, this.#shell, this.#signal, this.#narrator];
    this.#extras = null;
    await new Promise((resolve) => setTimeout(resolve));
    const extras = await loadPatiently(() => import("./extras.js"), signal);
    if (!extras) return;
    const table = { link, shell, board: this.#board, turn: this.#turn, narrator, signal };
    this.#extras = extras.startExtras(table);
    const { results, reactions, liveliness } = this.#extras;
    this.#scenes.onlookers = liveliness;
    this.#bar.extras.append(results.peek, reactions.picker);
    this.stage.append(results.element);
    this.#sky.after(reactions.bubbles);
    this.#refresh();
  }

  /** @param {Moment | null} now */
  #showResults(now) {
    const results = this.#extras?.results;
    if (!results) return;
    const focused = document.activeElement;
    const inGame = focused === this.element || this.stage.contains(focused);
    const news = now ? results.show(now) : results.hide();
    const wasInert = this.#board.element.hasAttribute("inert");
    const inert = this.#board.element.toggleAttribute("inert", !results.element.hidden);
    if (wasInert && results.element.hidden) this.#turn.uncover();
    // The results are drawn again for a new name, and that is no news.
    const occasion = JSON.stringify([now?.table.game, now?.view.rounds, now?.view.phase]);
    if (news && occasion !== this.#hailed) this.#narrator.say(news);
    if (news) this.#hailed = occasion;
    if (inGame && (news || wasInert !== inert)) {
      this.element.focus();
      if (this.#cues.keyboard) results.focus();
    }
  }
}

/**
 * Show the game at `link` in `root`, until the function returned is called and `root` discarded.
 * @param {HTMLElement} root
 * @param {TableLink} link
 * @param {Shell} shell
 */
export function mountTable(root, link, shell) {
  const mounted = new AbortController();
  const { signal } = mounted;
  async function open() {
    const variant = await loadVariant(link.table, signal);
    const { table, view, step, you } = link;
    if (signal.aborted || !view) return;
    new TableScreen(root, link, shell, { table, view, step, you }, signal).start(variant);
  }
  open();
  return () => mounted.abort();
}
