// Which of several stops is lit. It is told the time, and keeps no clock.

/** The first stop stays lit this many steps, since the child has something new to look at. */
const FIRST_STEPS = 1.5;

/** @template T */
export class Scanner {
  /** @type {T[]} */
  #stops = [];
  #occasion = "";
  #index = 0;
  #step = Infinity;
  #due = Infinity;

  /** @returns {T | undefined} */
  get lit() {
    return this.#stops[this.#index];
  }

  /**
   * Say what there is to choose from. Anything new starts the scan again, and the answer is true.
   * @param {{stops: T[], step: number, occasion: string}} offer `step` is Infinity with two switches
   * @param {number} now
   */
  offer({ stops, step, occasion }, now) {
    const same = stops.length === this.#stops.length && stops.every((s, i) => s === this.#stops[i]);
    if (same && step === this.#step && occasion === this.#occasion) return false;
    [this.#stops, this.#step, this.#occasion, this.#index] = [stops, step, occasion, 0];
    this.linger(now);
    return true;
  }

  /** One step at most, so that a page which has stalled skips nothing. */
  tick(/** @type {number} */ now) {
    if (now >= this.#due) this.move(now);
  }

  move(/** @type {number} */ now) {
    this.#index = (this.#index + 1) % (this.#stops.length || 1);
    this.#due = now + this.#step;
  }

  /** Stay on this stop as long as on a first. */
  linger(/** @type {number} */ now) {
    this.#due = now + FIRST_STEPS * this.#step;
  }
}
