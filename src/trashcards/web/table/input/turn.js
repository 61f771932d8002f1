// A person's turn: what a tap on each control means, and when it means nothing.

/**
 * @import {TableLink} from "../../backend/link.js"
 * @import {Board} from "../board/board.js"
 * @import {Motion} from "../board/motion.js"
 * @import {Narrator} from "../board/narrator.js"
 * @import {Playback} from "../scenes/playback.js"
 * @typedef {{link: TableLink, playback: Playback, board: Board, motion: Motion,
 *   narrator: Narrator, changed: () => void, asked: (control: string) => void,
 *   tried: (control: string) => void}} Parts
 * `tried` hears of each tap in turn, and `asked` of one that made no move, to answer it aloud.
 */

import { numberOf } from "../../art/cards.js";
import { trashCan } from "../../art/pictures.js";
import { sentences, t, useWords } from "../../base/words.js";
import { controlFor, guide, MISSES_BEFORE_HELP } from "../board/guidance.js";
import { answer } from "../board/motion.js";
import { question, REST_MS } from "../board/question.js";
import { playsHere, positionOf } from "../board/seats.js";
import { sound } from "../scenes/sound.js";

useWords("table");

// The wait before each card of a chain that is played for the child, at normal pace.
const AUTO_MS = 450;
// A slow double tap costs most on the trash can.
const CAN_REST_MS = 700;
const RETRY_MS = 2000;
const EVERY_CONTROL = "*";

export class Turn {
  /** Wrong taps with the card that is now in hand. */
  misses = 0;
  /**
   * The control last used, until a moment after its move was shown. Otherwise the second half of
   * a double tap on the trash can would take that card for the next child.
   * @type {string | null}
   */
  #resting = null;
  sending = false;
  #refused = false;
  #position = "";
  /** @type {{control: string, step: number} | null} */
  #followUp = null;
  /** @type {HTMLDialogElement | null} */
  #question = null;
  #restTimer = 0;
  #autoTimer = 0;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** Whether someone here is to move, and has seen all that came before. */
  get open() {
    const { link, playback } = this.#parts;
    const { now } = playback;
    const waiting = playback.busy || this.sending || !link.connected;
    return !waiting && now.view.legal.length > 0 && playsHere(now, now.view.seat);
  }

  /** Whether the card in hand is played for the child. */
  get automatic() {
    const { table, view } = this.#parts.playback.now;
    const routine = view.phase === "play" && view.choice !== "steal" && view.choice !== "give";
    return routine && table.seats[view.seat].help === "auto";
  }

  /** @param {string} control */
  rests(control) {
    return this.#resting === control || this.#resting === EVERY_CONTROL;
  }

  /** Call when a button that covered the board goes: a second tap could land anywhere. */
  uncover() {
    this.#rest(EVERY_CONTROL);
  }

  /** Call whenever the screen has caught up with the game. */
  settle() {
    const { now } = this.#parts.playback;
    const { table, view, step } = now;
    const position = positionOf(now);
    if (position !== this.#position) {
      this.#position = position;
      this.misses = 0;
      this.#question?.close();
    }
    if (this.#resting && !this.sending && !this.#restTimer) {
      this.#restTimer = setTimeout(
        () => {
          this.#rest(null);
          this.#parts.changed();
        },
        this.#resting === "can" ? CAN_REST_MS : REST_MS,
      );
    }
    clearTimeout(this.#autoTimer);
    if (!this.open || table.held) return;
    const next = this.#followUp?.step === step ? this.#followUp.control : null;
    const { hint } = view;
    if (next) this.#autoTimer = setTimeout(() => this.tap(next));
    else if (this.automatic && hint) {
      const wait = this.#refused ? RETRY_MS : AUTO_MS * table.beat;
      this.#autoTimer = setTimeout(() => this.#act(hint), wait);
    }
  }

