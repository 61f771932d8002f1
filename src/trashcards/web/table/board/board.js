// The felt and all that lies on it. Scenes change `cards` bit by bit, and `draw` makes the page match.

/**
 * @import {Card} from "../../base/types.js"
 * @import {Moment} from "./seats.js"
 * @import {Motion} from "./motion.js"
 */

import { blockedSpot, cardBack, cardFace } from "../../art/cards.js";
import { trashCan } from "../../art/pictures.js";
import { el, redraw } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { prefs } from "../../saved/prefs.js";
import {
  canLabel,
  handLabel,
  isThief,
  lookOf,
  spotLabel,
  stockLabel,
} from "../../ui/event-text.js";
import { appearanceOf, isLabelled } from "./appearance.js";
import { plan, promptHeight } from "./geometry.js";
import { position, SeatMat } from "./mat.js";
import { transformTo } from "./motion.js";
import { describeSeat } from "./narrator.js";
import { portrait, seatsHere } from "./seats.js";

useWords("table");

/**
 * A button, and the name by which taps, drops and keys refer to it.
 * @param {string} name
 * @param {import("../../base/dom.js").Child[]} children
 */
const control = (name, ...children) =>
  el("button", { class: `control ${name.split(" ")[0]}`, "data-control": name }, ...children);

/** @param {Moment} now */
const cardsOf = ({ view }) => ({
  seat: view.seat,
  hand: view.hand,
  top: view.top,
  stock: view.stock_size,
  finishers: [...view.finishers],
  /** @type {(Card | null | undefined)[][]} `null` is face down, and `undefined` not dealt yet. */
  layouts: view.layouts.map((layout, seat) =>
    layout.length ? [...layout] : Array.from({ length: view.sizes[seat] }),
  ),
});

