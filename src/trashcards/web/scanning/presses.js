// Which presses of a switch were meant. One that is held counts once, and a bounce not at all.

/** @typedef {"move" | "choose"} Role */

/** How long a switch must have been still. Moving is undone by going round, so it may be quick. */
export const STILL_MS = { move: 120, choose: 400 };

export class Presses {
  /** @type {Map<string | number, Role>} by key or finger */
  #held = new Map();
  #stirred = { move: -Infinity, choose: -Infinity };
  #pressed = -Infinity;

  /**
   * Tell whether a press counts.
   * @type {(source: string | number, role: Role, now: number) => boolean}
   */
  down(source, role, now) {
    if (this.#held.has(source)) return false;
    // One hand may come down on both switches.
    const meant = !this.bouncing(role, now) && now - this.#pressed >= STILL_MS.move;
    this.#held.set(source, role);
    this.#stirred[role] = this.#pressed = now;
    return meant;
  }

  /**
   * Tell whether this was down as a switch.
   * @type {(source: string | number, now: number) => boolean}
   */
  up(source, now) {
    const role = this.#held.get(source);
    if (role) this.#stirred[role] = now;
    return this.#held.delete(source);
  }

  /** @type {(role: Role, now: number) => boolean} */
  bouncing(role, now) {
    return now - this.#stirred[role] < STILL_MS[role];
  }

  /** For when the page will not hear of a release. */
  letGo() {
    this.#held.clear();
  }
}
