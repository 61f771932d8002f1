// Teaches a child who cannot read: says each prompt, shows it in pictures, and grows brief.

/**
 * @import {Board} from "../board/board.js"
 * @import {Narrator} from "../board/narrator.js"
 * @import {Turn} from "../input/turn.js"
 */

import { numberOf } from "../../art/cards.js";
import { icon } from "../../art/icons.js";
import { el, frontDialog } from "../../base/dom.js";
import { localVoice, speak } from "../../base/voice.js";
import { sentences, t, useWords } from "../../base/words.js";
import { childAt, noteMet } from "../../saved/children.js";
import { whole } from "../../saved/model/rows.js";
import { prefs } from "../../saved/prefs.js";
import { spokenCard, spotName } from "../../ui/event-text.js";
import { guide, mayName } from "../board/guidance.js";
import { answer } from "../board/motion.js";
import { playsHere, positionOf, who } from "../board/seats.js";
import { controlAt } from "../input/pointer.js";
import { sound } from "../scenes/sound.js";
import { PictureHints } from "./picture-hints.js";

useWords("coach", "table");

/** How often a child meets the goal, and each kind of prompt, before it is taken as known. */
const LESSONS = 3;
/** The wait before each nudge. After the last, the child is left in peace. */
const NUDGES_MS = [10_000, 20_000];

export class Coach {
  #position = "";
  /** @type {Set<string>} The games and seats whose goal has been shown. */
  #welcomed = new Set();
  #idle = 0;
  #badge = el("span", { class: "prompt-voice" }, icon("sound"));
  #board;
  #turn;
  #narrator;
  #hints;