export class Board {
  stock = el("span", { class: "slot" });
  hand = el("span", { class: "slot" });
  top = el("span", { class: "slot" });
  can = el("span", { class: "can-body" }, trashCan(), this.top);
  #speaker = el("span", { class: "prompt-face" });
  #text = el("span", { class: "prompt-text" });
  #prompt = el("p", { class: "prompt" }, this.#speaker, this.#text);
  // One set of buttons lies over whichever layout is in play, so focus survives a change of turn.
  #spots = el("div", { class: "spots layout placed", role: "group" });
  #dock = el(
    "div",
    { class: "dock placed" },
    this.#prompt,
    control("stock", this.stock),
    control("hand", this.hand),
    control("call", el("span", null, t("table.call"))),
    control("can", this.can),
  );
  #mats = el("div");
  element = el("div", { class: "board" }, this.#dock, this.#spots, this.#mats);
  /** @type {SeatMat[]} */
  seats = [];
  /** @type {{key: string, plan: ReturnType<typeof plan>} | null} */
  #planned = null;
  #room = { width: 0, height: 0 };
  /** @type {import("./targets.js").Targets | undefined} where a move can point at another player */
  targets;

  /** @param {Moment} now */
  constructor(now) {
    this.now = now;
    this.appearance = appearanceOf(now);
    this.cards = cardsOf(now);
    for (let spot = 1; spot <= 10; spot++) this.#spots.append(control(`spot ${spot}`));
    /** @type {Map<string, HTMLElement>} */
    this.controls = new Map();
    for (const button of this.element.querySelectorAll("button")) {
      this.controls.set(button.dataset.control ?? "", button);
    }
  }

  /**
   * Show a moment whole. If the turn has passed, layouts glide to their new places.
   * @param {Moment} now
   * @param {Motion} motion
   */
  async show(now, motion) {
    const held = this.cards.seat;
    this.now = now;
    this.appearance = appearanceOf(now);
    this.cards = { ...cardsOf(now), seat: held < now.table.seats.length ? held : 0 };
    await this.turnTo(now.view.legal.length ? now.view.seat : this.cards.seat, motion);
  }

  /**
   * @param {number} seat
   * @param {Motion} motion
   */
  async turnTo(seat, motion) {
    const glide = seat !== this.cards.seat && this.#planned?.plan.spotlight && motion.moving;
    const before = glide ? this.seats.map((mat) => mat.element.getBoundingClientRect()) : [];
    this.cards.seat = seat;
    this.draw();
    const moves = this.seats.slice(0, before.length).map(({ element }, i) => {
      const from = transformTo(element.getBoundingClientRect(), before[i]);
      return motion.play(element, { transform: [from, "none"], zIndex: [3, 3] }, 380);
    });
    await Promise.all(moves);
  }

  /** @param {{width: number, height: number}} room */
  resize({ width, height }) {
    this.#room = { width, height };
    this.draw();
    this.targets?.show();
    this.#fitPrompt();
  }

  face(/** @type {Card} */ card) {
    return cardFace(card, { ...lookOf(card, this.now.table), bare: this.appearance.bare });
  }

  back(spot = 0, seat = this.cards.seat) {
    return cardBack(spot || null, this.#backLook(spot, seat));
  }

  /** @type {(spot: number, seat: number) => import("../../art/cards.js").Look} */
  #backLook(spot, seat) {
    const { backs } = this.appearance;
    return {
      counting: prefs.counting,
      blank: !this.showsNumber(seat, spot),
      back: spot ? backs[seat] : backs.find(Boolean),
    };
  }

  /** @type {(seat: number, spot: number) => boolean} */
  showsNumber(seat, spot) {
    const { labels, ownLabels } = this.appearance;
    const size = this.cards.layouts[seat].length;
    return [labels, ownLabels[seat]].every((each) => isLabelled(each, spot, size));
  }

  /** Call when the preferences, or a child's album, have changed. */
  redecorate() {
    this.appearance = appearanceOf(this.now);
    this.draw();
  }

  /** @type {(seat: number, spot: number) => Element} */
  slot(seat, spot) {
    return this.seats[seat].grid.children[spot - 1];
  }

  /** What a control looks like: for a spot, the card that lies under the button. */
  artOf(/** @type {string} */ name) {
    const [kind, spot, , victim = this.cards.seat] = name.split(" ");
    if (kind === "give") return this.seats[+spot].head.children[0];
    const art = spot ? this.slot(+victim, +spot) : this.controls.get(name)?.firstChild;
    return art instanceof Element ? art : this.hand;
  }

  /**
   * Say what is happening or what to do, beside the picture of the player concerned.
   * @param {string} text
   * @param {{seat?: number, urgent?: boolean}} [about]
   */
  prompt(text, { seat = this.cards.seat, urgent = false } = {}) {
    redraw(this.#speaker, [this.now.table.seats[seat]], () => portrait(this.now, seat));
    this.#prompt.classList.toggle("urgent", urgent);
    if (this.#text.textContent === text) return;
    this.#text.textContent = text;
    this.#fitPrompt();
  }

  draw() {
    const { now, cards } = this;
    if (this.seats.length !== cards.layouts.length) {
      this.seats = cards.layouts.map(() => new SeatMat());
      this.#mats.replaceChildren(...this.seats.map((mat) => mat.element));
    }
    this.#arrange();
    cards.layouts.forEach((layout, seat) => {
      const mat = this.seats[seat];
      mat.slots(layout.length).forEach((slot, i) => {
        this.#lay(slot, layout[i], i + 1, seat);
      });
      const shown = layout.map((card) => card ?? null);
      mat.label(now, seat, shown, cards.finishers.includes(seat));
      mat.element.dataset.felt = this.appearance.mats[seat] ?? "";
      mat.element.classList.toggle("active", seat === cards.seat);
      mat.element.setAttribute("aria-label", describeSeat(now, seat, shown));
    });
    this.#lay(this.stock, cards.stock ? null : undefined);
    this.stock.classList.toggle("thick", cards.stock > 2);
    this.#lay(this.hand, cards.hand ?? undefined);
    this.#lay(this.top, cards.top ?? undefined);
    this.#nameControls();
    this.element.closest(".game")?.setAttribute("data-felt", this.appearance.felt);
  }

  /** @type {(slot: Element, card: Card | null | undefined, spot?: number, seat?: number) => void} */
  #lay(slot, card, spot = 0, seat = 0) {
    const blocked = spot > 0 && isThief(card, this.now.table);
    const back = (blocked || !card) && this.#backLook(spot, seat);
    const key = back || [lookOf(card ?? "", this.now.table), this.appearance.bare];
    redraw(slot, [String(card), key], () => {
      if (back && blocked) return blockedSpot(spot, back);
      return card ? this.face(card) : card === null && this.back(spot, seat);
    });
  }

  #nameControls() {
    const { now, cards } = this;
    const { table } = now;
    const label = (/** @type {string} */ key, /** @type {string} */ text) =>
      this.controls.get(key)?.setAttribute("aria-label", text);
    label("stock", stockLabel(cards.stock));
    label("hand", handLabel(cards.hand, table));
    label("can", canLabel(cards.top, table));
    const layout = cards.layouts[cards.seat];
    for (let spot = 1; spot <= 10; spot++) {
      label(`spot ${spot}`, spotLabel(spot, layout[spot - 1], table));
      this.controls.get(`spot ${spot}`)?.toggleAttribute("hidden", spot > layout.length);
    }
    this.#spots.setAttribute(
      "aria-label",
      t("table.spotsOf", { name: now.table.seats[cards.seat].label }),
    );
  }

  #arrange() {
    const { layouts, seat: active } = this.cards;
    const spots = Math.max(...layouts.map((layout) => layout.length));
    const need = {
      ...this.#room,
      seats: layouts.length,
      spots,
      startSize: Math.max(spots, this.now.table.rules.start_size),
      // Ten frames are two rows of five, and the layout should look like one.
      arrangement:
        prefs.arrangement === "auto" && prefs.faces === "frames" ? "rows" : prefs.arrangement,
    };
    const key = JSON.stringify(need);
    if (this.#planned?.key !== key) this.#planned = { key, plan: plan(need) };
    const { places, columns, spotlight, cramped } = this.#planned.plan;
    this.element.classList.toggle("cramped", cramped);
    // By id, so that nobody changes places when the first turn passes round.
    const { seats } = this.now.table;
    const [nearest = 0] = seatsHere(this.now).sort((a, b) => seats[a].id - seats[b].id);
    const first = spotlight ? active : nearest;
    this.seats.forEach(({ element }, seat) => {
      const place = places.get((seat - first + layouts.length) % layouts.length);
      if (!place) return;
      element.classList.toggle("small", place.width < 150);
      for (const part of seat === active ? [element, this.#spots] : [element]) {
        position(part, place);
        part.style.setProperty("--columns", String(Math.min(columns, layouts[seat].length)));
      }
    });
    const dock = places.get("dock");
    if (dock) position(this.#dock, dock, { head: promptHeight(dock.card) });
  }

  /** Long names and wide fonts get smaller type, since the prompt may not grow. */
  #fitPrompt() {
    const text = this.#text;
    for (let size = 100; size >= 60; size -= 10) {
      text.style.fontSize = `${size}%`;
      if (text.offsetHeight <= this.#prompt.clientHeight - 2) break;
    }
  }
}