  stop() {
    clearTimeout(this.#autoTimer);
    clearTimeout(this.#restTimer);
    this.#question?.close();
  }

  /**
   * Answer a tap, a drop or a key, and tell whether it made a move.
   * @param {string} control
   * @param {string} [then] a control to tap next: the spot that a discard was dragged to
   */
  tap(control, then) {
    const { board, motion, playback } = this.#parts;
    const { now } = playback;
    const { view } = now;
    this.#followUp = null;
    answer(board.artOf(control), "press");
    if (control !== this.#resting && playback.busy && playsHere(now, view.seat)) motion.hurry();
    if (this.rests(control) || !this.open) return false;
    this.#parts.tried(control);
    // With a thief in hand, a spot asks for its own number.
    const wanted = `${control.replace("spot", "steal")} `;
    const action = view.legal.find(
      (legal) =>
        controlFor(legal) === control || (control.startsWith("spot") && legal.startsWith(wanted)),
    );
    const choices = board.targets?.choices(control, (steal) => this.#act(steal));
    if (choices) this.#question = choices;
    else if (control === "hand" && view.hand) this.#parts.asked(control);
    else if (!action) this.#miss(control);
    else if (action === "take" && !view.top_fits) this.#askTake();
    else if (action === "discard" && this.#guessing()) this.#askDiscard();
    else {
      if (then) this.#followUp = { control: then, step: now.step + 1 };
      this.#act(action);
      return true;
    }
    return false;
  }

  #askTake() {
    const { board, playback } = this.#parts;
    const { top } = playback.now.view;
    if (!top || this.#question?.open) return;
    sound("miss");
    this.#question = question(
      t("table.uselessTake"),
      [board.back(), t("table.drawInstead"), () => this.#act("stock")],
      [board.face(top), t("table.takeAnyway"), () => this.#act("take")],
    );
  }

  /** Whether the card in hand could be played, and the child has not been shown so. */
  #guessing() {
    const { now } = this.#parts.playback;
    return now.view.legal.length > 1 && guide(now, this.misses).glowing.includes("hand");
  }

  #askDiscard() {
    const { board, playback, changed } = this.#parts;
    const { hand } = playback.now.view;
    if (!hand || this.#question?.open) return;
    sound("miss");
    const lookAgain = () => {
      this.misses++;
      changed();
      this.#parts.asked("can");
    };
    this.#question = question(
      t("table.usefulDiscard"),
      [board.face(hand), t("table.lookAgain"), lookAgain],
      [trashCan(), t("table.discardAnyway"), () => this.#act("discard")],
    );
  }

  /** @param {string} control */
  #miss(control) {
    const { board, narrator, playback, changed } = this.#parts;
    answer(board.artOf(control), "wiggle");
    sound("miss");
    // Only a try at the puzzle counts: a tap on the stock with a card in hand is not one.
    const { hand, why_discard, choice } = playback.now.view;
    if (hand && control !== "stock") this.misses++;
    // The child has found the right spot, and it is taken: only a friend is left to look for.
    const found = hand && control === `spot ${numberOf(hand)}`;
    if (found && why_discard && choice !== "give") this.misses = MISSES_BEFORE_HELP;
    const { text } = guide(playback.now, this.misses);
    narrator.say(sentences(!found && t("table.prompts.miss"), text));
    changed();
    this.#parts.asked(control);
  }

  /** @param {string | null} control */
  #rest(control) {
    clearTimeout(this.#restTimer);
    this.#restTimer = 0;
    this.#resting = control;
  }

  /** @param {string} action */
  async #act(action) {
    if (!this.open) return;
    const { link, playback, changed } = this.#parts;
    const { step, view } = playback.now;
    this.sending = true;
    this.#rest(controlFor(action));
    sound("tap");
    changed();
    const reply = await link.send({ type: "act", at: step, seat: view.seat, action });
    this.#refused = reply.type === "refused";
    this.sending = false;
    changed();
  }
}