  /**
   * @param {Board} board
   * @param {Turn} turn
   * @param {Narrator} narrator
   * @param {AbortSignal} signal
   */
  constructor(board, turn, narrator, signal) {
    this.#board = board;
    this.#turn = turn;
    this.#narrator = narrator;
    this.#hints = new PictureHints(board);
    board.element.querySelector(".prompt")?.append(this.#badge);
    board.element.addEventListener("click", (event) => this.#tapped(event));
    for (const type of ["click", "keydown"]) {
      addEventListener(type, () => this.#waitToNudge(), { signal });
    }
    signal.addEventListener("abort", () => clearTimeout(this.#idle));
  }

  get #ready() {
    return this.#turn.open && !this.#turn.automatic;
  }

  get #guidance() {
    return guide(this.#board.now, this.#turn.misses);
  }

  /** Call whenever the table may have changed. */
  follow() {
    const { now } = this.#board;
    this.#badge.hidden = !localVoice();
    if (!this.#ready) return this.#hints.stop();
    // A child who is still looking is not told that the spot is taken.
    if (this.#guidance.pointed) this.#hints.takenSpot();
    if (positionOf(now) === this.#position) return;
    this.#position = positionOf(now);
    this.#waitToNudge();
    this.#teach();
  }

  /**
   * Answer a tap that made no move: one on the card in hand, or a miss.
   * @param {string} control
   */
  answer(control) {
    const { now } = this.#board;
    const { hand, seat, choice } = now.view;
    const { pointed, text } = this.#guidance;
    if (control === "hand" && hand && mayName(now, seat)) speak(spokenCard(hand, now.table));
    else if (hand && !pointed && choice !== "give" && control !== "hand" && control !== "stock")
      this.#helpToFind(hand);
    else speak(text);
    if (pointed) this.#hints.move(this.#guidance);
  }

  /** After a first miss, count up to the card's spot, or past every spot if it has none. */
  #helpToFind(/** @type {string} */ card) {
    const { seat, layouts } = this.#board.now.view;
    const last = Math.min(numberOf(card), layouts[seat].length);
    speak(last ? t("coach.tryAgain") : t("coach.noSpot"));
    if (last) this.#hints.countAlong(seat, last);
    else this.#hints.move(this.#guidance);
  }

  #teach() {
    const { now } = this.#board;
    const { hand, seat, choice, why_discard } = now.view;
    const guidance = this.#guidance;
    const { pointed, text } = guidance;
    // Finding is one lesson, whatever the answer is.
    const kind = pointed
      ? [choice, why_discard, pointed.split(" ")[0]].filter(Boolean).join(" ")
      : hand
        ? "find"
        : "choose";
    const goal = this.#goal();
    // Stealing and giving come too seldom to grow brief about.
    if (this.#met(seat, kind) >= LESSONS && !pointed?.startsWith("give") && choice !== "steal") {
      // The card in hand has been named already, and the first line says whose turn it is.
      if (!hand)
        speak(sentences(goal, choice === "call" ? text : text.split("\n")[0]), { after: true });
      return;
    }
    if (!goal) this.#hints.move(guidance);
    // With a voice, a lesson counts once it has been heard out. Without, the pictures are the lesson.
    const child = childAt(now, seat);
    const voiced = prefs.speech && localVoice();
    speak(sentences(goal, text), {
      after: !hand || !mayName(now, seat) || now.table.rules.together,
    }).then((heard) => {
      if (heard || !voiced || positionOf(this.#board.now) !== positionOf(now) || this.#turn.sending)
        this.#note(child, kind);
    });
  }

  /** On the first turn of a child's first games, show the goal and return it in words. */
  #goal() {
    const { table, view } = this.#board.now;
    const { seat } = view;
    const key = `${table.game} ${seat}`;
    const lesson = table.rules.together ? "team goal" : "goal";
    // In a team, a child's first move may be with a gift, which the demonstration would cover.
    if (
      view.turns[seat] ||
      view.hand ||
      this.#welcomed.has(key) ||
      this.#met(seat, lesson) >= LESSONS
    )
      return "";
    this.#welcomed.add(key);
    this.#note(childAt(this.#board.now, seat), lesson);
    const count = view.layouts[seat].length;
    const text = t("coach.goal", { count, first: spotName(1), last: spotName(count) });
    this.#hints.goal(text);
    return sentences(text, table.rules.truck && table.rules.together && t("coach.beatTruck"));
  }

  /** @type {(seat: number, kind: string) => number} */
  #met(seat, kind) {
    return whole(childAt(this.#board.now, seat)?.met[kind]);
  }

  /** @type {(child: {id: string} | undefined, kind: string) => void} */
  #note(child, kind) {
    if (child) noteMet(child.id, kind);
  }

  #remind() {
    speak(this.#guidance.text);
    if (this.#ready) this.#hints.move(this.#guidance);
  }

  #waitToNudge(nudges = 0) {
    clearTimeout(this.#idle);
    if (nudges >= NUDGES_MS.length) return;
    this.#idle = setTimeout(() => {
      const elsewhere = document.hidden || frontDialog();
      if (!this.#ready || elsewhere || this.#board.now.table.paused) return;
      sound("turn");
      this.#remind();
      this.#waitToNudge(nudges + 1);
    }, NUDGES_MS[nudges]);
  }

  /** @param {MouseEvent} event */
  #tapped({ target }) {
    if (!(target instanceof Element)) return;
    const board = this.#board;
    const { now, cards } = board;
    const bubble = target.closest(".prompt");
    if (bubble) {
      answer(bubble, "press");
      if (this.#ready || !playsHere(now, cards.seat)) this.#remind();
      return;
    }
    const control = controlAt(target);
    // The spots' buttons lie over the layout that is in play, whoever's it is.
    const seat = control?.startsWith("spot")
      ? cards.seat
      : control || target.closest(".mat-head")
        ? -1
        : board.seats.findIndex(({ element }) => element.contains(target));
    if (seat < 0 || (seat === cards.seat && playsHere(now, seat)) || !now.view.legal.length) return;
    const text =
      who(now, seat) === null
        ? t("coach.wait", { name: now.table.seats[cards.seat].label })
        : t("coach.theirs", { name: now.table.seats[seat].label });
    this.#hints.notThese(seat, text, this.#ready);
    this.#narrator.say(text);
    speak(text);
  }
}
