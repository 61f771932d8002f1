// Scanning on the page: lights each stop in turn, and taps the one that a switch chooses.

import { frontDialog } from "../base/dom.js";
import { useStyles } from "../base/load.js";
import { Scanner } from "./scanner.js";
import { dialogStops, pageScene } from "./scene.js";
import { listenToSwitches } from "./switches.js";
import { WayOut } from "./way-out.js";

/** @import {Scene} from "./scene.js" */

useStyles("scanning/scanning.css");

/** The page is looked at this often, so that no screen has to report to the scan. */
const LOOK_MS = 50;
/** A pause ends when the page has been left alone this long, so that no child is stranded. */
const PAUSE_MS = 10_000;

class Scanning {
  /** @type {Scanner<HTMLElement>} */
  #scanner = new Scanner();
  #wayOut = new WayOut(() => this.resume());
  /** @type {WeakMap<Element, boolean>} whether each dialog is a question for the child */
  #asked = new WeakMap();
  /** Whether the last thing chosen was out of the scan's reach. A dialog that follows is too. */
  #byHand = Boolean(frontDialog());
  /** Whether someone has touched the page since the last press, and may be scrolling it. */
  #touched = false;
  /** @type {number | null} */
  #pausedAt = null;
  /** @type {HTMLElement | undefined} */
  #lit;

  constructor() {
    listenToSwitches(this, this.#wayOut);
    setInterval(() => this.#look(), LOOK_MS);
    addEventListener("hashchange", () => {
      this.#byHand = false;
      if (location.hash.startsWith("#/t/")) this.#pausedAt = null;
    });
  }

  /** @returns {Scene | null} */
  #unpausedScene() {
    const [page, box] = [pageScene(), frontDialog()];
    if (!box) return page;
    if (!this.#asked.has(box)) {
      const listening = !!page && page.taps !== "never" && this.#pausedAt === null;
      this.#asked.set(box, listening && !this.#byHand);
    }
    return page && this.#asked.get(box) ? { ...page, stops: dialogStops(box) } : null;
  }

  scene() {
    return this.#pausedAt === null ? this.#unpausedScene() : null;
  }

  /** @param {import("./presses.js").Role} role */
  press(role) {
    const now = performance.now();
    // What has only just appeared cannot be what the child meant.
    const fresh = this.#offer(this.scene(), now);
    this.#byHand = this.#touched = false;
    if (!fresh && role === "move") this.#scanner.move(now);
    else if (!fresh) {
      this.#scanner.linger(now);
      this.#scanner.lit?.click();
    }
    this.#look();
  }

  pause() {
    this.#pausedAt = performance.now();
    this.#look();
  }

  resume() {
    if (this.#pausedAt === null || !this.#unpausedScene()) return false;
    [this.#pausedAt, this.#byHand] = [null, false];
    return true;
  }

  /** @param {Event} event */
  passed({ type, target }) {
    if (this.#pausedAt !== null) this.#pausedAt = performance.now();
    if (type === "pointerdown") this.#touched = true;
    if (type !== "click" || !(target instanceof Node)) return;
    this.#byHand = !this.scene()?.stops.some((stop) => stop.contains(target));
  }

  /** @type {(scene: Scene | null, now: number) => boolean} */
  #offer(scene, now) {
    return this.#scanner.offer(scene ?? { stops: [], step: Infinity, occasion: "" }, now);
  }

  #look() {
    const now = performance.now();
    const beneath = this.#unpausedScene();
    // A grown-up's page or dialog may take as long as it likes.
    if (this.#pausedAt !== null && !beneath) this.#pausedAt = now;
    if (this.#pausedAt !== null && now - this.#pausedAt > PAUSE_MS) this.resume();
    const scene = this.#pausedAt === null ? beneath : null;
    this.#offer(scene, now);
    this.#scanner.tick(now);
    this.#light(this.#scanner.lit);
    const anywhere = scene?.taps === "anywhere";
    document.documentElement.classList.toggle("scanning", anywhere);
    this.#wayOut.show(
      anywhere ? "slider" : beneath && !scene ? "back" : null,
      frontDialog() ?? document.querySelector("main"),
    );
  }

  /** The focus goes along, so that a screen reader names each stop. */
  #light(/** @type {HTMLElement | undefined} */ stop) {
    if (stop && stop !== document.activeElement) stop.focus({ preventScroll: true });
    if (stop === this.#lit) return;
    this.#lit?.removeAttribute("data-lit");
    this.#lit = stop;
    stop?.setAttribute("data-lit", "");
    if (!this.#touched) stop?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

let started = false;

export function startScanning() {
  if (!started) new Scanning();
  started = true;
}
